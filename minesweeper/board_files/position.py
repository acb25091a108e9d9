"""What the cells of a --position file mean: each is a number, a hidden cell or a flag."""

from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

from minesweeper.board import Cell, View, neighbours
from minesweeper.board_files import own_screen
from minesweeper.board_files.cells import Header, Rows, places, size_of, translated
from minesweeper.board_files.reader import Reading, first_sound_reading
from minesweeper.board_files.text import Line, inside_fences, lines_in
from minesweeper.board_files.totals import Stated, TotalError, WrongTotalError, in_doubt, stated_in
from minesweeper.levels import STANDARD_MINES
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import quoted

HIDDEN = "?xX#Hh"
# Some people draw an open cell with one of these. So each is hidden only if nothing else is.
HIDDEN_IF_ALONE = "-oO■□▪▫◻◼◽◾⬛⬜🔲🔳█▓▒░🟥🟦🟧🟨🟩🟪🟫❓❔"
FLAG_IF_NOT_ALONE = "xX#"  # beside another mark for hidden, one of these may be meant as a flag
FLAGS, ZEROS = "*!FfMmPp🚩⛳⚑💣", "0_/"


class HalfPlayed(NamedTuple):
    view: View
    total: int
    flags: frozenset[Cell]
    source: Message  # of the total
    skipped: list[int]  # the numbers of the lines of words that told us nothing


def parse_position(data: bytes, told: Stated | None, *, may_assume: bool = True) -> HalfPlayed:
    """`told` is a total from the player. Trouble with the total alone raises TotalError."""
    every_line = lines_in(data)
    lines = inside_fences(every_line)
    settled = partial(_with_total, lines=every_line, may_assume=may_assume)
    if rows := own_screen.rows_of_screen(lines):
        return settled(_on_a_screen(rows), told or own_screen.mines_left(lines))
    position = settled(first_sound_reading(lines, _symbols, _check), told)
    if _flags_stand_for_hidden_cells(position):
        symbols = partial(_symbols, one_flag_is_hidden=True)
        position = settled(first_sound_reading(lines, symbols, _check), told)
    if len(position.flags) > position.total:  # `-1** / -1F*`, where - is 0 and * is hidden
        raise WrongTotalError(words.TOO_MANY_FLAGS(flags=len(position.flags), total=position.total))
    return position


def _on_a_screen(rows: Rows) -> Reading:
    if places(rows, "#"):
        raise InputError(words.IS_A_BOARD)
    hidden = ".+" + ascii_lowercase  # advice puts its marks on hidden cells
    rows = translated(rows, "F" + hidden, "*" + "#" * len(hidden))
    _check(rows, Header())
    return Reading(rows, Header(), marks=set(), skipped=[])


def _symbols(used: set[str], one_flag_is_hidden: bool = False) -> dict[str, str]:
    if "-1" in used:  # `0,-1 / 0,-1` is not a hidden cell and a 1, and may mean hidden or a mine
        raise InputError(words.NOT_A_CELL(text=quoted("-1")))
    hidden = [mark for mark in HIDDEN + HIDDEN_IF_ALONE if mark in used]
    if len(hidden) > 1 and hidden[-1] in HIDDEN_IF_ALONE:  # `-1? / -1?`
        raise InputError(words.TWO_HIDDEN_MARKS(one=quoted(hidden[0]), other=quoted(hidden[-1])))
    if one_flag_is_hidden and not hidden:
        hidden = [mark for mark in FLAGS if mark in used][:1]
    # A dot is hidden, unless the file has another mark for that and none for a 0: `.1? / .1?`
    dot = "0" if hidden and used.isdisjoint(ZEROS) else "#"
    if dot == "0" and hidden[0] not in HIDDEN:
        dot = "."  # less sure, so `_check` treats it as it treats a blank: `1. / -.`
    swaps = dict.fromkeys(FLAGS, "*") | dict.fromkeys(hidden, "#") | dict.fromkeys(ZEROS, "0")
    return swaps | {".": dot}


def _flags_stand_for_hidden_cells(position: HalfPlayed) -> bool:
    """As in `1** / 1**` with one mine: too many flags, and no plain hidden cell beside any."""
    view, flags = position.view, position.flags
    around = {near for flag in flags for near in neighbours(*flag, len(view), len(view[0]))}
    can_fit = len(flags) <= position.total <= "".join(view).count(".")
    return not can_fit and all(view[row][col] != "." for row, col in around - flags)


def _check(rows: Rows, header: Header) -> None:
    size, hidden = size_of(rows, header), places(rows, "*#")
    for i, j in sorted(places(rows, " .9")):
        line, cells = rows[i]
        if cells[j] == "9":
            raise line.error(words.NOT_A_CELL(text=quoted("9")))
        if hidden.intersection(neighbours(i, j, *size)):  # a real blank would have opened those
            raise line.error(words.HOLE)


def _with_total(
    reading: Reading, told: Stated | None, lines: list[Line], may_assume: bool
) -> HalfPlayed:
    view = tuple(cells for _, cells in translated(reading.rows, "*# .", "..00"))
    flags, size = places(reading.rows, "*"), (len(view), len(view[0]))
    usual = STANDARD_MINES.get(size) or STANDARD_MINES.get(size[::-1])
    try:
        stated = told or _stated_plainly(reading, lines, size, len(flags))
        if not stated and usual and may_assume:
            stated = Stated(usual, words.ASSUMED)
        if not stated or (total := stated.number + len(flags) * stated.is_left) < 1:
            raise TotalError(words.NO_TOTAL)
    except TotalError as error:
        error.usual = usual
        raise
    skipped = [number for number in reading.skipped if number != stated.line]
    return HalfPlayed(view, total, flags, stated.source, skipped)


def _stated_plainly(
    reading: Reading, lines: list[Line], size: tuple[int, int], flags: int
) -> Stated | None:
    header, marks = reading.header, reading.marks
    # A lone 9 over nine rows may be their number, and a lone 1221 is a mistyped row.
    lone = header.mines if header.mines and not header.size else 0
    if header.line and (lone in size or lone > size[0] * size[1]):
        raise in_doubt(header.line)
    stated, swaps = stated_in(lines, header, flags), _symbols(marks)
    hidden = sorted(mark for mark in marks if swaps.get(mark) == "#")
    unsure = [mark for mark in hidden if mark in FLAG_IF_NOT_ALONE] if len(hidden) > 1 else []
    # An x beside ? often is a flag. The others matter only if the flags must be added up.
    is_x_beside_question_mark = "?" in marks and not marks.isdisjoint("xX")
    if is_x_beside_question_mark or (unsure and stated and stated.is_left):
        raise TotalError(words.HIDDEN_OR_FLAG(mark=quoted(unsure[-1])))
    return stated

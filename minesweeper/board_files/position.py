"""What the cells of a --position file mean: each is a number, a hidden cell or a flag."""

from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

from minesweeper.board import Cell, View, neighbours
from minesweeper.board_files import own_screen
from minesweeper.board_files.cells import Rows, places, size_of, translated
from minesweeper.board_files.reader import first_sound_reading
from minesweeper.board_files.text import Line, inside_fences, lines_in
from minesweeper.board_files.totals import total_in
from minesweeper.levels import LEVELS
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError
from minesweeper.words.text import quoted

HIDDEN = "?xX#Hh"
# Some people draw an open cell with one of these. So each is hidden only if nothing else is.
HIDDEN_IF_ALONE = "-oO■□▪▫◻◼◽◾⬛⬜🔲🔳█▓▒░🟥🟦🟧🟨🟩🟪🟫❓❔"
FLAGS = "*!FfMmPp🚩⛳⚑💣"


class Position(NamedTuple):
    view: View
    total: int
    flags: frozenset[Cell]
    is_total_assumed: bool  # from the standard level of its size


def parse_position(data: bytes, mines: int | None) -> tuple[Position, list[int]]:
    """The position, and the lines that were skipped as words. `mines` is from --mines."""
    every_line = lines_in(data)
    lines = inside_fences(every_line)
    if rows := own_screen.rows_of_screen(lines):
        return _on_a_screen(rows, lines, mines), []
    meaning = partial(_position, lines=every_line, mines=mines)
    position, skipped = first_sound_reading(lines, _symbols, meaning)
    if _flags_stand_for_hidden_cells(position):
        return first_sound_reading(lines, partial(_symbols, one_flag_is_hidden=True), meaning)
    return position, skipped


def _on_a_screen(rows: Rows, lines: list[Line], mines: int | None) -> Position:
    if places(rows, "#"):
        raise InputError(words.IS_A_BOARD)
    if not mines and (left := own_screen.mines_left(lines)) is not None:
        mines = left + len(places(rows, "F"))
    hidden = ".+" + ascii_lowercase  # advice puts its marks on hidden cells
    rows = translated(rows, "F" + hidden, "*" + "#" * len(hidden))
    # Below the frame and the status line comes advice, whose counts of mines are not the total.
    status_line = rows[-1][0].number + 2
    return _position(rows, [], [line for line in lines if line.number <= status_line], mines)


def _symbols(used: set[str], one_flag_is_hidden: bool = False) -> dict[str, str]:
    if "-1" in used:  # `0,-1 / 0,-1` is not a hidden cell and a 1, and may mean hidden or a mine
        raise InputError(words.NOT_A_CELL(text=quoted("-1")))
    hidden = [mark for mark in HIDDEN + HIDDEN_IF_ALONE if mark in used]
    if len(hidden) > 1 and hidden[-1] in HIDDEN_IF_ALONE:  # `-1? / -1?`
        raise InputError(words.TWO_HIDDEN_MARKS(one=quoted(hidden[0]), other=quoted(hidden[-1])))
    if one_flag_is_hidden and not hidden:
        hidden = [mark for mark in FLAGS if mark in used][:1]
    # A dot is hidden, unless the file has another mark for that and none for a 0: `.1? / .1?`
    dot = "0" if hidden and used.isdisjoint("0_") else "#"
    if dot == "0" and hidden[0] not in HIDDEN:
        dot = "."  # less sure, so `_position` checks it as it checks a blank: `1. / -.`
    return dict.fromkeys(FLAGS, "*") | dict.fromkeys(hidden, "#") | {"_": "0", ".": dot}


def _flags_stand_for_hidden_cells(position: Position) -> bool:
    """As in `1** / 1**` with one mine: too many flags, and no plain hidden cell beside any."""
    view, total, flags, _ = position
    around = {near for flag in flags for near in neighbours(*flag, len(view), len(view[0]))}
    can_fit = len(flags) <= total <= "".join(view).count(".")
    return not can_fit and all(view[row][col] != "." for row, col in around - flags)


def _position(rows: Rows, header: list[int], lines: list[Line], mines: int | None) -> Position:
    """`lines` are searched for the total, if neither `mines` nor the header gives it."""
    size, flags, hidden = size_of(rows, header), places(rows, "*"), places(rows, "*#")
    for i, j in sorted(places(rows, " .9")):
        line, cells = rows[i]
        if cells[j] == "9":
            raise line.error(words.NOT_A_CELL(text=quoted("9")))
        if hidden.intersection(neighbours(i, j, *size)):  # a real blank would have opened those
            raise line.error(words.HOLE)

    usual = [level.mines for level in LEVELS.values() if {level.rows, level.cols} == set(size)]
    if header * 2 == list(size):  # a lone 9 over 9x9 may be its side or its mines
        usual = []
    elif len(header) in (1, 3):
        mines, usual = mines or header[-1], []
    given = mines or total_in(lines, len(flags))
    total = given if given is not None else next(iter(usual), 0)
    if total < 1:
        raise InputError(words.NO_TOTAL)
    view = tuple(cells for _, cells in translated(rows, "*# .", "..00"))
    return Position(view, total, frozenset(flags), is_total_assumed=given is None)

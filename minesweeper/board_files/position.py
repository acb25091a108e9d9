"""What the cells of a --position file mean: each is a number, a hidden cell or a flag."""

from functools import partial
from string import ascii_lowercase

from minesweeper.board import Cell, View, neighbours
from minesweeper.board_files import own_screen
from minesweeper.board_files.cells import Rows, places, size_of, translated
from minesweeper.board_files.reader import first_sound_reading
from minesweeper.board_files.text import lines_in
from minesweeper.levels import LEVELS
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError
from minesweeper.words.text import quoted

Pasted = tuple[View, int, frozenset[Cell]]  # with the mine total and the flags


def parse_position(data: bytes, mines: int | None) -> tuple[Pasted, list[int]]:
    """`mines` is the total from the command line, if it gave one."""
    lines = lines_in(data)
    if not (rows := own_screen.rows_of_screen(lines)):
        return first_sound_reading(lines, _symbols, partial(_position, mines=mines))
    if places(rows, "#"):
        raise InputError(words.IS_A_BOARD)
    if not mines and (left := own_screen.mines_left(lines)) is not None:
        mines = left + len(places(rows, "F"))
    hidden = "." + ascii_lowercase  # advice puts letters on hidden cells
    return _position(translated(rows, "F" + hidden, "*" + "#" * len(hidden)), [], mines), []


def _symbols(used: set[str]) -> dict[str, str]:
    """A dot is hidden, unless the file has another mark for that and none for a 0."""
    dot = "0" if used & set("?xX#Hh") and not used & set("0_") else "#"
    return dict.fromkeys("?xXHh", "#") | dict.fromkeys("!FfMmPp", "*") | {"_": "0", ".": dot}


def _position(rows: Rows, header: list[int], mines: int | None) -> Pasted:
    size, hidden = size_of(rows, header), places(rows, "*#")
    for i, j in sorted(places(rows, " 9")):
        line, cells = rows[i]
        if cells[j] == "9":
            raise line.error(words.NOT_A_CELL(text=quoted("9")))
        if hidden.intersection(neighbours(i, j, *size)):  # a real blank would have opened those
            raise line.error(words.HOLE)
    totals = [level.mines for level in LEVELS.values() if {level.rows, level.cols} == set(size)]
    if len(header) in (1, 3):
        totals = [] if header * 2 == list(size) else header[-1:]  # a lone 9 may be a side of 9x9
    if (total := mines or next(iter(totals), 0)) < 1:
        raise InputError(words.NO_TOTAL)
    view = tuple(cells for _, cells in translated(rows, "*# ", "..0"))
    return view, total, frozenset(places(rows, "*"))

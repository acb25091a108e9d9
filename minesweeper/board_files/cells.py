"""Rows of cells, and the easy way to read them: each character is a cell, and no blank is."""

import re
from collections import Counter
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.board_files.text import GARBLED, Line
from minesweeper.levels import LONGEST_SIDE, cells_showing
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError
from minesweeper.words.text import quoted

Rows = list[tuple[Line, str]]  # each row's cells are a string, with a space for a blank

HOLE = "\0"  # stands for a blank that may or may not be a cell
STRAY = "[^.*#0-9 ]"  # once the file's marks have been swapped for ours
DELIMITER = "[,;\t]"


class Header(NamedTuple):
    """What a file says of its board before the rows, in a line of numbers or by its labels."""

    size: tuple[int, int] | None = None
    mines: int | None = None  # with no size beside it, this may be the number of rows instead
    line: Line | None = None  # unless labels gave the size


def marks_in(lines: list[Line]) -> set[str]:
    """Each character that is no gap, and also -1 if that stands apart as a cell."""
    marks = {char for line in lines for char in "".join(line.fields)}
    has_minus_one = any("-1" in line.fields and len(line.fields) > 1 for line in lines)
    return marks | {"-1"} if has_minus_one else marks


def respelled(lines: list[Line], swaps: dict[str, str]) -> list[Line]:
    """With our marks in place of the file's. Only -1 is a mark of two characters."""
    mark = "-1|." if "-1" in swaps else "."
    return [Line(n, re.sub(mark, lambda m: swaps.get(m[0], m[0]), text)) for n, text in lines]


def marks_only(lines: list[Line]) -> Rows:
    return [(line, "".join(line.fields)) for line in lines if line.fields]


def refuse_long_numbers(lines: list[Line]) -> None:
    """Where cells stand apart, `10` is one cell and not two. Some programs write it for hidden."""
    for line in lines:
        has_delimiters = re.search(DELIMITER, line.text.strip(",;\t "))  # `*,11 / *,1,1`
        for field in filter(str.isdigit, line.fields):
            # `0 10 / 0 10`. With no lone 0, as in `10 00`, the blank may only part groups of cells.
            is_teen = len(field) == 2 and field[0] == "1" and "0" in line.fields
            if is_teen or (has_delimiters and len(field) > 1):
                raise line.error(words.NOT_A_CELL(text=quoted(field)))


def size_of(rows: Rows, header: Header) -> tuple[int, int]:
    """Rows that are not a whole grid of cells, as large as the header says, raise InputError."""
    # The commonest width is the board's, so that a short first row takes the blame itself.
    cols = Counter(len(cells) for _, cells in rows).most_common(1)[0][0] if rows else 0
    for index, (line, cells) in enumerate(rows):
        if stray := re.search(STRAY, cells):
            causes = {HOLE: words.HOLE, GARBLED: words.NOT_TEXT}
            raise line.error(causes.get(stray[0], words.NOT_A_CELL(text=quoted(stray[0]))))
        if len(cells) != cols:
            cause = words.RAGGED if cells.strip() else words.EMPTY_ROW
            raise line.error(cause(count=len(cells), cols=cols))
        if max(index + 1, cols) > LONGEST_SIDE:
            raise line.error(words.TOO_BIG(limit=LONGEST_SIDE))
    if not cols:
        raise InputError(words.NO_ROWS)
    if header.size and sorted(header.size) != sorted((len(rows), cols)):
        given = "{}x{}".format(*header.size)
        raise InputError(words.WRONG_SIZE(given=given, found=f"{len(rows)}x{cols}"))
    return len(rows), cols


def places(rows: Rows, symbols: str) -> frozenset[Cell]:
    return cells_showing((cells for _, cells in rows), symbols)


def translated(rows: Rows, old: str, new: str) -> Rows:
    return [(line, cells.translate(str.maketrans(old, new))) for line, cells in rows]

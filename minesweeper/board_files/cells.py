"""From lines to a rectangle of cells. A blank cell is the empty string."""

import csv
import re
from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

from minesweeper.board_files.lines import MOST_ROWS, Line
from minesweeper.levels import LONGEST_SIDE
from minesweeper.words import refusals
from minesweeper.words.message import InputError

LONGEST_ROW = 3_000  # characters; NumPy's savetxt takes 26 for a cell
DECIMAL = re.compile(r"^(-?[0-9])(\.0*)?([eE]\+00)?$")  # 1. or 1.0 or 1.000e+00
ONE_CELL_OR_LABEL = re.compile(rf".|-1|[0-9][0-9]|{DECIMAL.pattern}")


class Row(NamedTuple):
    line: Line
    cells: list[str]


def marks_in(rows: list[Row]) -> set[str]:
    return {cell for row in rows for cell in row.cells if cell}


def as_cells(lines: list[Line]) -> list[Row]:
    """By a separator if there is one, or else by blanks, or else a character each."""
    texts = [line.text for line in lines]
    if len(texts) > MOST_ROWS or any(len(text) > LONGEST_ROW for text in texts):
        raise InputError(refusals.TOO_BIG)
    for mark in ":|":  # if each row has just one, it follows a label: `3: 01?` or `3|01?`
        if {text.count(mark) for text in texts[1:]} == {1}:
            texts = [text.replace(mark, " ") for text in texts]
    if separator := _separator_in(texts):
        table = _padded([_fields(text, separator) for text in texts])
    else:
        texts = [text.replace('"', "").replace("\t", "") for text in texts]
        table = _by_blanks(texts) if _is_spaced(texts) else _padded([list(text) for text in texts])
    table = [[DECIMAL.sub(r"\1", cell.strip()) for cell in cells] for cells in table]
    rows = list(map(Row, lines, table))
    # An editor may trim a row of blanks or tabs to nothing, but it leaves commas.
    return [row for row in rows if row.line.text.strip() or separator in (None, "\t")]


def _separator_in(texts: list[str]) -> str | None:
    bare = [text.strip() for text in texts]
    tabs_only_indent = "\t" not in "".join(bare) and any(len(text) > 1 for text in bare)
    separators = ",;|" if tabs_only_indent else ",;|\t"
    return next((mark for mark in separators if mark in "".join(texts)), None)


def _fields(text: str, separator: str) -> list[str]:
    if separator == "|" and "|" not in text:  # labels above a table, with none in the corner
        return ["", *text.split()]
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise InputError(refusals.NOT_TEXT) from None


def _is_spaced(texts: list[str]) -> bool:
    marks = "".join(texts).replace(" ", "")
    if set(marks) <= set("*#xX"):  # a few lone mines may all be in even columns by chance
        return len(marks) >= 10 and not any(text[1::2].strip() for text in texts)
    rows = [text.split() for text in texts]
    are_cells = all(ONE_CELL_OR_LABEL.fullmatch(part) for row in rows for part in row)
    return are_cells and any(len(row) > 1 for row in rows)


def _by_blanks(texts: list[str]) -> list[list[str]]:
    """If the cells stand in every second column, a blank one can keep its place among them."""
    for margin in (" ", ""):
        moved = [margin + text for text in texts]
        if not any(text[2::2].strip() for text in moved):
            return _padded([re.findall("..", text) for text in moved])
    return [text.split() for text in texts]


def _padded(table: list[list[str]]) -> list[list[str]]:
    longest = max(map(len, table), default=0)  # editors trim the blanks from the end of a line
    if longest > MOST_ROWS:
        raise InputError(refusals.TOO_BIG)
    return [cells + [""] * (longest - len(cells)) for cells in table]


def without_labels(rows: list[Row]) -> list[Row]:
    """The numbers on a real board's edge can't count up to its corner, so those are labels."""
    if len(filled := [row for row in rows if any(row.cells)]) < 2:
        return rows
    (first_line, top), *rest = filled
    top = [""] * (len(rest[0].cells) - len(top)) + top  # cutting by blanks loses an empty corner
    start = max(_indent(top), min(_indent(row.cells) for row in rest) + 1)
    corner, along_top = "".join(top[:start]), [label for label in top[start:] if label]
    down_side = ["".join(row.cells[:start]) for row in rest]
    edges = [(edge, [corner, *edge]) for edge in (along_top, down_side)]  # the corner may count too
    counting = [set(edge) for edge, whole in edges if _counts_up(edge) or _counts_up(whole)]
    if all(labels <= {"0", "1"} for labels in counting):  # these may be cells
        return rows
    if len(counting) == 1:
        raise first_line.error(refusals.LABELS_ON_ONE_EDGE)
    return [Row(line, cells[start:]) for line, cells in rest]


def _indent(cells: list[str]) -> int:
    return next(index for index, cell in enumerate(cells) if cell)


def _counts_up(labels: list[str]) -> bool:
    """From 0, 1 or A. Where there is no room for 10, its last digit will do."""
    are_letters = [label.lower() for label in labels] == list(ascii_lowercase[: len(labels)])
    return are_letters or any(
        all(label in (str(number), str(number % 10)) for number, label in enumerate(labels, first))
        for first in (0, 1)
    )


def without_blanks(rows: list[Row]) -> list[Row]:
    return [Row(line, [cell for cell in cells if cell]) for line, cells in rows if any(cells)]


def size_of(rows: list[Row]) -> tuple[int, int]:
    """Rows of different lengths are refused."""
    if not marks_in(rows):
        raise InputError(refusals.NO_ROWS)
    [(cols, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    for line, cells in rows:
        if len(cells) != cols:
            raise line.error(refusals.RAGGED(count=len(cells), cols=cols))
    if max(len(rows), cols) > LONGEST_SIDE:
        raise InputError(refusals.TOO_BIG)
    return len(rows), cols

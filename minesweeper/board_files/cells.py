"""From lines to rows of cells. A blank cell is the empty string."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from minesweeper.board_files.lines import Line
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError

# More would be slow to refuse. Labels, gaps and empty rows make a file larger than its board.
MOST_ROWS = MOST_CELLS = 250
LONGEST_ROW = 3_000  # characters; NumPy's savetxt takes 26 for a cell
ENOUGH_MINES = 10  # to trust that they don't all stand in even columns by chance

DECIMAL = re.compile(r"(-?[0-9])(?:\.0*)?(?:[eE]\+00)?")  # 1. or 1.0 or 1.000e+00
CELL_OR_LABEL = re.compile(rf".|[0-9][0-9]|{DECIMAL.pattern}")
TWO_COLUMNS = re.compile("..")


class Row(NamedTuple):
    line: Line
    cells: list[str]


def as_cells(lines: list[Line]) -> tuple[list[Row], bool]:
    """The rows, and whether there were gaps between their cells.

    They are cut at a separator if there is one, or else at blanks, or else a character to a cell.
    """
    if len(lines) > MOST_ROWS or any(len(line.text) > LONGEST_ROW for line in lines):
        raise InputError(words.TOO_BIG)
    lines = _without_stroke_after_labels(lines)
    separator = _separator_in([line.text for line in lines])
    if separator and separator != "\t":
        # An editor may trim a row of blanks or tabs to nothing, but it leaves commas.
        lines = [line for line in lines if line.text.strip()]

    texts = [line.text.replace('"', "").replace("\t", "") for line in lines]
    has_gaps = bool(separator) or _is_spaced(texts)
    if separator:
        table = _padded([_fields(line, separator) for line in lines])
    elif has_gaps:
        table = _cut_at_blanks(texts)
    else:
        table = _padded([list(text) for text in texts])

    rows = [Row(line, list(map(as_mark, cells))) for line, cells in zip(lines, table, strict=True)]
    return rows, has_gaps


def as_mark(cell: str) -> str:
    """Without its spaces, and with 1.0 as 1."""
    mark = cell.strip()
    number = DECIMAL.fullmatch(mark)
    return number[1] if number else mark


def _without_stroke_after_labels(lines: list[Line]) -> list[Line]:
    """If each row has just one colon or bar, it is no separator: `3: 01?` or `3|01?`."""
    below_the_top = lines[1:]  # the top may be labels
    for stroke in ":|":
        if {line.text.count(stroke) for line in below_the_top} == {1}:
            lines = [line.with_text(line.text.replace(stroke, " ")) for line in lines]
    return lines


def _separator_in(texts: list[str]) -> str | None:
    for separator in ",;|":
        if any(separator in text for text in texts):
            return separator
    if not any("\t" in text for text in texts):
        return None
    # A tab before `..*` only indents it. Before a lone `*`, tabs are blank cells.
    trimmed = [text.strip() for text in texts]
    has_tab_inside = any("\t" in text for text in trimmed)
    has_only_lone_marks = all(len(text) <= 1 for text in trimmed)
    return "\t" if has_tab_inside or has_only_lone_marks else None


def _fields(line: Line, separator: str) -> list[str]:
    if separator == "|" and "|" not in line.text:  # labels above a table, with none in the corner
        return ["", *line.text.split()]
    try:
        return next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise line.error(words.BREAK_IN_A_CELL) from None


def _is_spaced(texts: list[str]) -> bool:
    """Whether a space is a gap, as in `0 1 ?`, and not a blank cell, as in ` 1?`."""
    marks = "".join(texts).replace(" ", "")
    if set(marks) <= set("*#xX"):  # lone mines look the same either way
        are_in_even_columns = not any(text[1::2].strip() for text in texts)
        return are_in_even_columns and len(marks) >= ENOUGH_MINES
    rows = [text.split() for text in texts]
    are_single_cells = all(CELL_OR_LABEL.fullmatch(piece) for row in rows for piece in row)
    return are_single_cells and any(len(row) > 1 for row in rows)


def _cut_at_blanks(texts: list[str]) -> list[list[str]]:
    """If the cells stand in every second column, a blank one can keep its place among them.

     9 ? 1   1          | 9| ?| 1|  | 1|
    10 ? 1   1    ->    |10| ?| 1|  | 1|

    Rows that start in the first column get a margin, so that each cell has a gap before it.
    """
    for margin in (" ", ""):
        moved = [margin + text for text in texts]
        are_gaps_empty = not any(text[2::2].strip() for text in moved)
        if are_gaps_empty:
            return _padded([TWO_COLUMNS.findall(text) for text in moved])
    return [text.split() for text in texts]


def _padded(table: list[list[str]]) -> list[list[str]]:
    """Editors trim the blanks from the end of a line."""
    longest = max(map(len, table), default=0)
    if longest > MOST_CELLS:
        raise InputError(words.TOO_BIG)
    return [cells + [""] * (longest - len(cells)) for cells in table]


def without_blanks(rows: list[Row]) -> list[Row]:
    """For a file with a mark for an empty cell, where blanks mean nothing."""
    packed = [Row(row.line, [cell for cell in row.cells if cell]) for row in rows]
    return [row for row in packed if row.cells]


def marks_in(rows: list[Row]) -> Counter[str]:
    """How often each mark stands in the rows. A blank is no mark."""
    return Counter(cell for row in rows for cell in row.cells if cell)


def usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=widths.__getitem__)

"""The hard case: a blank may be a cell, as in this game's `1 1    `, or only a gap, as in `1 * 1`.

A blank is a cell only in a file with no mark for an empty one. Even then it may not be, so there
can be more than one reading. Here a mine, a flag or a hidden cell is `*` or `#`.
"""

import re

from minesweeper.board_files.cells import HOLE, Rows, marks_only, places
from minesweeper.board_files.text import QUOTED_ROW, Line
from minesweeper.levels import LONGEST_SIDE


def readings(lines: list[Line], cols: int) -> list[Rows]:
    """The likelier reading comes first. `cols` is a header's width, or 0."""
    text, delimiter = "".join(line.text for line in lines), _delimiter(lines)
    if empty_marks := text.count(".") + text.count("0"):
        return [_without_blanks(lines, delimiter, empty_marks)]

    has_numbers = any(digit in text for digit in "123456789")
    rows = _with_blanks(lines, delimiter, has_numbers)
    # Editors trim the blanks from the ends of lines, and spreadsheets add some. But `1* / 11` must
    # end at its mine, since another column would have a number in it.
    width = max((len(cells.rstrip()) for _, cells in rows), default=0)
    ends_there = has_numbers and any(cells[width - 1 :].strip() in ("*", "#") for _, cells in rows)
    is_too_wide = any(len(cells) > cols > 0 for _, cells in rows)  # for its header: `1 2 / *1,,`
    if ends_there:
        rows = [(line, cells.ljust(width)) for line, cells in rows]
    elif not delimiter:  # only blanks get trimmed: `2 3 / * / *`
        rows = [(line, cells.ljust(min(cols, LONGEST_SIDE))) for line, cells in rows]
    if not has_numbers or not (is_too_wide or _has_blank_beside_a_mine(rows)):
        return [rows]

    # Either no blank is a cell, as in `1  * / 1  1`, or a spreadsheet has saved empty rows or
    # columns after the board, as in `1,*, / ,,`.
    ways = [_without_blanks(lines, delimiter, empty_marks=0)]
    last = max(line for line in lines if line.fields)
    if "*" in last.text or "#" in last.text:  # then a real row below it would have a number
        rows = [(line, cells) for line, cells in rows if line <= last]
    if delimiter and len({len(cells) for _, cells in rows}) == 1:
        ways.append([(line, cells[:width] if ends_there else cells) for line, cells in rows])
    return ways


def _delimiter(lines: list[Line]) -> str:
    """The separator that most lines have, or "" if there is none."""
    count, mark = max((sum(mark in line.text for line in lines), mark) for mark in "|;,\t")
    return mark if 2 * count > sum(bool(line.text) for line in lines) else ""


def _with_blanks(lines: list[Line], delimiter: str, has_numbers: bool) -> Rows:
    def cell(field: str) -> str:
        return HOLE if len(field.strip()) > 1 else field.strip() or " "

    rows = [(line, line.text.replace('"', "")) for line in lines]
    if delimiter:  # `,x / ,`
        rows = [(line, text) for line, text in rows if delimiter in text or line.fields]
        return [(line, "".join(map(cell, text.split(delimiter)))) for line, text in rows]
    for start in (0, 1):  # `  1 * /   1 1`: every other character is a gap, as the game draws it
        if has_numbers and not any(text[1 - start :: 2].strip() for _, text in rows):
            return [(line, text[start::2]) for line, text in rows]
    return rows


def _without_blanks(lines: list[Line], delimiter: str, empty_marks: int) -> Rows:
    """In `.,,* / ,*,.` one row is blank where another has a cell. That is a HOLE, to be refused."""
    may_be_a_slip = empty_marks <= 1  # a single . in a file of blanks, as in `.* /  *`
    rows = _with_blanks(lines, delimiter, has_numbers=False) if delimiter or may_be_a_slip else []
    filled = {j for _, cells in rows for j, cell in enumerate(cells) if cell != " "}
    for line, cells in rows:
        # An empty line only spaces the rows out. But in `    / *1` it may be a row of blanks.
        may_be_a_row = len(cells) > len(filled) or re.fullmatch(QUOTED_ROW, line.text)
        is_spacer = not cells.strip() and not (may_be_a_slip and may_be_a_row)
        if not is_spacer and any(not cells[j : j + 1].strip() for j in filled):
            return [(line, HOLE)]
    return marks_only(lines)


def _has_blank_beside_a_mine(rows: Rows) -> bool:
    """A blank cell is a 0, so this shows that the blanks are not all cells."""
    width = max(len(cells) for _, cells in rows)
    return any(
        " " in cells.ljust(width)[max(j - 1, 0) : j + 2]
        for i, j in places(rows, "*#")
        for _, cells in rows[max(i - 1, 0) : i + 2]
    )

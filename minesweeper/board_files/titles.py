"""Telling lines of words from rows. The danger is a mistyped row that is skipped as a title."""

import re
from itertools import takewhile

from minesweeper.board_files.cells import Rows
from minesweeper.board_files.text import GAP, GARBLED, Line

LABEL = r"\s*(# *)?[^\W\dxhfmp][a-z]?\.? ?\d\d?:?\s*"  # `v2` or `no. 7`, but not `x2`: x is a cell
WHOLE_WORD = r"(^|\s)[^\W\d_]{2,}($|[\s:,])"  # in `** my board **`, but not in `..abc..`
MARK = "[.*#x]"
# The parts of a title that only look like cells.
BANNER = r"^\s*([*#]+) .* \1\s*$"  # `*** like this ***`
SIZE_OR_DATE = r"\d+([-/x.]\d+)+"  # `3x5` or `2026-12-25`
AFTER_THE_LAST_WORD = r"(?<=[a-z])(\.{3}|\?|[.:]? ?\d\d?)$"  # `and so...`, `why?` or `board 12`
BEFORE_THE_FIRST_WORD = r"^\d\d? [a-z]"  # `12 tricks`
NOT_CELLS = "|".join([BANNER, SIZE_OR_DATE, AFTER_THE_LAST_WORD, BEFORE_THE_FIRST_WORD])


def titles_and_body(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    titles = list(takewhile(_is_title, (line for line in lines if line.fields)))
    return titles, lines[lines.index(titles[-1]) + 1 :] if titles else lines


def _is_title(line: Line) -> bool:
    """Mostly letters, with at least three different ones (two in Chinese); or a short label."""
    text = line.text.lower().replace(GARBLED, "字符")  # bytes of another encoding count as a word
    letters = "".join(char for char in text if char.isalpha() and char != "x")
    if len(set(letters)) < (3 if letters.isascii() else 2):  # so `ooMoo` is a row
        return bool(re.fullmatch(LABEL, text))
    letters_to_a_mark = 1 if re.search(WHOLE_WORD, text) else 2  # so `.abc.` is a row
    return len(letters) > letters_to_a_mark * len(re.findall(MARK, text))


def could_be_a_row(title: Line, rows: Rows, body: list[Line]) -> bool:
    """Whether a title starts or ends with a row's worth of cells, or is a row with one bad cell."""
    cols, text = len(rows[0][1]), title.text.lower()
    if re.fullmatch(LABEL, text) and len(text) == cols:  # `l1 / *1`, with l typed for 1
        return True
    text = re.sub(NOT_CELLS, "words", text)
    # In `best of 2026 / .*..`, no row has a digit, so the title's digits are no cells.
    has_digits = any(char.isdecimal() for line in body for char in line.text)
    cell = "[.*#x?0-9]" if has_digits else "[.*#x?]"

    # A spreadsheet's row with a note in one of its cells: `a note,,x / ,x,`
    fields = [field.strip(' "') for field in re.split("[,;\t]", text)]
    cells = "".join(field for field in fields if re.fullmatch(cell, field))
    if len(fields) >= cols and (len(cells) > 1 or set(cells) & set("*#x")):
        return True

    row_then_words = f"^({GAP}*{cell}){{{cols}}}"  # `.*. first row / ...`
    words_then_row = f"({cell}{GAP}*){{{cols}}}$"  # `first row: .*. / ...`
    shapes = [row_then_words, words_then_row]
    if any(" " in cells for _, cells in rows):  # where blanks are cells, a row may start with some
        blanks_then_words = rf"^\|?({cell}| ){{{cols}}}"  # `  * first row / *  `
        commas_then_words = f"^({cell}? *[,;\t]){{{max(cols - 1, 1)}}}"  # `,,a note / ,x,`
        shapes += [blanks_then_words, commas_then_words]
    return any(re.search(shape, text) for shape in shapes)

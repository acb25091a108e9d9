"""Telling lines of words from rows. The danger is a mistyped row that is skipped as a title."""

import re
from itertools import dropwhile, islice, takewhile

from minesweeper.board_files.cells import DELIMITER, Rows, places
from minesweeper.board_files.counts import MINES
from minesweeper.board_files.outline import without_labels
from minesweeper.board_files.text import GAP, GARBLED, Line

LABEL = r"\s*(# *)?[^\W\dxhfmp][a-z]?\.? ?\d\d?:?\s*"  # `v2` or `no. 7`, but not `x2`: x is a cell
WHOLE_WORD = r"(^|\s)[^\W\d_]{2,}($|[\s:,])"  # in `** my board **`, but not in `..abc..`
ONLY_CELLS = r"[fhmpox\W\d_]*"  # `HFM1` has three letters, but each is a mark
LETTERS_AS_CELLS = r"(?<![a-zA-Z])[FHo]+(?![a-zA-Z])"  # in `01FH note`, but not in `First try`
RARE_MARK = r"[^\w.*#?]|_"  # such as - or a square
MARK = "[.*#x]"  # the more of these a line has, the more letters it takes to be a title
# The parts of a title that only look like cells.
BANNER = r"^\s*([*#]+) .* \1\s*$"  # `*** like this ***`
SIZE_OR_DATE = r"(?<!\d)\d+([-/x.]\d+)+"  # `3x5` or `2026-12-25`
AFTER_THE_LAST_WORD = r"(?<=[a-z])(\.{3}|\?|[.:]? ?\d\d?)$"  # `and so...`, `why?` or `board 12`
BEFORE_THE_FIRST_WORD = r"^\d\d? [a-z]"  # `12 tricks`
NOT_CELLS = "|".join([BANNER, SIZE_OR_DATE, AFTER_THE_LAST_WORD, BEFORE_THE_FIRST_WORD])
NUMBER = r"(?<![\dx×.])\d{1,4}(?![\dx×/]|[-.]\d)"  # but no part of 9x9 or of a date
SOME_MINES = rf"{MINES}[^\d.*#?]{{0,20}}{NUMBER}|{NUMBER} ?\w? ?{MINES}"  # `雷: 20` or `2 mines`
SIZE = "[1-9][0-9]?0?[ x×][1-9][0-9]?0?"


def above_body_below(lines: list[Line]) -> tuple[list[Line], list[Line], list[Line]]:
    """The lines of words above the board, the board's own lines, and the words below it."""
    lines = _with_size_below_total(lines)
    filled = [line for line in lines if line.fields]
    above = list(takewhile(_is_title, filled))
    below = list(takewhile(_is_title, reversed(filled[len(above) :])))[::-1]
    start = lines.index(above[-1]) + 1 if above else 0
    end = lines.index(below[0]) if below else len(lines)
    if above and without_labels(lines[start - 1 : end]):  # A B C is no title in `  A B C / 1 ...`
        return above[:-1], lines[start - 1 : end], below
    return above, lines[start:end], below


def _with_size_below_total(lines: list[Line]) -> list[Line]:
    """The two lines `3 5 / Mines: 3` change places, so that all the words come first."""
    match list(islice(dropwhile(_is_title, (line for line in lines if line.fields)), 3)):
        case [size, total, _] if re.fullmatch(SIZE, " ".join(size.fields)):
            if re.search(SOME_MINES, total.text.lower()):
                return [{size: total, total: size}.get(line, line) for line in lines]
    return lines


def _is_title(line: Line) -> bool:
    """Mostly letters, with at least three different ones (two in Chinese); or a short label."""
    text = line.text.lower()
    if text.count(GARBLED) > 1:  # words in another encoding, and not a row with one bad byte
        text = text.replace(GARBLED, "字符")
    if re.fullmatch(ONLY_CELLS, text):
        return False
    letters = "".join(char for char in text if char.isalpha() and char != "x")
    if len(set(letters)) < (3 if letters.isascii() else 2):  # so `llMll` is a mistyped row
        is_words = bool(re.fullmatch(LABEL, text))
    else:
        letters_to_a_mark = 1 if re.search(WHOLE_WORD, text) else 2  # so `.abc.` is a row
        is_words = len(letters) > letters_to_a_mark * len(re.findall(MARK, text))
    return is_words or bool(re.search(SOME_MINES, text))  # even as short as `雷: 2`


def could_be_a_row(title: Line, rows: Rows, marks: set[str]) -> bool:
    """Whether a title starts or ends with a row's worth of cells, or is a row with one bad cell."""
    cols = len(rows[0][1])
    marks = marks - {"-1", "-"} if "-1" in marks else marks
    if re.fullmatch(LABEL, title.text.lower()) and len(title.text) == cols:
        return True  # `l1 / *1`, with l typed for 1
    # First write # for the marks that the patterns below don't know: `01F- stuck / 01--`
    text = re.sub(LETTERS_AS_CELLS, lambda letters: "#" * len(letters[0]), title.text).lower()
    text = text.translate({ord(mark): "#" for mark in marks if re.fullmatch(RARE_MARK, mark)})
    text = re.sub(NOT_CELLS, "words", re.sub(SOME_MINES, "words", text))
    # In `best of 2026 / .*..`, the title's digits are no cells. In a position they always may be.
    has_digits = any(map(str.isdecimal, marks)) or bool(places(rows, "#"))
    cell = "[.*#x?0-9]" if has_digits else "[.*#x?]"

    # A spreadsheet's row with a note in one of its cells: `a note,,x / ,x,`
    fields = [field.strip(' "') for field in re.split(DELIMITER, text)]
    cells = "".join(field for field in fields if re.fullmatch(cell, field))
    if len(fields) >= cols and (len(cells) > 1 or set(cells) & set("*#x")):
        return True

    row_then_words = f"^({GAP}*{cell}){{{cols}}}"  # `.*. first row / ...`
    if re.match(row_then_words, text[::-1]):  # or backward, `first row: .*. / ...`
        return True
    shapes = [row_then_words]
    if any(" " in cells for _, cells in rows):  # where blanks are cells, a row may start with some
        blanks_then_words = rf"^\|?({cell}| ){{{cols}}}"  # `  * first row / *  `
        commas_then_words = f"^({cell}? *{DELIMITER}){{{max(cols - 1, 1)}}}"  # `,,a note / ,x,`
        shapes += [blanks_then_words, commas_then_words]
    return any(re.search(shape, text) for shape in shapes)

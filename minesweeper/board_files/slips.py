"""A line of words that touches the rows may be a row with a slip or a note in it.

    Level 3     a title: it has one mark, the 3
    01??
    01??
    01旗?       a row: it has three marks, of the four that a row has

Setting that last line aside would leave a smaller board that looks whole, and its advice would be
false. So such a line is refused. But a row with half or more of its cells spoilt can still be taken
for words, which is why the first screen names every skipped line.
"""

import re
from itertools import pairwise

from minesweeper.board_files.board_marks import has_only_mines
from minesweeper.board_files.body import Body
from minesweeper.board_files.cells import LONGEST_ROW, Row, as_mark, marks_in, usual_width
from minesweeper.board_files.legend import DIGITS, HIDDEN, MINE, SAFE, Legend
from minesweeper.board_files.lines import PIECE, Line, first_word_in, without_words
from minesweeper.board_files.position_marks import FLAG_MARKS, HIDDEN_MARKS, ZERO_MARKS
from minesweeper.board_files.totals import count_in
from minesweeper.words import about_files as words
from minesweeper.words.text import quoted

# Three gaps in a run, but not at the end, where a spreadsheet pads a title. Or the side of a box.
BLANK_CELLS = re.compile(r'[ \t,;"]{3}[^ \t,;"]|\||\]\[')
NUMBERS_BY_A_BLANK = re.compile("[1-8]+1")  # at an edge, the number next to a blank is always 1


def refuse_rows_with_words(body: Body, rows: list[Row], legend: Legend, *, has_gaps: bool) -> None:
    marks = _marks_to_count(rows, legend)
    is_bare = not (has_gaps or any("|" in line.text for line in body.lines))  # as `01??` is
    for line in body.nearest_words:
        if count_in(line.text, line.number) or not _touches(line, body, rows, legend):
            continue
        text = line.text[:LONGEST_ROW]  # the rest would only be slow to read
        # A flag may be the only one in the file. But F, M and P are also letters of many a title.
        flags = _count(FLAG_MARKS - marks, without_words(text), has_gaps)
        found, cols = _count(marks, text, has_gaps) + flags, usual_width(rows)
        has_enough_marks = found > cols / 2 or found == cols - 1  # the second is for two columns
        has_a_rows_shape = is_bare and PIECE.fullmatch(text.strip()) and len(text.strip()) == cols
        may_be_blanks = legend.blanks_are_cells and _may_be_mostly_blank(text, marks)
        if has_enough_marks or (found and has_a_rows_shape) or may_be_blanks:
            raise line.error(words.ROW_OR_TITLE(word=quoted(first_word_in(line.text))))


def _marks_to_count(rows: list[Row], legend: Legend) -> set[str]:
    """Those that the rows use, and those that this line may be the only row to have."""
    marks = set(marks_in(rows))
    if not marks.isdisjoint(DIGITS) or HIDDEN in legend.meanings.values():
        marks |= set(DIGITS)
    if marks.isdisjoint(HIDDEN_MARKS) and legend.meanings.get("*") != MINE:
        marks |= HIDDEN_MARKS  # of which x and # are also the other marks for a mine
    if legend.blanks_are_cells:
        marks |= ZERO_MARKS
    return marks


def _touches(line: Line, body: Body, rows: list[Row], legend: Legend) -> bool:
    """Whether it stands where one more row would. An empty line or the frame sets it apart."""
    if "|" in line.text:  # it is in the frame, like Markdown's first row, which has a rule under it
        return True
    if legend.meanings.get("") == SAFE and has_only_mines(body.lines):
        return True  # there, an empty line is a row too
    numbers = [row.line.number for row in rows]
    steps = [lower - upper for upper, lower in pairwise(numbers)]
    spacing = min(steps, default=2)  # a single row may be double-spaced, for all that we can tell
    return numbers[0] - spacing <= line.number <= numbers[-1] + spacing


def _count(marks: set[str], text: str, has_gaps: bool) -> int:
    """Where cells have gaps between them, `2024-01-15` is one piece, and no mark."""
    cells = PIECE.findall(without_words(text)) if has_gaps else list(text)
    return sum(as_mark(cell) in marks for cell in cells)


def _may_be_mostly_blank(text: str, marks: set[str]) -> bool:
    """Such a row has few marks, so any of these signs is enough."""
    beside_the_words = "".join(PIECE.findall(without_words(text)))
    unopened = (marks | FLAG_MARKS) - set(DIGITS) - ZERO_MARKS
    return bool(
        unopened.intersection(beside_the_words)
        or NUMBERS_BY_A_BLANK.fullmatch(beside_the_words)
        or BLANK_CELLS.search(text)
        or sum(char.isalpha() for char in text) == 1  # a slip in a row of blanks
    )

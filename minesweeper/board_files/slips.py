"""A line of words that touches the rows may be a row with a slip in it.

    Level 3     a title: it has one mark, the 3
    01??
    01??
    01旗?       a row: it has three marks, of the four that a row has

Setting that last line aside would leave a smaller board that looks whole, and its advice would be
false. So we count the line's marks, and refuse it if it has a row's share of them.
"""

import re
from itertools import pairwise, takewhile

from minesweeper.board_files.board_marks import NUMBERED_MINES
from minesweeper.board_files.body import Body
from minesweeper.board_files.cells import Row, as_mark, marks_in, usual_width
from minesweeper.board_files.legend import HIDDEN, MINE, Legend
from minesweeper.board_files.lines import GAPS, PIECE, Line, first_word_in, with_marks
from minesweeper.board_files.position_marks import FLAG_MARKS, HIDDEN_MARKS, ZERO_MARKS
from minesweeper.board_files.totals import count_in
from minesweeper.words import about_files as words
from minesweeper.words.text import quoted

ANY_MARK = HIDDEN_MARKS | FLAG_MARKS | ZERO_MARKS | NUMBERED_MINES
# These count even if no other row has them. The rest are common in titles, so each of those counts
# only if it stands alone, as a cell does. A bar shows that the line is inside the frame.
USUAL_MARKS = set("012345678*.?#-|") | {mark for mark in ANY_MARK if not mark.isascii()}
FEWEST_MARKS = 3  # a title often has two, as in `Field #1`
RUN_OF_BLANKS = re.compile(r"[ \t,;]{2,}")


def refuse_rows_with_words(body: Body, rows: list[Row], legend: Legend, *, has_gaps: bool) -> None:
    marks = _marks_to_count(rows, legend)
    count_marks = _marks_among_pieces if has_gaps else _marks_among_characters
    row_lines = body.lines if legend.blanks_are_cells else with_marks(body.lines)
    reach = _reach_of(row_lines, is_one_row=len(rows) == 1)
    has_blanks = any("" in row.cells for row in rows)
    for line in body.nearest_words:
        if count_in(line.text, line.number):  # a plain total
            continue
        found = count_marks(line.text, marks)
        is_half_marks = 2 * found >= _length_without_gaps(line.text)  # as in `旗1`
        blanks = _blanks_before_the_words(line.text, marks) if has_blanks else 0
        is_like_a_row = is_half_marks or _is_a_rows_share(found + blanks, usual_width(rows))
        is_near = line.number in reach
        # A row of blanks has no marks to count, and an empty line beside it may be such a row too.
        may_be_blanks = has_blanks or (legend.blanks_are_cells and is_near)
        is_a_lone_slip = may_be_blanks and _has_one_strange_letter(line.text, marks)
        if (is_near and is_like_a_row) or is_a_lone_slip:
            raise line.error(words.ROW_OR_TITLE(word=quoted(first_word_in(line.text))))


def _marks_to_count(rows: list[Row], legend: Legend) -> set[str]:
    """The line may be the only row with a zero, or the only one with a hidden cell or a mine."""
    marks = USUAL_MARKS | set(marks_in(rows))
    if legend.blanks_are_cells:
        marks |= ZERO_MARKS
    if {HIDDEN, MINE}.isdisjoint(legend.meanings.values()):
        marks |= ANY_MARK
    return marks


def _reach_of(lines: list[Line], *, is_one_row: bool) -> range:
    """The lines that are as near to the rows as those are to each other, which may be two apart."""
    numbers = [line.number for line in lines]
    steps = [lower - upper for upper, lower in pairwise(numbers)]
    spacing = min(steps, default=2 if is_one_row else 1)  # one row can't show its spacing
    return range(numbers[0] - spacing, numbers[-1] + spacing + 1)


def _marks_among_characters(text: str, marks: set[str]) -> int:
    return sum(char in marks for char in text)


def _marks_among_pieces(text: str, marks: set[str]) -> int:
    """So the date in `Saved 2024-01-15` has none."""
    pieces = map(as_mark, PIECE.findall(text))
    return text.count("|") + sum(piece in marks or piece in ANY_MARK for piece in pieces)


def _length_without_gaps(text: str) -> int:
    return text.count("|") + sum(char not in GAPS for char in text)


def _is_a_rows_share(marks: int, cols: int) -> bool:
    fewest = min(FEWEST_MARKS, cols - 1)  # a narrow row with a slip has no more than that
    return marks > cols / 2 and marks >= fewest


def _blanks_before_the_words(text: str, marks: set[str]) -> int:
    """As in `,,1,,note`. A title has none, or only the one after a mark, as in `# Level 3`."""
    start = "".join(takewhile(lambda char: char in marks or char in GAPS, text))
    return sum(len(run) for run in RUN_OF_BLANKS.findall(start))


def _has_one_strange_letter(text: str, marks: set[str]) -> bool:
    familiar = marks | set("Fx")  # this may be the only row with a flag, or with a mine
    return sum(char.isalpha() and char not in familiar for char in text) == 1

"""This game's own screen, copied from a terminal or a pipe. Its rows are found by their labels."""

import re
from string import ascii_lowercase

from minesweeper.board_files.cells import Row, marks_in
from minesweeper.board_files.legend import DIGITS, FLAG, HIDDEN, MINE, Legend
from minesweeper.board_files.lines import Line, with_marks
from minesweeper.board_files.sizes import check_size
from minesweeper.board_files.totals import Count, count_in
from minesweeper.display.grid import DRAWN
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError

# `3 |. 1 F|`, or on a big board `03 |. 1 F| 03 <`
ROW = re.compile(r"(?P<label>[0-9]{1,3}) \|(?P<inside>[^|]*)\|( [0-9]+)?( <)?")
CELLS_WITH_GAPS = re.compile(r".([ :\[\]].)*")  # a gap is a blank, a guide or the cursor's bracket
STATUS = re.compile(r"(?:^|  )(?:Mines left|剩余雷数): (-?[0-9]{1,4})(?:  |$)")
# What a scrolled screen says. A copy that was saved from 2.0 has arrows in place of the words.
SCROLLED = re.compile(r"More (above|below|left|right)|还有格子|(More|可滚动): [<>^v]")

# Advice draws a letter or a + on a hidden cell, and a wrong flag stands on one.
MEANINGS = DIGITS | dict.fromkeys([*ascii_lowercase, "+", DRAWN["X"], DRAWN["."]], HIDDEN)
MEANINGS |= {DRAWN["0"]: "0", DRAWN["F"]: FLAG, DRAWN["#"]: MINE}


def is_own_screen(lines: list[Line]) -> bool:
    """Another program's `   A B / 1 |1 ?|` has neither our headings nor a row at the top."""
    texts = [line.text.strip() for line in with_marks(lines)]
    has_heading = any(text.startswith(("y 0", "x +")) for text in texts)
    return any(map(ROW.fullmatch, texts if has_heading else texts[:1]))


def rows_on_screen(lines: list[Line], *, should_be_over: bool) -> list[Row]:
    """Only the end screen shows a board's mines, and only an earlier one is a position."""
    for line in lines:
        if SCROLLED.search(line.text):
            raise line.error(words.SCROLLED)
    rows: list[Row] = []
    for line in lines:
        row = ROW.fullmatch(line.text.strip())
        label = int(row["label"]) if row else None
        if row and label == len(rows) and CELLS_WITH_GAPS.fullmatch(row["inside"]):
            rows.append(Row(line, list(row["inside"][::2])))
        elif rows and label == 0:
            raise line.error(words.TWO_BOARDS)
        elif _is_like_a_row(line):
            raise line.error(words.NOT_A_SCREEN_ROW(row=len(rows)))
    check_size(rows, stated=None)
    is_over = DRAWN["#"] in marks_in(rows)
    if is_over != should_be_over:
        raise InputError(words.IS_A_BOARD if is_over else words.IS_A_POSITION)
    return rows


def _is_like_a_row(line: Line) -> bool:
    """A refusal on the screen may quote a bar that the player typed."""
    bars = line.text.count("|")
    return bars > 1 or (bars == 1 and not line.is_set_aside)


def legend_of(rows: list[Row]) -> Legend:
    return Legend.of(rows, MEANINGS, blanks_are_cells=False)


def counts_on_screen(lines: list[Line]) -> list[Count]:
    """What the status line says, and any plain line that the player has added."""
    counts = []
    for line in lines:
        if status := STATUS.search(line.text.strip()):
            counts.append(Count(int(status[1]), "left", line.number))
        elif count := count_in(line.text, line.number):
            counts.append(count)
    return counts

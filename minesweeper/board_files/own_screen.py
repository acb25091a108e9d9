"""This game's own screen, copied from a terminal or a pipe. Its rows are found by their labels."""

import re

from minesweeper.board_files.cells import Row, size_of
from minesweeper.board_files.lines import Line, filled, is_set_aside
from minesweeper.board_files.totals import Count, count_in
from minesweeper.words import refusals

# `3 |. 1 F|`, or on a big board `03 |. 1 F| 03 <`
ROW = re.compile(r"(?P<label>[0-9]{1,3}) \|(?P<inside>[^|]*)\|( [0-9]+)?( <)?")
CELLS_WITH_GAPS = re.compile(r".([ :\[\]].)*")  # a gap is a blank, a guide or the cursor's bracket
STATUS = re.compile(r"(?:^|  )(?:Mines left|剩余雷数): (-?[0-9]{1,4})(?:  |$)")
SCROLL_ARROWS = re.compile(r"(More|可滚动): [<>^v]")


def is_own_screen(lines: list[Line]) -> bool:
    """Another program's `   A B / 1 |1 ?|` has neither our headings nor a row at the top."""
    texts = [line.text.strip() for line in filled(lines)]
    has_heading = any(text.startswith(("y 0", "x +")) for text in texts)
    return any(map(ROW.fullmatch, texts if has_heading else texts[:1]))


def rows_on_screen(lines: list[Line]) -> list[Row]:
    rows: list[Row] = []
    for line in lines:
        row = ROW.fullmatch(line.text.strip())
        if row and int(row["label"]) == len(rows) and CELLS_WITH_GAPS.fullmatch(row["inside"]):
            rows.append(Row(line, list(row["inside"][::2].replace(" ", "0"))))
        elif row and rows and int(row["label"]) == 0:
            raise line.error(refusals.TWO_BOARDS)
        elif row or line.text.count("|") > 1 or ("|" in line.text and not is_set_aside(line)):
            raise line.error(refusals.NOT_A_SCREEN_ROW(row=len(rows)))
        elif SCROLL_ARROWS.search(line.text):
            raise line.error(refusals.SCROLLED)
    size_of(rows)
    return rows


def counts_on_screen(lines: list[Line]) -> list[Count]:
    """What the status line says, and any plain line that the player has added."""
    found = [(line.number, STATUS.search(line.text.strip())) for line in lines]
    counts = [Count(int(status[1]), "left", number) for number, status in found if status]
    return counts + [count for count in map(count_in, lines) if count]

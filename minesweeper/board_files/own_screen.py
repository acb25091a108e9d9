"""This game's own screen, copied from a terminal or a pipe. Its rows are found by their labels."""

import re

from minesweeper.board_files.cells import Rows
from minesweeper.board_files.outline import without_labels
from minesweeper.board_files.text import MOST_LINES, Line
from minesweeper.board_files.titles import above_body_below
from minesweeper.board_files.totals import Stated
from minesweeper.words import play, refusals
from minesweeper.words.message import Message

# `3 |. 1 F|`, or on a big board `03 |. 1 F| 03 <`
ROW = r"\s*(?P<label>[0-9]{1,3}) \|(?P<inside>.*)\|( [0-9]+)?( <)?\s*"
CELLS_WITH_GAPS = r".([ :\[\]].)*"  # a gap is a blank, a guide or one of the cursor's brackets


def _in_either_language(message: Message) -> str:
    """A pattern for a message that has no special characters, and patterns for its values."""
    return f"{message.say('en')}|{message.say('zh')}"


MINES_LEFT = _in_either_language(play.MINES_LEFT(count=r"(-?[0-9]{1,5})\b"))
STATUS_LINE = f"(?:^|  )(?:{MINES_LEFT})(?:  |$)"  # its parts stand well apart
SCROLL_ARROWS = _in_either_language(play.MORE(directions="[<>^v]"))


def rows_of_screen(lines: list[Line]) -> Rows:
    """Any other text gives no rows."""
    if not any(re.fullmatch(ROW, line.text) for line in lines):
        return []
    body = [line for line in above_body_below(lines)[1] if line.fields]
    if without_labels(body) and not re.fullmatch(ROW, body[0].text):
        return []  # another program's: `   A B / 1 |1 ?| / 2 |1 ?|`
    rows: Rows = []
    status = next((number for number, text in lines if re.search(MINES_LEFT, text)), MOST_LINES)
    for line in lines:
        row = re.fullmatch(ROW, line.text)
        if row and int(row["label"]) == len(rows) and re.fullmatch(CELLS_WITH_GAPS, row["inside"]):
            rows.append((line, row["inside"][::2].replace(" ", "0")))
        elif row and rows and int(row["label"]) == 0:  # `0 |1 .| / 0 |1 .|`
            raise line.error(refusals.TWO_BOARDS)
        elif "|" in line.text and line.number < status:  # a damaged row: `0 |1 .| / 1 |1 .`
            raise line.error(refusals.NOT_A_SCREEN_ROW(row=len(rows)))
        elif re.search(SCROLL_ARROWS, line.text):  # `0 |1 .| / More: v`
            raise line.error(refusals.SCROLLED)
    return rows


def mines_left(lines: list[Line]) -> Stated | None:
    """What the status line says, if it was copied too. The advice below it gives no total."""
    for number, text in lines:
        if status := re.search(STATUS_LINE, text.strip()):
            left = int(status[1] or status[2])
            return Stated(left, refusals.FROM_LEFT(line=number), is_left=True, line=number)
    return None

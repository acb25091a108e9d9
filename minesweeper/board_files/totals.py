"""A position's mine total. It is what the file plainly says, or else we ask."""

import re
from typing import NamedTuple

from minesweeper.board_files.cells import Header
from minesweeper.board_files.counts import ALL, FOUND, LEFT, MINES, counts_in, plain
from minesweeper.board_files.text import Line
from minesweeper.words import refusals as words
from minesweeper.words.message import Message
from minesweeper.words.text import quoted

# Lines about mines, and characters in one. More is no plain statement, and is slow to read.
MOST_STATEMENTS, LONGEST_STATEMENT = 20, 200
# If no line gives a total, even `total: 20` or `twenty mines` keeps us from assuming one.
HINT_OF_MINES = f"{MINES}|mines(?!weep)|{ALL}|{LEFT}"
HINT_OF_A_NUMBER = r"\d|[两二三四五六七八九十百]|(two|three|four|five|six|ven|eight|nine|een|ty)\b"


class Stated(NamedTuple):
    """A number of mines, and who says so."""

    number: int
    source: Message  # for the first screen
    is_left: bool = False  # if so, the flags must be added to make the total
    line: int = 0  # if a line of the file gave it


class TotalError(ValueError):
    """The total is missing or in doubt, so the player must give it."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause.say("en"))
        self.cause = cause
        self.usual: int | None = None  # that of the standard level of this size


class WrongTotalError(TotalError):
    """The total does not fit the board. Either of the two may be at fault."""


def stated_in(lines: list[Line], header: Header, flags: int) -> Stated | None:
    """None if no line speaks of a number of mines."""
    found: dict[str, dict[int, Line]] = {ALL: {}, LEFT: {}, FOUND: {}}
    if header.line and header.mines is not None:
        found[ALL][header.mines] = header.line
    for index, line in enumerate(_lines_with(r"\d", MINES, lines)):
        is_short = index < MOST_STATEMENTS and len(plain(line.text)) <= LONGEST_STATEMENT
        if not (is_short and (counts := counts_in(line.text, has_flags=flags > 0))):
            raise in_doubt(line)
        for number, which in counts:
            found[which].setdefault(number, line)

    # A total goes before the mines left, since that does not depend on the flags.
    if not (given := found[ALL] or found[LEFT]):
        if hints := _lines_with(HINT_OF_A_NUMBER, HINT_OF_MINES, lines):
            raise in_doubt(hints[0])
        return None
    (number, line), *others = given.items()
    is_left = not found[ALL]
    if others:
        other, line = others[0]
        raise TotalError(line.says(words.TWO_TOTALS(one=number, other=other)))
    if is_left:  # we will add the flags, so `3 found` must be just those
        disagrees = any(count != flags for count in found[FOUND])
    else:  # as in `2 mines, 5 left`
        disagrees = any(count > number for count in [*found[LEFT], *found[FOUND]])
    if disagrees:
        raise in_doubt(line)
    source = words.FROM_LEFT if is_left else words.FROM_LINE
    return Stated(number, source(line=line.number), is_left, line.number)


def in_doubt(line: Line) -> TotalError:
    return TotalError(line.says(words.IN_DOUBT(text=quoted(line.text.strip(), longest=70))))


def _lines_with(number: str, word: str, lines: list[Line]) -> list[Line]:
    texts = ((line, plain(line.text)) for line in lines)
    return [line for line, text in texts if re.search(number, text) and re.search(word, text)]

"""A position's mine total. A wrong one makes advice false, so only a few plain lines give it."""

import re
from typing import Literal, NamedTuple

from minesweeper.board_files.lines import GAPS
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError

Kind = Literal["all", "left", "either"]

# Whole lines, with N for the number. A bare `Mines: 20` may be the total or a game's counter.
PLAIN_LINES: dict[str, Kind] = {
    "totalminesN": "all",
    "总雷数N": "all",
    "minesleftN": "left",
    "Nminesleft": "left",
    "minesremainingN": "left",
    "Nminesremaining": "left",
    "剩余雷数N": "left",
    "minesN": "either",
    "Nmines": "either",
    "雷数N": "either",
}
ONE_NUMBER = re.compile("([^0-9]*)([0-9]{1,4})([^0-9]*)")
IGNORED = str.maketrans("", "", GAPS + ":=")


class TotalError(InputError):
    """The total is missing, is in doubt or does not fit, so the player must give it."""


class Count(NamedTuple):
    number: int
    kind: Kind
    line: int

    def total(self, flags: int) -> int:
        return self.number + flags if self.kind == "left" else self.number


def count_in(text: str, line: int) -> Count | None:
    """What a line says, if the whole of it is one of the PLAIN_LINES."""
    parts = ONE_NUMBER.fullmatch(text.lower())
    if not parts:
        return None
    before, number, after = parts.groups()
    kind = PLAIN_LINES.get(f"{before}N{after}".translate(IGNORED))
    return Count(int(number), kind, line) if kind else None


def agreed_total(counts: list[Count], flags: int) -> int:
    for count in counts:
        if count.kind == "either" and flags:
            raise TotalError(words.MAY_BE_A_COUNTER(count=count.number))
    totals = sorted({count.total(flags) for count in counts})
    if len(totals) > 1:
        raise TotalError(words.TWO_TOTALS(one=totals[0], other=totals[1]))
    if not totals or totals[0] < 1:
        raise TotalError(words.NO_TOTAL)
    return totals[0]

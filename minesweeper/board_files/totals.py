"""The number of mines, where a line of words gives it."""

import re

from minesweeper.board_files.text import Line
from minesweeper.words import refusals as words

LEFT = r"left|remain[a-z]*|to go|unflagged|剩余|剩下|还剩|还有|剩"
FOUND = r"found|flagged|marked|已[标找排插]\w?"  # such a count is no total
WHICH = rf"(?:(?:are )?(?:{LEFT}|{FOUND})的?)?"
MINES = r"(?:(?<![a-z])(?:mine|bomb)s?(?![a-z])(?:[ _]count)?|(?<!扫)地?雷的?总?数?量?)"
NUMBER = r"(?<![\dx×.])(?P<count>-?\d{1,4})(?![\dx×/]|[-.]\d)"  # but no part of 9x9 or of a date
# The first form that a line has is the one that counts, so `level 3 mines: 20` gives 20.
COUNTS = [
    rf'{WHICH}\s*{MINES}\s*{WHICH}[\s"]*[:=][\s,"]*{NUMBER}',  # `mines left: 7` or `雷数: 20`
    rf"{WHICH}:?\s*{NUMBER}\s*[颗个枚]?\s*{WHICH}\s*{MINES}\s*{WHICH}",  # `20 mines`, `剩 7 颗雷`
    rf'{WHICH}\s*{MINES}\s*{WHICH}(?: is|[为是有])?[\s,;"]*{NUMBER}',  # `mines 20` or `地雷 20 个`
]


def counts_in(text: str) -> list[re.Match[str]]:
    """Each phrase that counts mines, in a line that is in lower case."""
    if not re.search(MINES, text):
        return []
    text = re.sub(r"\s+", " ", text)
    return next((found for form in COUNTS if (found := list(re.finditer(form, text)))), [])


def total_in(lines: list[Line], flags: int) -> int | None:
    """A total that is given outright goes before one that comes from the mines left."""
    totals: dict[int, Line] = {}
    from_left: dict[int, Line] = {}
    for line in lines:
        for phrase in counts_in(line.text.lower()):
            if re.search(LEFT, phrase[0]):
                from_left[int(phrase["count"]) + flags] = line
            elif not re.search(FOUND, phrase[0]):
                totals[int(phrase["count"])] = line
    given = totals or from_left
    if len(given) > 1:
        one, other, *_ = given
        raise given[other].error(words.TWO_TOTALS(one=one, other=other))
    return next(iter(given), None)

"""A frame or a Markdown table loses its rules and its outer bars. Bars between cells stay.

+-----+                      | 0 | 1 | ? |
|0 1 ?|   ->   0 1 ?         |---|---|---|   ->   0 | 1 | ?
|0 1 ?|        0 1 ?         | 0 | 1 | ? |        0 | 1 | ?
+-----+
"""

from collections import Counter
from itertools import pairwise

from minesweeper.board_files.lines import Line
from minesweeper.words import about_files as words


def without_frame(lines: list[Line]) -> list[Line]:
    if not any("|" in line.text for line in lines):
        return lines
    drawn = [line for line in lines if line.text.strip()]
    are_rules = _which_are_rules([line.text.strip() for line in drawn])
    _refuse_second_frame(drawn, are_rules)
    rows = [line for line, is_rule in zip(drawn, are_rules, strict=True) if not is_rule]

    inside = rows[1:] or rows  # the first line may be labels; if not, borders.py refuses it
    refuse_odd_bars(inside, all_rows=rows)
    if all(line.text.rstrip().endswith("|") for line in inside):
        rows = [line.with_text(line.text.rstrip().removesuffix("|")) for line in rows]
    if all(line.text.lstrip().startswith("|") for line in inside):
        rows = [line.with_text(line.text.lstrip().removeprefix("|")) for line in rows]
    return rows


def refuse_odd_bars(lines: list[Line], all_rows: list[Line]) -> None:
    """Each of these lines must have as many bars as most of the rows that have any."""
    rows_with = Counter(_bars_in(row) for row in all_rows if _bars_in(row))
    usual = max(rows_with, key=lambda bars: (rows_with[bars], bars), default=0)
    for line in lines:
        if _bars_in(line) != usual:
            other = next(row for row in all_rows if _bars_in(row) == usual)
            raise line.error(words.BROKEN_FRAME(other=other.number))


def _bars_in(line: Line) -> int:
    return line.text.count("|")


def _which_are_rules(texts: list[str]) -> list[bool]:
    """A line of underscores is a rule only among rows that have bars. Elsewhere it may be a row."""
    rows_have_bars = any("|" in text and not _is_a_rule(text) for text in texts)
    return [_is_a_rule(text) or (rows_have_bars and set(text) <= set("_ ")) for text in texts]


def _is_a_rule(text: str) -> bool:
    """`|----|`, `| - | - |` and `|____|` are not: they are rows, in which a stroke is a cell."""
    has_only_strokes = set(text) <= set("+-=|: ")
    has_a_dash = "-" in text or "=" in text
    if not (has_only_strokes and has_a_dash):
        return False
    if "+" in text or "|" not in text:  # +---+ or -----
        return True
    has_bars_inside = "|" in text.strip("|")
    return has_bars_inside and ("--" in text or ":" in text)  # Markdown's |---|:-:|


def _refuse_second_frame(lines: list[Line], are_rules: list[bool]) -> None:
    """A rule closes its frame, unless it is under the first row, or every row has one."""
    has_rule_between_all_rows = all(upper or lower for upper, lower in pairwise(are_rules))
    rows_above = 0
    for line, (follows_a_rule, is_rule) in zip(lines[1:], pairwise(are_rules), strict=True):
        if not follows_a_rule:
            rows_above += 1
            continue
        is_a_new_top = is_rule and rows_above > 0
        is_below_the_bottom = rows_above > 1 and not has_rule_between_all_rows
        if is_a_new_top or is_below_the_bottom:
            raise line.error(words.TWO_BOARDS)

"""Labels that count up along the top and down the side, as in `  A B / 1 0 ? / 2 0 ?`."""

import re
from string import ascii_lowercase

from minesweeper.board_files.cells import Header
from minesweeper.board_files.text import GAP, Line

ANY_RULE = r"(?=.*(--|:-))[-+|: ]*"  # `+----+` or `|:-:|`, which has no label
LABELLED_ROW = rf'[\s|"]*(?P<label>[0-9]{{1,3}}|[a-zA-Z])"?[:.)]?(?P<cells>{GAP}.*|)'  # `1: 0 ?`
IN_BARS = r"\s*\|.+\|\s*"  # `| 0 ? |`
ONE_GAP = r"^( *[,;|\t]| )"  # any further blank may be a cell


def without_labels(lines: list[Line]) -> tuple[list[Line], Header] | None:
    """The rows, and the size that their labels give. None if these lines have no labels."""
    filled = [line for line in lines if line.fields and not re.fullmatch(ANY_RULE, line.text)]
    if len(filled) < 3:
        return None
    top, *rest = filled
    columns = top.fields if len(top.fields) > 1 else list(top.fields[0])  # `A B C` or `ABC`
    # `0 1 2 / 0 1 ? / 1 1 ?` counts up by chance. Real labels leave the corner empty.
    rows_are_longer = any(len("".join(line.fields)) > len(columns) for line in rest)
    has_corner = rows_are_longer or bool(re.match(GAP, top.text))
    rows, side = [], []
    for line in rest:
        if not (row := re.fullmatch(LABELLED_ROW, line.text)):
            return None
        cells = row["cells"]
        if not re.fullmatch(IN_BARS, cells):  # a frame is left whole, for outline.py
            cells = re.sub(ONE_GAP, "", cells)
        rows.append(Line(line.number, cells))
        side.append(row["label"])
    if _has_zero_in_the_corner(top, rest):
        has_corner, columns = True, columns[1:]
    if has_corner and len(columns) > 1 and count_up(columns) and count_up(side):
        return rows, Header(size=(len(side), len(columns)))
    return None


def _has_zero_in_the_corner(top: Line, rest: list[Line]) -> bool:
    """As in `0 1 2 / 1 0 ? / 2 0 ?`. No mines could give a real first row those numbers."""
    if top.fields[0] != "0" or top.fields == ["0", "0", "1"]:  # that may be a board of 0s and 1s
        return False
    first = rest[0]
    is_above_the_side = top.text.find("0") == first.text.find(first.fields[0])
    starts_alike = first.fields[0] != "0" or top.fields[:2] == ["0", "0"]
    is_as_long = all(len(line.fields) == len(top.fields) for line in rest)
    return is_above_the_side and starts_alike and is_as_long


def count_up(labels: list[str]) -> bool:
    """From A, 0 or 1. Numbers may have a 0 in front, or show only their last digit."""
    plain = [label.lower().lstrip("0") or "0" for label in labels]
    runs = [list(ascii_lowercase)]
    for numbers in (range(len(labels)), range(1, len(labels) + 1)):
        runs += [[str(n) for n in numbers], [str(n % 10) for n in numbers]]
    return any(plain == run[: len(plain)] for run in runs)

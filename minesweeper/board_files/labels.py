"""Labels that count up along the top and down the side, as in `  A B / 1 0 ? / 2 0 ?`."""

import re
from string import ascii_lowercase

from minesweeper.board_files.text import GAP, Line

RULE = r"(?=.*(--|:-))[-+|: ]*"  # `+----+` or `|:-:|`, which has no label
LABELLED_ROW = rf'[\s|"]*(?P<label>[0-9]{{1,3}}|[a-zA-Z])"?[:.)]?(?P<cells>{GAP}.*|)'  # `1: 0 ?`
IN_BARS = r"\s*\|.+\|\s*"  # `| 0 ? |`
ONE_GAP = r"^( *[,;|\t]| )"  # any further blank may be a cell


def without_labels(lines: list[Line]) -> tuple[list[Line], list[int]] | None:
    """The rows, and the size that their labels give. None if these lines have no labels."""
    filled = [line for line in lines if line.fields and not re.fullmatch(RULE, line.text)]
    if len(filled) < 3:
        return None
    top, *rest = filled
    columns = top.fields if len(top.fields) > 1 else list(top.fields[0])  # `A B C` or `ABC`
    # `0 1 2 / 0 1 ? / 1 1 ?` counts up by chance. Real labels leave the corner empty.
    has_corner = re.match(GAP, top.text) or any(
        len("".join(line.fields)) > len(columns) for line in rest
    )
    rows, side = [], []
    for line in rest:
        if not (row := re.fullmatch(LABELLED_ROW, line.text)):
            return None
        cells = row["cells"]
        if not re.fullmatch(IN_BARS, cells):  # a frame is left whole, for outline.py
            cells = re.sub(ONE_GAP, "", cells)
        rows.append(Line(line.number, cells))
        side.append(row["label"])
    if has_corner and len(columns) > 1 and count_up(columns) and count_up(side):
        return rows, [len(side), len(columns)]
    return None


def count_up(labels: list[str]) -> bool:
    """From A, 0 or 1. Numbers may have a 0 in front, or show only their last digit."""
    plain = [label.lower().lstrip("0") or "0" for label in labels]
    runs = [list(ascii_lowercase)]
    for numbers in (range(len(labels)), range(1, len(labels) + 1)):
        runs += [[str(n) for n in numbers], [str(n % 10) for n in numbers]]
    return any(plain == run[: len(plain)] for run in runs)

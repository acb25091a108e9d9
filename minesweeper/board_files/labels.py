"""Labels along the top and down the left side are dropped.

The numbers on a real board's edge can't count up to its corner, so those that do are labels.
"""

from string import ascii_lowercase

from minesweeper.board_files.cells import Row
from minesweeper.words import about_files as words


def without_labels(rows: list[Row]) -> list[Row]:
    filled = [row for row in rows if any(row.cells)]
    if len(filled) < 2:
        return rows
    top_row, *below = filled
    missing_cells = len(below[0].cells) - len(top_row.cells)
    top = [""] * missing_cells + top_row.cells  # cutting at blanks loses an empty corner

    #  . . . A B C     The cells start under the first label of the top,
    #  . 9 . 0 1 ?     but never before the end of the side's first label.
    #  1 0 . 0 1 ?     (A dot stands for a blank here.)
    #        ^ start
    under_the_top_labels = _indent(top)
    after_the_side_labels = min(_indent(row.cells) for row in below) + 1
    start = max(under_the_top_labels, after_the_side_labels)

    corner = "".join(top[:start])
    along_the_top = [label for label in top[start:] if label]
    down_the_side = ["".join(row.cells[:start]) for row in below]
    counting = [edge for edge in (along_the_top, down_the_side) if _is_counting(corner, edge)]
    may_be_cells = all(set(edge) <= {"0", "1"} for edge in counting)
    if may_be_cells:
        return rows
    if len(counting) == 1:
        raise top_row.line.error(words.STRAY_LABELS)
    return [Row(row.line, row.cells[start:]) for row in below]


def _indent(cells: list[str]) -> int:
    return next(index for index, cell in enumerate(cells) if cell)


def _is_counting(corner: str, edge: list[str]) -> bool:
    """The count may start in the corner, or next to it."""
    return _counts_up(edge) or _counts_up([corner, *edge])


def _counts_up(labels: list[str]) -> bool:
    letters = list(ascii_lowercase[: len(labels)])
    if [label.lower() for label in labels] == letters:
        return True
    return _counts_from(0, labels) or _counts_from(1, labels)


def _counts_from(first: int, labels: list[str]) -> bool:
    """Where there is no room for 10, its last digit will do."""
    numbered = enumerate(labels, start=first)
    return all(label in (str(number), str(number % 10)) for number, label in numbered)

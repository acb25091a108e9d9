"""A board's size, as a first line like `3 5`, `3x5` or `3x5x2` gives it, and as the rows do."""

import re
from typing import NamedTuple

from minesweeper.board_files.cells import Row, usual_width
from minesweeper.board_files.lines import PIECE, Line, with_marks
from minesweeper.levels import LONGEST_SIDE
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError, Message

BY = r"[ \txX×,]{1,3}"
SIZE = re.compile(rf"([0-9]{{1,3}}){BY}([0-9]{{1,3}})(?:{BY}([0-9]{{1,4}}))?")
BRACKET_OR_FRAME = re.compile(r'[\[|"]')
SEPARATOR = re.compile("[,;|\t]")
START_OF_LABELS = re.compile(r".?(01|12|ab)", re.IGNORECASE)  # the first may be a corner


class SizeLine(NamedTuple):
    line: Line
    rows: int
    cols: int
    mines: int | None

    @property
    def either_way(self) -> list[tuple[int, int]]:
        """Some programs put the width first."""
        return [(self.rows, self.cols), (self.cols, self.rows)]


def without_size_line(lines: list[Line]) -> tuple[SizeLine | None, list[Line]]:
    """The size, if the first line of marks gives it, and the lines below that."""
    marked = with_marks(lines)
    size = _size_in(marked[0]) if marked else None
    if not size:
        return None, lines
    # In programming contests, a line `0 0` follows the last board.
    last, lines_between = marked[-1], len(marked) - 2
    is_closed = last.text.split() == ["0", "0"] and lines_between >= size.rows
    end = last.number - 1 if is_closed else len(lines)
    rest = lines[size.line.number : end]
    if _stands_apart(rest) or any(_has_room(rest, *each) for each in size.either_way):
        return size, rest
    return None, lines


def _size_in(line: Line) -> SizeLine | None:
    numbers = SIZE.fullmatch(line.text.strip(" \t,"))
    if not numbers:
        return None
    rows, cols, mines = map(int, numbers.groups(default="0"))
    is_playable = rows * cols > max(mines, 1)  # unlike the row `1 1`, or the labels `1 2 3`
    return SizeLine(line, rows, cols, mines or None) if is_playable else None


def _stands_apart(rest: list[Line]) -> bool:
    """Whether words, a list or a frame start below the first line, which then can't be a row."""
    filled = [line for line in rest if line.text.strip()]
    if filled and filled[0].is_set_aside:
        return True
    return any(BRACKET_OR_FRAME.search(line.text) for line in rest if not line.is_set_aside)


def _has_room(rest: list[Line], rows: int, cols: int) -> bool:
    """Whether the lines below could make a board of this size. If not, the first line is a row.

        2 3            2 3
        . . *          * * 1
        . . .          2 2 1
                       (and more rows)

    This only counts lines and marks. `check_size` has the last word, once they are cells.
    """
    marked = with_marks(rest)
    if not marked:
        return False
    top = "".join(PIECE.findall(marked[0].text))
    for_labels = 1 if START_OF_LABELS.match(top) else 0
    fewest_rows = len(marked) - for_labels
    most_rows = sum(not line.is_set_aside for line in rest)  # an empty line may be a blank row
    fewest_cols = max(len(PIECE.findall(line.text)) for line in marked) - for_labels
    return fewest_rows <= rows <= most_rows and fewest_cols <= cols


def check_size(
    rows: list[Row], stated: SizeLine | None, advice: Message = words.WRITE_A_POSITION
) -> None:
    """Refuse uneven rows, too many cells, or a wrong size line. `advice` is on writing cells."""
    cols = usual_width(rows)
    first = rows[0]
    if len(first.cells) != cols and not stated and (size := _size_in(first.line)):
        raise _wrong_size(size, len(rows) - 1, cols)  # it was kept as a row, and is none either
    if odd := next((row for row in rows if len(row.cells) != cols), None):
        raise _uneven(odd, rows, advice)
    if max(len(rows), cols) > LONGEST_SIDE:
        raise InputError(words.TOO_BIG)
    if stated and (len(rows), cols) not in stated.either_way:
        raise _wrong_size(stated, len(rows), cols)


def _uneven(odd: Row, rows: list[Row], advice: Message) -> InputError:
    texts = [row.line.text for row in rows]
    written_widths = {len(SEPARATOR.findall(text)) or len(text) for text in texts}
    if len(written_widths) == 1:
        cause = words.BLANKS_AS_GAPS(advice=advice)
    else:
        cause = words.RAGGED(count=len(odd.cells), cols=usual_width(rows))
    if odd in (rows[0], rows[-1]):  # it may be a border, a counter or a second line of labels
        return odd.line.error(cause, words.MAY_BE_NO_ROW)
    return odd.line.error(cause)


def _wrong_size(size: SizeLine, rows: int, cols: int) -> InputError:
    given, found = f"{size.rows}x{size.cols}", f"{rows}x{cols}"
    return size.line.error(words.WRONG_SIZE(given=given, found=found))

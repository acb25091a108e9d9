"""The steps that a board and a position share, in their order."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from minesweeper.board_files import cells, lines
from minesweeper.board_files.cells import Row
from minesweeper.board_files.lines import GAPS, Line
from minesweeper.board_files.totals import Count, count_in
from minesweeper.words import refusals
from minesweeper.words.message import InputError, Message

T = TypeVar("T")
HasEmptyMark = Callable[[set[str]], bool]  # whether one of a file's marks is for an empty cell

LARGEST_FILE = 1_000_000
SIZE = re.compile(r"([0-9]{1,3})[ \txX×,]{1,3}([0-9]{1,3})(?:[ \txX×,]{1,3}([0-9]{1,4}))?")


class Sheet(NamedTuple):
    rows: list[Row]
    words: list[Line]  # the lines that were set aside
    mines: Count | None  # if a size line gave them


def sheet_of(file: list[Line], has_empty_mark: HasEmptyMark) -> Sheet:
    """What a file holds. marks.py takes the last step, and says what its marks mean."""
    aside = [line for line in file if lines.is_set_aside(line)]
    rest, mines = _without_size_line(file, has_empty_mark)
    rows = _rows_in(rest, has_empty_mark)
    _refuse_rows_with_words(aside, rows)
    return Sheet(rows, [line for line in aside if lines.FENCE not in line.text], mines)


def _rows_in(file: list[Line], has_empty_mark: HasEmptyMark) -> list[Row]:
    body = lines.between_words(file)
    body = lines.out_of_brackets(body)
    body = lines.without_frame(body)
    rows = cells.as_cells(body)
    rows = cells.without_labels(rows)
    return cells.without_blanks(rows) if has_empty_mark(cells.marks_in(rows)) else rows


def _without_size_line(
    file: list[Line], has_empty_mark: HasEmptyMark
) -> tuple[list[Line], Count | None]:
    """A first line like `1 1` may just as well be a row, so the rest is measured."""
    filled = lines.filled(file)
    size = SIZE.fullmatch(filled[0].text.strip(" \t,")) if len(filled) > 1 else None
    height, width, mines = map(int, size.groups(default="0")) if size else (0, 0, 0)
    if mines >= height * width:  # no size at all, or the labels `1 2 3`
        return file, None
    first, last = filled[0], filled[-1]
    is_closed = last.text.split() == ["0", "0"] and len(filled) > height + 1
    rest = file[first.number : last.number - 1 if is_closed else None]
    rows, cols = cells.size_of(below := _rows_in(rest, has_empty_mark))
    if (rows, cols) in ((height, width), (width, height)):  # some programs put the width first
        return rest, Count(mines, "all", first.number) if mines else None
    is_as_wide_as_a_row = sum(char not in GAPS for char in first.text) == cols
    if has_empty_mark(cells.marks_in(below)) and not is_as_wide_as_a_row:
        raise first.error(refusals.WRONG_SIZE(given=f"{height}x{width}", found=f"{rows}x{cols}"))
    return file, None


def _refuse_rows_with_words(aside: list[Line], rows: list[Row]) -> None:
    """Setting `01?? top row` or `NaN,1,?,?` aside would leave a smaller board that looks whole."""
    _, cols = cells.size_of(rows)
    has_blanks = not all(all(row.cells) for row in rows)
    ignored = str.maketrans("", "", '"' if has_blanks else GAPS)  # a gap may be a blank cell
    marks = set("012345678F*" + GAPS).union(*(row.line.text for row in rows))
    some_marks = re.compile(f"[{re.escape(''.join(marks))}]+")
    for line in aside:
        longest = max(map(len, some_marks.findall(line.text.translate(ignored))), default=0)
        fields = re.findall(f"[^{re.escape(GAPS)}]+", line.text)
        is_mostly_cells = sum(set(field) <= marks for field in fields) > cols / 2
        if (longest >= cols or (len(fields) == cols and is_mostly_cells)) and not count_in(line):
            raise line.error(refusals.ROW_OR_TITLE)


def file_bytes(path: str) -> bytes:
    """Of a file that is too large, only enough to tell that it is."""
    with open(path, "rb") as file:
        return file.read(LARGEST_FILE + 1)


def read(
    name: Message | str, fetch: Callable[[], bytes], parse: Callable[[bytes], T], example: Message
) -> T:
    """Any trouble raises an InputError that names the file or the paste."""
    try:
        if len(data := fetch()) <= LARGEST_FILE:
            return parse(data)
        cause = refusals.TOO_LARGE
    except OSError as error:
        cause = refusals.UNREADABLE(cause=error.strerror)
    except InputError as error:
        cause = example(cause=error.message)
    raise InputError(refusals.IN_FILE(path=name, cause=cause))

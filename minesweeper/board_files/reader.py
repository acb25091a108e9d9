"""Taking a file through the steps that a board and a position share."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from minesweeper.board_files import blanks, cells
from minesweeper.board_files.cells import Header, Rows
from minesweeper.board_files.outline import count_up, outlines, without_frame
from minesweeper.board_files.text import GARBLED, Line, without_list_syntax
from minesweeper.board_files.titles import above_body_below, could_be_a_row
from minesweeper.levels import LONGEST_SIDE
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError, Message

T = TypeVar("T")
Symbols = Callable[[set[str]], dict[str, str]]  # given those in a file, what each stands for
Check = Callable[[Rows, Header], object]  # raises InputError if the rows make no sense

LARGEST_FILE = 1_000_000
LARGEST_BODY, TITLES_CHECKED = 150_000, 20  # characters and lines, so that no file takes long
TWO_NUMBERS = r"\(?\d+ \d+\)?"  # `3 4` or `(3, 4)`


class Reading(NamedTuple):
    rows: Rows
    header: Header
    marks: set[str]  # as the file wrote them
    skipped: list[int]  # the numbers of the lines of words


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
        cause = words.TOO_LARGE
    except OSError as error:
        cause = words.UNREADABLE(cause=error.strerror)
    except InputError as error:
        cause = example(cause=error.message)
    raise InputError(words.IN_FILE(path=name, cause=cause))


def first_sound_reading(lines: list[Line], symbols: Symbols, check: Check) -> Reading:
    """The first that `check` accepts."""
    above, body, below = above_body_below(lines)
    body = [row for line in body for row in without_list_syntax(line)]
    if not any(line.fields for line in body):
        is_garbled = any(GARBLED in line.text for line in above)
        raise InputError(words.NOT_TEXT if is_garbled else words.NO_ROWS)
    if sum(len(line.text) for line in body) > LARGEST_BODY:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))

    errors_with_header, errors_without = list[InputError](), list[InputError]()
    for outline in outlines(body):
        inside, has_header = without_frame(outline), any(outline.header)
        marks = cells.marks_in(inside)
        for rows in blanks.readings(cells.respelled(inside, symbols(marks)), outline.cols):
            try:
                check(rows, outline.header)
            except InputError as error:
                (errors_with_header if has_header else errors_without).append(error)
                continue
            beside = [] if has_header else above[-TITLES_CHECKED:]  # no row is above a header
            for line in beside + below[:TITLES_CHECKED]:
                if could_be_a_row(line, rows, marks):
                    raise line.error(words.ROW_OR_TITLE)
                if len(line.fields) == len(rows[0][1]) - 1 > 1 and count_up(line.fields):
                    raise line.error(words.BROKEN_LABELS)  # `  A B C / 1 ? ? ? / ? ? ? ?`
            return Reading(rows, outline.header, marks, [line.number for line in above + below])

    # No reading made sense, so choose the cause that is likeliest to help.
    filled = [line for line in body if line.fields]
    _refuse_pairs_of_numbers(filled)
    first_is_as_long_as_a_row = len({len("".join(line.fields)) for line in filled[:2]}) == 1
    if errors_with_header and not first_is_as_long_as_a_row:
        raise errors_with_header[0]
    raise errors_without[0]


def _refuse_pairs_of_numbers(lines: list[Line]) -> None:
    pairs = [line for line in lines if re.fullmatch(TWO_NUMBERS, " ".join(line.fields))]
    if len(pairs) > max(len(lines) / 2, 1):  # `1 1 / 2 3`
        raise pairs[0].error(words.COORDINATES)
    sizes = [line for line in pairs if line.fields != ["0", "0"]]
    if len(sizes) > 1 and sizes[0] == lines[0]:  # a contest's file, with a size above each board
        raise sizes[1].error(words.TWO_BOARDS)

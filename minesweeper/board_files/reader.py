"""The front door. `parse_board` and `parse_position` take a file through the steps, once."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from minesweeper.board import Board, Cell, View
from minesweeper.board_files import (
    board_marks,
    borders,
    cells,
    frames,
    labels,
    lists,
    mbf,
    own_screen,
    position_marks,
    sizes,
    slips,
)
from minesweeper.board_files.body import body_of
from minesweeper.board_files.cells import Row
from minesweeper.board_files.legend import Legend
from minesweeper.board_files.lines import Kind, Line, lines_in
from minesweeper.board_files.totals import Count, count_in
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import printable

T = TypeVar("T")

LARGEST_FILE = 1_000_000


class Sheet(NamedTuple):
    """What the steps make of a file."""

    rows: list[Row]
    legend: Legend
    size: sizes.SizeLine | None
    words: list[Line]  # the lines that were set aside


class Reading(NamedTuple):
    """A position, but for its mine total, which the player may have to give."""

    view: View
    flags: frozenset[Cell]
    counts: list[Count]  # what the file plainly says about its mines
    skipped: list[int]  # the numbers of the other lines of words
    lines: list[Line]  # where each row stands
    legend: Legend | None  # None for our own screen, whose marks are beyond doubt


def parse_board(data: bytes) -> tuple[Board, list[int]]:
    """The unopened board, and the numbers of the lines that were set aside as words."""
    if mbf.is_mbf(data):
        return mbf.board_in(data), []
    lines = lines_in(data)
    if own_screen.is_own_screen(lines):
        rows = own_screen.rows_on_screen(lines, should_be_over=True)
        return board_marks.board_in(rows, own_screen.legend_of(rows)), []

    sheet = _sheet_of(lines, is_board=True)
    borders.refuse_wall_of_mines(sheet.rows, sheet.legend)
    board = board_marks.board_in(sheet.rows, sheet.legend)
    if sheet.size and sheet.size.mines not in (None, len(board.mines)):
        cause = words.WRONG_COUNT(given=sheet.size.mines, found=len(board.mines))
        raise sheet.size.line.error(cause, *sheet.legend.in_words())
    return board, [line.number for line in sheet.words]


def parse_position(data: bytes) -> Reading:
    if mbf.is_mbf(data):
        raise InputError(words.IS_MBF)
    lines = lines_in(data)
    if own_screen.is_own_screen(lines):
        rows = own_screen.rows_on_screen(lines, should_be_over=False)
        view, flags = position_marks.position_in(rows, own_screen.legend_of(rows))
        counts = own_screen.counts_on_screen(lines)
        return Reading(view, flags, counts, [], [row.line for row in rows], legend=None)

    sheet = _sheet_of(lines, is_board=False)
    position_marks.refuse_two_hidden_marks(sheet.rows, sheet.legend)
    view, flags = position_marks.position_in(sheet.rows, sheet.legend)
    counts, skipped = [], []
    if sheet.size and sheet.size.mines:
        counts.append(Count(sheet.size.mines, "all", sheet.size.line.number))
    for line in sheet.words:
        if count := count_in(line.text, line.number):
            counts.append(count)
        else:
            skipped.append(line.number)
    return Reading(view, flags, counts, skipped, [row.line for row in sheet.rows], sheet.legend)


def _sheet_of(lines: list[Line], *, is_board: bool) -> Sheet:
    """The steps that a board and a position share. None is ever tried in a second way."""
    how_to_write_cells = words.WRITE_A_BOARD if is_board else words.WRITE_A_POSITION

    # Find the lines that hold the rows.
    size, rest = sizes.without_size_line(lines)
    body = body_of(rest, is_board=is_board)

    # Take off what is written around the cells, and cut the lines into cells.
    framed_lines = lists.out_of_brackets(body)
    bare_lines = frames.without_frame(framed_lines)
    labelled_rows, has_gaps = cells.as_cells(bare_lines)
    rows = labels.without_labels(labelled_rows)
    if not cells.marks_in(rows):  # there was only a frame, or only labels
        raise InputError(words.NO_ROWS)
    borders.refuse_top_without_bars(rows, framed_lines)
    borders.refuse_edge_of_underscores(labelled_rows, how_to_write_cells)

    # The marks tell whether a blank is a cell.
    legend = board_marks.legend_of(rows) if is_board else position_marks.legend_of(rows)
    if not legend.blanks_are_cells:
        packed_rows = cells.without_blanks(rows)
        borders.refuse_two_halves(packed_rows)
        if is_board:
            board_marks.refuse_blanks_that_may_be_zeros(rows)
        rows = packed_rows

    # Make sure that this is the whole board.
    slips.refuse_rows_with_words(body, rows, legend, has_gaps=has_gaps)
    sizes.check_size(rows, size, how_to_write_cells)
    return Sheet(rows, legend, size, [line for line in lines if line.kind is Kind.WORDS])


def read_board(path: str) -> tuple[Board, list[int]]:
    return read(printable(path), lambda: file_bytes(path), parse_board, words.BOARD_EXAMPLE)


def file_bytes(path: str) -> bytes:
    """Of a file that is too large, only enough to tell that it is."""
    with open(path, "rb") as file:
        return file.read(LARGEST_FILE + 1)


def read(
    name: Message | str, fetch: Callable[[], bytes], parse: Callable[[bytes], T], example: Message
) -> T:
    """Any trouble raises an InputError that names the file or the paste."""
    try:
        data = fetch()
        if len(data) <= LARGEST_FILE:
            return parse(data)
        cause = words.TOO_LARGE
    except OSError as error:
        cause = words.UNREADABLE(cause=error.strerror)
    except InputError as error:
        cause = example(cause=error.message)
    raise InputError(words.IN_FILE(path=name, cause=cause))

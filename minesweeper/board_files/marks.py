"""What a file's marks mean: in a board, mine or safe; in a position, number, hidden or flag."""

from string import ascii_lowercase
from typing import NamedTuple

from minesweeper.board import Board, Cell, View, neighbours
from minesweeper.board_files.cells import Row, marks_in
from minesweeper.board_files.lines import lines_in
from minesweeper.board_files.own_screen import counts_on_screen, is_own_screen, rows_on_screen
from minesweeper.board_files.reader import file_bytes, read, sheet_of
from minesweeper.board_files.totals import Count, count_in
from minesweeper.levels import LONGEST_SIDE, cells_showing
from minesweeper.words import refusals
from minesweeper.words.message import InputError
from minesweeper.words.text import printable, quoted

MINES, NUMBERS = set("*#xX💣"), set("12345678")
HIDDEN = set("?xX#Hh.-oO■□▪▫◻◼◽◾⬛⬜🔲🔳█▓▒░🟥🟦🟧🟨🟩🟪🟫❓❔")
FLAGS, ZEROS = set("*!FfMmPp🚩⛳⚑💣"), set("0_/")

# What each mark stands for: a digit, a space for a blank, # a mine, F a flag, or . if unopened.
Meanings = dict[str, str]
DIGITS: Meanings = {digit: digit for digit in "012345678"}
ON_SCREEN = DIGITS | dict.fromkeys(".+X" + ascii_lowercase, ".") | {"F": "F", "#": "#"}


class Reading(NamedTuple):
    view: View
    flags: frozenset[Cell]
    counts: list[Count]  # what the file plainly says about its mines
    skipped: list[int]  # the numbers of the other lines of words
    meanings: Meanings  # of the marks that it uses, except digits; none for our own screen


def read_board(path: str) -> tuple[Board, list[int]]:
    return read(printable(path), lambda: file_bytes(path), parse_board, refusals.BOARD_EXAMPLE)


def parse_board(data: bytes) -> tuple[Board, list[int]]:
    """The unopened board, and the numbers of the lines that were set aside as words."""
    # The binary .mbf format is width, height, a two-byte count, and each mine's column and row.
    mines = frozenset(zip(data[5::2], data[4::2], strict=False))
    is_mbf = len(data) == 4 + 2 * len(mines) and int.from_bytes(data[2:4], "big") == len(mines)
    if is_mbf and all(i < data[1] and j < data[0] for i, j in mines):
        return _playable(mines, rows=data[1], cols=data[0]), []
    if is_own_screen(lines := lines_in(data)):
        if "#" not in marks_in(rows := rows_on_screen(lines)):
            raise InputError(refusals.IS_A_POSITION)
        return _board(rows, ON_SCREEN), []
    rows, words, stated = sheet_of(lines, lambda marks: bool(marks - _mines_among(marks) - NUMBERS))
    board = _board(rows, _in_a_board(marks_in(rows)))
    if stated and stated.number != len(board.mines):
        raise InputError(refusals.WRONG_COUNT(given=stated.number, found=len(board.mines)))
    return board, [line.number for line in words]


def _mines_among(marks: set[str]) -> set[str]:
    return marks & MINES or marks & {"-1", "9"} or ({"1"} if marks <= {"0", "1"} else set())


def _in_a_board(marks: set[str]) -> Meanings:
    others = marks - _mines_among(marks)
    safe = {".", "_"} | (others - NUMBERS if len(others) == 1 else set())
    blank = "0" if others & NUMBERS else "."  # without numbers, it says only that a cell is safe
    return DIGITS | {"": blank} | dict.fromkeys(safe, ".") | dict.fromkeys(marks - others, "#")


def _board(rows: list[Row], meanings: Meanings) -> Board:
    picture = _picture(rows, meanings)
    board = _playable(cells_showing(picture, "#"), len(picture), len(picture[0]))
    for i, j in sorted(cells_showing(picture, "012345678")):
        if (digit := int(picture[i][j])) != (count := board.grid[i][j]):
            raise rows[i].line.error(refusals.WRONG_DIGIT(col=j, digit=digit, count=count))
    return board


def _playable(mines: frozenset[Cell], rows: int, cols: int) -> Board:
    if max(rows, cols) > LONGEST_SIDE:
        raise InputError(refusals.TOO_BIG)
    if not 0 < len(mines) < rows * cols:
        raise InputError(refusals.NO_GAME)
    return Board(mines, rows=rows, cols=cols)


def parse_position(data: bytes) -> Reading:
    if is_own_screen(lines := lines_in(data)):
        if "#" in marks_in(rows := rows_on_screen(lines)):
            raise InputError(refusals.IS_A_BOARD)
        return _position(rows, ON_SCREEN, counts_on_screen(lines), skipped=[])._replace(meanings={})
    rows, words, stated = sheet_of(lines, lambda marks: bool(marks & ZEROS) or _is_dot_zero(marks))
    marks = marks_in(rows)
    blanks = {"", "."} if _is_dot_zero(marks) else {""}
    hidden = sorted((marks & HIDDEN or marks & {"*"}) - blanks)
    if len(hidden) > 1:  # one of them may be a flag, or an open cell
        raise InputError(refusals.TWO_HIDDEN_MARKS(one=quoted(hidden[0]), other=quoted(hidden[1])))
    meanings = DIGITS | dict.fromkeys(ZEROS, "0") | dict.fromkeys(FLAGS, "F")
    meanings |= dict.fromkeys(hidden, ".") | dict.fromkeys(blanks, " ")
    counts = [count for count in [stated, *map(count_in, words)] if count]
    return _position(rows, meanings, counts, [line.number for line in words if not count_in(line)])


def _is_dot_zero(marks: set[str]) -> bool:
    return "." in marks and len(marks & HIDDEN) > 1 and not marks & ZEROS  # `.1? / .1?`


def _position(
    rows: list[Row], meanings: Meanings, counts: list[Count], skipped: list[int]
) -> Reading:
    picture = _picture(rows, meanings)
    hidden = cells_showing(picture, ".F")
    for i, j in sorted(cells_showing(picture, " ")):  # a real blank has opened all around it
        if hidden.intersection(neighbours(i, j, len(picture), len(picture[0]))):
            line, cells = rows[i]
            raise line.error(refusals.DOT_BY_HIDDEN if cells[j] else refusals.BLANK_BY_HIDDEN)
    view = tuple(row.replace("F", ".").replace(" ", "0") for row in picture)
    used = {mark: meanings[mark] for mark in sorted(marks_in(rows) - set(DIGITS))}
    return Reading(view, cells_showing(picture, "F"), counts, skipped, used)


def _picture(rows: list[Row], meanings: Meanings) -> list[str]:
    for line, cells in rows:
        if unknown := [mark for mark in cells if mark not in meanings]:
            raise line.error(refusals.NOT_A_CELL(text=quoted(unknown[0])))
    return ["".join(meanings[mark] for mark in row.cells) for row in rows]

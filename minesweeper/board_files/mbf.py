"""The binary .mbf format: width, height, a two-byte count, and each mine's column and row."""

from minesweeper.board import Board, Cell
from minesweeper.levels import LONGEST_SIDE
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError

HEADER = 4  # bytes


def is_mbf(data: bytes) -> bool:
    count = int.from_bytes(data[2:HEADER], "big")
    if len(data) != HEADER + 2 * count:
        return False
    cols, rows, mines = data[0], data[1], _mines_in(data)
    are_all_different = len(mines) == count
    return are_all_different and all(row < rows and col < cols for row, col in mines)


def board_in(data: bytes) -> Board:
    cols, rows, mines = data[0], data[1], _mines_in(data)
    if max(rows, cols) > LONGEST_SIDE:
        raise InputError(words.TOO_BIG)
    if not 0 < len(mines) < rows * cols:
        raise InputError(words.NO_GAME)
    return Board(mines, rows=rows, cols=cols)


def _mines_in(data: bytes) -> set[Cell]:
    columns, rows = data[HEADER::2], data[HEADER + 1 :: 2]
    return set(zip(rows, columns, strict=True))

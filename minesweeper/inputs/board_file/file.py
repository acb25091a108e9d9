"""From a file's bytes to a board, by way of text unless it is in the binary .mbf format."""

import json
import os
import re

from minesweeper.board import Board, Cell
from minesweeper.inputs.board_file.cells import playable
from minesweeper.inputs.board_file.outline import parse_board
from minesweeper.words import board_files as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import printable

LARGEST_FILE = 1_000_000


def read_board(path: str) -> tuple[Board, Message]:
    """The unopened board in a file, and what was read. Anything wrong raises InputError."""
    try:
        data, titles = _read(path), list[int]()
        if mbf := _unpack_mbf(data):
            board = playable(*mbf)
        elif re.search("[\0-\x08\x0e-\x19]", text := _decode(data)):
            raise InputError(words.BINARY)
        else:
            board, titles = parse_board(text)
    except InputError as error:
        raise InputError(words.IN_FILE(path=printable(path), cause=error.message)) from None
    return board, words.summary(board, titles)


def _unpack_mbf(data: bytes) -> tuple[list[Cell], int, int] | None:
    """Width, height, a two-byte mine count, and then a column and a row for each mine."""
    count = int.from_bytes(data[2:4], "big")
    if len(data) != 4 + 2 * count:
        return None
    cols, rows, mines = data[0], data[1], list(zip(data[5::2], data[4::2], strict=True))
    on_board = {(row, col) for row, col in mines if row < rows and col < cols}
    return (mines, rows, cols) if len(on_board) == count else None


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            # A pipe or a device has no size to check, so the read has a limit too.
            if os.fstat(file.fileno()).st_size <= LARGEST_FILE:
                data = file.read(LARGEST_FILE + 1)
                if len(data) <= LARGEST_FILE:
                    return data
    except OSError as error:
        raise InputError(words.UNREADABLE(cause=error.strerror)) from None
    raise InputError(words.TOO_LARGE)


def _decode(data: bytes) -> str:
    # This knows UTF-8 and UTF-16. A title in another encoding is garbled, but still skipped.
    return data.decode(json.detect_encoding(data), errors="replace")

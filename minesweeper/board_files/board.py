"""What the cells of a --board file mean: each is a mine, or safe."""

from minesweeper.board import Board, Cell
from minesweeper.board_files.cells import Header, Rows, places, size_of, translated
from minesweeper.board_files.own_screen import rows_of_screen
from minesweeper.board_files.reader import file_bytes, first_sound_reading, read
from minesweeper.board_files.text import inside_fences, lines_in
from minesweeper.levels import LONGEST_SIDE
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError
from minesweeper.words.text import printable

MINE_MARKS = "*#xX💣"


def read_board(path: str) -> tuple[Board, list[int]]:
    return read(printable(path), lambda: file_bytes(path), parse_board, words.BOARD_EXAMPLE)


def parse_board(data: bytes) -> tuple[Board, list[int]]:
    """The unopened board, and the numbers of the lines that were skipped as words."""
    # The binary .mbf format is width, height, a two-byte count, and each mine's column and row.
    mines = frozenset(zip(data[5::2], data[4::2], strict=False))
    is_mbf = len(data) == 4 + 2 * len(mines) and int.from_bytes(data[2:4], "big") == len(mines)
    if is_mbf and all(i < data[1] and j < data[0] for i, j in mines):
        return _playable(mines, data[1], data[0]), []
    lines = inside_fences(lines_in(data))
    if not (rows := rows_of_screen(lines)):
        reading = first_sound_reading(lines, _symbols, _board)
        return _board(reading.rows, reading.header), reading.skipped
    if not places(rows, "#*x"):
        raise InputError(words.IS_A_POSITION)
    return _board(translated(rows, "Xx", ".*"), Header()), []  # X is a wrong flag there


def _symbols(used: set[str]) -> dict[str, str]:
    if used.isdisjoint(MINE_MARKS):  # `01 / 00`, or else `1 -1 / 1 1` and `19 / 11`
        return {"1": "*", "0": "."} if used <= set("01") else {"-1": "*", "9": "*", "_": "0"}
    safe = used - set(MINE_MARKS + "12345678") if len(used) == 2 else set()  # `ox / oo`
    return {"_": "0"} | dict.fromkeys(MINE_MARKS, "*") | dict.fromkeys(safe, ".")


def _board(rows: Rows, header: Header) -> Board:
    size, mines = size_of(rows, header), places(rows, "*#")
    board = _playable(mines, *size)
    # In a file with numbers, a blank says 0. In one without, it only says that the cell is safe.
    counts = "0123456789 " if places(rows, "12345678") else "09"
    for i, j in sorted(places(rows, counts)):
        line, cells = rows[i]
        if (digit := int(cells[j].strip() or 0)) != board.grid[i][j]:
            raise line.error(words.WRONG_DIGIT(col=j, digit=digit, count=board.grid[i][j]))
    counts_the_rows = not header.size and header.mines == board.rows
    if header.mines not in (None, len(mines)) and not counts_the_rows:
        raise InputError(words.WRONG_COUNT(given=header.mines, found=len(mines)))
    return board


def _playable(mines: frozenset[Cell], rows: int, cols: int) -> Board:
    if max(rows, cols) > LONGEST_SIDE:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    if not 0 < len(mines) < rows * cols:
        raise InputError(words.NO_GAME)
    return Board(mines, rows=rows, cols=cols)

"""What a file's cells mean: a layout for --board, or a half-played position for --position.

Whatever stays in doubt raises InputError, since a misread file would silently be another game.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from minesweeper.board import Board, Cell, View, neighbours
from minesweeper.inputs import grid_file
from minesweeper.inputs.grid_file import Line, Rows
from minesweeper.levels import LEVELS, LONGEST_SIDE
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import printable, quoted

T = TypeVar("T")
Pasted = tuple[View, int, frozenset[Cell]]  # with the mine total and the flags
Symbols = Callable[[set[str]], dict[str, str]]  # given those in a file, what each stands for
Meaning = Callable[[Rows, list[int]], T]  # of the rows, and the numbers in the header
UNREADABLE = {grid_file.HOLE: words.HOLE, "\ufffd": words.NOT_TEXT}
LARGEST_FILE = 1_000_000


def read(path: str, parse: Callable[[bytes], T], example: Message) -> T:
    try:
        with open(path, "rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) <= LARGEST_FILE:
            return parse(data)
        cause = words.TOO_LARGE
    except OSError as error:
        cause = words.UNREADABLE(cause=error.strerror)
    except InputError as error:
        cause = example(cause=error.message)
    raise InputError(words.IN_FILE(path=printable(path), cause=cause))


def parse_board(data: bytes) -> tuple[Board, list[int]]:
    """The unopened board, and the numbers of the lines that were skipped as a title."""
    # The binary .mbf format is width, height, a two-byte count, and each mine's column and row.
    mines = set(zip(data[5::2], data[4::2], strict=False))
    is_mbf = len(data) == 4 + 2 * len(mines) and int.from_bytes(data[2:4], "big") == len(mines)
    if is_mbf and all(i < data[1] and j < data[0] for i, j in mines):
        return _playable(mines, data[1], data[0]), []
    lines = grid_file.lines_in(data)
    if not (rows := grid_file.rows_of_screen(lines)):
        return _parse(lines, _board_symbols, _board)
    if not _places(rows, "#*x"):
        raise InputError(words.IS_A_POSITION)
    return _board(_respelled(rows, "Xx", ".*"), []), []  # X is a wrong flag there


def parse_position(data: bytes, mines: int | None) -> tuple[Pasted, list[int]]:
    """Likewise for a position. `mines` is the total from the command line, if it gave one."""
    lines = grid_file.lines_in(data)
    if not (rows := grid_file.rows_of_screen(lines)):
        return _parse(lines, _position_symbols, partial(_position, mines=mines))
    if _places(rows, "#"):
        raise InputError(words.IS_A_BOARD)
    if not mines and (
        left := re.search(grid_file.MINES_LEFT, "\n".join(text for _, text in lines))
    ):
        mines = int(left[1]) + len(_places(rows, "F"))
    hidden = ".abcdefghijklmnopqrstuvwxyz"  # advice puts letters on hidden cells
    return _position(_respelled(rows, "F" + hidden, "*" + "#" * len(hidden)), [], mines), []


def _parse(lines: list[Line], symbols: Symbols, meaning: Meaning[T]) -> tuple[T, list[int]]:
    """A first line of numbers is a header if it agrees with the rows, and otherwise it is a row."""
    title, body = grid_file.title_and_body(lines)
    errors: dict[bool, InputError] = {}  # the first with a header, and the first without
    for some, header in grid_file.outlines(body):
        cols = header[1] if header[1:] else 0
        some = grid_file.without_frame(some, cols)
        swaps = symbols({char for line in some for char in "".join(line.fields)})
        for rows in grid_file.readings(some, swaps, cols):
            try:
                result = meaning(rows, header)
            except InputError as error:
                errors.setdefault(bool(header), error)
                continue
            for line in [] if header else title[-20:]:  # a header shows that no row is missing
                if grid_file.could_be_a_row(line, rows, body):
                    raise line.error(words.ROW_OR_TITLE)
            return result, [line.number for line in title]
    filled = [line for line in body if line.fields]
    looks_like_a_row = len({len("".join(line.fields)) for line in filled[:2]}) == 1
    raise _other_kind_of_file(filled) or errors.get(not looks_like_a_row, errors[False])


def _other_kind_of_file(lines: list[Line]) -> InputError | None:
    pairs = [line for line in lines if re.fullmatch(r"\(?\d+ \d+\)?", " ".join(line.fields))]
    if len(pairs) > len(lines) / 2 and len(pairs) > 1:
        return pairs[0].error(words.COORDINATES)
    sizes = [line for line in pairs if line.fields != ["0", "0"]]
    return sizes[1].error(words.TWO_BOARDS) if sizes[1:] and sizes[0] == lines[0] else None


def _board_symbols(used: set[str]) -> dict[str, str]:
    """A mine is * # or x. Failing those it is -1 or 9, or 1 in a file of only 0 and 1."""
    if not used & set("*#xX"):
        return {"1": "*", "0": "."} if used <= set("01") else {"-1": "*", "9": "*"}
    safe = used - set("*#xX12345678") if len(used) == 2 else set()  # of just two, the other is
    return dict.fromkeys("xX", "*") | dict.fromkeys(safe, ".")


def _position_symbols(used: set[str]) -> dict[str, str]:
    """A dot is hidden, unless the file has another mark for that and none for a 0."""
    dot = "0" if used & set("?xX#Hh") and not used & set("0_") else "#"
    return dict.fromkeys("?xXHh", "#") | dict.fromkeys("!FfMmPp", "*") | {"_": "0", ".": dot}


def _board(rows: Rows, header: list[int]) -> Board:
    size, mines = _size(rows, header), _places(rows, "*#")
    board = _playable(mines, *size)
    for i, j in sorted(_places(rows, "0123456789 " if _places(rows, "12345678") else "09")):
        line, cells = rows[i]
        if (digit := int(cells[j].strip() or 0)) != board.grid[i][j]:
            raise line.error(words.WRONG_DIGIT(col=j, digit=digit, count=board.grid[i][j]))
    if len(header) in (1, 3) and header[-1] != len(mines) and header != [board.rows]:
        raise InputError(words.WRONG_COUNT(given=header[-1], found=len(mines)))
    return board


def _position(rows: Rows, header: list[int], mines: int | None) -> Pasted:
    size, hidden = _size(rows, header), _places(rows, "*#")
    for i, j in sorted(_places(rows, " 9")):
        line, cells = rows[i]
        if cells[j] == "9":
            raise line.error(words.NOT_A_CELL(text=quoted("9")))
        if hidden.intersection(neighbours(i, j, *size)):  # a real blank would have opened those
            raise line.error(words.HOLE)
    totals = [level.mines for level in LEVELS.values() if {level.rows, level.cols} == set(size)]
    if len(header) in (1, 3):
        totals = [] if header * 2 == list(size) else header[-1:]  # a lone 9 may be a side of 9x9
    if (total := mines or next(iter(totals), 0)) < 1:
        raise InputError(words.NO_TOTAL)
    view = tuple(cells for _, cells in _respelled(rows, "*# ", "..0"))
    return view, total, frozenset(_places(rows, "*"))


def _size(rows: Rows, header: list[int]) -> tuple[int, int]:
    # The commonest width is the board's, so that a short first row takes the blame itself.
    cols = Counter(len(cells) for _, cells in rows).most_common(1)[0][0] if rows else 0
    for index, (line, cells) in enumerate(rows):
        if stray := re.search("[^.*#0-9 ]", cells):
            raise line.error(UNREADABLE.get(stray[0], words.NOT_A_CELL(text=quoted(stray[0]))))
        if len(cells) != cols:
            cause = words.RAGGED if cells.strip() else words.EMPTY_ROW
            raise line.error(cause(count=len(cells), cols=cols))
        if max(index + 1, cols) > LONGEST_SIDE:
            raise line.error(words.TOO_BIG(limit=LONGEST_SIDE))
    if not cols:
        raise InputError(words.NO_ROWS)
    if header[1:] and sorted(header[:2]) != sorted((len(rows), cols)):
        raise InputError(
            words.WRONG_SIZE(given="{}x{}".format(*header), found=f"{len(rows)}x{cols}")
        )
    return len(rows), cols


def _playable(mines: set[Cell], rows: int, cols: int) -> Board:
    if max(rows, cols) > LONGEST_SIDE:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    if not 0 < len(mines) < rows * cols:
        raise InputError(words.NO_GAME)
    return Board(mines, rows=rows, cols=cols)


def _places(rows: Rows, symbols: str) -> set[Cell]:
    return {
        (i, j)
        for i, (_, cells) in enumerate(rows)
        for j, cell in enumerate(cells)
        if cell in symbols
    }


def _respelled(rows: Rows, old: str, new: str) -> Rows:
    return [(line, cells.translate(str.maketrans(old, new))) for line, cells in rows]

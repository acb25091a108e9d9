"""From rows of text to a board. What separates cells is decided once, for all the rows.

The question is whether a blank is a cell. It is not in a file that writes its empty cells as `.`
or `0`. Nor is it where a blank lies beside a mine and the other cells have their numbers.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from minesweeper.board import AROUND, Board, Cell
from minesweeper.layouts import LONGEST_SIDE
from minesweeper.words import board_files as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import plain_forms, quoted

MINE_MARKS = "*#x"
DELIMITERS = "|;,\t"


class Line(NamedTuple):
    number: int
    typed: str
    text: str  # the same in ASCII

    @property
    def marks(self) -> str:
        return re.sub(r'[\s,;"]', "", self.text)  # spreadsheets add the semicolons and quotes

    def error(self, cause: Message) -> InputError:
        return InputError(words.ON_LINE(line=self.number, cause=cause))


class Row(NamedTuple):
    line: Line
    cells: list[str]  # "" is a blank


def read_rows(lines: list[Line], cols: int | None = None, *, framed: bool = False) -> Board:
    """`cols` is the width, if the file gave one."""
    lines = _with_stars(lines)
    written = "".join(line.text for line in lines)
    delimiter = _delimiter([line.text for line in lines if line.text])
    is_numbered, zeros = bool(re.search("[1-9]", written)), len(re.findall("[.0]", written))
    grids = list(_grids(lines, delimiter, is_numbered))
    for rows in [] if zeros else grids:
        too_wide = cols and any(len(row.cells) > cols for row in rows)
        if not (is_numbered and (too_wide or _has_blank_beside_a_mine(rows))):
            return board_from(_evened(rows, None if delimiter else cols, is_numbered))

    packed = [Row(line, list(line.marks.replace(delimiter, ""))) for line in lines]
    board = board_from([row for row in packed if row.cells])
    if framed or zeros <= 1:  # a single . or 0 among blanks may be a slip
        _check_for_holes(grids[0], framed)
    elif delimiter:  # any other spacing is as the writer pleased
        _check_for_holes([r for r in grids[0] if delimiter in r.line.text and any(r.cells)], framed)
    return board


def board_from(rows: list[Row]) -> Board:
    if not rows:
        raise InputError(words.NO_ROWS)
    # The commonest width, so that a short first row takes the blame itself.
    cols = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for index, (line, cells) in enumerate(rows):
        for cell in cells:
            if not re.fullmatch(f"[.0-9{MINE_MARKS}]?", cell.lower()):
                typed = next((char for char in line.typed if plain_forms(char) == cell), cell)
                raise line.error(words.NOT_A_CELL(text=quoted(typed)))
        if len(cells) != cols:
            raise line.error(words.RAGGED(count=len(cells), cols=cols))
        if index >= LONGEST_SIDE or cols > LONGEST_SIDE:
            raise line.error(words.TOO_BIG(limit=LONGEST_SIDE))

    board = playable(list(_mines(rows)), len(rows), cols)
    for i, j in product(range(board.rows), range(cols)):
        mark = rows[i].cells[j]
        if mark.isdigit() and int(mark) != board.grid[i][j]:
            raise rows[i].line.error(words.WRONG_DIGIT(col=j, digit=mark, count=board.grid[i][j]))
    return board


def playable(mines: list[Cell], rows: int, cols: int) -> Board:
    if max(rows, cols) > LONGEST_SIDE:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    if not 0 < len(mines) < rows * cols:
        raise InputError(words.NO_GAME)
    return Board(mines, rows=rows, cols=cols)


def _with_stars(lines: list[Line]) -> list[Line]:
    """With no mine mark, a mine is -1 or 9; or else 1, where there is nothing but 0 and 1."""
    marks = "".join(line.marks for line in lines).lower()
    if set(marks) & set(MINE_MARKS):
        return lines
    swaps = {"1": "*", "0": "."} if set(marks) <= set("01|") else {"-1": "*", "9": "*"}
    pattern = re.compile("|".join(swaps))
    return [line._replace(text=pattern.sub(lambda m: swaps[m[0]], line.text)) for line in lines]


def _delimiter(texts: list[str]) -> str:
    """The one that the most lines have, if that is most of them."""
    count, mark = max((sum(mark in text for text in texts), mark) for mark in DELIMITERS)
    return mark if 2 * count > len(texts) else ""


def _grids(lines: list[Line], delimiter: str, is_numbered: bool) -> Iterator[list[Row]]:
    """The ways to read these lines with blanks as cells."""
    if delimiter:
        yield [_fields(line, delimiter) for line in lines if delimiter in line.text or line.marks]
        return
    # An empty line around the board is no row, but a line of blanks is.
    inside = [i for i, line in enumerate(lines) if line.marks or len(line.text) > 1]
    texts = [(line, line.text.replace('"', "")) for line in lines]
    texts = texts[inside[0] : inside[-1] + 1] if inside else []
    yield [Row(line, [char.strip() for char in text]) for line, text in texts]
    for start in (0, 1):  # a space after each cell, as the game draws them
        if is_numbered and not any(text[1 - start :: 2].strip() for _, text in texts):
            yield [Row(line, [char.strip() for char in text[start::2]]) for line, text in texts]


def _fields(line: Line, delimiter: str) -> Row:
    return Row(line, [field.replace('"', "").strip() for field in line.text.split(delimiter)])


def _mines(rows: list[Row]) -> Iterator[Cell]:
    for i, row in enumerate(rows):
        yield from ((i, j) for j, cell in enumerate(row.cells) if set(cell.lower()) & {*MINE_MARKS})


def _has_blank_beside_a_mine(rows: list[Row]) -> bool:
    cols = max((len(row.cells) for row in rows), default=0)
    return any(
        0 <= i + a < len(rows) and 0 <= j + b < cols and not any(rows[i + a].cells[j + b :][:1])
        for i, j in _mines(rows)
        for a, b in AROUND
    )


def _evened(rows: list[Row], cols: int | None, is_numbered: bool) -> list[Row]:
    """Put back the blanks that an editor has trimmed, if the board's width is beyond doubt."""
    widest = max((len(row.cells) for row in rows), default=0)
    if is_numbered and any(j == widest - 1 for _, j in _mines(rows)):
        cols = widest  # any further column would have a number beside that mine
    width = min(cols or 0, LONGEST_SIDE)
    return [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _check_for_holes(rows: list[Row], framed: bool) -> None:
    """Refuse a row that is blank in a column that other rows fill."""
    filled = {j for row in rows for j, cell in enumerate(row.cells) if cell}
    if framed and 0 in filled:  # with no padding on the left, there is none on the right
        filled.add(len(rows[0].cells) - 1)
    for line, cells in rows:
        holes = [j for j in filled if not any(cells[j : j + 1])]
        is_spacer = not any(cells) and len(cells) <= len(filled) and not framed
        if holes and not is_spacer:
            raise line.error(words.HOLE(col=min(holes)))

"""Levels, layouts of mines, and how many clicks a layout takes to clear."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.board import COLS, MINE_COUNT, ROWS, Board, Cell, View

LONGEST_SIDE = 100  # so that a row or a column is never more than two digits


class Size(NamedTuple):
    """All that it takes to name a cell, or to read one that was typed."""

    rows: int
    cols: int

    @staticmethod
    def of(view: View) -> "Size":
        return Size(len(view), len(view[0]))

    @property
    def big(self) -> bool:
        """Whether a row or a column can take two digits."""
        return max(self.rows, self.cols) > 10


class Level(NamedTuple):
    rows: int
    cols: int
    mines: int
    safe_start: bool = True  # lay the mines after the first move, and away from it
    no_guess: bool = False

    @property
    def name(self) -> str | None:
        """The standard level with this size, mine count and start, if there is one."""
        plain = self._replace(no_guess=False)
        return next((name for name, level in LEVELS.items() if level == plain), None)

    @property
    def key(self) -> str:
        """What scores are filed under: `expert`, `expert no-guess` or `20x10/30`."""
        name = self.name or f"{self.rows}x{self.cols}/{self.mines}"
        return f"{name} no-guess" if self.no_guess else name

    @staticmethod
    def of(view: View, mines: int) -> "Level":
        return Level(*Size.of(view), mines)

    @staticmethod
    def from_key(key: str) -> "Level":
        """The reverse of `key`. Any other text raises ValueError."""
        name = key.removesuffix(" no-guess")
        if name in LEVELS:
            return LEVELS[name]._replace(no_guess=name != key)
        rows, cols, mines = map(int, re.split("[x/]", name))
        return Level(rows, cols, mines, no_guess=name != key)

    @property
    def centre(self) -> Cell:
        return self.rows // 2, self.cols // 2

    @property
    def size(self) -> Size:
        return Size(self.rows, self.cols)

    @property
    def big(self) -> bool:
        return self.size.big

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols


CLASSIC = Level(ROWS, COLS, MINE_COUNT, safe_start=False)
LEVELS = {
    "classic": CLASSIC,
    "beginner": Level(9, 9, 10),
    "intermediate": Level(16, 16, 40),
    "expert": Level(16, 30, 99),
}
STANDARD_MINES = {(level.rows, level.cols): level.mines for level in LEVELS.values()}


class Layout(NamedTuple):
    mines: frozenset[Cell]
    start: Cell | None = None  # the first move, if the mines were laid around it


def usual_mines(rows: int, cols: int) -> int:
    """The standard count for a standard size; otherwise about intermediate's density."""
    return STANDARD_MINES.get((rows, cols), max(1, rows * cols * 15 // 100))


def three_bv(board: Board) -> tuple[int, int]:
    """The fewest clicks that clear this layout, and how many of those are done.

    An opening takes one click, and so does each number that no opening reaches.
    """
    fresh = Board(board.mines, rows=board.rows, cols=board.cols)
    safe = [(i, j) for i in range(board.rows) for j in range(board.cols)]
    safe = [cell for cell in safe if cell not in board.mines]
    clicks = done = 0
    for i, j in sorted(safe, key=lambda cell: fresh.grid[cell[0]][cell[1]]):
        if not fresh.visible[i][j]:
            fresh.reveal(i, j)
            clicks += 1
            done += board.visible[i][j]
    return clicks, done


def cells_showing(rows: Iterable[str], symbols: str) -> frozenset[Cell]:
    every = ((r, c, symbol) for r, row in enumerate(rows) for c, symbol in enumerate(row))
    return frozenset((r, c) for r, c, symbol in every if symbol in symbols)

"""The original's engine: a grid of numbers, a grid of visibility, `expand`, and the flood."""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import lru_cache
from itertools import product
from random import Random
from typing import TypeVar

# The original's board. The plain game follows these three, and so does every default size.
ROWS = 9
COLS = 9
MINE_COUNT = 10

Cell = tuple[int, int]  # (row, col); the original calls them x and y
View = tuple[str, ...]  # a string for each row: "." hidden, "0" to "8" a number, "#" a mine
T = TypeVar("T")

# A safe cell's number is at most 8. A mine starts at 9, and goes up for each mine beside it.
MINE = 9
AROUND = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if (a, b) != (0, 0)]


class Status(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Board:
    """A minefield and how much of it has been opened.

    `grid[row][col]` is the cell's number and `visible[row][col]` says whether it is open.
    Both are for reading: only `reveal` keeps them and `status` in step.
    A cell off the board, or a board without a safe cell, raises ValueError.
    """

    def __init__(self, mines: Iterable[Cell], *, rows: int = ROWS, cols: int = COLS) -> None:
        self.rows, self.cols = rows, cols
        self.mines = frozenset({(i, j) for i, j in mines})
        check_counts(rows, cols, len(self.mines))
        self.grid = grid = [[0] * cols for _ in range(rows)]
        self.visible = [[False] * cols for _ in range(rows)]
        # Kept as cells open, so that judging a move never has to scan the board.
        self._safe_left = rows * cols - len(self.mines)
        self.exploded: Cell | None = None

        def add_one(row: int, col: int) -> None:
            grid[row][col] += 1

        for i, j in self.mines:
            self.expand(i, j, add_one)
            grid[i][j] += MINE

    @classmethod
    def random(
        cls,
        *,
        rows: int = ROWS,
        cols: int = COLS,
        mines: int = MINE_COUNT,
        seed: int | None = None,
        start: Cell | None = None,
    ) -> "Board":
        """An unopened board. One seed gives one board, on every Python and system.

        With a `start`, the mines keep away from that cell, so a first move there opens an area.
        On a board too dense for that, the move is at least safe.
        """
        chosen = sample(room_for_mines(rows, cols, mines, start), mines, Random(seed))
        return cls(chosen, rows=rows, cols=cols)

    def neighbours(self, i: int, j: int) -> list[Cell]:
        """The cells around (i, j) that are on the board."""
        return list(neighbours(i, j, self.rows, self.cols))

    def expand(self, i: int, j: int, fn: Callable[[int, int], object]) -> None:
        """Call `fn(row, col)` for each neighbour of (i, j) that is on the board."""
        for row, col in neighbours(i, j, self.rows, self.cols):
            fn(row, col)

    def reveal(self, i: int, j: int) -> None:
        """Open a cell, and flood outward if it is blank. Does nothing once the game is over."""
        check_cell(i, j, self.rows, self.cols)
        if self.status is not Status.PLAYING:
            return
        if self.grid[i][j] >= MINE:
            self.visible[i][j] = True
            self.exploded = (i, j)
            return

        # The original sweeps the grid 11 times, which is sometimes too few. We keep a list of the
        # blanks whose neighbours are still to be opened, and stop when it is empty. That always
        # finishes the flood, and like the original it needs no recursion.
        blanks: list[Cell] = []

        def show(row: int, col: int) -> None:
            if not self.visible[row][col]:
                self.visible[row][col] = True
                self._safe_left -= 1
                if self.grid[row][col] == 0:
                    blanks.append((row, col))

        show(i, j)
        while blanks:
            self.expand(*blanks.pop(), show)

    @property
    def status(self) -> Status:
        """Lost once a mine is open; won once every safe cell is."""
        if self.exploded is not None:
            return Status.LOST
        return Status.PLAYING if self._safe_left else Status.WON

    def view(self, show_all: bool = False) -> View:
        """What the player sees, or with `show_all` the whole board."""
        # Bots and the solver rely on these symbols. To change what the screen shows for one of
        # them, edit DRAWN in display/grid.py.
        return tuple(
            "".join(
                ("#" if number >= MINE else str(number)) if seen or show_all else "."
                for number, seen in zip(numbers, visible, strict=True)
            )
            for numbers, visible in zip(self.grid, self.visible, strict=True)
        )

    def __repr__(self) -> str:
        title = f"Board {self.rows}x{self.cols}/{len(self.mines)}, {self.status.value}"
        return "\n".join([f"<{title}", *self.view()]) + ">"


@lru_cache(maxsize=10_000)  # remembered, because the same cells are asked about again and again
def neighbours(i: int, j: int, rows: int, cols: int) -> tuple[Cell, ...]:
    check_cell(i, j, rows, cols)
    return tuple((i + a, j + b) for a, b in AROUND if 0 <= i + a < rows and 0 <= j + b < cols)


def room_for_mines(rows: int, cols: int, mines: int, start: Cell | None) -> list[Cell]:
    """Every cell but `start` and, if the mines can do without them, its neighbours."""
    check_counts(rows, cols, mines)
    kept_clear = set()
    if start is not None:
        i, j = start
        area = {(i, j), *neighbours(i, j, rows, cols)}
        kept_clear = area if mines <= rows * cols - len(area) else {(i, j)}
    return [cell for cell in product(range(rows), range(cols)) if cell not in kept_clear]


def sample(spots: Iterable[T], count: int, rng: Random) -> list[T]:
    """Pick `count` of `spots`, each equally likely.

    `rng.sample` would do, but only `rng.random` is promised to repeat across Python versions.
    """
    pool, random = list(spots), rng.random
    size = len(pool)
    for taken in range(count):
        pick = taken + int(random() * (size - taken))
        pool[taken], pool[pick] = pool[pick], pool[taken]
    return pool[:count]


def check_cell(i: int, j: int, rows: int, cols: int) -> None:
    if not (0 <= i < rows and 0 <= j < cols):
        raise ValueError(f"({i}, {j}) is off the {rows}x{cols} board")


def check_counts(rows: int, cols: int, mines: int) -> None:
    if rows < 1 or cols < 1:
        raise ValueError(f"a board needs at least one row and one column, not {rows}x{cols}")
    if not 0 <= mines < rows * cols:
        raise ValueError(f"a {rows}x{cols} board holds 0 to {rows * cols - 1} mines, not {mines}")

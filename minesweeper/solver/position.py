"""What the solver is given, and what it makes of that before it counts anything.

A Position is what a player can see, as sets of cells. A Problem is what is left of it once the easy
cells are decided: the other cells, and a clue for each number that touches them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.solver.bits import Bits, first, indices, shape_of
from minesweeper.solver.budget import Budget

Clue = tuple[Bits, int]  # some cells, and how many mines are among them
Rows = Sequence[Sequence[str]]  # a view, whose rows are strings or lists of characters

_SYMBOLS = ".#012345678"
# For each set that a position needs, a table that turns a view's text into binary digits.
_HIDDEN, _EXPLODED, *_PLANES = (
    bytes(b"01"[chr(code) in symbols] for code in range(256))
    for symbols in (".", "#", "1357", "2367", "4567", "8")
)


class NoLayoutError(ValueError):
    """`cell` is near the numbers that disagree, or None if it is the mine total that won't fit."""

    def __init__(self, cell: Cell | None = None) -> None:
        super().__init__("no arrangement of that many mines fits this view")
        self.cell = cell


class Position:
    """A view and the mine total. A malformed view raises ValueError."""

    def __init__(self, rows: Rows, mines: int) -> None:
        if not hasattr(mines, "__index__") or mines < 0:
            given = mines if isinstance(mines, int | float) else f"a {type(mines).__name__}"
            raise ValueError(f"mines is a count of all the mines in the view, not {given}")
        view = [row if isinstance(row, str) else "".join(map(str, row)) for row in rows]
        widths = {len(row) for row in [*rows, *view]}
        if isinstance(rows, str) or len(widths) != 1 or not view[0]:
            raise ValueError("a view is a sequence of rows of equal length, a character to a cell")
        if stray := "".join(view).strip(_SYMBOLS):
            raise ValueError(f"a view has only the symbols {_SYMBOLS}, not {stray[0]!r}")
        self.shape, self.total = shape_of(len(view), len(view[0])), int(mines)
        self._text = " ".join(view)  # the spaces fall on the guard column
        numeral = self._text[::-1].encode()  # backward, because bit 0 is written last
        self.hidden, self.exploded, *self._planes = (
            int(numeral.translate(table), 2) for table in (_HIDDEN, _EXPLODED, *_PLANES)
        )
        covered = self.hidden | self.exploded
        # Only the numbers beside a covered cell have anything to tell.
        self.numbers = self.shape.spread(covered) & self.shape.everything & ~covered
        for plane in self._planes:
            if alone := plane & ~self.numbers:
                raise NoLayoutError(self.shape.cell(first(alone)))

    def number(self, index: int) -> int:
        return int(self._text[index])

    def matched_by(self, cells: Bits) -> Bits:
        """The numbers that touch exactly as many of these cells as they show."""
        matched = self.numbers
        for shown, counted in zip(self._planes, self.shape.count_around(cells), strict=True):
            matched &= ~(shown ^ counted)
        return matched


class Problem(NamedTuple):
    clues: list[Clue]
    undecided: Bits
    mines: Bits  # those already decided
    total: int

    def assuming(self, *, mines: Bits = 0, safe: Bits = 0) -> "Problem":
        """What would be left to decide, if these cells were mines and those were safe."""
        rest = ~(mines | safe)
        clues = [(cells & rest, need - (cells & mines).bit_count()) for cells, need in self.clues]
        clues = [clue for clue in clues if clue != (0, 0)]
        return Problem(clues, self.undecided & rest, self.mines | mines, self.total)

    def given(self, clue: Clue) -> "Problem":
        return Problem([*self.clues, clue], self.undecided, self.mines, self.total)


def problem_of(position: Position, budget: Budget) -> Problem:
    """Decide what single numbers can, which is most cells, and make clues of the other numbers."""
    spread, around = position.shape.spread, position.shape.around
    mines, undecided, before = position.exploded, position.hidden, None
    while undecided != before:
        budget.sweep(undecided.bit_length())
        before = undecided
        mines |= undecided & spread(position.matched_by(mines | undecided))
        satisfied = position.matched_by(mines)
        undecided &= ~(mines | spread(satisfied))
    unsettled = position.numbers & spread(undecided)
    if wrong := position.numbers & ~satisfied & ~unsettled:
        raise NoLayoutError(position.shape.cell(first(wrong)))
    blocks = ((around(index), position.number(index)) for index in indices(unsettled))
    clues = [(block & undecided, shown - (block & mines).bit_count()) for block, shown in blocks]
    return Problem(clues, undecided, mines, position.total)

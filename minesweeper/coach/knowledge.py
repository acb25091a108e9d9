"""What the rules work from: each number's need, given the mines that are known so far."""

from collections.abc import Collection, Iterable
from functools import cached_property

from minesweeper.board import Cell, View, neighbours
from minesweeper.coach.reasons import Cells, Need
from minesweeper.levels import cells_showing
from minesweeper.solver.bits import shape_of
from minesweeper.solver.budget import Budget
from minesweeper.solver.position import Clue

NEED_COST, LOOK_COST = 12, 3  # of working out a need, and of comparing two; see budget.py


def need_of(number: Cell, view: View, known: Cells) -> Need:
    """What an open cell still needs, if the `known` cells are mines."""
    around = neighbours(*number, len(view), len(view[0]))
    hidden = Cells((row, col) for row, col in around if view[row][col] == ".")
    shown = int(view[number[0]][number[1]])
    return Need(number, shown, hidden & known, hidden - known)


class Knowledge:
    """A view, and the mines known in it so far: those with a right flag, and those found since."""

    def __init__(
        self, view: View, total: int, flags: Cells, found: Iterable[Cell], budget: Budget
    ) -> None:
        self.view, self.total, self.budget = view, total, budget
        self.flags, self.known = flags, flags.union(found)
        self.size = len(view), len(view[0])
        self._needs: dict[Cell, Need] = {}

    def need(self, number: Cell) -> Need:
        if number not in self._needs:
            self.budget.spend(NEED_COST)
            self._needs[number] = need_of(number, self.view, self.known)
        return self._needs[number]

    def is_hidden(self, cell: Cell) -> bool:
        return self.view[cell[0]][cell[1]] == "."

    def needs_beside(self, cells: Collection[Cell]) -> list[Need]:
        near = {number for cell in cells for number in neighbours(*cell, *self.size)}
        self.budget.spend(LOOK_COST + len(near) / 2)
        return [self.need(cell) for cell in sorted(near) if not self.is_hidden(cell)]

    @cached_property
    def whole_board(self) -> Need:
        return Need(None, self.total, self.known, cells_showing(self.view, ".") - self.known)

    @cached_property
    def all_needs(self) -> list[Need]:
        return self.needs_beside(self.whole_board.cells)

    def clues(self, needs: Iterable[Need]) -> list[Clue]:
        """The same needs, as the solver takes them."""
        return [(shape_of(*self.size).bits(need.cells), need.missing) for need in needs]


class WithRemainders(Knowledge):
    """The same knowledge, but each remainder is a need too. So the same rules can use them."""

    def needs_beside(self, cells: Collection[Cell]) -> list[Need]:
        """Whole numbers come first, since they are easier to follow."""
        numbers, remainders = super().needs_beside(cells), []
        for outer in numbers:
            for inner in super().needs_beside(outer.cells):
                if inner.missing and inner.cells < outer.cells:
                    remainders.append(outer.less(inner))
        return numbers + [need for need in remainders if not need.cells.isdisjoint(cells)]

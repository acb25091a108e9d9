"""A position boiled down to what is left to decide, so that it is cheap to ask "what if?"."""

from typing import NamedTuple

from minesweeper.solver.bits import Bits, indices
from minesweeper.solver.budget import Budget
from minesweeper.solver.position import Position, contradiction

Clue = tuple[Bits, int]  # some cells, and how many mines are among them


class Puzzle(NamedTuple):
    clues: list[Clue]
    undecided: Bits
    mines: Bits  # those already decided
    total: int

    def assuming(self, *, mines: Bits = 0, safe: Bits = 0) -> "Puzzle":
        rest = ~(mines | safe)
        clues = [(cells & rest, need - (cells & mines).bit_count()) for cells, need in self.clues]
        clues = [clue for clue in clues if clue != (0, 0)]
        return Puzzle(clues, self.undecided & rest, self.mines | mines, self.total)

    def given(self, clue: Clue) -> "Puzzle":
        return Puzzle([*self.clues, clue], self.undecided, self.mines, self.total)


def puzzle_of(position: Position, budget: Budget) -> Puzzle:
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
    if position.numbers & ~satisfied & ~unsettled:
        raise contradiction()
    blocks = ((around(index), position.number(index)) for index in indices(unsettled))
    clues = [(block & undecided, shown - (block & mines).bit_count()) for block, shown in blocks]
    return Puzzle(clues, undecided, mines, position.total)

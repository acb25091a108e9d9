"""Perfect play, once few enough layouts are left to list them.

A set of layouts is one integer, with a bit for each. Opening a cell loses the layouts that have a
mine there, and splits the rest by the number that it shows. The best move is the one after which
the most layouts are won in the end.
"""

from itertools import combinations

from minesweeper.solver.bits import Bits, Shape, indices
from minesweeper.solver.odds import LayoutCounter
from minesweeper.solver.position import Problem

LOOK = 0.7  # the cost of looking at one cell in one set of layouts; see budget.py

Layouts = int
Outcomes = tuple[Layouts, list[Layouts]]  # where a cell is safe, and the same split by its number


class Endgame:
    """`safe` is the undecided cells that are known to be safe."""

    def __init__(self, problem: Problem, safe: Bits, shape: Shape, counter: LayoutCounter) -> None:
        layouts = _layouts(problem.assuming(safe=safe), counter)
        self._everything: Layouts = (1 << len(layouts)) - 1
        self._outcomes = _outcomes(layouts, problem.undecided, shape)
        self._spend = counter.budget.spend
        self._known_wins: dict[Layouts, int] = {}

    def best_cell(self) -> tuple[int, int]:
        """The best cell to open, and how many layouts it wins. The safest breaks a tie."""
        outcomes, best, most = self._outcomes, -1, 0
        for index in sorted(outcomes, key=lambda index: -outcomes[index][0].bit_count()):
            if (wins := self.wins_after(index, to_beat=most)) > most:
                best, most = index, wins
            if outcomes[best][0] == self._everything:  # a safe cell is free, so nothing beats it
                break
        return best, most

    def wins_after(self, index: int, to_beat: int = 0) -> int:
        cells = list(self._outcomes.values())
        return self._wins_by(self._outcomes[index], self._everything, cells, to_beat)

    def _wins(self, layouts: Layouts, cells: list[Outcomes]) -> int:
        """How many of these layouts perfect play wins."""
        if layouts.bit_count() < 2:
            return layouts.bit_count()
        if layouts not in self._known_wins:
            self._spend(LOOK * len(cells))
            # A cell that shows the same number whenever it is safe tells nothing, so it can wait.
            # If all can, the player must simply pick a layout, and wins that one.
            telling = [cell for cell in cells if _splits(cell, layouts)]
            telling.sort(key=lambda cell: -(cell[0] & layouts).bit_count())
            most = 1
            for cell in telling:
                most = max(most, self._wins_by(cell, layouts, telling, most))
                if cell[0] & layouts == layouts:
                    break
            self._known_wins[layouts] = most
        return self._known_wins[layouts]

    def _wins_by(
        self, cell: Outcomes, layouts: Layouts, cells: list[Outcomes], to_beat: int
    ) -> int:
        """How many layouts are won by opening this cell.

        We start by hoping to win all those where it is safe, and subtract the losses. Once that
        hope is no better than `to_beat`, the exact answer doesn't matter and we stop.
        """
        hope = (cell[0] & layouts).bit_count()
        for shown in cell[1]:
            if hope <= to_beat:
                break
            self._spend(LOOK)
            hope -= (shown & layouts).bit_count() - self._wins(shown & layouts, cells)
        return hope


def _splits(cell: Outcomes, layouts: Layouts) -> bool:
    """Whether the cell could show more than one number in these layouts."""
    for shown in cell[1]:
        if some := shown & layouts:
            return some != cell[0] & layouts
    return False


def _layouts(problem: Problem, counter: LayoutCounter) -> list[Bits]:
    """The mines of each layout that fits."""
    odds = counter.odds(problem)
    problem = problem.assuming(mines=odds.mines, safe=odds.safe)
    if not (odds.layouts and problem.undecided):
        return [problem.mines] * odds.layouts
    # Cells in the same clues are interchangeable, so one choice among them stands for the others.
    group = problem.undecided
    for cells, _ in problem.clues:
        group = (group & cells) or group
    members, found = [1 << index for index in indices(group)], []
    for count in range(len(members) + 1):
        chosen = sum(members[:count])
        for layout in _layouts(problem.assuming(mines=chosen, safe=group ^ chosen), counter):
            found += [(layout ^ chosen) | sum(others) for others in combinations(members, count)]
    return found


def _outcomes(layouts: list[Bits], cells: Bits, shape: Shape) -> dict[int, Outcomes]:
    mined = dict.fromkeys(indices(cells), 0)
    for number, layout in enumerate(layouts):
        for index in indices(layout & cells):
            mined[index] |= 1 << number
    outcomes = {}
    for index, mine_here in mined.items():
        safe = ((1 << len(layouts)) - 1) ^ mine_here
        by_number = [safe]
        for near in indices(shape.around(index) & cells):  # a mine moves a layout one number up
            stay = [shown & ~mined[near] for shown in by_number]
            rise = [shown & mined[near] for shown in by_number]
            by_number = [a | b for a, b in zip([*stay, 0], [0, *rise], strict=True)]
        outcomes[index] = safe, [shown for shown in by_number if shown]
    return outcomes

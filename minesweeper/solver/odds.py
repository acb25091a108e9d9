"""The exact chance that each hidden cell is a mine, if all layouts that fit are equally likely."""

from bisect import bisect
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.solver.bits import Bits, Shape, first
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.frontier import Count, Frontier, arrangements, count, frontiers
from minesweeper.solver.position import NoLayoutError, Position, Problem, Rows, problem_of

FRONTIER_SUMS = 3  # long additions that even the simplest frontier takes
_comb = lru_cache(maxsize=256)(comb)  # remembered, since one can take a millisecond


class Odds(NamedTuple):
    layouts: int
    by_risk: dict[int, Bits]  # cells, by how many of the layouts have a mine in each

    @property
    def safe(self) -> Bits:
        return self.by_risk.get(0, 0)

    @property
    def mines(self) -> Bits:
        return self.by_risk.get(self.layouts, 0)

    def mined(self, index: int) -> int:
        return next(mined for mined, cells in self.by_risk.items() if (cells >> index) & 1)

    def safety(self, index: int) -> float:
        return 1 - self.mined(index) / self.layouts

    def risk(self, index: int) -> Fraction:
        return Fraction(self.mined(index), self.layouts)


class Solution(NamedTuple):
    shape: Shape
    problem: Problem
    odds: Odds  # of all the hidden cells, and not just the problem's undecided ones

    @property
    def undecided(self) -> Bits:
        return self.problem.undecided & ~(self.odds.safe | self.odds.mines)

    @property
    def live(self) -> Bits:
        return self.odds.safe & self.shape.spread(self.undecided)


def mine_odds(view: Rows, mines: int) -> dict[Cell, Fraction]:
    """The chance of a mine in every hidden cell of `view`, on a board with `mines` in all.

    Raises ValueError if nothing fits the view, and TooComplexError if counting would pass the
    work limit, as it can when many lone cells have been opened.
    """
    position, budget = Position(view, mines), Budget()
    layouts, by_risk = solve(position, budget).odds
    budget.multiply(3 * len(by_risk), layouts.bit_length(), layouts.bit_length())  # for Fraction
    found: dict[Cell, Fraction] = {}
    for mined, cells in by_risk.items():
        found |= dict.fromkeys(position.shape.cells(cells), Fraction(mined, layouts))
    return found


def solve(position: Position, budget: Budget) -> Solution:
    problem = problem_of(position, budget)
    counter = LayoutCounter(budget)
    odds = counter.odds(problem)
    if counter.impossible:
        raise NoLayoutError(position.shape.cell(_where_clues_disagree(counter.impossible, budget)))
    if not odds.layouts:
        raise NoLayoutError
    settled = position.hidden & ~problem.undecided
    for mined, cells in ((0, settled & ~problem.mines), (odds.layouts, settled & problem.mines)):
        if cells:
            odds.by_risk[mined] = odds.by_risk.get(mined, 0) | cells
    return Solution(position.shape, problem, odds)


def _where_clues_disagree(clues: Frontier, budget: Budget) -> int:
    """A cell of the first clue that can't be met along with those before it."""
    fitting = 0
    with suppress(TooComplexError):
        fitting = bisect(
            range(len(clues)), False, key=lambda n: not arrangements(clues[: n + 1], budget)
        )
    return first(clues[fitting][0])


class LayoutCounter:
    """Counts the layouts of many similar problems, and remembers each frontier that it has counted.

    Asking "what if this cell were safe?" changes one frontier, so the others need no recount.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.impossible: Frontier = ()  # the latest that no arrangement satisfied
        self._counted: dict[Frontier, Count | None] = {}

    def odds(self, problem: Problem) -> Odds:
        """Of the undecided cells. If nothing fits, there are no layouts."""
        self.budget.split(len(problem.clues), problem.undecided.bit_length())
        parts, seen = frontiers(problem.clues)
        counts = []
        for frontier in parts:
            if frontier not in self._counted:
                self._counted[frontier] = count(frontier, self.budget)
            if (counted := self._counted[frontier]) is None:
                self.impossible = frontier
                return Odds(0, {})
            counts.append(counted)
        mines_left = problem.total - problem.mines.bit_count()
        return _combine(counts, problem.undecided & ~seen, mines_left, self.budget)


def _combine(counts: list[Count], unseen: Bits, mines: int, budget: Budget) -> Odds:
    """Weigh each frontier's arrangements by the ways to place all the other mines.

    Frontiers affect one another only through the total: the more mines that they take, the fewer
    are left for the `unseen` cells, which touch no number. In every list here, item 0 is for the
    fewest mines that the frontiers in question can hold, item 1 for one extra mine, and so on.
    """
    counts.sort(key=lambda counted: len(counted.arrangements))  # keeps lists short
    earlier = [[1]]  # earlier[i]: the arrangements of all frontiers before the i-th, together
    for counted in counts:
        mines -= counted.fewest
        earlier.append(_convolve(earlier[-1], counted.arrangements, budget))

    together = earlier.pop()
    completions = _binomials(unseen.bit_count(), mines, len(together))
    layouts_by_extra = list(map(mul, together, completions))
    layouts = sum(layouts_by_extra)
    if not layouts:
        return Odds(0, {})
    budget.add(len(counts) * (len(together) + FRONTIER_SUMS), layouts.bit_length())
    mines_unseen = sum(map(mul, layouts_by_extra, range(mines, -1, -1)))
    by_risk = {mines_unseen // unseen.bit_count(): unseen} if unseen else {}

    # Last frontier first. `completions` counts the ways to finish with everything after it.
    for counted in reversed(counts):
        weights = _slide(earlier.pop(), completions, budget)
        for cells, with_a_mine in counted.mined:
            mined = sum(map(mul, with_a_mine, weights))
            by_risk[mined] = by_risk.get(mined, 0) | cells
        completions = _slide(counted.arrangements, completions, budget)
    return Odds(layouts, by_risk)


def _binomials(cells: int, mines: int, length: int) -> list[int]:
    """comb(cells, mines), comb(cells, mines - 1), ...; each from the last, which is far quicker."""
    ways = [0] * length
    for extra in range(max(0, mines - cells), min(length, mines + 1)):
        left = mines - extra
        previous = ways[extra - 1] if extra else 0
        ways[extra] = previous * (left + 1) // (cells - left) if previous else _comb(cells, left)
    return ways


def _convolve(left: list[int], right: list[int], budget: Budget) -> list[int]:
    """Pair each arrangement in `left` with each in `right`, and count the pairs by their mines."""
    if len(right) == 1:  # the commonest case by far
        return [ways * right[0] for ways in left]
    budget.multiply(len(left) * len(right), max(left).bit_length(), max(right).bit_length())
    product = [0] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            product[i + j] += a * b
    return product


def _slide(short: list[int], long: list[int], budget: Budget) -> list[int]:
    """The dot product of `short` with each stretch of `long`."""
    if len(short) == 1:
        return [short[0] * ways for ways in long]
    stretches = len(long) - len(short) + 1
    budget.multiply(len(short) * stretches, max(short).bit_length(), max(long).bit_length())
    return [sum(map(mul, short, long[i : i + len(short)])) for i in range(stretches)]

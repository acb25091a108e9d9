"""The exact chance that each hidden cell is a mine, if all layouts that fit are equally likely."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from operator import mul

from minesweeper.board import Cell
from minesweeper.solver.bits import Bits, indices
from minesweeper.solver.budget import Budget
from minesweeper.solver.frontier import Count, Group, count, frontiers
from minesweeper.solver.position import Position, contradiction

Risks = list[tuple[Fraction, list[int]]]  # each risk, with cells that share it


def mine_odds(view: Sequence[str], mines: int) -> dict[Cell, Fraction]:
    """The chance of a mine in every hidden cell of `view`, on a board with `mines` in all.

    Raises ValueError if nothing fits the view, and TooComplexError if counting would pass the
    work limit, as it can when many lone cells have been opened.
    """
    position = Position(view, mines)
    return by_cell(position, risks(position))


def by_cell(position: Position, by_risk: Risks) -> dict[Cell, Fraction]:
    stride = position.shape.stride
    return {divmod(index, stride): risk for risk, cells in by_risk for index in cells}


def risks(position: Position) -> Risks:
    budget, shape = Budget(), position.shape
    mines, undecided = _settle(position, budget)
    wanted, groups = _group(position, mines, undecided)
    counts = []
    for frontier in frontiers(groups, budget):
        if (counted := count(frontier, wanted, budget)) is None:
            raise contradiction()
        counts.append(counted)
    unseen = indices(undecided & ~shape.spread(position.numbers))
    found = _combine(counts, unseen, position.total - mines.bit_count(), budget)
    found.append((Fraction(1), indices(position.hidden & mines)))
    found.append((Fraction(0), indices(position.hidden & ~mines & ~undecided)))
    return [(risk, cells) for risk, cells in found if cells]


def _settle(position: Position, budget: Budget) -> tuple[Bits, Bits]:
    """Decide what single numbers can, which is most cells. Returns the mines and the undecided."""
    spread = position.shape.spread
    mines, undecided = position.exploded, position.hidden
    while True:
        budget.sweep(undecided.bit_length())
        before = undecided
        mines |= undecided & spread(position.matched_by(mines | undecided))
        satisfied = position.matched_by(mines)
        undecided &= ~mines & ~spread(satisfied)
        if undecided == before:
            break
    if position.numbers & ~satisfied & ~spread(undecided):
        raise contradiction()
    return mines, undecided


def _group(position: Position, mines: Bits, undecided: Bits) -> tuple[dict[int, int], list[Group]]:
    """The mines that each unsettled number still wants, and its cells in groups."""
    shape, wanted = position.shape, {}
    numbers_of = defaultdict(list)
    for index in indices(position.numbers & shape.spread(undecided)):
        near = shape.around(index)
        wanted[index] = position.number(index) - (near & mines).bit_count()
        if wanted[index] < 0:
            raise contradiction()
        for cell in indices(near & undecided):
            numbers_of[cell].append(index)
    cells_of = defaultdict(list)
    for cell, numbers in numbers_of.items():
        cells_of[tuple(numbers)].append(cell)
    return wanted, [Group(numbers, cells) for numbers, cells in cells_of.items()]


def _combine(counts: list[Count], unseen: list[int], mines: int, budget: Budget) -> Risks:
    """Weigh each frontier's arrangements by the ways to place all the other mines.

    Frontiers affect one another only through the total. Every list here is indexed by extra
    mines: those beyond the fewest that the frontiers in question can hold.
    """
    counts = sorted(counts, key=lambda counted: len(counted.arrangements))  # keeps lists short
    mines -= sum(counted.fewest for counted in counts)
    earlier = [[1]]  # earlier[i]: the arrangements of all frontiers before the i-th, together
    for counted in counts:
        earlier.append(_convolve(earlier[-1], counted.arrangements, budget))

    together = earlier.pop()
    completions = _binomials(len(unseen), mines, len(together))
    layouts_by_extra = list(map(mul, together, completions))
    layouts = sum(layouts_by_extra)
    if not layouts:
        raise contradiction()
    mines_unseen = sum(n * (mines - extra) for extra, n in enumerate(layouts_by_extra))
    found = [(Fraction(mines_unseen, layouts * len(unseen)), unseen)] if unseen else []

    # Last frontier first. `completions` counts the ways to finish with everything after it.
    for counted in reversed(counts):
        before = earlier.pop()
        weights = _slide(before, completions, budget)
        for group, mines_in in counted.mines_in:
            budget.multiply(3, layouts.bit_length(), layouts.bit_length())  # reducing a fraction
            risk = Fraction(sum(map(mul, mines_in, weights)), layouts * len(group.cells))
            found.append((risk, group.cells))
        completions = _slide(counted.arrangements, completions, budget)
    return found


def _binomials(cells: int, mines: int, length: int) -> list[int]:
    """comb(cells, mines), comb(cells, mines - 1), ...; each from the last, which is far quicker."""
    ways = [0] * length
    for extra in range(max(0, mines - cells), min(length, mines + 1)):
        left = mines - extra
        previous = ways[extra - 1] if extra else 0
        ways[extra] = previous * (left + 1) // (cells - left) if previous else comb(cells, left)
    return ways


def _convolve(left: list[int], right: list[int], budget: Budget) -> list[int]:
    budget.multiply(len(left) * len(right), max(left).bit_length(), max(right).bit_length())
    product = [0] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            product[i + j] += a * b
    return product


def _slide(short: list[int], long: list[int], budget: Budget) -> list[int]:
    """The dot product of `short` with each stretch of `long`."""
    stretches = len(long) - len(short) + 1
    budget.multiply(len(short) * stretches, max(short).bit_length(), max(long).bit_length())
    return [sum(map(mul, short, long[i : i + len(short)])) for i in range(stretches)]

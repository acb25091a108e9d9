"""50/50s that no number will ever settle, both those on the board and those that may yet form.

    * o o *      One of a and b is a mine. Each cell marked o touches both, so its number is the
    * a b *      same either way. Only the six cells marked * could tell them apart, and we call
    * o o *      those the walls. If the walls are all mines, the player will have to toss a coin.

A 2x2 square with its mines on one diagonal or the other works the same way.

Of two layouts that look alike to the end, the player is bound to lose one. Losing it now costs no
more than losing it later, so these cells and their walls are better guesses than their risk says.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.solver.bits import Bits, Shape, indices
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.odds import LayoutCounter, Solution
from minesweeper.solver.position import Problem

# A toss forms only if all of its walls are mines. With more in doubt than this, it is too unlikely.
MOST_WALLS_IN_DOUBT = 2


class Toss(NamedTuple):
    cells: Bits
    walls: Bits
    doomed: int  # how many layouts the player is bound to lose to it


def is_coin_toss(solution: Solution, cell: Cell) -> bool:
    """Whether the cell is in a 50/50, of any shape, that is walled in already."""
    shape, problem, odds = solution
    bit, counter = shape.bits([cell]), LayoutCounter(Budget())
    if odds.risk(shape.index(cell)) != Fraction(1, 2):
        return False
    try:
        heads = counter.odds(problem.assuming(mines=bit))
        tails = counter.odds(problem.assuming(safe=bit))
    except TooComplexError:
        return False
    # The two halves: the cells that are mines exactly when this one is, and exactly when it isn't.
    one, other = bit | (heads.mines & tails.safe), heads.safe & tails.mines
    telling = 0  # the cells whose number would depend on which half has the mines
    for with_one, with_other in zip(
        shape.count_around(one), shape.count_around(other), strict=True
    ):
        telling |= (with_one ^ with_other) & shape.everything & ~(one | other | odds.mines)
    return not telling and one.bit_count() == other.bit_count()


def coin_tosses(problem: Problem, shape: Shape, counter: LayoutCounter) -> Iterator[Toss]:
    for one, other in _swaps(problem, shape):
        walls = 0
        for index in indices(one | other):
            walls ^= shape.around(index)  # `^` cancels a cell that touches both halves
        walls &= shape.everything & ~(one | other | problem.mines)
        if walls.bit_count() <= MOST_WALLS_IN_DOUBT and not walls & ~problem.undecided:
            doomed = counter.odds(problem.assuming(mines=one | walls, safe=other)).layouts
            if doomed:
                yield Toss(one | other, walls, doomed)


def boosts(tosses: list[Toss], layouts: int) -> dict[int, float]:
    """How many times as good a guess each of their cells and walls is as its safety says."""
    found: dict[int, float] = {}
    # In sorted order, cells with the same tosses get the same rounding, and so tie exactly.
    for toss in sorted(tosses, key=lambda toss: toss.doomed):
        for index in indices(toss.cells | toss.walls):
            found[index] = found.get(index, 1) / (1 - toss.doomed / layouts)
    return found


def _swaps(problem: Problem, shape: Shape) -> Iterator[tuple[Bits, Bits]]:
    """The two halves of each pair and each square that could be walled in.

    Only those near a decided cell or a corner are tried, since the rest have too many walls.
    """
    cells, down = problem.undecided, shape.stride
    top, left = cells & ~(shape.everything << down), cells & ~(shape.everything << 1)
    bottom, right = cells & ~(shape.everything >> down), cells & ~(shape.everything >> 1)
    near = shape.spread(shape.spread(shape.everything & ~cells) | ((top | bottom) & (left | right)))
    for index in indices(cells & near):
        a, b, c, d = (1 << (index + shift) for shift in (0, 1, down, down + 1))
        for one, other in ((a, b), (a, c), (a | d, b | c)):
            if not (one | other) & ~cells:
                yield one, other

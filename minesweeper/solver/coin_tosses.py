"""50/50s that no number will ever settle, both those on the board and those that may yet form.

Take two cells side by side with one mine, or a 2x2 square with mines on one diagonal. Swapping its
mines and safe cells changes the count only in a few cells around it, its walls. If those are all
mines, nothing can tell the two layouts apart, and one of them is lost whatever the player does.
Dying in that layout now therefore costs nothing, which makes these cells and their walls better
guesses than their risk says.
"""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.solver.bits import Bits, Shape, indices
from minesweeper.solver.odds import Counter
from minesweeper.solver.puzzle import Puzzle

MOST_OPEN_WALLS = 2  # that are not yet known to be mines; any more are too unlikely to matter


class Toss(NamedTuple):
    cells: Bits
    walls: Bits
    doomed: int  # the layouts that it will lose


def coin_tosses(puzzle: Puzzle, shape: Shape, counter: Counter) -> Iterator[Toss]:
    for one, other in _swaps(puzzle, shape):
        walls = 0
        for index in indices(one | other):
            walls ^= shape.around(index)  # what touches both halves sees no change
        walls &= shape.everything & ~(one | other | puzzle.mines)
        if walls.bit_count() <= MOST_OPEN_WALLS and not walls & ~puzzle.undecided:
            doomed = counter.odds(puzzle.assuming(mines=one | walls, safe=other)).layouts
            if doomed:
                yield Toss(one | other, walls, doomed)


def _swaps(puzzle: Puzzle, shape: Shape) -> Iterator[tuple[Bits, Bits]]:
    """The two halves of each pair and square near a decided cell or a corner."""
    cells, down = puzzle.undecided, shape.stride
    top, left = cells & ~(shape.everything << down), cells & ~(shape.everything << 1)
    bottom, right = cells & ~(shape.everything >> down), cells & ~(shape.everything >> 1)
    near = shape.spread(shape.spread(shape.everything & ~cells) | ((top | bottom) & (left | right)))
    for index in indices(cells & near):
        a, b, c, d = (1 << (index + shift) for shift in (0, 1, down, down + 1))
        for one, other in ((a, b), (a, c), (a | d, b | c)):
            if not (one | other) & ~cells:
                yield one, other

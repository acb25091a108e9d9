"""Looking one move ahead: a guess is worth the chance of surviving it and the move after it.

The constants were tuned on expert games with other seeds than the benchmark's. Several ideas gained
nothing there and are left out: looking two moves ahead, weighing the second safest cell, and 50/50s
longer than a square.
"""

from collections import defaultdict
from contextlib import suppress

from minesweeper.solver.bits import Bits, Shape, indices
from minesweeper.solver.budget import TooComplexError
from minesweeper.solver.coin_tosses import Toss
from minesweeper.solver.frontier import frontiers
from minesweeper.solver.odds import Counter, Odds
from minesweeper.solver.puzzle import Puzzle

PROGRESS = 1.05  # what it is worth to uncover two safe cells or more, where one is worth 1
UNSEEN_CANDIDATES = 4  # of the cells that touch no number, which all have the same risk


class Lookahead:
    def __init__(self, puzzle: Puzzle, odds: Odds, shape: Shape, counter: Counter) -> None:
        self._puzzle, self._odds, self._shape, self._counter = puzzle, odds, shape, counter

    def best_guess(self, tosses: list[Toss]) -> int:
        """If the work runs out, it is the best of the cells tried so far."""
        layouts = self._odds.layouts
        boosts: dict[int, float] = defaultdict(lambda: 1)
        for toss in sorted(tosses, key=lambda toss: toss.doomed):  # so that equals round alike
            for index in indices(toss.cells | toss.walls):
                boosts[index] /= 1 - toss.doomed / layouts

        candidates = self._candidates(boosts)
        safe_in = {
            index: layouts - mined
            for mined, cells in self._odds.by_risk.items()
            for index in indices(cells & candidates)
        }

        def promise(index: int) -> tuple[float, int, int]:
            neighbours = self._shape.around(index) & self._puzzle.undecided
            return -safe_in[index] / layouts * boosts[index], neighbours.bit_count(), index

        queue = sorted(safe_in, key=promise)
        best, to_beat = queue[0], 0.0
        with suppress(TooComplexError):
            for index in queue:
                worth = boosts[index] * self._worth(index, safe_in[index], to_beat / boosts[index])
                if worth > to_beat:
                    best, to_beat = index, worth
        return best

    def _worth(self, index: int, safe_in: int, to_beat: float) -> float:
        """Each number that the cell could show, weighed by the move after it; 0 if that loses."""
        layouts, worth, unweighed, mines = self._odds.layouts, 0.0, safe_in, 0
        near = self._shape.around(index) & self._puzzle.undecided & ~(1 << index)
        while unweighed:
            if worth + unweighed / layouts * PROGRESS <= to_beat:
                return 0
            after = self._counter.odds(self._puzzle.assuming(safe=1 << index).given((near, mines)))
            if after.layouts == safe_in:  # its number is known already, so it can wait
                return 0
            worth += after.layouts / layouts * _next_move(after)
            unweighed, mines = unweighed - after.layouts, mines + 1
        return worth

    def _candidates(self, boosts: dict[int, float]) -> Bits:
        """The cells beside numbers, and the few others that are likeliest to tell something."""
        _, seen = frontiers(self._puzzle.clues)
        unseen, ranked = self._puzzle.undecided & ~seen, dict[tuple[float, ...], int]()
        for index in indices(unseen):
            near = self._shape.around(index)
            rank = (near & unseen).bit_count(), (near & seen).bit_count(), -boosts.get(index, 1)
            # Far from every number, one corner is as good as another.
            ranked.setdefault((*rank, index if near & seen else 0), index)
        return seen | sum(1 << ranked[rank] for rank in sorted(ranked)[:UNSEEN_CANDIDATES])


def _next_move(odds: Odds) -> float:
    if odds.safe.bit_count() > 1 or min(odds.by_risk, default=odds.layouts) == odds.layouts:
        return PROGRESS  # or the game is won
    return 1 - min(odds.by_risk) / odds.layouts

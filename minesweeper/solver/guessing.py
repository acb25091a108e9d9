"""The move that wins the most games, which is not always the safest one.

With few layouts left, endgame.py finds it exactly. Otherwise we look one move ahead: a guess is
worth the chance of surviving both it and the move after it.

The constants were tuned on expert games with other seeds than the benchmark's. Several ideas gained
nothing there and are left out: looking two moves ahead, weighing the second safest cell, and 50/50s
longer than a square.
"""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.solver.bits import Bits, Shape, first, indices
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.coin_tosses import Toss, coin_tosses
from minesweeper.solver.endgame import Endgame
from minesweeper.solver.frontier import frontiers
from minesweeper.solver.odds import LayoutCounter, Odds, Solution, solve
from minesweeper.solver.position import Position, Problem, Rows

ENDGAME_LIMIT, LOOKAHEAD_LIMIT, SECOND_OPINION_LIMIT = 700_000, 250_000, 50_000  # see budget.py
ENDGAME_LAYOUTS = 2_000
ENDGAME_CELLS = 200  # the search calls itself once for each, and Python limits how deep that goes
# With a safe cell on offer the search only tells the chance of winning, so it is worth less work.
ENDGAME_LAYOUTS_IF_SAFE = 250

PROGRESS = 1.05  # what it is worth to uncover two safe cells or more, where one is worth 1
UNSEEN_CANDIDATES = 4  # of the cells that touch no number, which all have the same risk


class BestMove(NamedTuple):
    cell: Cell
    risk: Fraction
    win_chance: Fraction | None  # with perfect play, if the game was searched to its end


def best_move(view: Rows, mines: int) -> BestMove:
    """A safe cell of `view` if there is any, and otherwise the best guess.

    A view always gets the same answer. The errors are those of `mine_odds`, and ValueError if
    every hidden cell is a mine.
    """
    return choose(solve(Position(view, mines), Budget()))[0]


def choose(solution: Solution) -> tuple[BestMove, bool]:
    """The best move, and whether it is part of a coin toss that no other move can avoid."""
    shape, problem, odds = solution
    if not odds.safe | (problem.undecided & ~odds.mines):
        raise ValueError("this view has no cell left to open")
    problem = problem.assuming(mines=odds.mines)
    counter = LayoutCounter(Budget(LOOKAHEAD_LIMIT))
    tosses: list[Toss] = []
    if not odds.safe:
        with suppress(TooComplexError):
            tosses += coin_tosses(problem, shape, counter)
    # If a cell is a mine only in layouts that are lost anyway, opening it at once is free.
    forced = [
        index
        for toss in tosses
        for index in indices(toss.cells)
        if odds.risk(index) == Fraction(toss.doomed, odds.layouts)
    ]

    searched = None
    with suppress(TooComplexError):
        if endgame := _endgame(solution, ENDGAME_LIMIT):
            searched = endgame.best_cell()
    # A true 50/50 is always among the best moves, and it is the one that is easiest to explain.
    if forced and (not searched or odds.risk(forced[0]) == Fraction(1, 2)):
        index = forced[0]
    elif searched:
        index = searched[0]
    elif odds.safe:
        index = first(odds.safe)
    else:
        index = Lookahead(problem, odds, shape, counter).best_guess(tosses)
    win_chance = Fraction(searched[1], odds.layouts) if searched else None
    return BestMove(shape.cell(index), odds.risk(index), win_chance), index in forced


def second_opinion(solution: Solution, cell: Cell) -> Cell | None:
    """Where no cell is safe: a better guess than `cell`, or `cell` itself if it is as good as any.

    This is for a player who is waiting, so it gives None rather than search for long.
    """
    try:
        if not (endgame := _endgame(solution, SECOND_OPINION_LIMIT)):
            return choose(solution)[0].cell
        best, most = endgame.best_cell()
        is_as_good = endgame.wins_after(solution.shape.index(cell)) == most
    except TooComplexError:
        return None
    return cell if is_as_good else solution.shape.cell(best)


def _endgame(solution: Solution, limit: int) -> Endgame | None:
    """None if there is too much left to search."""
    shape, problem, odds = solution
    problem = problem.assuming(mines=odds.mines)
    cells = problem.undecided | odds.safe
    most = ENDGAME_LAYOUTS_IF_SAFE if odds.safe else ENDGAME_LAYOUTS
    if odds.layouts > most or cells.bit_count() > ENDGAME_CELLS:
        return None
    return Endgame(
        problem._replace(undecided=cells), odds.safe, shape, LayoutCounter(Budget(limit))
    )


class Lookahead:
    def __init__(self, problem: Problem, odds: Odds, shape: Shape, counter: LayoutCounter) -> None:
        self._problem, self._odds, self._shape, self._counter = problem, odds, shape, counter

    def best_guess(self, tosses: list[Toss]) -> int:
        """If the work runs out, it is the best of the cells tried so far."""
        layouts = self._odds.layouts
        boosts: dict[int, float] = defaultdict(lambda: 1)
        # In sorted order, cells with the same tosses get the same rounding, and so tie exactly.
        for toss in sorted(tosses, key=lambda toss: toss.doomed):
            for index in indices(toss.cells | toss.walls):
                boosts[index] /= 1 - toss.doomed / layouts

        candidates = self._candidates(boosts)
        safe_in = {
            index: layouts - mined
            for mined, cells in self._odds.by_risk.items()
            for index in indices(cells & candidates)
        }

        def promise(index: int) -> tuple[float, int, int]:
            neighbours = self._shape.around(index) & self._problem.undecided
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
        """The chance of surviving this cell and the next move, or 0 if it can't pass `to_beat`."""
        layouts, worth, unweighed, mines = self._odds.layouts, 0.0, safe_in, 0
        near = self._shape.around(index) & self._problem.undecided & ~(1 << index)
        while unweighed:
            if worth + unweighed / layouts * PROGRESS <= to_beat:
                return 0
            after = self._counter.odds(self._problem.assuming(safe=1 << index).given((near, mines)))
            if after.layouts == safe_in:  # its number is known already, so it can wait
                return 0
            worth += after.layouts / layouts * _next_move(after)
            unweighed, mines = unweighed - after.layouts, mines + 1
        return worth

    def _candidates(self, boosts: dict[int, float]) -> Bits:
        """The cells beside numbers, and the few others that are likeliest to tell something."""
        _, seen = frontiers(self._problem.clues)
        unseen, ranked = self._problem.undecided & ~seen, dict[tuple[float, ...], int]()
        for index in indices(unseen):
            near = self._shape.around(index)
            rank = (near & unseen).bit_count(), (near & seen).bit_count(), -boosts.get(index, 1)
            # Far from every number, one corner is as good as another.
            ranked.setdefault((*rank, index if near & seen else 0), index)
        return seen | sum(1 << ranked[rank] for rank in sorted(ranked)[:UNSEEN_CANDIDATES])


def _next_move(odds: Odds) -> float:
    """The chance of surviving the safest move, with a bonus for two safe cells or a won game."""
    if odds.safe.bit_count() > 1 or min(odds.by_risk, default=odds.layouts) == odds.layouts:
        return PROGRESS
    return 1 - min(odds.by_risk) / odds.layouts

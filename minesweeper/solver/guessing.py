"""The move that wins the most games, which is not always the safest one.

With few layouts left, endgame.py finds it exactly. Otherwise lookahead.py estimates it.

These gained a tenth of a point of expert wins or less, and are left out: a third move, a formula
fitted to many more features, endgames of 10,000 layouts, and 50/50s longer than a square.
"""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.solver.bits import first, indices
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.coin_tosses import Toss, boosts, coin_tosses
from minesweeper.solver.endgame import Endgame
from minesweeper.solver.lookahead import best_guess
from minesweeper.solver.odds import LayoutCounter, Solution, solve
from minesweeper.solver.position import Position, Rows

ENDGAME_LIMIT, LOOKAHEAD_LIMIT, SECOND_OPINION_LIMIT = 700_000, 500_000, 50_000  # see budget.py
ENDGAME_LAYOUTS = 2_000
ENDGAME_CELLS = 200  # the search calls itself once for each, and Python limits how deep that goes
# With a safe cell on offer the search only tells the chance of winning, so it is worth less work.
ENDGAME_LAYOUTS_IF_SAFE = 250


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
    if not odds.safe | solution.undecided:
        raise ValueError("this view has no cell left to open")
    problem, counter = problem.assuming(mines=odds.mines), LayoutCounter(Budget(LOOKAHEAD_LIMIT))
    tosses: list[Toss] = []
    if not odds.safe:
        with suppress(TooComplexError):
            tosses += coin_tosses(problem, shape, counter)
    # If a cell is a mine only in layouts that are lost anyway, opening it at once is free.
    forced = [i for toss in tosses for i in indices(toss.cells) if odds.mined(i) == toss.doomed]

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
        index = best_guess(Solution(shape, problem, odds), boosts(tosses, odds.layouts), counter)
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
    cells = solution.undecided | odds.safe
    most = ENDGAME_LAYOUTS_IF_SAFE if odds.safe else ENDGAME_LAYOUTS
    if odds.layouts > most or cells.bit_count() > ENDGAME_CELLS:
        return None
    problem = problem.assuming(mines=odds.mines)._replace(undecided=cells)
    return Endgame(problem, odds.safe, shape, LayoutCounter(Budget(limit)))

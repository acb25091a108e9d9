"""The move that wins the most games, which is not always the safest one."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.solver.bits import Shape, first, indices
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.coin_tosses import Toss, coin_tosses
from minesweeper.solver.endgame import best_opening
from minesweeper.solver.lookahead import Lookahead
from minesweeper.solver.odds import Counter, Odds, solve
from minesweeper.solver.position import Position
from minesweeper.solver.puzzle import Puzzle

ENDGAME_LIMIT, LOOKAHEAD_LIMIT = 700_000, 250_000  # see budget.py
ENDGAME_LAYOUTS = 2_000
ENDGAME_CELLS = 200  # the search goes a level deeper for each
# With a safe cell on offer the search only tells the chance of winning, so it is worth less work.
ENDGAME_LAYOUTS_IF_SAFE = 250


class BestMove(NamedTuple):
    cell: Cell
    risk: Fraction
    win_chance: Fraction | None  # with perfect play, if the game was searched to its end


def best_move(view: Sequence[str], mines: int) -> BestMove:
    """A safe cell of `view` if there is any, and otherwise the best guess.

    A view always gets the same answer. The errors are those of `mine_odds`, and ValueError if
    every hidden cell is a mine.
    """
    position = Position(view, mines)
    return choose(position.shape, *solve(position, Budget()))[0]


def choose(shape: Shape, puzzle: Puzzle, odds: Odds) -> tuple[BestMove, bool]:
    """The best move, and whether it is part of a coin toss that no other move can avoid."""
    cells = odds.safe | (puzzle.undecided & ~odds.mines)
    if not cells:
        raise ValueError("this view has no cell left to open")
    puzzle = puzzle.assuming(mines=odds.mines)
    counter = Counter(Budget(LOOKAHEAD_LIMIT))
    tosses: list[Toss] = []
    if not odds.safe:
        with suppress(TooComplexError):
            tosses += coin_tosses(puzzle, shape, counter)
    # If a cell is a mine only in layouts that are lost anyway, opening it at once is free.
    forced = [
        index
        for toss in tosses
        for index in indices(toss.cells)
        if odds.risk(index) == Fraction(toss.doomed, odds.layouts)
    ]

    searched = _search(puzzle._replace(undecided=cells), odds, shape)
    # A true 50/50 is always among the best moves, and it is the one that is easiest to explain.
    if forced and (not searched or odds.risk(forced[0]) == Fraction(1, 2)):
        index = forced[0]
    elif searched:
        index = searched[0]
    elif odds.safe:
        index = first(odds.safe)
    else:
        index = Lookahead(puzzle, odds, shape, counter).best_guess(tosses)
    win_chance = Fraction(searched[1], odds.layouts) if searched else None
    return BestMove(shape.cell(index), odds.risk(index), win_chance), index in forced


def _search(puzzle: Puzzle, odds: Odds, shape: Shape) -> tuple[int, int] | None:
    most = ENDGAME_LAYOUTS_IF_SAFE if odds.safe else ENDGAME_LAYOUTS
    if odds.layouts <= most and puzzle.undecided.bit_count() <= ENDGAME_CELLS:
        with suppress(TooComplexError):
            return best_opening(puzzle, odds.safe, shape, Counter(Budget(ENDGAME_LIMIT)))
    return None

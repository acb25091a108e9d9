"""What could be known in a game, as data: a hint, or the verdict on a loss."""

from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell, View
from minesweeper.game import Game
from minesweeper.solver.hints import Hint, Rule, hint


class Judgement(NamedTuple):
    view: View
    hint: Hint | None  # None where a safe start needs no reasoning
    cell: Cell  # the move to make, or the one that should have been made
    risk_taken: Fraction | None = None  # by a losing move, if the odds had to be counted


def judge(game: Game) -> Judgement:
    """The best move now, or just before the loss."""
    view = game.view_before_loss()
    if game.layout is None:
        return Judgement(view, None, game.level.centre)
    advice = hint(view, game.level.mines)
    unproved = advice.reason.rule in (Rule.GUESS, Rule.ESTIMATE)
    if unproved and game.start and not game.is_open(game.start):  # a retry told the player of it
        return Judgement(view, None, game.start)
    exploded = game.board.exploded
    return Judgement(view, advice, advice.cell, advice.odds.get(exploded) if exploded else None)

"""Minesweeper logic: exact odds, hints, and boards that need no guess. Read bits.py first."""

from minesweeper.layouts import TooDenseError
from minesweeper.solver.budget import TooComplexError
from minesweeper.solver.no_guess import no_guess_board
from minesweeper.solver.odds import mine_odds

__all__ = ["TooComplexError", "TooDenseError", "mine_odds", "no_guess_board"]

"""Minesweeper logic. Its answers are data, with no wording.

Read bits.py first, which names the bit tricks. Then each of these stands on the files before it:

    mine_odds       position, frontier, odds
    best_move       endgame, coin_tosses, lookahead, guessing
    no_guess_board  no_guess
"""

from minesweeper.solver.budget import TooComplexError
from minesweeper.solver.guessing import best_move
from minesweeper.solver.no_guess import TooDenseError, no_guess_board
from minesweeper.solver.odds import mine_odds

__all__ = ["TooComplexError", "TooDenseError", "best_move", "mine_odds", "no_guess_board"]

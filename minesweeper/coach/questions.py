"""The coach's conclusions, as data. Where a cell is certain, the answer is its Reason.

These types and functions are for the rest: what to guess, how risky a cell is, and whether a guess
that lost was fair.
"""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.coach.explainer import Explainer
from minesweeper.solver.guessing import choose, second_opinion


class Chance(NamedTuple):
    cell: Cell
    risk: Fraction


class Merit(Enum):
    """What makes a guess the best."""

    SAFEST = auto()
    COIN_TOSS = auto()
    # Why it is better than a safer one.
    WINS_MORE = auto()
    MUST_BE_RISKED = auto()
    TELLS_MORE = auto()


class Guess(NamedTuple):
    best: Chance
    merit: Merit
    safest: Chance
    win_chance: Fraction | None


class Risk(NamedTuple):
    own: Chance
    safest: Chance
    is_coin_toss: bool  # a 50/50 that nothing can ever settle


class Luck(NamedTuple):
    """A guess that lost, when no cell was safe."""

    own: Chance
    is_fair: bool  # False too if there was no time to find out
    better: Chance | None = None


def best_guess(explainer: Explainer) -> Guess:
    assert explainer.solution
    (cell, risk, win_chance), is_forced = choose(explainer.solution)
    safest = _chance(explainer, explainer.least_risky())
    if risk == Fraction(1, 2) and (is_forced or risk == safest.risk):
        merit = Merit.COIN_TOSS
    elif risk == safest.risk:
        merit = Merit.SAFEST
    elif is_forced:
        merit = Merit.MUST_BE_RISKED
    else:
        merit = Merit.WINS_MORE if win_chance else Merit.TELLS_MORE
    return Guess(Chance(cell, risk), merit, safest, win_chance)


def risk_of(explainer: Explainer, cell: Cell) -> Risk:
    safest = _chance(explainer, explainer.least_risky())
    return Risk(_chance(explainer, cell), safest, explainer.is_coin_toss(cell))


def luck_of(explainer: Explainer, cell: Cell) -> Luck:
    """A guess is blamed only if another was both safer and better."""
    assert explainer.solution
    own = _chance(explainer, cell)
    if own.risk == explainer.risk(explainer.least_risky()):
        return Luck(own, is_fair=True)
    if (other := second_opinion(explainer.solution, cell)) is None:
        return Luck(own, is_fair=False)
    if explainer.risk(other) < own.risk:
        return Luck(own, is_fair=False, better=_chance(explainer, other))
    return Luck(own, is_fair=True)


def _chance(explainer: Explainer, cell: Cell) -> Chance:
    return Chance(cell, explainer.risk(cell))

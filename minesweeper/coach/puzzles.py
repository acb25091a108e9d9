"""A puzzle is a view and a mine total, in which the player names a cell that logic proves safe.

Here are the puzzles of a review. Those of the drills are in drills.py.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.board import Cell, View
from minesweeper.coach.explainer import Explainer, Judgement
from minesweeper.coach.phrases import percent
from minesweeper.coach.reasons import Cells, Reason, Sharing
from minesweeper.game import Game, Move
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.odds import solve
from minesweeper.solver.position import Position
from minesweeper.words.message import NOTHING, Message
from minesweeper.words.naming import cell_name

MISTAKES = {Judgement.SURE_MINE, Judgement.NEEDLESS}


class Result(Enum):
    """Of the first try at a puzzle."""

    ACED = auto()
    AFTER_A_TIP = auto()
    MISSED = auto()  # or given away by a hint, or skipped


class Puzzle(NamedTuple):
    view: View
    total: int
    flags: Cells = frozenset()
    story: Message = NOTHING  # where it comes from, which is said once
    played: Cell | None = None  # in a review, the move that the player made here
    drill: str = ""
    model: Reason | None = None  # the answer that shows the drill's pattern


class Review(NamedTuple):
    puzzles: list[Puzzle]
    passed_over: int  # moves that were too tangled to judge


def review_of(game: Game, budget_for: Callable[[int], Budget]) -> Review:
    """Each move that ran a risk while some cell was safe, as the game stood just before it.

    Such moves in a row that overlooked the same cell are one puzzle, but one that lost the game has
    its own. `budget_for` is given the number of a move, and returns the work that it may take.
    """
    puzzles, passed_over = [], 0
    then, proved_safe, overlooked = game.retry(), Cells(), Cells()
    for number, move in enumerate(game.moves):
        # A cell that was safe once is safe for good, which spares most moves a count of their own.
        if not proved_safe.issuperset(opened := then.cells_opened_by(move)):
            view, total = then.board.view(), game.level.mines
            try:
                solution = solve(Position(view, total), budget_for(number))
            except TooComplexError:
                passed_over += 1
            else:
                explainer = Explainer(view, total, solution)
                proved_safe = explainer.safe
                is_news = game.board.exploded in opened or proved_safe.isdisjoint(overlooked)
                if proved_safe and is_news and MISTAKES.intersection(map(explainer.judge, opened)):
                    overlooked, story = proved_safe, _what_was_played(then, move, explainer)
                    puzzles.append(Puzzle(view, total, frozenset(then.flags), story, move.cell))
        then.play(move)
    return Review(puzzles, passed_over)


def drill_for(reason: Reason) -> str:
    """The drill that teaches this reason, or the mine behind it if that is the harder part."""
    if reason.is_one_number:
        return drill_for(reason.rests_on) if reason.rests_on else "basic"
    if reason.uses_total:
        return "count"
    if not reason.pattern and isinstance(reason.argument, Sharing) and len(reason.needs) == 2:
        fewer, more = sorted(need.missing for need in reason.needs)
        return "basic" if not fewer else "1-1" if fewer == more else "1-2"  # a 2-2 works like a 1-1
    return reason.pattern or "hard"


def _what_was_played(then: Game, move: Move, explainer: Explainer) -> Message:
    name = cell_name(move.cell, then.level.size)
    if then.is_open(move.cell):
        text = Message(
            "Here you chorded {name}, trusting flags that were not proved.",
            "当时你在 {name} 快速翻开，但那里的旗并不可靠。",
        )
        return text(name=name)
    text = Message(
        "Here you opened {name}, which had a risk of {risk}.",
        "当时你翻开了 {name}，它是雷的概率为 {risk}。",
    )
    return text(name=name, risk=percent(explainer.risk(move.cell)))

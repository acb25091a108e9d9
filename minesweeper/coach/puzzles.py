"""A puzzle is a view and a mine total, in which the player names a cell that logic proves safe.

Puzzles come from a Source. The review of a game and a pasted position are here, and the drills are
in drills.py.
"""

from collections.abc import Callable, Iterator
from itertools import repeat
from typing import NamedTuple

from minesweeper.board import Cell, View
from minesweeper.coach.explainer import explainer_of
from minesweeper.coach.phrases import percent
from minesweeper.coach.reasons import Cells, Reason, Sharing
from minesweeper.game import Game, Move
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.coin_tosses import is_coin_toss
from minesweeper.solver.odds import Solution, solve
from minesweeper.solver.position import Position
from minesweeper.words.message import NOTHING, SPACE, Message, plural
from minesweeper.words.naming import cell_name, way_name


class Puzzle(NamedTuple):
    view: View
    total: int
    flags: Cells = frozenset()
    story: Message = NOTHING  # where it comes from, or what it is to teach
    drill: str = ""
    played: Cell | None = None  # in a review, the move that the player made here


class Source:
    """Deals the puzzles that it is given, in order."""

    def __init__(self, puzzles: Iterator[Puzzle], count: int | None = None) -> None:
        self.puzzles, self.count = puzzles, count
        self.results: list[tuple[str, bool]] = []  # each puzzle's drill, and whether it was aced

    def remark(self, reason: Reason) -> list[Message]:
        """What to add once a puzzle is solved."""
        return []

    def summary(self) -> Message | None:
        """What to say on leaving."""
        return None


class Review(Source):
    """A game's needless guesses. Those in a row that overlooked the same cell are one puzzle.

    `budget_for` is given the number of a move, and returns the work that judging it may take.
    A move that would take more is passed over.
    """

    def __init__(self, game: Game, budget_for: Callable[[int], Budget]) -> None:
        puzzles, overlooked = [], 0
        for then, move, solution in _needless_guesses(game, budget_for):
            if not solution.odds.safe & overlooked:
                overlooked, story = solution.odds.safe, _what_was_played(then, move, solution)
                view, flags = then.board.view(), frozenset(then.flags)
                puzzles.append(Puzzle(view, game.level.mines, flags, story, played=move.cell))
        super().__init__(iter(puzzles), len(puzzles))

    def remark(self, reason: Reason) -> list[Message]:
        drill = drill_for(reason)
        practise = Message(
            "To practise: minesweeper --drill {drill}", "练习: minesweeper --drill {drill}"
        )
        if reason.pattern:  # the answer has just named it
            return [practise(drill=drill)]
        took = Message("That took {name}.", "这一题的解法：{name}。")
        return [SPACE.join([took(name=way_name(drill)), practise(drill=drill)])]

    def summary(self) -> Message:
        if not self.count:
            return Message(
                "Nothing to review: no move ran a risk that the numbers could have spared you.",
                "不用复盘：这一局没有哪次冒险是靠推理就能避开的。",
            )
        text = Message(
            "Review: {right} of {count} right at the first try.",
            "复盘: {count} 题中有 {right} 题一次答对。",
        )
        return text(right=sum(is_aced for _, is_aced in self.results), count=self.count)


class Pasted(Source):
    """One position, which stays for as long as the player likes. `read` says what the file held."""

    def __init__(self, view: View, total: int, flags: Cells, read: Message) -> None:
        explainer = explainer_of(view, total)
        if not explainer.solution:
            outlook = Message(
                "It is too tangled to count, so advice uses only single numbers and pairs.",
                "雷的分布多得数不完，只能用一两个数字来推。",
            )
        elif explainer.safe:
            outlook = Message("Logic proves {count} cell{s} safe.", "可以推出 {count} 格是安全的。")
            outlook = outlook(count=len(explainer.safe), s=plural(len(explainer.safe)))
        else:
            outlook = Message(
                "No cell is sure to be safe, so it is time to guess.",
                "没有确定安全的格子，该猜了。",
            )
        super().__init__(repeat(Puzzle(view, total, flags, SPACE.join([read, outlook]))), count=1)


def drill_for(reason: Reason) -> str:
    """The drill that teaches this reason, or the mine behind it if that is the harder part."""
    if reason.is_one_number:
        return drill_for(reason.rests_on) if reason.rests_on else "basic"
    if reason.uses_total:
        return "count"
    if not reason.pattern and isinstance(reason.argument, Sharing) and len(reason.numbers) == 2:
        fewer, more = sorted(need.missing for need in reason.argument.needs)
        return "basic" if not fewer else "1-1" if fewer == more else "1-2"  # a 2-2 works like a 1-1
    return reason.pattern or "hard"


def _needless_guesses(
    game: Game, budget_for: Callable[[int], Budget]
) -> Iterator[tuple[Game, Move, Solution]]:
    """Each move that ran a risk while some cell was safe, with the game as it stood just before."""
    then, proved_safe = game.retry(), set[Cell]()
    for number, move in enumerate(game.moves):
        # A cell that was safe once is safe for good, which spares most moves a count of their own.
        if not proved_safe.issuperset(opened := then.cells_opened_by(move)):
            try:
                solution = solve(Position(then.board.view(), game.level.mines), budget_for(number))
            except TooComplexError:
                pass
            else:
                proved_safe = set(solution.shape.cells(solution.odds.safe))
                risked = [cell for cell in opened if cell not in proved_safe]
                if proved_safe and not all(is_coin_toss(solution, c) for c in risked):
                    yield then, move, solution
        then.play(move)


def _what_was_played(then: Game, move: Move, solution: Solution) -> Message:
    name, risk = cell_name(move.cell, then.level), solution.odds.risk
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
    return text(name=name, risk=percent(risk(solution.shape.index(move.cell))))

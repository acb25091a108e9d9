"""Advice in a game, where a few things are known that the view does not show.

The first move may be safe, on a retry the old first move still is, and after a loss the whole board
is in sight. Everything else is left to the Coach.
"""

from minesweeper.board import Cell
from minesweeper.coach import tips, verdicts
from minesweeper.coach.answers import BECAUSE, CELL, HINT, IS_SAFE, Coach, open_cell
from minesweeper.coach.explainer import explainer_of
from minesweeper.coach.notes import UNFLAG_FIRST
from minesweeper.coach.phrases import FULL_STOP
from minesweeper.coach.puzzles import review_of
from minesweeper.coach.verdicts import Verdict
from minesweeper.game import Game, can_start
from minesweeper.levels import CLASSIC, LEVELS
from minesweeper.solver.budget import Budget
from minesweeper.words.message import NOTHING, SPACE, Advice, Mention, Message, Role
from minesweeper.words.naming import typed_mention

EXPERT = LEVELS["expert"]
QUICK_REVIEW_LIMIT = 150_000  # see budget.py


def tip(game: Game) -> Advice:
    if game.layout is None:
        text = Message(
            "open any cell. The first move never hits a mine here.",
            "随便翻开一格，这里的第一步不会踩雷。",
        )
    elif _hidden_start(game):
        text = Message(
            "this board's first move was safe, and still is.", "本局原来的第一步仍然是安全的。"
        )
    else:
        return tips.tip(_coach(game))
    return Advice(NOTHING.join([tips.TIP, text]))


def hint(game: Game) -> Advice:
    if start := _hidden_start(game):
        return _safe_start(game, start, HINT)
    if game.layout:
        return _coach(game).hint()
    level = game.level
    cells = [level.centre, (0, 0), (level.rows - 1, level.cols - 1)]
    cells.sort(key=lambda cell: cell in game.flags)
    for cell in cells[:2]:  # only two, since a no-guess board that is refused takes a while
        if can_start(level, game.seed, cell):
            return _safe_start(game, cell, HINT)
    return Advice(
        Message(
            "No no-guess board starts at the centre or the corner here. n tries another.",
            "从中央或角上开始都找不到无猜局。可以用 n 换一局。",
        )
    )


def about(game: Game, cell: Cell) -> Advice:
    if game.is_open(cell):
        return open_cell(game.board.view(), cell, game.flags)
    if game.layout is None or cell == game.start:
        return _safe_start(game, cell, CELL)
    return _coach(game).about(cell, known_safe=_hidden_start(game))


def verdict(game: Game) -> Verdict:
    mine, last = game.board.exploded, game.moves[-1].cell
    assert mine
    if last != mine:
        flag = min(game.flags.intersection(game.board.neighbours(*last)) - game.board.mines)
        text = Message(
            "That chord trusted the flag at {flag}, which was wrong.",
            "{flag} 处的旗插错了，所以快速翻开时踩到了雷。",
        )
        return Verdict.of(text(flag=Mention(flag)), blames=True)
    if game.level == CLASSIC and sum(not move.flag for move in game.moves) == 1:
        text = Message(
            "Bad luck: the first move can hit a mine. With --level beginner it never does.",
            "运气不好：和原版一样，第一步也可能踩雷。用 --level beginner 就不会。",
        )
        return Verdict.of(text)
    if start := _hidden_start(game):
        claim = verdicts.WAS_A_GUESS(mine=Mention(mine), safe=Mention(start, Role.SAFE))
        return Verdict.of(FULL_STOP(claim=claim), _safe_start(game, start, NOTHING), blames=True)
    return verdicts.verdict(_coach(game), mine)


def puzzles_to_review(game: Game) -> int | None:
    """None if the player would have to wait for the count."""
    if game.level.rows * game.level.cols > EXPERT.rows * EXPERT.cols:
        return None
    budget = Budget(QUICK_REVIEW_LIMIT)
    puzzles, passed_over = review_of(game, lambda _: budget)
    return None if passed_over else len(puzzles)


def _coach(game: Game) -> Coach:
    return Coach(explainer_of(game.view_before_loss(), game.level.mines), game.flags)


def _hidden_start(game: Game) -> Cell | None:
    """After a retry, the player has been told that this cell is safe."""
    return game.start if game.start and not game.is_open(game.start) else None


def _safe_start(game: Game, cell: Cell, start: Message) -> Advice:
    why = Message("the mines are laid to keep clear of this first move", "布雷时会避开这第一步")
    text = BECAUSE(start=start, claim=IS_SAFE(name=typed_mention(cell, game.level.size)), why=why)
    text = SPACE.join([text, UNFLAG_FIRST]) if cell in game.flags else text
    return Advice(text, {cell: Role.SAFE}, cell)

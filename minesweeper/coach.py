"""What there is to tell a player, as data: a tip, a hint, one cell's story, or a verdict."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell, neighbours
from minesweeper.game import Game, can_start
from minesweeper.layouts import CLASSIC
from minesweeper.solver.explainer import Explainer, Reason


class Kind(Enum):
    TIP = auto()
    TIP_START = auto()
    TIP_RETRY = auto()
    TIP_GUESS = auto()
    TIP_UNCLEAR = auto()

    SAFE = auto()
    SAFE_START = auto()
    NO_START = auto()
    GUESS = auto()
    COIN_TOSS = auto()
    # Why a guess is better than a safer one.
    WINS_MORE = auto()
    WILL_NOT_WAIT = auto()
    TELLS_MORE = auto()
    ESTIMATE = auto()

    CELL_SAFE = auto()
    CELL_START = auto()
    CELL_MINE = auto()
    CELL_NEEDLESS = auto()  # a guess, while another cell is safe
    CELL_RISKY = auto()
    CELL_LEAST_RISKY = auto()
    CELL_UNCLEAR = auto()

    WRONG_FLAG = auto()
    FIRST_MOVE = auto()
    KNOWN_MINE = auto()
    MISSED_SAFE = auto()
    MISSED_START = auto()
    BAD_LUCK = auto()
    NEEDLESS_RISK = auto()
    UNCLEAR = auto()


class Answer(NamedTuple):
    kind: Kind
    cell: Cell | None = None
    reason: Reason | None = None
    risk: Fraction | None = None
    other: Cell | None = None  # a second cell, to compare with the first
    other_risk: Fraction | None = None
    win_chance: Fraction | None = None


def hint(game: Game) -> Answer:
    if game.layout is None:
        starts = (cell for cell in _first_moves(game) if can_start(game.level, game.seed, cell))
        start = next(starts, None)
        return Answer(Kind.SAFE_START, start) if start else Answer(Kind.NO_START)
    return _best(game, _explainer(game))


def tip(game: Game) -> Answer:
    if game.layout is None:
        return Answer(Kind.TIP_START)
    explainer = _explainer(game)
    if reason := explainer.easiest_safe_cell():
        return Answer(Kind.TIP, reason=reason)
    if _start_is_hidden(game):
        return Answer(Kind.TIP_RETRY)
    return Answer(Kind.TIP_GUESS if explainer.is_counted else Kind.TIP_UNCLEAR)


def ask(game: Game, cell: Cell) -> Answer:
    """About a hidden cell."""
    if game.layout is None or cell == game.start:
        return Answer(Kind.CELL_START, cell)
    explainer = _explainer(game)
    if reason := explainer.why(cell):
        return Answer(Kind.CELL_MINE if reason.is_mine else Kind.CELL_SAFE, cell, reason)
    if (risk := explainer.risk(cell)) is None:
        return Answer(Kind.CELL_UNCLEAR, cell)
    if explainer.has_safe_cell or _start_is_hidden(game):
        return Answer(Kind.CELL_NEEDLESS, cell, risk=risk)
    safest = explainer.least_risky()
    if explainer.risk(safest) == risk:
        return Answer(Kind.CELL_LEAST_RISKY, cell, risk=risk)
    return Answer(Kind.CELL_RISKY, cell, None, risk, safest, explainer.risk(safest))


def verdict(game: Game) -> Answer:
    """What could be known about the mine that was hit."""
    mine, last = game.board.exploded, game.moves[-1].cell
    assert mine
    if last != mine:  # a chord
        flags = game.flags.intersection(neighbours(*last, game.level.rows, game.level.cols))
        return Answer(Kind.WRONG_FLAG, mine, other=min(flags - game.board.mines))
    if game.level == CLASSIC and sum(not move.flag for move in game.moves) == 1:
        return Answer(Kind.FIRST_MOVE, mine)
    explainer = _explainer(game)
    if reason := explainer.why(mine):
        return Answer(Kind.KNOWN_MINE, mine, reason)

    best, risk = _best(game, explainer), explainer.risk(mine)
    if best.kind is Kind.SAFE_START:
        kind = Kind.MISSED_START
    elif best.kind is Kind.SAFE:
        kind = Kind.MISSED_SAFE
    elif risk is None or best.risk is None:
        kind = Kind.UNCLEAR
    else:
        kind = Kind.NEEDLESS_RISK if risk > best.risk else Kind.BAD_LUCK
    return Answer(kind, mine, best.reason, risk, best.cell, best.risk)


def _explainer(game: Game) -> Explainer:
    return Explainer(game.view_before_loss(), game.level.mines, game.flags)


def _best(game: Game, explainer: Explainer) -> Answer:
    if reason := explainer.easiest_safe_cell():
        return Answer(Kind.SAFE, reason.cell, reason)
    if _start_is_hidden(game):
        return Answer(Kind.SAFE_START, game.start)
    safest = explainer.least_risky()
    if not (guess := explainer.best_guess()):
        return Answer(Kind.ESTIMATE, safest)
    (cell, risk, win_chance), is_forced = guess
    least = explainer.risk(safest)
    answer = Answer(Kind.GUESS, cell, risk=risk, win_chance=win_chance)
    if risk == Fraction(1, 2) and (is_forced or least == risk):
        return answer._replace(kind=Kind.COIN_TOSS)
    if risk == least:
        return answer
    kind = Kind.WILL_NOT_WAIT if is_forced else Kind.WINS_MORE if win_chance else Kind.TELLS_MORE
    return answer._replace(kind=kind, other=safest, other_risk=least)


def _start_is_hidden(game: Game) -> bool:
    """As it is after a retry, which tells the player that the start is safe."""
    return game.start is not None and not game.is_open(game.start)


def _first_moves(game: Game) -> list[Cell]:
    """Only a few, since a no-guess board that is refused takes a while."""
    level = game.level
    cells = [level.centre, (0, 0), (level.rows - 1, level.cols - 1)]
    return sorted(cells, key=lambda cell: cell in game.flags)[:2]

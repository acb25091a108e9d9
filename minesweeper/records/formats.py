"""Saved games and scores as JSON. Nothing read is trusted: any fault raises ValueError.

Each file is an object with `"version": 2`, and tests/data has samples. A game also has:

    id           tells it from other games
    level        an object: rows, cols, mines, safe_start, no_guess
    seed         the seed that it was dealt with
    board_file   the path given to --board, or null
    layout       a list of [row, col] mines, or null until they are laid
    start        the first move, if the mines were laid around it, or null
    moves        each is ["open" or "flag", row, col]
    retried      whether the mines stay put if the first move is undone
    aid          why a result would not count (see Aid), or null
    cursor       whether it was played with --cursor
    seconds      the time so far

scores.json has `levels`, which maps a name such as `expert no-guess` or `20x10/30` to `wins`,
`losses` and `best`, in seconds or null.

Version 1 had `ranked` in place of `aid`, and no `cursor` or `losses`. Such a file opens as it is,
and becomes version 2 when it is next saved.
"""

from typing import Any, NamedTuple, TypeVar

from minesweeper.attempt import Aid, Attempt, Setup
from minesweeper.board import Cell, Status
from minesweeper.game import Game, Move
from minesweeper.levels import LONGEST_SIDE, Layout, Level
from minesweeper.records.files import Json

T = TypeVar("T")

LONGEST_TIME = 10**10  # seconds


class Score(NamedTuple):
    wins: int = 0
    losses: int = 0
    best: float | None = None  # seconds

    def is_beaten_by(self, seconds: float) -> bool:
        return self.best is None or round(seconds, 3) < self.best

    def after(self, result: Status, seconds: float) -> "Score":
        if result is Status.LOST:
            return self._replace(losses=self.losses + 1)
        best = round(seconds, 3) if self.is_beaten_by(seconds) else self.best
        return Score(self.wins + 1, self.losses, best)


def game_to_json(saved: Attempt) -> Json:
    game = saved.game
    return {
        "id": saved.id,
        "level": game.level._asdict(),
        "seed": game.seed,
        "board_file": saved.setup.board_file,
        "layout": sorted(game.layout.mines) if game.layout else None,
        "start": game.start,
        "moves": [["flag" if move.flag else "open", *move.cell] for move in game.moves],
        "retried": game.retried,
        "aid": saved.aid and saved.aid.value,
        "cursor": saved.setup.cursor,
        "seconds": round(saved.seconds, 3),
    }


def game_from_json(data: Json) -> Attempt:
    if data["version"] == 1:
        data = _game_from_version_1(data)
    level = _level(_typed(data.get("level"), dict))
    moves = [_move(move, level) for move in _typed(data.get("moves"), list)]
    board_file = data.get("board_file")
    if data.get("layout") is None:
        layout = None
        _require(level.safe_start and all(move.flag for move in moves))
    else:
        mines = frozenset(_cell(cell, level) for cell in _typed(data["layout"], list))
        layout = Layout(mines, None if data.get("start") is None else _cell(data["start"], level))
        _require(len(mines) == level.mines and layout.start not in mines)
    _require(board_file is None or (type(board_file) is str and not level.safe_start))

    seed, retried = _typed(data.get("seed"), int), _typed(data.get("retried"), bool)
    game = Game(level, seed, layout, moves, retried)
    _require(game.moves == moves and game.status is Status.PLAYING)
    cursor = _typed(data.get("cursor"), bool)
    setup = Setup(level, board_file, None if board_file is None else layout, cursor=cursor)
    saved = Attempt(setup, game)
    saved.id, saved.seconds = _typed(data.get("id"), str), _seconds(data.get("seconds"))
    saved.aid = None if data.get("aid") is None else Aid(data["aid"])
    return saved


def scores_to_json(scores: dict[Level, Score]) -> Json:
    return {"levels": {level.key: score._asdict() for level, score in scores.items()}}


def scores_from_json(data: Json) -> dict[Level, Score]:
    scores = {}
    for key, score in _typed(data.get("levels"), dict).items():
        wins = _typed(_typed(score, dict).get("wins"), int)
        losses = 0 if data["version"] == 1 else _typed(score.get("losses"), int)
        _require(0 <= wins < 2**63 and 0 <= losses < 2**63)
        best = _seconds(score.get("best")) if wins else None
        scores[Level.from_key(key)] = Score(wins, losses, best)
    return scores


def _game_from_version_1(data: Json) -> Json:
    """It said only whether a win would count, and not why or in which front end."""
    aid = Aid.BOARD_FILE if data.get("board_file") else Aid.UNKNOWN
    return data | {"aid": None if _typed(data.get("ranked"), bool) else aid.value, "cursor": False}


def _level(data: Json) -> Level:
    rows, cols, mines = (_typed(data.get(key), int) for key in ("rows", "cols", "mines"))
    _require(0 < rows <= LONGEST_SIDE and 0 < cols <= LONGEST_SIDE and 0 < mines < rows * cols)
    safe_start, no_guess = (_typed(data.get(key), bool) for key in ("safe_start", "no_guess"))
    return Level(rows, cols, mines, safe_start, no_guess)


def _move(value: Any, level: Level) -> Move:
    kind, *cell = _typed(value, list)
    _require(kind in ("open", "flag"))
    return Move(_cell(cell, level), flag=kind == "flag")


def _cell(value: Any, level: Level) -> Cell:
    row, col = (_typed(number, int) for number in _typed(value, list))
    _require(level.holds((row, col)))
    return row, col


def _seconds(value: Any) -> float:
    _require(type(value) in (int, float) and 0 <= value < LONGEST_TIME)  # NaN fails this too
    return float(value)


def _typed(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:  # not isinstance, which takes true for a number
        raise ValueError(f"expected {kind.__name__}")
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a possible value")

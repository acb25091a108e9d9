"""One go at a board: its game, its id, its clock, and whether a win would count."""

import os
from enum import Enum
from typing import NamedTuple

from minesweeper.board import Status
from minesweeper.game import Game, Move
from minesweeper.levels import CLASSIC, Layout, Level


class Aid(Enum):
    """Why a result would not count: something could have told the player where the mines are."""

    HINT = "hint"
    UNDO = "undo"
    RETRY = "retry"
    SEED = "seed"
    BOARD_FILE = "board"
    UNKNOWN = "unknown"  # a version 1 save did not say which


class Setup(NamedTuple):
    """A kind of game. The next game is of the same kind as the last."""

    level: Level
    board_file: str | None = None
    layout: Layout | None = None  # the board file's
    seeded: bool = False
    cursor: bool = False  # only noted in the save, so that --resume comes back the same way

    @property
    def is_classic(self) -> bool:
        return self.level == CLASSIC and self.board_file is None


class Attempt:
    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup, self.game = setup, game
        self.id = os.urandom(8).hex()  # tells this game's save from those of others
        self.aid = Aid.SEED if setup.seeded else Aid.BOARD_FILE if setup.board_file else None
        self._took_help = False  # even if --seed or --board had already cost the ranking
        self.seconds = 0.0
        self._running_since: float | None = None

    @property
    def was_helped(self) -> bool:
        """Whether the player has done something that costs the ranking."""
        return self._took_help or self.aid not in (None, Aid.SEED, Aid.BOARD_FILE)

    def tick(self, now: float, *, in_view: bool = True) -> None:
        """Bring `seconds` up to date, and start or stop the clock as the game now stands."""
        if self._running_since is not None:
            self.seconds += now - self._running_since
        running = in_view and self.game.status is Status.PLAYING and not self.game.untouched
        self._running_since = now if running else None

    def use(self, aid: Aid) -> None:
        """Until a cell is open there is nothing to give away, so help is free."""
        if not self.game.untouched:
            self.aid, self._took_help = self.aid or aid, True

    def undo(self) -> Move:
        if not self.game.moves[-1].flag:
            self.use(Aid.UNDO)
        return self.game.undo()

    def retry(self) -> "Attempt":
        """A new go at the same mines. With its first open cell it replaces this one's save."""
        again = Attempt(self.setup, self.game.retry())
        again.id, again.aid = self.id, self.aid or (None if self.game.untouched else Aid.RETRY)
        again._took_help = self._took_help or not self.game.untouched
        return again

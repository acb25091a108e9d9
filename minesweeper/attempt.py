"""One go at a board: its game, its id, its clock, and whether a win would count."""

import os
from typing import NamedTuple

from minesweeper.board import Status
from minesweeper.game import Game
from minesweeper.layouts import Layout, Level


class Setup(NamedTuple):
    """A kind of game. The next game is of the same kind as the last."""

    level: Level
    board_file: str | None = None
    layout: Layout | None = None  # the board file's
    seeded: bool = False


class Attempt:
    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup, self.game = setup, game
        self.id = os.urandom(8).hex()  # tells this game's save from those of others
        self.ranked = not setup.seeded and setup.board_file is None
        self.seconds = 0.0
        self._running_since: float | None = None

    def tick(self, now: float, *, in_view: bool = True) -> None:
        """Bring `seconds` up to date, and start or stop the clock as the game now stands."""
        if self._running_since is not None:
            self.seconds += now - self._running_since
        begun = self.game.moves or self._running_since is not None or self.seconds
        running = in_view and begun and self.game.status is Status.PLAYING
        self._running_since = now if running else None

    def retry(self) -> "Attempt":
        """A new go at the same mines, which takes this one's place among the saves."""
        again = Attempt(self.setup, self.game.retry())
        again.id, again.ranked = self.id, False
        return again

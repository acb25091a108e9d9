"""The second front end: keys and clicks become the same moves that cli.py reads as text."""

import time

from minesweeper.board import Cell, Status
from minesweeper.game import Move
from minesweeper.session import Session
from minesweeper.ui import messages
from minesweeper.ui.commands import Action
from minesweeper.ui.full_screen import FullScreen
from minesweeper.ui.keys import Click, Key, KeyDecoder
from minesweeper.ui.terminal import END_OF_INPUT, Terminal, system
from minesweeper.ui.text import InputError
from minesweeper.ui.viewport import MARGIN, Viewport

# How often to glance at the clock and the window's size. Windows has no signal for a resize.
TICK = 0.1

STEPS = {
    **dict.fromkeys(["up", "w", "k"], (-1, 0)),
    **dict.fromkeys(["down", "s", "j"], (1, 0)),
    **dict.fromkeys(["left", "a", "h"], (0, -1)),
    **dict.fromkeys(["right", "d", "l"], (0, 1)),
}
OPEN_KEYS = (" ", "\n", "\r")
ACTIONS = {"u": Action.UNDO, "r": Action.RETRY, "n": Action.NEW, "i": Action.HINT, "?": Action.HELP}


class CursorGame:
    def __init__(self, session: Session, terminal: Terminal) -> None:
        if not (terminal.interactive and terminal.has_escapes):
            raise InputError(messages.NEEDS_TERMINAL)
        self._session, self._terminal = session, terminal
        self._screen, self._viewport = FullScreen(terminal), Viewport()
        game = session.game
        self._cursor: Cell = game.moves[-1].cell if game.moves else game.level.centre
        self._margin = MARGIN
        self._drawn_look = terminal.look()
        self._drawn_second: int | None = None  # the clock on the screen; None asks for a redraw

    def play(self) -> None:
        """Play game after game, until the player quits."""
        decoder = KeyDecoder()
        with self._screen.taken_over():
            while True:
                self._draw_if_changed()
                for key in decoder.feed(system.read_keys(TICK), time.monotonic()):
                    if key in ("q", "Q", END_OF_INPUT):
                        return
                    self._drawn_second = None
                    was_playing = self._playing
                    self._press(key)
                    if was_playing and not self._playing:
                        # Keys typed ahead must not dismiss the end screen unseen.
                        decoder.feed(system.read_keys(0), time.monotonic())
                        break

    def _draw_if_changed(self) -> None:
        look, second = self._terminal.look(), int(self._session.clock.seconds)
        if look != self._drawn_look:  # the window was resized
            self._screen.is_stale = True
        if self._screen.is_stale or second != self._drawn_second:
            lines = self._viewport.draw(self._session.scene(), look, self._cursor, self._margin)
            self._screen.paint(lines, self._viewport.place_of(self._cursor))
            self._drawn_look, self._drawn_second = look, second

    @property
    def _playing(self) -> bool:
        return self._session.game.status is Status.PLAYING

    def _press(self, key: Key) -> None:
        session = self._session
        session.close_help()
        if isinstance(key, Click):
            if self._playing and (cell := self._viewport.cell_at(key.line, key.column)):
                # No scrolling now, or a double click would land on two different cells.
                self._cursor, self._margin = cell, 0
                session.perform([Move(cell, flag=key.right)])
            return

        key = key.lower() if key.isascii() else ""
        if key in STEPS:
            beside = self._cursor[0] + STEPS[key][0], self._cursor[1] + STEPS[key][1]
            self._go_to(beside)
        elif not self._playing:
            if key in ("u", "r"):
                session.perform(ACTIONS[key])
            elif len(key) == 1:  # a character, and not some unknown sequence
                session.perform(Action.NEW)
        elif key in OPEN_KEYS or key == "f":
            session.perform([Move(self._cursor, flag=key == "f")])
        elif key in ACTIONS:
            session.perform(ACTIONS[key])
            self._go_to(session.note.cell or self._cursor)

    def _go_to(self, cell: Cell) -> None:
        if self._session.game.level.holds(cell):
            self._cursor, self._margin = cell, MARGIN

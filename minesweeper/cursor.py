"""The second front end: keys and clicks become the same moves that cli.py reads as text."""

from minesweeper.board import Cell
from minesweeper.display.scene import Look
from minesweeper.display.viewport import MARGIN, Viewport
from minesweeper.game import Move
from minesweeper.inputs.bindings import ACTIONS, OPEN_KEYS, STEPS
from minesweeper.session import Session
from minesweeper.terminal import END_OF_INPUT, Click, Console, Key
from minesweeper.words.message import Language

# How often to glance at the clock and the window's size. Windows has no signal for a resize.
TICK = 0.1


class CursorGame:
    def __init__(self, session: Session, console: Console, language: Language) -> None:
        self._session, self._console, self._language = session, console, language
        self._viewport = Viewport()
        game = session.game
        self._cursor: Cell = game.moves[-1].cell if game.moves else game.level.centre
        self._margin = MARGIN

    def play(self) -> None:
        """Play game after game, until the player quits."""
        session, console = self._session, self._console
        drawn_look = drawn_second = None
        with console.full_screen() as screen:
            while True:
                look = Look(self._language, console.has_colour, console.window())
                scene = session.scene()
                screen.is_stale |= look != drawn_look  # the window was resized
                if screen.is_stale or int(scene.attempt.seconds) != drawn_second:
                    lines = self._viewport.draw(scene, look, self._cursor, self._margin)
                    screen.paint(lines, self._viewport.place_of(self._cursor))
                    drawn_look, drawn_second = look, int(scene.attempt.seconds)
                for key in console.read_keys(TICK):
                    drawn_second, was_playing = None, session.is_playing
                    self._press(key)
                    if was_playing and not session.is_playing:
                        console.read_keys(0)  # keys typed ahead must not dismiss the end screen
                        break

    def _press(self, key: Key) -> None:
        session = self._session
        if session.note.is_pause:
            if key in (*OPEN_KEYS, "p", "q", END_OF_INPUT):
                session.perform(ACTIONS.get(key) or [])
            return
        session.show_board()
        if isinstance(key, Click):
            if session.is_playing and (cell := self._viewport.cell_at(key.line, key.column)):
                # No scrolling now, or a double click would land on two different cells.
                self._cursor, self._margin = cell, 0
                session.perform([Move(cell, flag=key.right)])
            return

        key = key.lower() if key.isascii() else ""
        action = ACTIONS.get(key)
        if key in STEPS:
            self._go_to((self._cursor[0] + STEPS[key][0], self._cursor[1] + STEPS[key][1]))
        elif not session.is_playing:
            if len(key) == 1:  # a character, and not some unknown sequence
                session.leave_end_screen(action)
        elif key in OPEN_KEYS or key == "f":
            session.perform([Move(self._cursor, flag=key == "f")])
        elif action:
            session.perform(action)
            self._go_to(session.note.cell or self._cursor)

    def _go_to(self, cell: Cell) -> None:
        if self._session.game.level.holds(cell):
            self._cursor, self._margin = cell, MARGIN

"""The second front end: keys and clicks become the same moves that cli.py reads as text."""

from minesweeper.board import Cell
from minesweeper.display.scene import Look, Mode
from minesweeper.display.viewport import MARGIN, Target, Viewport
from minesweeper.game import Move
from minesweeper.inputs.commands import (
    ACTION_KEYS,
    END_SCREEN_ACTIONS,
    LEVEL_KEYS,
    OPEN_KEYS,
    STEPS,
    Action,
    Command,
    Question,
)
from minesweeper.session import Session
from minesweeper.terminal import Click, Console, Key
from minesweeper.words.message import Language
from minesweeper.words.text import plain_forms

# How often to glance at the clock and the window's size. Windows has no signal for a resize.
TICK = 0.1
GRACE = 0.5  # seconds in which a key was meant for the game, and not for its end screen


class CursorLoop:
    def __init__(self, session: Session, console: Console, language: Language) -> None:
        self._session, self._console, self._language = session, console, language
        self._viewport = Viewport()
        self._cursor, self._margin = self._last_cell(), MARGIN
        self._pressed: tuple[str, Target] | None = None  # the button that is down, and on what
        self._ended_at = 0.0

    def play(self) -> None:
        """Play game after game, until the player quits."""
        console = self._console
        drawn_look = drawn_status = None
        with console.full_screen() as screen:
            while True:
                look = Look.of(console, self._language, cursor=True)
                scene = self._session.scene()
                screen.is_stale |= look != drawn_look  # the window was resized
                if screen.is_stale or scene.status != drawn_status:
                    lines = self._viewport.draw(scene, look, self._cursor, self._margin)
                    screen.paint(lines, self._viewport.place_of(self._cursor))
                    drawn_look, drawn_status = look, scene.status
                for key in console.read_keys(TICK):
                    drawn_status, was_over = None, self._session.is_over
                    self._press(key)
                    if self._session.is_over and not was_over:
                        self._ended_at = console.clock()
                        console.discard_input()  # it was meant for the game that has just ended
                        break

    def _press(self, key: Key) -> None:
        session = self._session
        key = key if isinstance(key, Click) else plain_forms(key).lower()
        if session.mode is Mode.PAUSED:
            action = ACTION_KEYS.get(str(key))
            if key in OPEN_KEYS or action in (Action.PAUSE, Action.QUIT):
                session.perform(action or [])
            return
        if key != "?":
            page, session.mode = session.mode, Mode.PLAYING  # any other key closes the help
            if page is Mode.PATTERNS and key != "q":  # and nothing is played on a hidden board
                return
        if isinstance(key, Click):
            self._click(key)
        elif key in STEPS:
            self._go_to((self._cursor[0] + STEPS[key][0], self._cursor[1] + STEPS[key][1]))
        elif key in OPEN_KEYS:
            moves = [] if session.awaits_enter else [Move(self._cursor)]
            self._perform(Action.NEW if session.is_over else moves)
        elif key == "f":
            self._perform([Move(self._cursor, flag=True)])
        elif key == "e":
            self._perform(Question(self._cursor))
        elif command := ACTION_KEYS.get(key) or LEVEL_KEYS.get(key):
            self._perform(command)

    def _click(self, click: Click) -> None:
        """A flag goes down with the button. The rest wait for it to rise in the same place."""
        target = self._viewport.target_at(click.line, click.column)
        pressed, self._pressed = self._pressed, None if click.is_release else (click.button, target)
        is_whole = click.is_release and pressed == (click.button, target)
        if self._session.is_over:
            if is_whole and target == "prompt":
                self._perform(Action.NEW)
        elif isinstance(target, tuple) and (is_whole or not click.is_release):
            # No scrolling now, or the button would rise on another cell.
            self._cursor, self._margin = target, 0
            if click.button == "right":
                if not click.is_release:
                    self._perform([Move(target, flag=True)])
            elif is_whole and (click.button == "left" or self._is_open(target)):
                self._perform([Move(target)])

    def _perform(self, command: Command) -> None:
        session, level = self._session, self._session.level
        if session.is_over and command not in (*END_SCREEN_ACTIONS, Action.HELP):
            starts_anew = command is Action.NEW or command in LEVEL_KEYS.values()
            if not starts_anew or self._console.clock() < self._ended_at + GRACE:
                return
        self._session = session.perform(command)
        if self._session is not session or self._session.level != level:
            self._go_to(self._last_cell())
        elif command in (Action.TIP, Action.HINT):
            self._go_to(session.advised_cell or self._cursor)

    def _last_cell(self) -> Cell:
        return self._session.scene().focus or self._session.level.centre

    def _is_open(self, cell: Cell) -> bool:
        return self._session.scene().view[cell[0]][cell[1]].isdigit()

    def _go_to(self, cell: Cell) -> None:
        level = self._session.level
        self._cursor = max(min(cell[0], level.rows - 1), 0), max(min(cell[1], level.cols - 1), 0)
        self._margin = MARGIN

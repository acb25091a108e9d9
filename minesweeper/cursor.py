"""The second front end: keys and clicks become the same moves that cli.py reads as text."""

from copy import copy
from string import digits

from minesweeper.board import Cell
from minesweeper.clicks import ClickGuard, Frame
from minesweeper.display.scene import Look, Mode, Scene
from minesweeper.display.viewport import MARGIN, Target, Viewport, pages_in_the_boards_place
from minesweeper.game import Move
from minesweeper.inputs.commands import WORDS, Action, Command, Numbers, Press, Question
from minesweeper.levels import LEVELS, LONGEST_SIDE
from minesweeper.pager import Pager
from minesweeper.sessions import end_screen
from minesweeper.sessions.session import Session
from minesweeper.terminal import END_OF_INPUT, Click, Console, FullScreen, Key
from minesweeper.words.message import Language, Message
from minesweeper.words.play import NOT_A_KEY
from minesweeper.words.text import plain_forms, quoted

# How often to glance at the clock and the window's size. Windows has no signal for a resize.
TICK = 0.1
GRACE = 0.5  # seconds in which a key was meant for the game, and not for its end screen
STRIDE = 5  # cells, with Shift or Ctrl

STEPS = {
    key: (rows * cells, cols * cells)
    for rows, cols, arrow, letters, edge in [
        (-1, 0, "up", "wk", "page up"),
        (1, 0, "down", "sj", "page down"),
        (0, -1, "left", "ah", "home"),
        (0, 1, "right", "dl", "end"),
    ]
    for keys, cells in [
        ([arrow, *letters], 1),
        ([f"far {arrow}", *letters.upper()], STRIDE),
        ([edge], LONGEST_SIDE),
    ]
    for key in keys
}
ENTER_KEYS = ("\n", "\r")
OPEN_KEYS = (" ", *ENTER_KEYS)
LEVEL_KEYS = {"1": LEVELS["beginner"], "2": LEVELS["intermediate"], "3": LEVELS["expert"]}
# Each action's key is the letter that is typed for it. But h moves, so a hint is i.
ACTION_KEYS = {word: action for word, action in WORDS.items() if len(word) == 1 and word != "h"}
ACTION_KEYS |= {"i": Action.HINT, "escape": Action.BACK, END_OF_INPUT: Action.QUIT}


class CursorLoop:
    def __init__(
        self, session: Session, console: Console, screen: FullScreen, language: Language
    ) -> None:
        self._session, self._console, self._language = session, console, language
        self._screen, self._viewport, self._pager = screen, Viewport(), Pager()
        self._cursor, self._margin = session.scene().focus or session.level.centre, MARGIN
        self._seen = Frame(None, None, None)  # what the player is looking at
        self._guard = ClickGuard()
        self._held: dict[str, tuple[object, Target]] = {}  # the buttons that are down, and on what
        self._remarks: list[Message] = []  # on a key that meant nothing
        self._ended_at = 0.0

    def play(self, *, skip_enter: bool = False) -> None:
        """Play game after game, until the player quits.

        With `skip_enter`, Enter does nothing until another key comes. A paste leaves spare ones.
        """
        console, screen, drawn_status = self._console, self._screen, None
        while True:
            scene = self._scene()
            screen.is_stale |= console.window() != self._seen.window
            if screen.is_stale or scene.status != drawn_status:
                lines, self._seen = self._draw(scene)
                place = self._viewport.place_of(self._cursor)
                screen.paint(lines, place, show_cursor=not self._viewport.cursor_is_on_advice)
                drawn_status = scene.status
            for key in console.read_keys(TICK):
                skip_enter = skip_enter and key in ENTER_KEYS
                if skip_enter:
                    continue
                drawn_status, was_over = None, self._session.is_over
                self._press(key)
                if isinstance(key, Click):
                    self._guard.start_waiting(console.clock())
                if self._session.is_over and not was_over:
                    self._ended_at = console.clock()
                    console.discard_input()  # it was meant for the game that has just ended
                    break

    def _scene(self) -> Scene:
        scene = self._session.scene()
        return scene._replace(notes=[*scene.notes, *self._remarks])

    def _look(self) -> Look:
        return Look.of(self._console, self._language, cursor=True)

    def _draw(self, scene: Scene) -> tuple[list[str], Frame]:
        look = self._look()
        assert look.window
        board = self._session.subject, scene.is_over
        if pages := pages_in_the_boards_place(scene, look):
            lines = self._pager.page_of(pages, look.window)
            return lines[: look.window.lines], Frame(board, look.window, None)
        lines = self._viewport.draw(scene, look, self._cursor, self._margin)
        return lines, Frame(board, look.window, copy(self._viewport))

    def _next_frame(self) -> Frame:
        """Keys come in bursts, so an earlier one may have changed what there is to see."""
        _, frame = self._draw(self._scene())
        return frame

    def _press(self, key: Key) -> None:
        target = None
        if isinstance(key, Click):
            self._guard.note_click(key, self._seen, self._console.clock())
            target = self._guard.target_of(key, self._seen, self._next_frame())
        else:
            self._guard.note_key()
            key = key if key in STEPS else plain_forms(key).lower()  # a capital step means "far"
        command: Command | None = ACTION_KEYS.get(str(key)) or LEVEL_KEYS.get(str(key))
        if self._session.takes_numbers and key in tuple(digits):
            command = Numbers({self._cursor: str(key)})
        mode, self._remarks = self._session.mode, []

        if command is Action.QUIT:
            self._perform(command)
        elif mode in (Mode.HELP, Mode.PATTERNS):
            self._press_on_the_help(key, command, target)
        elif not command and _is_unused_letter(key):
            self._remarks = [NOT_A_KEY(key=quoted(str(key)))]
        elif mode is Mode.PLAYING:
            self._act(key, command, target)
        elif key in OPEN_KEYS or command is Action.PAUSE:  # no other key ends a pause
            self._show_the_board()

    def _press_on_the_help(self, key: Key, command: Command | None, target: Target) -> None:
        """A key closes the help. Only if the board was in sight does it also do its usual work."""
        is_board_in_sight = self._next_frame().viewport is not None
        on_a_page = Press.ENTER if key in OPEN_KEYS else command
        if not is_board_in_sight and self._pager.is_turned_by(on_a_page):
            return
        if command is Action.HELP:
            self._perform(command)
            return
        self._show_the_board()
        if is_board_in_sight:
            self._act(key, command, target)

    def _show_the_board(self) -> None:
        self._session.perform(Press.IGNORED)

    def _act(self, key: Key, command: Command | None, target: Target) -> None:
        if isinstance(key, Click):
            self._click(key, target)
        elif key in STEPS:
            self._go_to((self._cursor[0] + STEPS[key][0], self._cursor[1] + STEPS[key][1]))
        elif key in OPEN_KEYS:
            self._go_on_or([Move(self._cursor)])
        elif key == "f":
            self._perform([Move(self._cursor, flag=True)])
        elif key == "e":
            self._perform(Question(self._cursor))
        elif command:
            self._perform(command)

    def _click(self, click: Click, target: Target) -> None:
        """A flag goes down with the button. The rest wait for it to rise in the same place."""
        place = self._seen.board, target
        if not click.is_release:
            self._held[click.button] = place
        buttons = {button for button, where in self._held.items() if where == place}
        if click.is_release:
            self._held.clear()  # so that of two buttons, only the first to rise does anything
        if click.button not in buttons or target is None:
            return
        if target == "prompt":
            if click.is_release:
                self._go_on_or(None)
            return
        if self._session.is_over:
            return
        self._cursor, self._margin = target, 0  # no scrolling, or it would rise on another cell
        is_open = self._session.view[target[0]][target[1]].isdigit()
        if buttons == {"right"}:
            if not (click.is_release or is_open):
                self._perform([Move(target, flag=True)])
        elif click.is_release and (is_open or buttons == {"left"}):  # the others only chord
            self._perform([Move(target)])

    def _go_on_or(self, command: Command | None) -> None:
        """Leave the end screen or a solved puzzle, if one is up. Otherwise it is this command."""
        if self._session.is_over or self._session.awaits_enter:
            self._perform(Press.ENTER)
        elif command:
            self._perform(command)

    def _perform(self, command: Command) -> None:
        session, subject, level = self._session, self._session.subject, self._session.level
        if session.is_over:
            command = end_screen.meaning_of(command, session, self._look())
            if end_screen.starts_a_game(command) and self._console.clock() < self._ended_at + GRACE:
                return
        self._session = session.perform(command)
        self._screen.is_stale |= command is Action.REVIEW  # it may have shown its progress
        if self._session.subject is not subject:
            after = self._session.scene()
            start = self._cursor if after.level == level else after.level.centre
            self._go_to(after.focus or start)
        elif command in (Action.TIP, Action.HINT):
            self._go_to(session.advised_cell or self._cursor)

    def _go_to(self, cell: Cell) -> None:
        level = self._session.level
        self._cursor = max(min(cell[0], level.rows - 1), 0), max(min(cell[1], level.cols - 1), 0)
        self._margin = MARGIN


def _is_unused_letter(key: Key) -> bool:
    return len(text := str(key)) == 1 and text.isalpha() and text not in (*STEPS, "e", "f")

"""What the program is connected to: show a screen, then read a line or a key."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple

from minesweeper.terminal import signals, streams
from minesweeper.terminal.full_screen import CLEAR, ERASE_REST_OF_LINE, FullScreen, move_to
from minesweeper.terminal.keys import BURST_GAP, CTRL_Z, END_OF_INPUT, ESC, KEY_GAP, Key, KeyDecoder
from minesweeper.terminal.line_editor import LineEditor
from minesweeper.terminal.pastes import MARKS_OFF, MARKS_ON, PastedText, PasteState

if sys.platform == "win32":
    from minesweeper.terminal import windows as system
else:
    from minesweeper.terminal import posix as system

LONGEST_KEY = 1  # seconds, in case one is held down


class Window(NamedTuple):
    columns: int
    lines: int


class Console:
    clock = staticmethod(system.clock)
    read_paragraph = staticmethod(streams.read_paragraph)
    can_write = staticmethod(streams.can_write)
    complain = staticmethod(streams.complain)
    is_closed_pipe = staticmethod(streams.is_closed_pipe)

    @staticmethod
    @contextmanager
    def borrowed() -> Iterator["Console"]:
        """The standard streams, until they go back to whatever program has started the game."""
        is_closed = sys.stdout is None
        with streams.prepared():
            yield Console(is_closed=is_closed)

    def __init__(self, *, is_closed: bool) -> None:
        self._is_closed = is_closed
        self._is_hosted = streams.are_hosted()  # IDLE's streams claim to be terminals
        self.has_keyboard = not self._is_hosted and system.is_terminal(sys.stdin)
        self.has_screen = not self._is_hosted and system.is_terminal(sys.stdout)
        self.interactive = self.has_keyboard and self.has_screen
        self.has_player = self.interactive or self._is_hosted
        self.reads_a_pipe = not (self.has_keyboard or self._is_hosted)  # or a file
        self.has_escapes = self.has_screen and os.environ.get("TERM") != "dumb"

        self._writer = system.escape_writer() if self.has_escapes else sys.stdout
        self._is_legacy = self._writer is not sys.stdout
        has_colour = self.has_escapes and not os.environ.get("NO_COLOR")
        is_basic = self._is_legacy or os.environ.get("TERM", "").startswith("linux")
        self.colours = (16 if is_basic else 256) if has_colour else 0

        self.can_point = self.interactive and self.has_escapes  # whether `full_screen` works
        self._editor = LineEditor() if self.can_point and not system.EDITS_LINES else None
        self._shown = ""
        self._echoed: list[str] = []  # the lines of a paste, below what was shown
        self._decoder, self._keys = KeyDecoder(), deque[Key]()

    def prefers_chinese(self) -> bool:
        names = ("LC_ALL", "LC_MESSAGES", "LANG")
        locale = next(filter(None, map(os.environ.get, names)), "").lower()
        # As in gettext, LANGUAGE is a list of wishes that comes first, except in the C locale.
        wishes = "" if locale in ("c", "posix") else os.environ.get("LANGUAGE", "").lower()
        wish = next((wish for wish in wishes.split(":") if wish[:2] in ("zh", "en")), None)
        return (wish or locale).startswith("zh") or (not wish and system.prefers_chinese())

    def window(self) -> Window | None:
        if not self.has_screen:
            return None
        columns = lines = 0  # as a serial line reports
        with suppress(OSError):
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        return Window(columns or 80, lines or 24)

    def write(self, text: str) -> None:
        if self._is_closed:  # from the start, so there is nobody to play for
            raise BrokenPipeError
        self._writer.write(text)
        sys.stdout.flush()

    @contextmanager
    def ending_cleanly(self) -> Iterator[None]:
        """A signal becomes an exception. However the game ends, no output is left waiting."""
        if self._is_hosted:  # the signals and the output are the host's to see to
            yield
            return
        with signals.ending_once():
            try:
                yield
            except BaseException:
                streams.drop_unwritten(sys.stdout)
                raise

    @contextmanager
    def typing(self) -> Iterator[None]:
        """Set up for `show`, `read_line` and `pause`, and leave the terminal as it was found."""
        restoring = system.restoring(self._before_stop, self._after_stop)
        with (
            nullcontext() if self._is_hosted else restoring,
            system.single_keys() if self._editor else nullcontext(),
        ):
            self._make_room()
            try:
                yield
            finally:
                if self.has_screen:
                    with suppress(OSError):
                        self.write("\n")

    @contextmanager
    def full_screen(self) -> Iterator[FullScreen]:
        """Take over the window, for `read_keys`, and give it back."""
        screen = FullScreen(
            self.write, modern=not self._is_legacy, reports=system.ASKS_FOR_MOUSE_BY_ESCAPES
        )

        def leave(write: Callable[[str], None] = self._write_from_signal) -> None:
            write(screen.leave())
            system.discard_input()  # or the shell would get the end of a click
            self._decoder.give_up()

        with (
            system.restoring(leave, after_stop=lambda: self._write_from_signal(screen.enter())),
            system.single_keys(mouse=True),
            self._with_pasted_text(PastedText.DROPPED),
        ):
            try:
                if self._is_legacy:
                    self._make_room()
                self.write(screen.enter())
                yield screen
            finally:
                with suppress(OSError):  # the terminal may be gone
                    leave(self.write)

    @contextmanager
    def marking_pastes(self) -> Iterator[None]:
        """Within `typing`, ask the terminal to mark each paste, for `read_paste`."""
        if not self._editor:  # the system edits the line, and would show the marks in it
            yield
            return
        with self._with_pasted_text(PastedText.KEPT):
            try:
                self.write(MARKS_ON)
                yield
            finally:
                with suppress(OSError):  # the terminal may be gone
                    self.write(MARKS_OFF)

    @contextmanager
    def _with_pasted_text(self, text_is: PastedText) -> Iterator[None]:
        self._decoder.paste = PasteState(text_is)
        try:
            yield
        finally:
            self._decoder.paste = PasteState()

    def show(self, lines: list[str]) -> None:
        """Clear the screen and print. The last line is what the player types after."""
        self._echoed = []
        self._shown = (CLEAR if self.has_escapes else "") + "\n".join(lines)
        if not self.interactive and lines[-1]:
            self._shown += "\n"  # a bot reads whole lines, and no echoed Enter will end this one
        self.write(self._shown)

    def interject(self, line: str) -> None:
        """Show one line at the foot of the window, until the next screen replaces it."""
        window = self.window() if self.has_escapes else None
        in_place = window and move_to(window.lines - 1, 0) + line + ERASE_REST_OF_LINE
        self.write(in_place or line + "\n")

    def read_line(self) -> str:
        """The end of input raises EOFError."""
        if not self._editor:
            return streams.read_line()
        while True:
            while self._keys:
                if (line := self._editor.press(self._keys.popleft())) is not None:
                    return line
            self.write(self._typed_line())
            while not self._keys:
                self._keys += self.read_keys(None)

    def read_paste(self, may_end: Callable[[list[str]], bool], *, skip_empty: bool) -> list[str]:
        """Lines, until they `may_end` and no more input is waiting.

        A paste can stall anywhere, so a silence by itself ends nothing. `skip_empty` passes over
        empty lines at the start.
        """
        lines: list[str] = []
        room = streams.LONGEST_PASTE
        while room > 0:
            try:
                line = self.read_line()
            except EOFError:
                if not lines:
                    raise
                break
            room -= len(line) + 1
            if skip_empty and not (line or lines):
                continue
            lines.append(line)
            if self._editor:  # it draws only the line that is still being typed
                self.write(f"\r{line}{ERASE_REST_OF_LINE}\n")
                self._echoed.append(line + "\n")
            if not self._is_more_of_the_paste_coming() and may_end(lines):
                break
        return lines

    def _is_more_of_the_paste_coming(self) -> bool:
        """After a start mark, we wait to see which comes first: more text, or the end mark."""
        while self._decoder.paste.may_go_on and not self._keys:
            self._keys += self.read_keys(KEY_GAP)
        return self._is_input_coming()

    def _is_input_coming(self) -> bool:
        return self.has_keyboard and bool(self._keys or system.has_input(BURST_GAP))

    def pause(self) -> str:
        """Wait for any key, and return all that came with it. Without a keyboard, read a line."""
        if not self.has_keyboard:
            return self.read_line() + "\n"
        with system.single_keys():
            key = self._read_whole_key()
            system.discard_input()
        if key.startswith(END_OF_INPUT):
            raise EOFError
        if not self.has_escapes and self.has_screen:
            self.write("\n")
        return key.replace("\r", "\n")

    def discard_input(self) -> str:
        """Drop what was typed ahead, and return the part of it that no Enter had ended."""
        if not self.has_keyboard:
            return ""
        with system.single_keys():
            typed = "".join(map(str, [*self._keys, *self.read_keys(0)]))
            self._keys.clear()
            self._decoder.give_up()
            system.discard_input()
        return typed.replace("\r", "\n").rpartition("\n")[2]

    def read_keys(self, timeout: float | None) -> list[Key]:
        if self._decoder.pending and timeout is None:
            timeout = KEY_GAP  # to come back, and let go of a sequence that never ends
        text = system.read_keys(timeout)
        keys = self._decoder.feed(text.replace(CTRL_Z, ""), time.monotonic())
        if CTRL_Z in text:  # only now, so that a paste which this text has begun is given up too
            system.stop_the_job()
        return keys

    def _read_whole_key(self) -> str:
        """A key, the rest of its word, and an Enter on its heels. ESC stands for a named key."""
        keys: list[Key] = []
        while not (keys or self._decoder.pending):
            keys = self.read_keys(None)
        deadline = time.monotonic() + LONGEST_KEY
        while time.monotonic() < deadline and (self._decoder.pending or self._is_input_coming()):
            keys += self.read_keys(BURST_GAP)
        return "".join(key if isinstance(key, str) and len(key) == 1 else ESC for key in keys)

    def _write_from_signal(self, text: str) -> None:
        """A signal handler may interrupt `write`, whose buffer can't be entered twice."""
        os.write(sys.stdout.fileno(), text.encode(sys.stdout.encoding, "replace"))

    def _make_room(self) -> None:
        """Scroll what the window shows into the scrollback, before it is cleared."""
        if self.has_escapes and (window := self.window()):
            self.write("\n" * window.lines)

    def _typed_line(self) -> str:
        window, prompt = self.window(), self._shown.rpartition("\n")[2]
        return self._editor.drawn(prompt, window.columns) if self._editor and window else ""

    def _before_stop(self) -> None:
        self._decoder.give_up()  # the shell gets the rest of a paste, and its end mark
        if self._decoder.paste.expects_marks:
            self._write_from_signal(MARKS_OFF)

    def _after_stop(self) -> None:
        if self._decoder.paste.expects_marks:
            self._write_from_signal(MARKS_ON)
        if self.has_screen:
            self._write_from_signal(self._shown + "".join(self._echoed) + self._typed_line())

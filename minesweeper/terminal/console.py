"""What the program is connected to: show a screen, then read a line or a key."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import colorama

from minesweeper.terminal import streams
from minesweeper.terminal.full_screen import CLEAR, FullScreen
from minesweeper.terminal.keys import END_OF_INPUT, ESC, Key, KeyDecoder

if sys.platform == "win32":
    from minesweeper.terminal import windows as system
else:
    from minesweeper.terminal import posix as system


class Window(NamedTuple):
    columns: int
    lines: int


class Console:
    can_write = staticmethod(streams.can_write)
    complain = staticmethod(streams.complain)
    is_closed_pipe = staticmethod(streams.is_closed_pipe)

    def __init__(self) -> None:
        streams.prepare()
        self.has_keyboard = system.is_terminal(sys.stdin)
        self.has_screen = system.is_terminal(sys.stdout)
        self.interactive = self.has_keyboard and self.has_screen
        self.has_escapes = self.has_screen and os.environ.get("TERM") != "dumb"
        self.has_colour = self.has_escapes and not os.environ.get("NO_COLOR")

        # On a legacy console colorama swaps in writers that have nothing but `write`. Keep that
        # one for drawing, and put the real streams back for everything else.
        real = sys.stdout, sys.stderr
        if self.has_escapes:
            colorama.just_fix_windows_console()
        self._writer = sys.stdout
        sys.stdout, sys.stderr = real
        self._is_legacy = self._writer is not sys.stdout

        self._has_readline = False
        self._shown = ""
        self._decoder = KeyDecoder()

    def prefers_chinese(self) -> bool:
        locales = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
        return next(filter(None, locales), "").lower().startswith("zh") or system.prefers_chinese()

    def window(self) -> Window | None:
        if not self.has_screen:
            return None
        columns = lines = 0  # as a serial line reports
        with suppress(OSError):
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        return Window(columns or 80, lines or 24)

    def write(self, text: str) -> None:
        if sys.__stdout__ is None:  # closed from the start, so there is nobody to play for
            raise BrokenPipeError
        self._writer.write(text)
        sys.stdout.flush()

    def drop_output(self) -> None:
        streams.silence(sys.stdout)

    @contextmanager
    def typing(self) -> Iterator[None]:
        """Set up for `show`, `read_line` and `pause`, and leave the terminal as it was found."""
        if self.interactive and self.has_escapes:
            with suppress(ImportError):  # a Windows console edits lines by itself
                import readline  # noqa: F401 (importing it gives `input` editing and history)

                self._has_readline = True
        with system.restoring(before_stop=lambda: None, after_stop=self._show_again):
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
        screen = FullScreen(self.write, modern=not self._is_legacy, mouse=system.HAS_MOUSE)

        def leave(write: Callable[[str], None] = self._write_from_signal) -> None:
            write(screen.leave())
            system.discard_input()  # or the shell would get the end of a click

        with (
            system.restoring(leave, after_stop=lambda: self._write_from_signal(screen.enter())),
            system.single_keys(),
        ):
            try:
                if self._is_legacy:
                    self._make_room()
                self.write(screen.enter())
                yield screen
            finally:
                with suppress(OSError):  # the terminal may be gone
                    leave(self.write)

    def show(self, lines: list[str]) -> None:
        """Clear the screen and print. The last line is what the player types after."""
        self._shown = (CLEAR if self.has_escapes else "") + "\n".join(lines)
        if not self.interactive and lines[-1]:
            self._shown += "\n"  # a bot reads whole lines, and no echoed Enter will end this one
        self.write(self._shown)

    def read_line(self) -> str:
        """The end of input raises EOFError."""
        if not self._has_readline:
            return streams.read_line()
        self.write("\r")  # readline prints the prompt again, so that it can redraw the line
        return input(self._shown.rpartition("\n")[2])

    def pause(self) -> str:
        """Wait for any key, and return all that came with it. Without a keyboard, read a line."""
        if not self.has_keyboard:
            return self.read_line() + "\n"
        with system.single_keys():
            key = _read_whole_key()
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
            typed = system.read_keys(0)
            system.discard_input()
        return typed.replace("\r", "\n").rpartition("\n")[2]

    def clock(self) -> float:
        """Seconds from some start, less those spent stopped by Ctrl-Z."""
        return system.clock()

    def read_keys(self, timeout: float) -> list[Key]:
        return self._decoder.feed(system.read_keys(timeout), time.monotonic())

    def _write_from_signal(self, text: str) -> None:
        """A signal handler may interrupt `write`, whose buffer can't be entered twice."""
        os.write(sys.stdout.fileno(), text.encode(sys.stdout.encoding, "replace"))

    def _make_room(self) -> None:
        """Scroll what the window shows into the scrollback, before it is cleared."""
        if self.has_escapes and (window := self.window()):
            self.write("\n" * window.lines)

    def _show_again(self) -> None:
        if self.has_screen:
            readline = sys.modules["readline"] if self._has_readline else None
            typed = readline.get_line_buffer() if readline else ""
            self._write_from_signal(self._shown + ("" if typed.endswith("\n") else typed))


def _read_whole_key() -> str:
    """A key, the rest of its sequence or word, and an Enter on its heels."""
    key = text = ""
    while not text:
        text = system.read_keys(None)
    decoder, deadline = KeyDecoder(), time.monotonic() + 1
    while text and time.monotonic() < deadline:
        key += text
        decoder.feed(text, now=0)
        text = system.read_keys(0.3 if decoder.pending.startswith(ESC) else 0.05)
    return key

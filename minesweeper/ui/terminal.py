"""What the game is connected to, and the two ways to ask it: for a line, and for any key."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import colorama

from minesweeper.ui import streams
from minesweeper.ui.keys import ESC, KeyDecoder
from minesweeper.ui.render import Look, Window
from minesweeper.ui.text import Language

if sys.platform == "win32":
    from minesweeper.ui import windows as system
else:
    from minesweeper.ui import posix as system

__all__ = ["CLEAR", "END_OF_INPUT", "Terminal", "system"]

# Home, then erase downward. Erasing "everything" takes a legacy console's scrollback with it.
CLEAR = "\x1b[H\x1b[J"
END_OF_INPUT = "\x04"  # Ctrl-D


class Terminal:
    def __init__(self, language: Language | None) -> None:
        streams.prepare()
        self.has_keyboard = system.is_terminal(sys.stdin)
        self.has_screen = system.is_terminal(sys.stdout)
        self.interactive = self.has_keyboard and self.has_screen
        self.has_escapes = self.has_screen and os.environ.get("TERM") != "dumb"
        self.language: Language = "en"
        if streams.can_write_chinese():
            self.language = language or _usual_language()

        # On a legacy console colorama swaps in writers that have nothing but `write`. Keep that
        # one for drawing, and put the real streams back for everything else.
        real = sys.stdout, sys.stderr
        if self.has_escapes:
            colorama.just_fix_windows_console()
        self._writer = sys.stdout
        sys.stdout, sys.stderr = real
        self.is_legacy = self._writer is not sys.stdout

        self._has_readline = False
        self._shown = ""

    def look(self) -> Look:
        if not self.has_screen:
            return Look(self.language)
        colour = self.has_escapes and not os.environ.get("NO_COLOR")
        columns = lines = 0  # as a serial line reports
        with suppress(OSError):
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        return Look(self.language, colour, Window(columns or 80, lines or 24))

    def write(self, text: str) -> None:
        if sys.__stdout__ is None:  # closed from the start, so there is nobody to play for
            raise BrokenPipeError
        self._writer.write(text)
        sys.stdout.flush()

    def write_from_signal(self, text: str) -> None:
        """A signal handler may interrupt `write`, whose buffer can't be entered twice."""
        os.write(sys.stdout.fileno(), text.encode(sys.stdout.encoding, "replace"))

    def make_room(self) -> None:
        """Scroll what the window shows into the scrollback, before it is cleared."""
        if self.has_escapes and (window := self.look().window):
            self.write("\n" * window.lines)

    @contextmanager
    def typing(self) -> Iterator[None]:
        """Set up for `ask` and `pause`, and leave the terminal as it was found."""
        if self.interactive and self.has_escapes:
            with suppress(ImportError):  # a Windows console edits lines by itself
                import readline  # noqa: F401 (importing it gives `input` editing and history)

                self._has_readline = True
        with system.restoring(before_stop=lambda: None, after_stop=self._show_again):
            self.make_room()
            try:
                yield
            finally:
                if self.has_screen:
                    with suppress(OSError):
                        self.write("\n")

    def ask(self, screen: list[str]) -> str:
        """Show a screen and read a line. The end of input raises EOFError."""
        if not self._has_readline:
            self._show(screen)
            return streams.read_line()
        *above, prompt = screen
        self._show([*above, ""])  # readline prints the prompt, so that it can redraw the line
        self._shown += prompt
        return input(prompt)

    def pause(self, screen: list[str]) -> str:
        """Show a screen and wait for any key; without a keyboard, for a line."""
        if not self.has_keyboard:
            return self.ask(screen)
        with system.single_keys():
            system.discard_input()  # what was typed ahead was meant for the game that just ended
            self._show(screen)
            key = _read_whole_key()
            system.discard_input()
        if key == END_OF_INPUT:
            raise EOFError
        if not self.has_escapes and self.has_screen:
            self.write("\n")
        return key

    def _show(self, screen: list[str]) -> None:
        self._shown = (CLEAR if self.has_escapes else "") + "\n".join(screen)
        if not self.interactive and screen[-1]:
            self._shown += "\n"  # a bot reads whole lines, and no echoed Enter will end this one
        self.write(self._shown)

    def _show_again(self) -> None:
        if self.has_screen:
            readline = sys.modules["readline"] if self._has_readline else None
            typed = readline.get_line_buffer() if readline else ""
            self.write_from_signal(self._shown + ("" if typed.endswith("\n") else typed))


def _read_whole_key() -> str:
    """A key's first character. The rest of it, and an Enter on its heels, are swallowed."""
    text = ""
    while not text:
        text = system.read_keys(None)
    first, decoder, deadline = text[0], KeyDecoder(), time.monotonic() + 1
    while text and time.monotonic() < deadline:
        decoder.feed(text, now=0)
        text = system.read_keys(0.3 if decoder.pending.startswith(ESC) else 0.05)
    return first


def _usual_language() -> Language:
    locales = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    locale = next(filter(None, locales), "")
    return "zh" if locale.lower().startswith("zh") or system.prefers_chinese() else "en"

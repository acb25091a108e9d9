"""Taking over the whole window, redrawing it without flicker, and giving it back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import zip_longest

from minesweeper.ui.terminal import CLEAR, Terminal, system

HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
# The alternate screen, marks around pasted text, and button reports in the SGR form, which has
# no limit on the column.
ENTER, LEAVE = "\x1b[?1049h", SHOW_CURSOR + "\x1b[?1049l"
REPORTS_ON, REPORTS_OFF = "\x1b[?2004h\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l\x1b[?2004l"
ERASE_REST_OF_LINE = "\x1b[K"


class FullScreen:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._modern = not terminal.is_legacy  # a legacy console would print those as text
        self._entered = False
        self._lines: list[str] = []
        self.is_stale = True  # whether the window may not show what was last painted

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        terminal = self._terminal
        with (
            system.restoring(
                before_stop=lambda: self._leave(terminal.write_from_signal),
                after_stop=lambda: self._enter(terminal.write_from_signal),
            ),
            system.single_keys(),
        ):
            try:
                if not self._modern:
                    terminal.make_room()
                self._enter(terminal.write)
                yield
            finally:
                with suppress(OSError):  # the terminal may be gone
                    self._leave(terminal.write)

    def paint(self, lines: list[str], cursor: tuple[int, int]) -> None:
        """Rewrite only the lines that changed, in one write, and park the terminal's cursor."""
        stale, self.is_stale = self.is_stale, False
        pairs = zip_longest(lines, [] if stale else self._lines, fillvalue="")
        changes = ["" if new == old else new + ERASE_REST_OF_LINE for new, old in pairs]
        text = (CLEAR if stale else _move_to(0, 0)) + "\n".join(changes) + _move_to(*cursor)
        self._lines = lines
        self._terminal.write(HIDE_CURSOR + text + SHOW_CURSOR if self._modern else text)

    def _enter(self, write: Callable[[str], None]) -> None:
        self._entered = self.is_stale = True
        if self._modern:
            write(ENTER + (REPORTS_ON if system.HAS_MOUSE else ""))

    def _leave(self, write: Callable[[str], None]) -> None:
        if not self._entered:
            return
        self._entered = False
        if self._modern:
            write((REPORTS_OFF if system.HAS_MOUSE else "") + LEAVE)
        else:
            write(_move_to(max(len(self._lines) - 1, 0), 0) + "\n")
        system.discard_input()  # or the shell would get the end of a click


def _move_to(line: int, column: int) -> str:
    return f"\x1b[{line + 1};{column + 1}H"

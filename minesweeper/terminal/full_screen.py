"""Taking over the whole window, redrawing it without flicker, and giving it back."""

from collections.abc import Callable
from itertools import zip_longest

from minesweeper.terminal.pastes import MARKS_OFF, MARKS_ON

# Home, then erase downward. Erasing "everything" takes a legacy console's scrollback with it.
CLEAR = "\x1b[H\x1b[J"
HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
# The alternate screen, marks around pasted text, and button reports in the SGR form, which has
# no limit on the column.
ENTER, LEAVE = "\x1b[?1049h", SHOW_CURSOR + "\x1b[?1049l"
REPORTS_ON, REPORTS_OFF = MARKS_ON + "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l" + MARKS_OFF
ERASE_REST_OF_LINE = "\x1b[K"


class FullScreen:
    def __init__(self, write: Callable[[str], None], *, modern: bool, reports: bool) -> None:
        self._write, self._reports = write, reports
        self._modern = modern  # a legacy console would print those sequences as text
        self._entered = False
        self._lines: list[str] = []
        self.is_stale = True  # whether the window may not show what was last painted

    def paint(self, lines: list[str], cursor: tuple[int, int], *, show_cursor: bool) -> None:
        """Rewrite only the lines that changed, in one write, and park the terminal's cursor."""
        stale, self.is_stale = self.is_stale, False
        pairs = zip_longest(lines, [] if stale else self._lines, fillvalue="")
        changes = ["" if new == old else new + ERASE_REST_OF_LINE for new, old in pairs]
        text = (CLEAR if stale else move_to(0, 0)) + "\n".join(changes) + move_to(*cursor)
        self._lines = lines
        self._write(HIDE_CURSOR + text + SHOW_CURSOR * show_cursor if self._modern else text)

    def enter(self) -> str:
        """What to write to take the window. A signal handler has its own way of writing."""
        self._entered = self.is_stale = True
        return ENTER + REPORTS_ON * self._reports if self._modern else ""

    def leave(self) -> str:
        """What to write to give it back."""
        entered, self._entered = self._entered, False
        if not entered:
            return ""
        # With no alternate screen, as in GNU screen, ours stays. The prompt must come below it.
        below = move_to(max(len(self._lines) - 1, 0), 0) + "\n"
        return below + REPORTS_OFF * self._reports + LEAVE if self._modern else below


def move_to(line: int, column: int) -> str:
    return f"\x1b[{line + 1};{column + 1}H"

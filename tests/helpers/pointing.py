"""The real --cursor loop, on a console that is no terminal. Its clock moves when told to."""

import re
from contextlib import suppress

from minesweeper.cursor import CursorLoop
from minesweeper.terminal import Click, Window


class Pointing:
    """This is both the loop's console and its screen."""

    colours, has_keyboard, is_stale = 0, True, True

    def __init__(self, session, window=(80, 24), language="en"):
        self.now, self.lines, self.window = 0.0, [], lambda: Window(*window)
        self._frames = 0
        self._loop = CursorLoop(session, self, self, language)
        self.press()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def rows(self):
        """The screen line of each row of the board that is in sight."""
        labels = (re.match(r"(\d+) \|", line) for line in self.lines)
        return {int(label[1]): number for number, label in enumerate(labels) if label}

    def row_on(self, line):
        return next((row for row, number in self.rows.items() if number == line), None)

    def press(self, *keys):
        """One at a time, with the screen drawn after each."""
        return self._play([[key] for key in keys])

    def frames_while_idle(self, ticks):
        before = self._frames
        return self._play([[]] * ticks)._frames - before

    def _play(self, reads):
        self._reads = reads
        with suppress(EOFError):
            self._loop.play()
        return self

    def click(self, line, column, button="left"):
        return self.press(Click(line, column, button, False), Click(line, column, button, True))

    def wait(self, seconds):
        self.now += seconds
        return self

    def clock(self):
        return self.now

    def read_keys(self, _):
        if not self._reads:
            raise EOFError
        return self._reads.pop(0)

    def discard_input(self):
        pass

    def paint(self, lines, cursor, show_cursor):
        self.lines, self.cursor, self.is_stale = lines, cursor, False
        self._frames += 1

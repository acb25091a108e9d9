"""What a click was aimed at. If the board may have moved under it, it is aimed at nothing."""

from typing import NamedTuple

from minesweeper.display.viewport import Target, Viewport
from minesweeper.terminal import Click, Window

DOUBLE_CLICK = 0.5  # seconds


class Frame(NamedTuple):
    """One drawing of the screen, as far as a click is concerned."""

    board: object  # which game or puzzle, and whether it is over
    window: Window | None
    viewport: Viewport | None  # None while the help or a pause hides the board

    def target_of(self, click: Click) -> Target:
        return self.viewport.target_at(click.line, click.column) if self.viewport else None

    def agrees_with(self, other: "Frame", click: Click) -> bool:
        is_same_board = (self.board, self.window) == (other.board, other.window)
        return is_same_board and self.target_of(click) == other.target_of(click)


class ClickGuard:
    """A click counts only if it means the same on every frame that the player may have aimed at.

    A key that came just before it may have scrolled the board, or started another game. And both
    halves of a double-click are aimed at one frame, though the first half may bring another.
    """

    def __init__(self) -> None:
        self._first: tuple[Click, Frame] | None = None  # of the latest clicks in one place
        self._waiting_since = 0.0

    def note_click(self, click: Click, seen: Frame, time: float) -> None:
        """`seen` is on the screen."""
        if not (self._first and self._follows(self._first[0], click, time)):
            self._first = click, seen

    def note_key(self) -> None:
        """A key ends a double-click."""
        self._first = None

    def target_of(self, click: Click, seen: Frame, now: Frame) -> Target:
        """For a click that has been noted. `now` is what would be drawn next."""
        assert self._first
        _, first_seen = self._first
        is_clear = now.agrees_with(first_seen, click) and now.agrees_with(seen, click)
        return now.target_of(click) if is_clear else None

    def start_waiting(self, time: float) -> None:
        """Call this once a click has done its work, which may take longer than a double-click."""
        self._waiting_since = time

    def _follows(self, first: Click, click: Click, time: float) -> bool:
        # A cell is two columns wide, and a hand may slip from one to the other.
        is_in_the_same_place = click.line == first.line and abs(click.column - first.column) <= 1
        is_soon = click.is_release or time <= self._waiting_since + DOUBLE_CLICK
        return is_in_the_same_place and is_soon

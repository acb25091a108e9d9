"""Where pasted or typed lines end. No input or output happens here."""

from collections.abc import Callable

from minesweeper.terminal.keys import BURST_GAP

SECOND_ENTER = 0.5  # seconds


class Paste:
    """An empty line ends it, and so does any Enter that is pressed after a paste has arrived.

    But in a double-spaced paste, the empty lines that come with the rows end nothing. Through tmux,
    all Windows text arrives like that.
    """

    def __init__(self, is_whole: Callable[[str], bool]) -> None:
        """`is_whole` tells a first line that needs no other."""
        self.lines: list[str] = []
        self.may_have_ended = False  # it has, unless more comes within `patience` seconds
        self.patience = BURST_GAP
        self._is_whole = is_whole
        self._has_its_end = False  # then all that is left is the rest of the burst
        self._is_pasted = False  # and not typed row by row
        self._is_double_spaced = True

    def add(self, line: str, *, is_late: bool, has_more_with_it: bool) -> None:
        """`is_late` is whether we had to wait for the line's Enter."""
        self.lines.append(line)
        is_first, is_second_of_a_pair = len(self.lines) == 1, len(self.lines) % 2 == 0
        if line and is_second_of_a_pair:
            self._is_double_spaced = False
        is_spacing = self._is_double_spaced and is_second_of_a_pair
        if (is_first and self._is_whole(line)) or not (line or is_spacing):
            self._has_its_end = True

        is_pressed_after_a_paste = is_late and self._is_pasted
        is_a_lone_row = len(self.lines) == 2 and not line  # one pair is too few to show spacing
        self.may_have_ended = self._has_its_end or is_pressed_after_a_paste or is_a_lone_row
        # If this Enter has only finished the last row, the player may well add an empty line. Left
        # unread, that would answer the next question.
        self.patience = SECOND_ENTER if line and is_pressed_after_a_paste else BURST_GAP
        self._is_pasted |= has_more_with_it or not (is_first or is_late)

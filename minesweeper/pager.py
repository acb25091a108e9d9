"""Which page of a long answer or of the help is on show. The session knows nothing of pages."""

from minesweeper.inputs.commands import Command, Press
from minesweeper.terminal import Window


class Pager:
    def __init__(self) -> None:
        self._page = 0
        self._has_more = False
        self._window: Window | None = None

    def page_of(self, pages: list[list[str]], window: Window | None) -> list[str]:
        """The lines to print now."""
        if window != self._window:  # the pages now end in other places, so start again
            self._window, self._page = window, 0
        self._page = min(self._page, len(pages) - 1)
        self._has_more = self._page < len(pages) - 1
        return pages[self._page]

    def is_turned_by(self, command: Command | None) -> bool:
        """These bring the next page, while there is one. All else is for the session."""
        is_turned = command in (Press.ENTER, Press.ANY_KEY) and self._has_more
        self._page = self._page + 1 if is_turned else 0
        return is_turned

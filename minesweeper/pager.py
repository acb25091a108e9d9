"""Which page of a long answer the typed game is on. The session knows nothing of pages."""

from minesweeper.display.scene import Look, Scene
from minesweeper.display.screen import typed_pages
from minesweeper.inputs.commands import Command
from minesweeper.terminal import Window


class Pager:
    def __init__(self) -> None:
        self._page = 0
        self._has_more = False
        self._window: Window | None = None

    def screen(self, scene: Scene, look: Look) -> list[str]:
        """The lines to print now."""
        if look.window != self._window:  # the pages now end in other places, so start again
            self._window, self._page = look.window, 0
        pages = typed_pages(scene, look)
        self._page = min(self._page, len(pages) - 1)
        self._has_more = self._page < len(pages) - 1
        return pages[self._page]

    def is_turned_by(self, command: Command) -> bool:
        """Enter brings the next page, while there is one. All else is for the session."""
        is_turned = command == [] and self._has_more
        self._page = self._page + 1 if is_turned else 0
        return is_turned

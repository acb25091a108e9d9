"""One console over POSIX, Windows and plain streams. Nothing here knows about Minesweeper."""

from minesweeper.terminal.console import Console, Window
from minesweeper.terminal.full_screen import FullScreen
from minesweeper.terminal.keys import END_OF_INPUT, Click, Key
from minesweeper.terminal.streams import LONGEST_LINE

__all__ = ["END_OF_INPUT", "LONGEST_LINE", "Click", "Console", "FullScreen", "Key", "Window"]

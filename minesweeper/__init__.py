"""Terminal Minesweeper. Start reading at board.py, then cli.py."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036 (an older Python would stop at a baffling TypeError)
    sys.exit("minesweeper needs Python 3.10 or later, and this is " + sys.version.split()[0])

from minesweeper.board import Board, Status

__all__ = ["Board", "Status"]
__version__ = "2.5.0"

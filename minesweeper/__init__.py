"""Terminal Minesweeper. Start reading at board.py, then cli.py."""

from minesweeper.board import Board, Status

__all__ = ["Board", "Status"]
__version__ = "1.0.0"

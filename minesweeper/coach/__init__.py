"""All the teaching. It works from a view, a mine total and flags, and never sees a layout."""

from minesweeper.coach.answers import Coach

__all__ = ["Coach"]

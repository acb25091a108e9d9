"""What there is to show, and what it will be shown on."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.attempt import Attempt
from minesweeper.board import Cell
from minesweeper.terminal import Window
from minesweeper.words.message import Language, Message

ADVICE_COLUMNS = 79  # in any wider window, and through a pipe


class Role(Enum):
    """Why a cell stands out. Only palette.py knows what that looks like."""

    LAST_MOVE = auto()
    EXPLODED = auto()
    UNOPENED = auto()  # on the end screen, which shows every cell
    # The parts of an answer.
    SAFE = auto()
    GUESS = auto()
    MINE = auto()
    REASON = auto()


class Note(NamedTuple):
    """The outcome of the last input."""

    text: Message
    cursor_text: Message | None = None  # for a player who points instead of typing, if it differs
    cell: Cell | None = None  # what a hint points to
    marks: Mapping[Cell, Role] = {}
    is_advice: bool = False
    is_help: bool = False
    is_pause: bool = False


class Scene(NamedTuple):
    """Everything there is to show, at one moment."""

    attempt: Attempt
    note: Note
    notices: list[Message]  # about the saved game and the scores


class Look(NamedTuple):
    """What the output can show."""

    language: Language = "en"
    colour: bool = False
    window: Window | None = None  # None on a pipe, where a bot or a screen reader may be reading

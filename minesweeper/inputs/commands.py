"""What a player can ask for, and the words that ask for it."""

from enum import Enum, auto
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.game import Move
from minesweeper.levels import Level
from minesweeper.words.message import Message


class Action(Enum):
    """Anything but a move, with the words that ask for it."""

    UNDO = ("u", "undo", "撤销")
    RETRY = ("r", "retry", "重试", "重玩")
    NEW = ("n", "new", "新局")
    TIP = ("t", "tip", "思路")
    HINT = ("h", "hint", "提示")
    REVIEW = ("v", "review", "复盘")
    GAME = ("g", "game", "游戏")
    BACK = ""  # no word, only a key. Early Python 3.11 would take () for no value at all.
    PAUSE = ("p", "pause", "暂停")
    HELP = ("?", "help", "帮助")
    QUIT = ("q", "quit", "exit", "退出")


class Press(Enum):
    """A key or a line that names no move and no action. Each of them closes the help."""

    ENTER = auto()  # an empty line: on to the next page, puzzle or game, if one is waiting
    ANY_KEY = auto()  # one with no meaning of its own, at the pause after a game
    IGNORED = auto()  # one that must do nothing else


class Question(NamedTuple):
    cell: Cell


class Numbers(NamedTuple):
    """What some cells turned out to show, in the game that a position was copied from."""

    shown: dict[Cell, str]


class Refusal(NamedTuple):
    """What a bad line comes to: nothing is played, and the player is told why."""

    reason: Message
    is_about_numbers: bool = False  # then the reason helps only where Numbers are taken


# A Level asks for a new game at that level.
Command = Action | Press | list[Move] | Question | Numbers | Level | Refusal

WORDS = {word: action for action in Action for word in action.value}

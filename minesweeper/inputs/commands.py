"""What a player can ask for, and the words that ask for it."""

from enum import Enum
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


class Question(NamedTuple):
    cell: Cell


class Numbers(NamedTuple):
    """What some cells turned out to show, in the game that a position was copied from."""

    shown: dict[Cell, str]


class Refusal(NamedTuple):
    """What a bad line comes to: nothing is played, and the player is told why."""

    reason: Message
    is_about_numbers: bool = False  # then the reason helps only where Numbers are taken


# A Level asks for a new game at that level. An empty line is an empty list of moves.
Command = Action | list[Move] | Question | Numbers | Level | Refusal

WORDS = {word: action for action in Action for word in action.value}

"""What a player can ask for, in either front end."""

from enum import Enum
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.game import Move
from minesweeper.layouts import Level


class Action(Enum):
    """Anything but a move, with the words that ask for it."""

    UNDO = ("u", "undo", "撤销")
    RETRY = ("r", "retry", "重试", "重玩")
    NEW = ("n", "new", "新局")
    TIP = ("t", "tip", "思路")
    HINT = ("h", "hint", "提示")
    PAUSE = ("p", "pause", "暂停")
    HELP = ("?", "help", "帮助")
    QUIT = ("q", "quit", "exit", "退出")


class Question(NamedTuple):
    cell: Cell


Command = Action | list[Move] | Question | Level  # a level asks for a new game at that level

END_SCREEN_ACTIONS = (Action.UNDO, Action.RETRY, Action.QUIT)  # besides a new game

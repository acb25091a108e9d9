"""From a typed line to moves. The whole line is checked before any of it is played."""

import re
from enum import Enum

from minesweeper.board import Cell
from minesweeper.game import Move
from minesweeper.layouts import Level
from minesweeper.ui import messages
from minesweeper.ui.text import InputError, Message, narrow, quoted

LONGEST_LINE = 4096


class Action(Enum):
    """Anything but a move, with the words that ask for it."""

    UNDO = ("u", "undo", "撤销")
    RETRY = ("r", "retry", "重试")
    NEW = ("n", "new", "新局")
    HINT = ("h", "hint", "提示")
    HELP = ("?", "help", "帮助")
    QUIT = ("q", "quit", "exit", "退出")


Command = Action | list[Move]

_ACTIONS = {word: action for action in Action for word in action.value}

# [0-9], because \d and int() also take other scripts' digits, and int() takes "-1" and "3_4".
_CELL = r"""
    (?P<flag>f)?
    (?: \( \s* ([0-9]+) (?: \s*,\s* | \s+ ) ([0-9]+) \s* \) ,?   # (3, 4)
      | ([0-9]+) \s*,\s* ([0-9]+)                                # 3,4
      | ([0-9]{%(digits)d}) ([0-9]{%(digits)d})                  # 34, or 1207 on a big board
      | ([0-9]{1,%(digits)d}) \s+ ([0-9]{1,%(digits)d})          # 3 4
    )
    (?: \s+ | $ )
"""


def cell_name(cell: Cell, level: Level) -> str:
    """A cell as one would type it."""
    return f"{cell[0]:02}{cell[1]:02}" if level.big else f"{cell[0]}{cell[1]}"


def about(message: Message, cell: Cell, level: Level, **values: object) -> Message:
    """Fill in a message's {cell}, {row} and {col}."""
    return message(cell=cell_name(cell, level), row=cell[0], col=cell[1], **values)


def example(level: Level) -> Cell:
    """A cell to show in help, which is on this board."""
    row, col = (12, 7) if level.big else (3, 4)
    return min(row, level.rows - 1), min(col, level.cols - 1)


def parse(line: str, level: Level) -> Command:
    """What a line asks for; no moves if it is empty. A bad line raises InputError."""
    try:
        if len(line) > LONGEST_LINE:
            raise InputError(messages.TOO_LONG(limit=LONGEST_LINE))
        if "\ufffd" in line:
            raise InputError(messages.UNDECODABLE)
        text = narrow(line)
        return _ACTIONS.get(text) or _parse_moves(text, level)
    except InputError as error:
        refusal = about(messages.REFUSED, example(level), level, cause=error.message)
        raise InputError(refusal) from None


def parse_at_pause(typed: str) -> Action:
    """After a game, anything but quit, retry or undo starts the next."""
    action = _ACTIONS.get(narrow(typed))
    return action if action in (Action.QUIT, Action.RETRY, Action.UNDO) else Action.NEW


def _parse_moves(text: str, level: Level) -> list[Move]:
    # The original reads a number, so "5" is "05". Beside other moves, it is more likely a slip.
    if not level.big and (lone := re.fullmatch(r"(f?)\s*([0-9])", text)):
        text = f"{lone[1]}0{lone[2]}"
    pattern = re.compile(_CELL % {"digits": 2 if level.big else 1}, re.VERBOSE)
    moves, flagging = [], False
    while text:
        if lone_f := re.match(r"(f|flag)\s+", text):
            flagging, text = True, text[lone_f.end() :]
        match = pattern.match(text)
        if not match:
            raise InputError(_what_is_wrong(text.split()[0], level))
        row, col = (int(digits) for digits in match.groups()[1:] if digits)
        typed = quoted(match[0].strip())
        if row >= level.rows:
            raise InputError(messages.NO_SUCH_ROW(text=typed, last=level.rows - 1))
        if col >= level.cols:
            raise InputError(messages.NO_SUCH_COLUMN(text=typed, last=level.cols - 1))
        moves.append(Move((row, col), flag=flagging or bool(match["flag"])))
        text = text[match.end() :]
    return moves


def _what_is_wrong(word: str, level: Level) -> Message:
    if word in _ACTIONS:
        return messages.NOT_ALONE(text=quoted(word))
    if word in ("f", "flag"):
        return messages.NOTHING_TO_FLAG
    if number := re.fullmatch("f?([0-9]+),?", word):
        count, digits = len(number[1]), 4 if level.big else 2
        if count <= digits // 2:
            return messages.NO_COLUMN(text=quoted(word))
        if count != digits:
            return messages.WRONG_DIGITS(text=quoted(word), count=count, digits=digits)
    return messages.NOT_A_MOVE(text=quoted(word))

"""From a typed line to moves. The whole line is checked before any of it is played."""

import re

from minesweeper.game import Move
from minesweeper.inputs.commands import Action, Command, Question
from minesweeper.layouts import Level
from minesweeper.terminal import LONGEST_LINE
from minesweeper.words import refusals as say
from minesweeper.words.cleaning import narrow, quoted
from minesweeper.words.message import InputError, Message
from minesweeper.words.naming import about, example

ACTIONS = {word: action for action in Action for word in action.value}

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


def parse(line: str, level: Level) -> Command:
    """What a line asks for; no moves if it is empty. A bad line raises InputError."""
    try:
        if len(line) > LONGEST_LINE:
            raise InputError(say.TOO_LONG(limit=LONGEST_LINE))
        if "\ufffd" in line:
            raise InputError(say.UNDECODABLE)
        text = narrow(line)
        if question := re.fullmatch(r"(?:h|hint|提示)\s*([0-9(].*)", text):
            return _parse_question(question[1], level)
        return ACTIONS.get(text) or _parse_moves(text, level)
    except InputError as error:
        refusal = about(say.REFUSED, example(level), level, cause=error.message)
        raise InputError(refusal) from None


def _parse_question(text: str, level: Level) -> Question:
    first, *others = _parse_moves(text, level)
    if others:
        raise InputError(say.ONE_AT_A_TIME)
    return Question(first.cell)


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
            raise InputError(say.NO_SUCH_ROW(text=typed, last=level.rows - 1))
        if col >= level.cols:
            raise InputError(say.NO_SUCH_COLUMN(text=typed, last=level.cols - 1))
        moves.append(Move((row, col), flag=flagging or bool(match["flag"])))
        text = text[match.end() :]
    return moves


def _what_is_wrong(word: str, level: Level) -> Message:
    if word in ACTIONS or re.fullmatch("h[0-9,]+", word):
        return say.NOT_ALONE(text=quoted(word))
    if word in ("f", "flag"):
        return say.NOTHING_TO_FLAG
    if number := re.fullmatch("f?([0-9]+),?", word):
        count, digits = len(number[1]), 4 if level.big else 2
        if count <= digits // 2:
            return say.NO_COLUMN(text=quoted(word))
        if count != digits:
            return say.WRONG_DIGITS(text=quoted(word), count=count, digits=digits)
    return say.NOT_A_MOVE(text=quoted(word))

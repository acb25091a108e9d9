"""From a typed line to a command. The whole line is checked before any of it is played."""

import re
from contextlib import suppress
from itertools import takewhile

from minesweeper.board import View
from minesweeper.game import Move
from minesweeper.inputs.commands import WORDS, Action, Command, Numbers, Press, Question, Refusal
from minesweeper.levels import LONGEST_SIDE, Size
from minesweeper.terminal import LONGEST_LINE, Console
from minesweeper.words import refusals as words
from minesweeper.words.message import COMMA, InputError, Message
from minesweeper.words.naming import about, as_typed, cell_name, example_cell
from minesweeper.words.text import normalised, quoted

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
# The comma in `34,56` parts two moves. That is tried first, or it would be row 34, column 56.
_TWO_CELLS = r"(f?)([0-9]{%(digits)d}) \s*,\s* (f?)([0-9]{%(digits)d}) (?![0-9])"
_QUESTION = r"(?:h|hint|提示)\s*([0-9(].*)"
LATE_ENTER = 0.5  # seconds


class Typist:
    """Reads what the player types, during a game and at the pause after it.

    Any key ends the pause. So a player who has not noticed that the game is over, and types `34`,
    starts a new game with the 3. The 4 that is left must not be played as the move 04. We therefore
    remember what ended the pause, and refuse a next line that only finishes it.
    """

    def __init__(self, console: Console) -> None:
        self._console = console
        self._begun: list[str] = []  # what the next line might be the rest of

    def read_command(self, view: View) -> Command | None:
        """None if the line only finishes a key that has done its work, so that it turns no page."""
        size = Size.of(view)
        shown_at, line = self._console.clock(), self._console.read_line()
        begun, self._begun = self._begun, []
        if begun and not line and self._console.clock() < shown_at + LATE_ENTER:
            return None
        for head in begun:
            if not (normalised(head) and normalised(line)):
                continue
            if action := WORDS.get(normalised(head + line)):
                is_done = action is WORDS.get(normalised(head))  # as after `u`, and then `ndo`
                return None if is_done else action
            if re.fullmatch(_QUESTION, normalised(head + line)):  # as after `h`, and then `36`
                return parse(head + line, size)
            # Parsed for the largest board, since the rest of `94` is no move either.
            side = LONGEST_SIDE if size.big else 10
            if not isinstance(parse(head + line, Size(side, side)), Refusal):
                return Refusal(words.TAIL(text=quoted(head + line)))
        command = parse(line, size)
        if isinstance(command, list) and (doubt := _doubt_about_a_flag(command, view, size)):
            return command if self._console.reads_a_pipe else doubt  # a bot means what it writes
        return command

    def wait_for_any_key(self, typed_ahead: str) -> Command:
        """The action that the key names, if it names one.

        The "key" may be a whole word, from an input method or a pipe, and may end with Enter.
        """
        console = self._console
        shown_at, key = console.clock(), console.pause()
        if key == "\n" and self._begun and console.clock() < shown_at + LATE_ENTER:
            key = console.pause()  # that Enter only finished the `?` which opened the help
        word, enter, _ = key.partition("\n")
        self._begun = [] if enter else [typed_ahead + word, word]
        text = normalised(word)
        return Action.HINT if re.fullmatch(_QUESTION, text) else WORDS.get(text, Press.ANY_KEY)


def _doubt_about_a_flag(moves: list[Move], view: View, size: Size) -> Refusal | None:
    """`f34 56` would open 56, but its player has likely meant `f 34 56`, and sees a mine there."""
    flags = [move for move in moves if move.flag]
    if len(flags) != 1:
        return None
    (flag,) = flags
    before, after = moves[: moves.index(flag)], moves[moves.index(flag) + 1 :]

    def opens_a_hidden_cell(move: Move) -> bool:
        row, col = move.cell
        return view[row][col] == "." and move.cell != flag.cell

    # Each is offered once, however often it was typed, since a second f would take its flag off.
    in_doubt = dict.fromkeys(takewhile(opens_a_hidden_cell, after))
    if not in_doubt:
        return None
    # We offer the whole line both ways. The rest stays last, since a chord there needs the flag.
    before = [move for move in before if move not in in_doubt]
    rest = [move for move in after if move not in in_doubt]
    as_flags = [move._replace(flag=True) for move in in_doubt]
    question = words.FLAG_OR_OPEN(
        cells=COMMA.join(cell_name(move.cell, size) for move in in_doubt),
        flagging=as_typed([*before, flag, *as_flags, *rest], size),
        opening=as_typed([*before, *in_doubt, flag, *rest], size),
    )
    return Refusal(question)


def parse(line: str, size: Size) -> Command:
    """What a line asks for, or a Refusal that names its mistake."""
    try:
        if len(line) > LONGEST_LINE:
            raise InputError(words.TOO_LONG(limit=LONGEST_LINE))
        if "\ufffd" in line:
            raise InputError(words.UNDECODABLE)
        text = normalised(line)
        if question := re.fullmatch(_QUESTION, text):
            return _parse_question(question[1], size)
        if "=" in text:
            return _parse_numbers(text, size)
        return WORDS.get(text) or _parse_moves(text, size) or Press.ENTER
    except InputError as error:
        return Refusal(about(words.REFUSED, example_cell(size), size, cause=error.message))


def _parse_question(text: str, size: Size) -> Question:
    first, *others = _parse_moves(text, size)
    if others:
        raise InputError(words.ONE_AT_A_TIME)
    return Question(first.cell)


def _parse_numbers(text: str, size: Size) -> Numbers | Refusal:
    # Split at each `=2`, the line is a cell, a digit, a cell, a digit and so on, and then nothing.
    *parts, rest = re.split(r"=\s*([0-9])(?:[\s,]+|$)", text)
    cells = [cell.strip() for cell in parts[::2]]
    if not rest and all(re.fullmatch(r"[0-9\s,()]{2,}", cell) for cell in cells):
        moves = [move for cell in cells for move in _parse_moves(cell, size)]
        if len(moves) == len(cells):
            return Numbers({move.cell: n for move, n in zip(moves, parts[1::2], strict=True)})
    # To be of most use, the examples are about the cell that has no digit after it, as in `25=f`.
    cell = example_cell(size)
    if slip := re.search(r"([0-9,]+)\s*=\s*([^0-9\s]|$)", text):
        with suppress(InputError):
            cell = _parse_moves(slip[1], size)[0].cell
    return Refusal(about(words.NOT_NUMBERS, cell, size, text=quoted(text)), is_about_numbers=True)


def _parse_moves(text: str, size: Size) -> list[Move]:
    # The original reads a number, so "5" is "05". Beside other moves, it is more likely a slip.
    if not size.big and (lone := re.fullmatch(r"(f?)\s*([0-9])", text)):
        text = f"{lone[1]}0{lone[2]}"
    pattern = re.compile(_CELL % {"digits": 2 if size.big else 1}, re.VERBOSE)
    moves, flagging = [], False
    while text:
        if lone_f := re.match(r"(f|flag)\s+", text):
            flagging, text = True, text[lone_f.end() :]
        text = _without_comma_after_first_cell(text, size, flagging)
        match = pattern.match(text)
        if not match:
            raise InputError(_what_is_wrong(text.split()[0], size))
        row, col = (int(digits) for digits in match.groups()[1:] if digits)
        typed = quoted(match[0].strip())
        if row >= size.rows:
            raise InputError(words.NO_SUCH_ROW(text=typed, last=size.rows - 1))
        if col >= size.cols:
            raise InputError(words.NO_SUCH_COLUMN(text=typed, last=size.cols - 1))
        moves.append(Move((row, col), flag=flagging or bool(match["flag"])))
        text = text[match.end() :]
    return moves


def _without_comma_after_first_cell(text: str, size: Size, flagging: bool) -> str:
    """`34,56` is `34 56`. If it could mean something else too, it is refused."""
    digits = 4 if size.big else 2
    two = re.match(_TWO_CELLS % {"digits": digits}, text, re.VERBOSE)
    if not two:
        return text
    first_f, first, second_f, second = two.groups()
    could_be_row_and_column = max(int(first), int(second)) < 10 ** (digits // 2)  # as in 03,04
    if could_be_row_and_column and not second_f:
        raise InputError(words.ONE_CELL_OR_TWO(text=quoted(two[0])))
    if first_f and not (second_f or flagging):  # the player may not mean to open the second
        each_once = " ".join(dict.fromkeys([first, second]))
        raise InputError(words.ONE_FLAG_OR_TWO(text=quoted(two[0]), cells=each_once))
    return text.replace(",", " ", 1)


def _what_is_wrong(word: str, size: Size) -> Message:
    if word in WORDS or re.fullmatch("h[0-9,]+", word):
        return words.NOT_ALONE(text=quoted(word))
    if word in ("f", "flag"):
        return words.NOTHING_TO_FLAG
    if number := re.fullmatch("f?([0-9]+),?", word):
        count, digits = len(number[1]), 4 if size.big else 2
        if count <= digits // 2:
            return words.NO_COLUMN(text=quoted(word))
        if count != digits:
            return words.WRONG_DIGITS(text=quoted(word), count=count, digits=digits)
    return words.NOT_A_MOVE(text=quoted(word))

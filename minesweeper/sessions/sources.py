"""Where a position comes from: a file, or a paste and the questions that follow it."""

import re
from collections.abc import Callable
from functools import partial

from minesweeper.board_files.counts import FOUND, LEFT, counts_in
from minesweeper.board_files.position import HalfPlayed, parse_position
from minesweeper.board_files.reader import LARGEST_FILE, file_bytes, read
from minesweeper.board_files.totals import Stated, TotalError, WrongTotalError
from minesweeper.coach.explainer import explainer_of
from minesweeper.display.scene import Look
from minesweeper.display.screen import fit
from minesweeper.inputs.commands import WORDS, Action
from minesweeper.inputs.options import TOTAL, Options
from minesweeper.sessions.position import Study
from minesweeper.sessions.session import Quit
from minesweeper.solver.position import NoLayoutError
from minesweeper.terminal import LONGEST_LINE, Console
from minesweeper.words import refusals as words
from minesweeper.words.message import LINE_BREAK, NOTHING, InputError, Language, Mention, Message
from minesweeper.words.text import normalised, printable

PASTE_NOW = Message(
    "Paste the whole board, one row a line, with ? for hidden and F for a flag.\n"
    "An empty line ends it, and q quits.",
    "请粘贴整个棋盘，每行一排，? 是未翻开的格子，F 是旗。\n最后输入一个空行。输入 q 退出。",
)
PASTE_AGAIN = Message(
    "Paste the board again, and end with an empty line. q quits.",
    "请重新粘贴棋盘，最后输入一个空行。输入 q 退出。",
)
HOW_MANY = Message(
    "How many mines are on the whole board, counting flagged ones? Type a number.\n{enter}q quits.",
    "整个棋盘一共有几颗雷（插了旗的也算）？请输入数字。\n{enter}输入 q 退出。",
)
OR_ENTER = Message(
    "Enter takes {mines}, as on the standard level of this size. ",
    "直接按回车，就按标准难度算 {mines} 颗。",
)


def study(options: Options, console: Console, language: Language) -> Study:
    """A first position that can't be read, or that no layout fits, raises InputError."""
    told = Stated(options.total, words.FROM_OPTION) if options.total else None
    if options.position_file not in (None, "-"):
        fetch = partial(_from_file, str(options.position_file), told)
        return Study(fetch, fetch, Message("r reread, ", "r 重读，"))
    paste = Paste(console, language, told)
    if options.cursor:  # it reads keys, so it can't take another paste
        return Study(paste.first, fetch_again=None)
    return Study(paste.first, paste.take, Message("r new paste, ", "r 重新粘贴，"))


def _from_file(path: str, told: Stated | None) -> HalfPlayed:
    try:
        return _position(printable(path), partial(file_bytes, path), told)
    except TotalError as error:
        raise _refusal(printable(path), error) from None


class Paste:
    def __init__(self, console: Console, language: Language, option: Stated | None) -> None:
        self._console, self._language, self._option = console, language, option

    def first(self) -> HalfPlayed:
        """There is no position to fall back on yet, so a player may try again until one is read."""
        prompt = PASTE_NOW
        with self._console.typing():
            while True:
                try:
                    return self.take(prompt, skip_empty=True)
                except InputError as error:
                    if not self._console.has_player:
                        raise
                    prompt = LINE_BREAK.join([error.message, PASTE_AGAIN])

    def take(self, prompt: Message = PASTE_NOW, *, skip_empty: bool = False) -> HalfPlayed:
        can_ask, told = self._console.has_player, self._option
        fetch = partial(_as_a_file, self._reply_to(prompt, _is_quit, skip_empty=skip_empty))
        while True:
            try:
                return _position(words.THE_PASTE, fetch, told, may_assume=not can_ask)
            except TotalError as error:
                if not can_ask or (isinstance(error, WrongTotalError) and told is self._option):
                    raise _refusal(words.THE_PASTE, error) from None
                told = self._ask_for_the_total(error)

    def _ask_for_the_total(self, error: TotalError) -> Stated:
        enter = OR_ENTER(mines=error.usual) if error.usual else NOTHING
        trouble = words.IN_FILE(path=words.THE_PASTE, cause=error.cause)
        while True:
            prompt = LINE_BREAK.join([trouble, HOW_MANY(enter=enter)])
            answer = normalised(" ".join(self._reply_to(prompt, is_whole=lambda _: True)))
            if not answer and error.usual:
                return Stated(error.usual, words.ASSUMED)
            if re.fullmatch(TOTAL, answer):
                return Stated(int(answer), words.FROM_YOU)
            match counts_in(answer, has_flags=True):
                case [count] if count.which != FOUND:
                    return Stated(count.number, words.FROM_YOU, is_left=count.which == LEFT)
            trouble = words.NOT_A_TOTAL

    def _reply_to(
        self, prompt: Message, is_whole: Callable[[str], bool], skip_empty: bool = False
    ) -> list[str]:
        if self._console.has_player:
            self._console.show([*fit(prompt, Look.of(self._console, self._language)), ""])
        lines = self._console.read_paste(is_whole, skip_empty=skip_empty)
        if lines and _is_quit(lines[0]):
            raise Quit
        return lines


def _is_quit(line: str) -> bool:
    return WORDS.get(normalised(line)) is Action.QUIT


def _as_a_file(lines: list[str]) -> bytes:
    data = "\n".join(lines).encode(errors="replace")
    if len(data) <= LARGEST_FILE and any(len(line) > LONGEST_LINE for line in lines):
        raise InputError(words.TOO_LONG(limit=LONGEST_LINE))  # a terminal has kept only its start
    return data


def _position(
    name: Message | str, fetch: Callable[[], bytes], told: Stated | None, may_assume: bool = True
) -> HalfPlayed:
    """One that some layout fits, and that has a cell left to open."""
    parse = partial(parse_position, told=told, may_assume=may_assume)
    position = read(name, fetch, parse, words.POSITION_EXAMPLE)
    try:
        explainer_of(position.view, position.total)
    except NoLayoutError as error:
        if not error.cell:
            raise WrongTotalError(words.NO_FIT_TOTAL(mines=words.mines(position.total))) from None
        cause = words.NO_FIT_HERE(cell=Mention(error.cell))
        raise InputError(words.IN_FILE(path=name, cause=cause)) from None
    if "".join(position.view).count(".") == position.total:
        raise WrongTotalError(words.NOTHING_LEFT)
    return position


def _refusal(name: Message | str, error: TotalError) -> InputError:
    cause = error.cause if isinstance(error, WrongTotalError) else words.GIVE_IT(cause=error.cause)
    return InputError(words.IN_FILE(path=name, cause=cause))

"""Where a position comes from: a file or a paste, and the question of its total."""

from collections.abc import Callable
from functools import partial

from minesweeper.board import View
from minesweeper.board_files.legend import HIDDEN
from minesweeper.board_files.reader import Reading, file_bytes, parse_position, read
from minesweeper.board_files.totals import TotalError, agreed_total, count_in
from minesweeper.coach.explainer import explainer_of
from minesweeper.coach.puzzles import Puzzle
from minesweeper.display.footer import fit
from minesweeper.display.scene import Look
from minesweeper.inputs.commands import WORDS, Action
from minesweeper.inputs.options import Options
from minesweeper.levels import LEVELS, Level, Size
from minesweeper.sessions.session import Quit
from minesweeper.sessions.study import Study
from minesweeper.solver.position import NoLayoutError
from minesweeper.terminal import LONGEST_LINE, Console
from minesweeper.words import about_files, refusals
from minesweeper.words.message import (
    LINE_BREAK,
    NOTHING,
    SPACE,
    InputError,
    Language,
    Mention,
    Message,
    plural,
)
from minesweeper.words.naming import level_name
from minesweeper.words.text import normalised, printable

THE_PASTE = Message("the paste", "粘贴的内容")
PASTE_NOW = Message(
    "Paste the whole board, one row a line, with ? for hidden and F for a flag.\n"
    "You can type rows too. Then press Enter until the board appears. q quits.",
    "请粘贴或输入整个棋盘，每行一排，? 是未翻开的格子，F 是旗。\n"
    "然后连按回车，直到棋盘出现。输入 q 退出。",
)
PASTE_AGAIN = Message(
    "Paste the board again, then press Enter until it appears. q quits.",
    "请重新粘贴棋盘，然后连按回车，直到棋盘出现。输入 q 退出。",
)
HOW_MANY = Message(
    "How many mines are on the whole board, counting flagged ones? It has {flags} flag{s}.\n"
    "Type a number, or what your game's counter shows, like: 7 mines left\n{usual}q quits.",
    "整个棋盘一共有几颗雷（插了旗的也算）？棋盘上有 {flags} 面旗。\n"
    "请输入数字，或者照抄游戏的计数器，例如：剩余雷数 7\n{usual}输入 q 退出。",
)
USUAL_TOTAL = Message(
    "The {level} level, which is this size, has {mines}. ", "同样大小的{level}是 {mines} 颗雷。"
)
NOT_A_TOTAL = Message("That is not a number of mines, like 20.", "请输入雷数，例如 20。")
GIVE_IT = Message(
    '{cause}\nAdd --mines N, counting flagged ones too, or a line like "Total mines: 20".\n'
    "It must be the whole board, since its edges count as walls.",
    '{cause}\n请加上 --mines N（插了旗的也算），或者加一行 "总雷数: 20"。\n'
    "必须是整个棋盘，因为它的边缘会被当作墙。",
)
ONE_ROW = Message(
    "this is a single row, so it may be only a part; if it is whole, use --position FILE",
    "只有一行，可能不是整个棋盘；如果就是整个棋盘，请用 --position FILE",
)
WHERE_IT_ENDED = Message(
    "{cause}\nThe piped position ended after line {line}. A pipe is read only up to an empty line,"
    "\nbut --position FILE reads all of a file.",
    "{cause}\n管道里的局面到第 {line} 行就结束了：管道只读到空行为止，"
    "\n而 --position FILE 会读完整个文件。",
)
FROM_OPTION = Message("The total is from --mines.", "总雷数来自 --mines。")
FROM_YOU = Message("The total is from your answer.", "总雷数来自你的回答。")
FROM_LINE = Message("The total is from line {line}.", "总雷数来自第 {line} 行。")
FROM_LEFT = Message(
    "The total is the mines left on line {line}, plus the flags.",
    "总雷数是第 {line} 行的剩余雷数加上旗数。",
)


def study(options: Options, console: Console, language: Language) -> Study:
    """A first position that can't be read, or that no layout fits, raises InputError."""
    source, can_type = Source(console, language, options.total), not options.cursor
    if options.position_file not in (None, "-"):
        file = partial(source.file, str(options.position_file))
        return Study(file(), partial(file, may_ask=can_type), Message("r reread, ", "r 重读，"))
    if can_type:
        return Study(source.first_paste(), source.paste, Message("r new paste, ", "r 重新粘贴，"))
    return Study(source.first_paste(), fetch_again=None)


class Source:
    def __init__(self, console: Console, language: Language, total: int | None) -> None:
        """`total` is from --mines."""
        self._console, self._language, self._total = console, language, total
        self._answered: Puzzle | None = None  # so that reading its file again need not ask again
        self._latest: Puzzle | None = None  # of those that took their total from --mines

    def file(self, path: str, may_ask: bool = True) -> Puzzle:
        name = printable(path)
        return self._position(name, _reading(name, partial(file_bytes, path)), may_ask)

    def first_paste(self) -> Puzzle:
        """There is no position to fall back on yet, so a player may try again until one is read."""
        prompt = PASTE_NOW
        with self._console.typing():
            while True:
                try:
                    return self.paste(prompt, skip_empty=True)
                except InputError as error:
                    if not self._console.has_player:
                        raise
                    prompt = LINE_BREAK.join([error.message, PASTE_AGAIN])

    def paste(self, prompt: Message = PASTE_NOW, *, skip_empty: bool = False) -> Puzzle:
        self._answered = None
        if self._console.reads_a_pipe:
            return self._piped(skip_empty)
        lines = self._reply_to(prompt, _ends_a_paste, skip_empty=skip_empty)
        if any(len(line) > LONGEST_LINE for line in lines):
            raise InputError(refusals.TOO_LONG(limit=LONGEST_LINE))  # only its start was kept
        data = "\n".join(lines).rstrip("\n").encode(errors="replace")
        return self._position(THE_PASTE, _reading(THE_PASTE, lambda: data), may_ask=True)

    def _piped(self, skip_empty: bool) -> Puzzle:
        """Through a pipe the board is a file, so the stream's own encoding has no say."""

        def is_quit(data: bytes) -> bool:
            return _is_quit(data.decode(errors="replace"))

        data, met_an_empty_line = self._console.read_paragraph(is_quit, skip_empty=skip_empty)
        if is_quit(data):
            raise Quit
        try:
            reading = _reading(THE_PASTE, lambda: data)
            if len(reading.view) == 1:  # as the start of a double-spaced file is
                raise InputError(about_files.IN_FILE(path=THE_PASTE, cause=ONE_ROW))
            return self._position(THE_PASTE, reading, may_ask=False)
        except InputError as error:
            if not (data and met_an_empty_line):
                raise
            # Whatever the cause, it may be that the rest was cut off.
            raise InputError(WHERE_IT_ENDED(cause=error.message, line=data.count(b"\n"))) from None

    def _position(self, name: Message | str, reading: Reading, may_ask: bool) -> Puzzle:
        # --mines overrules the first game's own total, but not that of a later game.
        is_another_game = self._latest and not _goes_on_from(self._latest, reading.view)
        try:
            if self._total is None or (is_another_game and reading.counts):
                puzzle = self._with_its_own_total(name, reading, may_ask)
                self._total = None  # it was for a game that the player has now left
            else:
                puzzle = self._latest = _puzzle(reading, self._total, FROM_OPTION)
        except InputError as error:
            raise InputError(about_files.IN_FILE(path=name, cause=error.message)) from None
        return puzzle

    def _with_its_own_total(self, name: Message | str, reading: Reading, may_ask: bool) -> Puzzle:
        try:
            return self._without_asking(reading)
        except TotalError as error:
            cause = error.message
        if not (may_ask and self._console.has_player):
            raise InputError(GIVE_IT(cause=cause))
        in_the_file = about_files.IN_FILE(path=name, cause=cause)
        # To give no total is no fault, and then the question is enough.
        trouble = [] if cause is about_files.NO_TOTAL else [in_the_file]
        with self._console.typing():
            while True:
                try:
                    self._answered = _puzzle(reading, self._ask(reading, trouble), FROM_YOU)
                    return self._answered
                except TotalError as error:
                    trouble = [error.message]

    def _without_asking(self, reading: Reading) -> Puzzle:
        if self._answered and not reading.counts and _goes_on_from(self._answered, reading.view):
            return _puzzle(reading, self._answered.total, FROM_YOU)
        total, first = agreed_total(reading.counts, len(reading.flags)), reading.counts[0]
        source = FROM_LEFT if first.kind == "left" else FROM_LINE
        return _puzzle(reading, total, source(line=first.line))

    def _ask(self, reading: Reading, trouble: list[Message]) -> int:
        flags, sides = len(reading.flags), sorted(Size.of(reading.view))
        standard = (level for level in LEVELS.values() if level.safe_start)
        usual = next((level for level in standard if sides == [level.rows, level.cols]), None)
        mention = USUAL_TOTAL(mines=usual.mines, level=level_name(usual)) if usual else NOTHING
        prompt = LINE_BREAK.join([*trouble, HOW_MANY(flags=flags, s=plural(flags), usual=mention)])
        # Enter alone is no answer, since it may be left over from the paste.
        answer = normalised(" ".join(self._reply_to(prompt, may_end=any, skip_empty=True)))
        count = count_in(f"total mines {answer}" if answer.isdigit() else answer, line=1)
        if not count:
            raise TotalError(NOT_A_TOTAL)
        return agreed_total([count], flags)

    def _reply_to(
        self, prompt: Message, may_end: Callable[[list[str]], bool], *, skip_empty: bool
    ) -> list[str]:
        with self._console.marking_pastes():
            if self._console.has_player:
                self._console.show([*fit(prompt, Look.of(self._console, self._language)), ""])
            lines = self._console.read_paste(may_end, skip_empty=skip_empty)
        if _asks_to_quit(lines):
            raise Quit
        return lines


def _reading(name: Message | str, fetch: Callable[[], bytes]) -> Reading:
    return read(name, fetch, parse_position, about_files.POSITION_EXAMPLE)


def _ends_a_paste(lines: list[str]) -> bool:
    """It takes two empty lines, since one may be a part of the paste.

    Through tmux, for example, text from Windows arrives with an empty line after every row.
    """
    return lines[-2:] == ["", ""] or _asks_to_quit(lines)


def _asks_to_quit(lines: list[str]) -> bool:
    """Spare Enters don't count. Below rows only q does, since `Exit` may be another game's menu."""
    first, last = next(filter(None, lines), ""), next(filter(None, reversed(lines)), "")
    return _is_quit(first) or normalised(last) == "q"


def _is_quit(line: str) -> bool:
    return WORDS.get(normalised(line)) is Action.QUIT


def _goes_on_from(earlier: Puzzle, view: View) -> bool:
    """Whether this is the same game: it has the same size, and every number that was there."""
    pairs = zip("".join(earlier.view), "".join(view), strict=False)
    is_same_size = Size.of(view) == Size.of(earlier.view)
    return is_same_size and all(before in (".", now) for before, now in pairs)


def _puzzle(reading: Reading, total: int, source: Message) -> Puzzle:
    """One that some layout fits, and that has a cell left to open."""
    view, flags, legend = reading.view, reading.flags, reading.legend
    meanings = legend.in_words() if legend else []
    if legend and HIDDEN not in legend.meanings.values():
        meanings.append(about_files.NONE_HIDDEN)
    if len(flags) > total and legend:  # perhaps they are not flags; on our own screen they are
        cause = about_files.TOO_MANY_FLAGS(flags=len(flags), total=total)
        raise TotalError(LINE_BREAK.join([cause, *meanings]))
    try:
        explainer_of(view, total)
    except NoLayoutError as error:
        if not error.cell:
            cause = about_files.NO_FIT_TOTAL(mines=about_files.mines(total))
            raise TotalError(LINE_BREAK.join([cause, *meanings])) from None
        cause = about_files.NO_FIT_HERE(cell=Mention(error.cell))
        raise reading.lines[error.cell[0]].error(cause, *meanings) from None
    if "".join(view).count(".") == total:
        raise TotalError(about_files.NOTHING_LEFT)
    story = SPACE.join([about_files.summary(Level.of(view, total), reading.skipped), source])
    return Puzzle(view, total, flags, story)

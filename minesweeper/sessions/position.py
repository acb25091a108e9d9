"""A position from a file or a paste. It stays until the player brings a newer one."""

from collections.abc import Callable
from functools import partial

from minesweeper.board_files.position import parse_position
from minesweeper.board_files.reader import file_bytes, read
from minesweeper.coach.explainer import Explainer, explainer_of
from minesweeper.coach.puzzles import Puzzle
from minesweeper.inputs.commands import Action
from minesweeper.inputs.options import Options
from minesweeper.levels import Level
from minesweeper.sessions.practice import Practice
from minesweeper.sessions.session import Session
from minesweeper.solver.position import NoLayoutError
from minesweeper.terminal import LONGEST_LINE
from minesweeper.words import play as words
from minesweeper.words import refusals
from minesweeper.words.message import NOTHING, SPACE, Advice, InputError, Message, plural
from minesweeper.words.text import printable

TakePaste = Callable[[Message, bool], list[str]]  # given a prompt, and whether it is the first

PASTE_NOW = Message(
    "Paste the whole board, one row a line, with ? for hidden and F for a flag.\n"
    "Add a line such as Mines: 10, unless --mines gave it. An empty line ends it.",
    "请粘贴整个棋盘，每行一排，? 是未翻开的格子，F 是旗。\n"
    "没有用 --mines 的话，再加一行，例如 雷数: 10。最后输入一个空行。",
)
ASSUMED = Message(
    "It gives no total, so a standard level's is assumed; --mines N changes that.",
    "里面没有总雷数，所以假定与标准难度相同；可以用 --mines N 修改。",
)
KEPT = Message("The position is still the one from before.", "局面保持不变。")
FILE_KEY, PASTE_KEY = Message("r reread, ", "r 重读，"), Message("r new paste, ", "r 重新粘贴，")
FILE_HELP = Message("r reads the file again.", "r 重新读取文件。")
PASTE_HELP = Message("r takes another paste.", "r 重新粘贴。")
HINT_HELP = Message("A hint also marks every other safe cell.", "提示还会标出其余所有安全的格子。")
ASK_ANY = Message("Name any cell to see its risk", "选任意一格，查看它是雷的概率")


class Study(Practice):
    """A first position that can't be read, or that no layout fits, raises InputError."""

    def __init__(self, options: Options, take_paste: TakePaste) -> None:
        assert options.position_file
        self._path, self._mines = options.position_file, options.position_mines
        self._take_paste = take_paste
        keys, key_help = (PASTE_KEY, PASTE_HELP) if self._path == "-" else (FILE_KEY, FILE_HELP)
        if self._path == "-" and options.cursor:  # it reads keys, so it can't take another paste
            super().__init__({}, NOTHING, HINT_HELP)
        else:
            ways_on = {Action.RETRY: self._read_again}
            super().__init__(ways_on, keys, SPACE.join([HINT_HELP, key_help]))
        self._read(is_first=True)

    def _status(self, mines_left: Message) -> Message:
        return words.GAP.join([words.PUZZLE_OF(number=1, count=1), mines_left])

    def _hint(self) -> Advice:
        return self._coach().hint_with_all_safe_cells()

    def _read_again(self) -> Session:
        try:
            self._read(is_first=False)
        except InputError as error:
            self.notes = [error.message, KEPT]
        return self

    def _read(self, *, is_first: bool) -> None:
        name = refusals.THE_PASTE if self._path == "-" else printable(self._path)
        fetch, parse = partial(self._bytes, is_first), partial(parse_position, mines=self._mines)
        position, skipped = read(name, fetch, parse, refusals.POSITION_EXAMPLE)
        view, total, flags, is_total_assumed = position
        try:
            explainer = explainer_of(view, total)
        except NoLayoutError as error:
            cause = refusals.no_layout(error.cell, total)
            raise InputError(refusals.IN_FILE(path=name, cause=cause)) from None
        if "".join(view).count(".") == total:
            raise InputError(refusals.IN_FILE(path=name, cause=refusals.NOTHING_LEFT))

        story = [refusals.summary(Level.of(view, total), skipped)]
        if is_total_assumed:
            story.append(ASSUMED)
        self._begin(Puzzle(view, total, flags, SPACE.join([*story, _outlook(explainer)])))
        self._task = words.TASK if explainer.safe else ASK_ANY
        if not explainer.safe:
            self.notes.append(self._coach().best_guess(NOTHING))

    def _bytes(self, is_first: bool) -> bytes:
        if self._path != "-":
            return file_bytes(self._path)
        lines = self._take_paste(PASTE_NOW, is_first)
        if any(len(line) > LONGEST_LINE for line in lines):  # the console has kept only its start
            raise InputError(refusals.TOO_LONG(limit=LONGEST_LINE))
        return "\n".join(lines).encode(errors="replace")


def _outlook(explainer: Explainer) -> Message:
    if not explainer.solution:
        return Message(
            "It is too tangled to count, so advice uses only single numbers and pairs.",
            "雷的分布多得数不完，只能用一两个数字来推。",
        )
    if not explainer.safe:
        return Message(
            "Logic proves no cell safe, so it is time to guess.", "没有确定安全的格子，该猜了。"
        )
    text = Message(
        "Logic proves {count} cell{s} safe. A hint shows which.",
        "可以推出 {count} 格是安全的，提示会把它们都标出来。",
    )
    return text(count=len(explainer.safe), s=plural(len(explainer.safe)))

"""A position from another game. It stays, and the player tells us what each new cell shows."""

from collections.abc import Callable

from minesweeper.board import Cell, View
from minesweeper.board_files.position import HalfPlayed
from minesweeper.coach.explainer import Explainer, explainer_of
from minesweeper.coach.puzzles import Puzzle
from minesweeper.display.scene import with_symbols
from minesweeper.inputs.commands import Action, Numbers
from minesweeper.levels import Level
from minesweeper.sessions.practice import Practice
from minesweeper.sessions.session import Session
from minesweeper.words import play as words
from minesweeper.words import refusals
from minesweeper.words.message import (
    LINE_BREAK,
    NOTHING,
    SPACE,
    Advice,
    InputError,
    Message,
    plural,
    when,
)
from minesweeper.words.naming import about, cell_name, example_cell

Fetch = Callable[[], HalfPlayed]  # may raise InputError

KEPT = Message("The position is still the one from before.", "局面保持不变。")
REREAD = Message("r reread, ", "r 重新读入，")
REREAD_HELP = Message(" r reads the position anew.", "r 重新读入局面。")
KEY_HELP = Message(
    "{how} u takes it back.\nA hint also marks every other safe cell.{reread}",
    "{how}u 撤销。\n提示还会标出其余所有安全的格子。{reread}",
)
TYPE_IT = Message(
    "{cell}=2 says that {cell} shows a 2 in your game; a blank is 0.",
    "{cell}=2 表示 {cell} 在你的游戏里是 2，空白是 0。",
)
PRESS_IT = Message(
    "A digit says what this cell shows in your game; a blank is 0.",
    "按数字键，填入这一格在你的游戏里是几，空白是 0。",
)
CARRY_ON = Message(
    "Opened a cell in your game? Type what it shows, like {cell}=2 (? help, q quit).",
    "在你的游戏里翻开后，输入它的数字，例如 {cell}=2（? 帮助，q 退出）。",
)
CURSOR_CARRY_ON = Message(
    "Opened a cell in your game? Move to it here, and press its digit (blank is 0).",
    "在你的游戏里翻开后，把光标移到那一格，按它的数字（空白是 0）。",
)
ASK_ANY = Message("Name any cell to see its risk", "选任意一格，查看它是雷的概率")
NOTED = Message("Noted {numbers}.", "已记下 {numbers}。")
NO_FIT = Message(
    "No layout of mines fits {numbers}, so nothing has changed. Check what you entered.",
    "填入 {numbers} 后雷怎么摆都不对，所以没有改动。请核对格子和数字。",
)
ONLY_MINES = Message(
    "Every hidden cell is a mine, so your game is won!", "未翻开的格子全是雷，你赢了！"
)


class Study(Practice):
    takes_numbers = True
    _to_open: Cell | None  # the cell that the advice has named

    def __init__(self, fetch: Fetch, fetch_again: Fetch | None) -> None:
        ways_on: dict[Action, Callable[[], Session]] = {Action.UNDO: self._take_back}
        if fetch_again:
            ways_on[Action.RETRY] = lambda: self._read_again(fetch_again)
        super().__init__(ways_on, REREAD if fetch_again else NOTHING)
        self._start_from(fetch())

    def _status(self, mines_left: Message) -> Message:
        return words.GAP.join([words.PUZZLE_OF(number=1, count=1), mines_left])

    def _key_help(self) -> Message:
        how = when("cursor", PRESS_IT, about(TYPE_IT, example_cell(self.level), self.level))
        return KEY_HELP(how=how, reread=REREAD_HELP if Action.RETRY in self._ways_on else NOTHING)

    def _task(self) -> Message:
        """Once advice has named a cell to open, the next thing to know is how to carry on."""
        usual = self._task_line(words.TASK if self._coach().explainer.safe else ASK_ANY)
        if not self._to_open:
            return usual
        typed = about(CARRY_ON, self._to_open, self.level)
        # A pipe keeps the usual line too, since that is how a bot knows where the advice ends.
        piped = LINE_BREAK.join([usual, typed])
        return when("window", when("cursor", CURSOR_CARRY_ON, typed), piped)

    def _advice_for(self, wish: Action) -> Advice:
        if self._is_won():
            return Advice(ONLY_MINES)
        if wish is Action.TIP:
            return super()._advice_for(wish)
        hint = self._coach().hint_with_all_safe_cells()
        self._to_open = hint.cell
        return hint

    def _is_won(self) -> bool:
        return "".join(self._puzzle.view).count(".") == self._puzzle.total

    def _read_again(self, fetch: Fetch) -> Session:
        try:
            self._start_from(fetch())
        except InputError as error:
            self.notes = [error.message, KEPT]
        return self

    def _start_from(self, position: HalfPlayed) -> None:
        view, total, flags, source, skipped = position
        self._replaced: list[tuple[Cell, str]] = []  # what each entered number took the place of
        story = refusals.summary(Level.of(view, total), skipped)
        self._show(Puzzle(view, total, flags, SPACE.join([story, source])))

    def _enter(self, numbers: Numbers) -> None:
        before, typed = self._picture(), self._as_typed(numbers.shown)
        if self._change_to(with_symbols(before, numbers.shown), NOTED(numbers=typed)):
            self._replaced += [((row, col), before[row][col]) for row, col in numbers.shown]
        else:
            self.notes = [NO_FIT(numbers=typed)]

    def _take_back(self) -> Session:
        picture, taken = self._picture(), dict[Cell, str]()
        self.notes = [words.NOTHING_TO_UNDO]
        # Two corrections may fit only together. Then both go.
        while self._replaced:
            (row, col), symbol = self._replaced.pop()
            taken[row, col] = picture[row][col]
            picture = with_symbols(picture, {(row, col): symbol})
            if self._change_to(picture, words.UNDONE(move=self._as_typed(taken))):
                break
        return self

    def _as_typed(self, shown: dict[Cell, str]) -> str:
        return " ".join(f"{cell_name(cell, self.level)}={shown[cell]}" for cell in shown)

    def _change_to(self, picture: View, story: Message) -> bool:
        """False, and no change, if no layout fits this view with its flags."""
        view, total = tuple(row.replace("F", ".") for row in picture), self._puzzle.total
        try:
            explainer_of(view, total)
        except ValueError:
            return False
        flags = {
            (r, c) for r, row in enumerate(picture) for c, char in enumerate(row) if char == "F"
        }
        self._show(Puzzle(view, total, frozenset(flags), story))
        return True

    def _show(self, puzzle: Puzzle) -> None:
        self._begin(puzzle)
        self._to_open = None
        explainer = self._coach().explainer
        self.notes = [
            SPACE.join([puzzle.story, ONLY_MINES if self._is_won() else _outlook(explainer)])
        ]
        if not (explainer.safe or self._is_won()):
            self.notes.append(guess := self._coach().best_guess(NOTHING))
            self._to_open = guess.cell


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

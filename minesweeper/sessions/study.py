"""A position from another game. It stays, and the player tells us what each new cell shows."""

from collections.abc import Callable

from minesweeper.board import Cell, View
from minesweeper.coach.explainer import Explainer, explainer_of
from minesweeper.coach.puzzles import Puzzle
from minesweeper.display.scene import Mode, Scene, with_symbols
from minesweeper.inputs.commands import Action, Command, Numbers
from minesweeper.levels import cells_showing
from minesweeper.sessions.practice import Practice
from minesweeper.sessions.session import Session
from minesweeper.words import play as words
from minesweeper.words.message import NOTHING, SPACE, Advice, InputError, Message, plural, when
from minesweeper.words.naming import about, cell_name, example_cell

Fetch = Callable[[], Puzzle]  # may raise InputError

KEPT = Message("The position is still the one from before.", "局面保持不变。")
KEY_HELP = Message(
    "After a hint, + marks each cell that is proved safe. Open it in your game.\n"
    "{how}; a blank is 0. Also: {keys}u undo.",
    "用过提示后，+ 标出确定安全的格子，请在你的游戏里翻开它。\n"
    "{how}，空白是 0。另有：{keys}u 撤销。",
)
TYPE_IT = Message(
    "Type {cell}=2 if your game shows 2 at {cell}", "游戏里 {cell} 是 2，就输入 {cell}=2"
)
PRESS_IT = Message("Press 2 on a cell where your game shows 2", "游戏里哪一格是 2，就移过去按 2")
NOTHING_TO_ENTER = Message("There is no more to enter", "没有要输入的了")
NOTED = Message("Noted {numbers}.", "已记下 {numbers}。")
NO_FIT = Message(
    "No layout of mines fits {numbers}, so nothing has changed. Check what you entered.",
    "填入 {numbers} 后雷怎么摆都不对，所以没有改动。请核对格子和数字。",
)
TOO_TANGLED = Message(
    "It is too tangled to count, so advice uses only single numbers and pairs.",
    "雷的分布多得数不完，只能用一两个数字来推。",
)
ONLY_MINES = Message(
    "Every hidden cell is a mine, so your game is won!", "未翻开的格子全是雷，你赢了！"
)


class Study(Practice):
    takes_numbers = True
    is_a_quiz = False

    def __init__(self, first: Puzzle, fetch_again: Fetch | None, keys: Message = NOTHING) -> None:
        """`keys` says what r does, if there is a way to fetch again."""
        ways_on: dict[Action, Callable[[], Session]] = {Action.UNDO: self._take_back}
        if fetch_again:
            ways_on[Action.RETRY] = lambda: self._read_again(fetch_again)
        super().__init__(first, ways_on, keys)
        self._marks_safe_cells = False  # until the first hint
        self._to_open: Cell | None = None  # the cell that the line on entering a number names
        self._replaced: list[tuple[Cell, str]] = []  # what each entered number took the place of
        self._show(first)

    def perform(self, command: Command) -> Session:
        if not isinstance(command, Numbers) or self.mode is Mode.PAUSED:
            return super().perform(command)
        before, typed = self.view, self._as_typed(command.shown)
        self.mode, self.notes = Mode.PLAYING, [NO_FIT(numbers=typed)]
        if self._change_to(with_symbols(before, command.shown), NOTED(numbers=typed)):
            self._replaced += [((row, col), before[row][col]) for row, col in command.shown]
        return self

    def scene(self) -> Scene:
        safe = self._coach().explainer.safe if self._marks_safe_cells else ()
        return super().scene()._replace(safe=frozenset(safe))

    def _status(self, mines_left: Message) -> Message:
        return mines_left

    def _key_help(self) -> Message:
        return KEY_HELP(how=self._how_to_enter(example_cell(self.level.size)), keys=self._keys)

    def _task(self) -> Message:
        """This player wants help and no quiz, so the line that stays says how to carry on."""
        how = self._how_to_enter(self._to_open or example_cell(self.level.size))
        return how if self._has_cell_to_open() else NOTHING_TO_ENTER

    def _how_to_enter(self, cell: Cell) -> Message:
        return when("cursor", PRESS_IT, about(TYPE_IT, cell, self.level.size))

    def _advice_for(self, wish: Action) -> Advice:
        if not self._has_cell_to_open():
            return Advice(ONLY_MINES)
        if wish is Action.TIP:
            return super()._advice_for(wish)
        hint = self._coach().hint(with_all_safe_cells=True)
        self._to_open = hint.cell
        self._marks_safe_cells = True  # from now on, as numbers are entered too
        return hint

    def _has_cell_to_open(self) -> bool:
        return "".join(self._puzzle.view).count(".") > self._puzzle.total

    def _read_again(self, fetch: Fetch) -> Session:
        try:
            position = fetch()
        except InputError as error:
            self.notes = [error.message, KEPT]
        else:
            self._marks_safe_cells = False
            self._replaced = []
            self._show(position)
        return self

    def _take_back(self) -> Session:
        picture, taken = self.view, dict[Cell, str]()
        self.notes = [words.NOTHING_TO_UNDO]
        while self._replaced:  # two corrections may fit only together, and then both go
            (row, col), symbol = self._replaced.pop()
            taken[row, col] = picture[row][col]
            picture = with_symbols(picture, {(row, col): symbol})
            if self._change_to(picture, words.UNDONE(move=self._as_typed(taken))):
                break
        return self

    def _as_typed(self, shown: dict[Cell, str]) -> str:
        return " ".join(f"{cell_name(cell, self.level.size)}={shown[cell]}" for cell in shown)

    def _change_to(self, picture: View, story: Message) -> bool:
        """False, and no change, if no layout fits. `picture` is a view with its flags."""
        view, total = tuple(row.replace("F", ".") for row in picture), self._puzzle.total
        try:
            explainer_of(view, total)
        except ValueError:
            return False
        self._show(Puzzle(view, total, cells_showing(picture, "F"), story))
        return True

    def _show(self, puzzle: Puzzle) -> None:
        self._begin(puzzle)
        coach, is_on = self._coach(), self._has_cell_to_open()
        self._to_open = min(coach.explainer.safe, default=None) if self._marks_safe_cells else None
        outlook = _outlook(coach.explainer, self._marks_safe_cells) if is_on else [ONLY_MINES]
        self.notes = [SPACE.join([puzzle.story, *outlook])]
        if is_on and not coach.explainer.safe:
            self.notes.append(guess := coach.best_guess(NOTHING))
            self._to_open = guess.cell


def _outlook(explainer: Explainer, are_marked: bool) -> list[Message]:
    if not explainer.solution:
        return [TOO_TANGLED]
    if not explainer.safe:
        return []  # the best guess follows, and says as much
    how_many = Message("Logic proves {count} cell{s} safe.", "可以推出 {count} 格是安全的。")
    which = Message("A hint shows which.", "提示会把它们都标出来。")
    if are_marked:
        which = when(
            "window", Message("Open each + in your game.", "请在游戏里翻开每个 +。"), which
        )
    count = len(explainer.safe)
    return [how_many(count=count, s=plural(count)), which]

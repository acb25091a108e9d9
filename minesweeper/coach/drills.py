"""Endless puzzles for one pattern, and a course through them all.

A puzzle is found by playing random boards with single numbers alone. Wherever that gets stuck, we
ask the coach for the easiest way on, and keep the position if it is the pattern that is wanted.
"""

from collections import Counter
from collections.abc import Iterator
from math import dist
from random import Random

from minesweeper.board import Board, sample
from minesweeper.coach.explainer import Explainer, difficulty
from minesweeper.coach.puzzles import Puzzle, Source, drill_for
from minesweeper.coach.reasons import Trial
from minesweeper.coach.rules import PAIRS, RUNS, SHORT_CHAIN, Knowledge, allows_opposite
from minesweeper.solver.bits import Bits, indices, nth, shape_of
from minesweeper.solver.budget import Budget
from minesweeper.solver.no_guess import settled_by_pairs
from minesweeper.words.message import LINE_BREAK, NOTHING, Message
from minesweeper.words.naming import DRILLS, drill_name

SHAPE, TOTALS = shape_of(9, 9), range(14, 19)
EACH_CELL = [1 << index for index in indices(SHAPE.everything)]
PATTERNS = {name: needs for needs, name in (PAIRS | RUNS).items()}
COURSE = DRILLS[: DRILLS.index("count") + 1]  # `hard` comes up only in the mix at the end
IN_A_ROW = 3  # puzzles to ace before the course moves on
BARE_PUZZLES = 2  # of a pattern, before it is hidden behind flags

LESSONS = {
    "basic": Message(
        "A number counts the mines in the 8 cells around it. If it has just that many hidden "
        "neighbours (.), all are mines. Once a number has all its mines it is filled, and its "
        "other neighbours are safe. Find a mine, then a filled number.",
        "数字表示周围 8 格里有几颗雷。它周围未翻开的格子（.）正好这么多，就全是雷；"
        "它的雷齐了，周围其余的格子就安全。先找出一颗雷，再找一个雷已齐的数字。",
    ),
    "1-1": Message(
        "1-1: look for two 1s side by side, where one touches every hidden cell of the other. The "
        "same mine then fills both, so any cell that only one touches is safe.",
        "1-1 定式：两个 1 相邻，其中一个的未翻开格都挨着另一个。"
        "同一颗雷让两个 1 都齐了，多出来的格子就安全。",
    ),
    "1-2": Message(
        "1-2: a 2 beside a 1 has only one hidden cell to itself, so its other mine must touch the "
        "1. That fills the 1, and the cells that only the 1 touches are safe.",
        "1-2 定式：2 只有一格不挨着旁边的 1，所以另一颗雷一定挨着 1。"
        "1 的雷就齐了，只挨着 1 的格子安全。",
    ),
    "1-2-1": Message(
        "1-2-1 along a row of hidden cells: the mines face the two 1s, so the cell that faces the "
        "2 is safe. Any other way would give a 1 both mines.",
        "1-2-1 定式：沿着一排未翻开的格子，雷正对着两个 1，正对着 2 的格子安全。"
        "否则会有一个 1 挨着两颗雷。",
    ),
    "1-2-2-1": Message(
        "1-2-2-1 along a row of hidden cells is 1-2 from each end: the mines face the two 2s, so "
        "the cells that face the 1s are safe.",
        "1-2-2-1 定式：从两头看都是 1-2，所以雷正对着两个 2，正对着 1 的格子安全。",
    ),
    "count": Message(
        "Counting: look at Mines left. If the numbers need all of those between them, every hidden "
        "cell that those numbers don't touch is safe.",
        "数雷：先看剩余雷数。如果几个数字还差的雷加起来正好这么多，不挨着它们的格子就都安全。",
    ),
    "hard": Message(
        "Three numbers or more: imagine a mine in a cell, and follow what it forces. If some "
        "number then can't be right, that cell is safe.",
        "三个以上的数字：假设某格是雷，一步步往下推。如果有数字无法满足，那一格就安全。",
    ),
}
SUBTRACT = Message(
    "This time, subtract the flags (F) first: a 3 beside one flag works as a 2.",
    "这一题要先做减法：旁边有一面旗（F）的 3，就当作 2。",
)


class Drill(Source):
    """One drill by its name, or with no name the course."""

    def __init__(self, name: str, seed: int | None) -> None:
        self._rng, self._dealt = Random(seed), Counter[str]()
        super().__init__(self._one_drill(name) if name else self._course())

    def summary(self) -> Message:
        tried = Counter(drill for drill, _ in self.results)
        if not tried:
            return Message("No puzzle was answered.", "还没有答题。")
        aced = Counter(drill for drill, is_aced in self.results if is_aced)
        tally = Message("{name} {aced}/{tried}", "{name} {aced}/{tried}")
        tallies = Message(", ", "，").join(
            tally(name=drill_name(name), aced=aced[name], tried=tried[name]) for name in tried
        )
        return Message("Right at once: {tallies}", "一次答对: {tallies}")(tallies=tallies)

    def _one_drill(self, name: str) -> Iterator[Puzzle]:
        while True:
            yield self._deal(name, bare_ones=BARE_PUZZLES + 1)

    def _course(self) -> Iterator[Puzzle]:
        progress = Message(
            "Lesson {lesson} of {lessons}: get {goal} in a row without help ({streak} so far).",
            "第 {lesson} 课，共 {lessons} 课：不用提示连对 {goal} 题过关，已连对 {streak} 题。",
        )
        for lesson, name in enumerate(COURSE, start=1):
            streak = 0
            while streak < IN_A_ROW:
                heading = progress(lesson=lesson, lessons=len(COURSE), streak=streak, goal=IN_A_ROW)
                puzzle = self._deal(name)
                yield puzzle._replace(story=LINE_BREAK.join([heading, puzzle.story]))
                streak = streak + 1 if self.results[-1][1] else 0
        mix = Message(
            "You have finished the course. Now a mix, with more of what you missed.",
            "课程学完了。下面是综合练习，错得多的题型会多练。",
        )
        while True:
            missed = [drill for drill, is_aced in self.results if not is_aced]
            (name,) = sample([*DRILLS, *missed, *missed], 1, self._rng)
            is_new, puzzle = not self._dealt[name], self._deal(name)
            yield puzzle._replace(story=LINE_BREAK.join([mix, puzzle.story]) if is_new else mix)

    def _deal(self, name: str, bare_ones: int = BARE_PUZZLES) -> Puzzle:
        self._dealt[name] += 1
        is_bare = self._dealt[name] <= bare_ones
        lesson = [LESSONS[name]] if is_bare or name not in PATTERNS else [LESSONS[name], SUBTRACT]
        return find_puzzle(name, is_bare, self._rng)._replace(story=LINE_BREAK.join(lesson))


def find_puzzle(name: str, is_bare: bool, rng: Random) -> Puzzle:
    """`is_bare` asks for a pattern's numbers as they show, and otherwise they have flags beside."""
    while True:
        (total,) = sample(TOTALS, 1, rng)
        mines = sum(sample(EACH_CELL, total, rng))
        for opened, flags in _positions(mines, rng, is_basic=name == "basic"):
            if _could_teach(name, is_bare, mines, opened, flags):
                board = Board(SHAPE.cells(mines))
                for cell in SHAPE.cells(opened):
                    board.reveal(*cell)
                puzzle = Puzzle(board.view(), total, frozenset(SHAPE.cells(flags)), NOTHING, name)
                if _teaches(puzzle, is_bare):
                    return puzzle


def _positions(mines: Bits, rng: Random, *, is_basic: bool) -> Iterator[tuple[Bits, Bits]]:
    """Play a board out, and yield its open cells and its flags each time single numbers stick.

    For `basic` there is just the first move, since there the single numbers are the puzzle.
    """
    spread, safe, flags = SHAPE.spread, SHAPE.everything & ~mines, 0
    opened, choices = 0, safe & ~spread(mines)  # the first move is on a blank
    while choices:
        opened |= 1 << nth(choices, int(rng.random() * choices.bit_count()))
        if is_basic:
            yield opened, 0
            return
        before = None
        while before != (opened, flags):
            before = opened, flags
            opened |= safe & spread(opened & ~spread(mines & ~flags))  # filled numbers
            flags |= mines & spread(opened & ~spread(safe & ~opened))  # only mines are left
        if choices := safe & ~opened & spread(opened):
            yield opened, flags


def _could_teach(name: str, is_bare: bool, mines: Bits, opened: Bits, flags: Bits) -> bool:
    """A quick first test, which may look at the mines. Asking the coach takes far longer."""
    if name not in PATTERNS:
        hidden_safe = SHAPE.everything & ~mines & ~opened
        return name == "basic" or not settled_by_pairs(SHAPE, opened, mines & ~flags, hidden_safe)
    numbers = opened & ~SHAPE.spread(flags) if is_bare else opened
    ones, twos, fours, _ = SHAPE.count_around(mines & ~flags)
    needing = {1: numbers & ones & ~twos & ~fours, 2: numbers & twos & ~ones & ~fours}
    for needs in {PATTERNS[name], PATTERNS[name][::-1]}:
        for step in (1, SHAPE.stride):  # along a row, and down a column
            starts = SHAPE.everything
            for place, need in enumerate(needs):
                starts &= needing[need] >> (place * step)
            if starts:
                return True
    return False


def _teaches(puzzle: Puzzle, is_bare: bool) -> bool:
    """Whether the drill's pattern proves a safe cell, and nothing easier proves any cell."""
    view, total, flags, _, name, _ = puzzle
    explainer = Explainer(view, total)
    reason = explainer.easiest_safe_cell(flags)
    if not reason or drill_for(reason) != name or isinstance(reason.argument, Trial):
        return False
    if name == "basic":
        return reason.is_one_number and (len(reason.known) == 1 or not is_bare)  # 1s come first
    easiest = explainer.easiest(explainer.safe, explainer.mines - flags, flags)
    if reason.rests_on or not easiest or difficulty(easiest)[0] < difficulty(reason)[0]:
        return False
    if name == "count":
        knowledge = Knowledge(view, total, flags, (), Budget())
        return all(
            allows_opposite(knowledge, knowledge.all_needs, c, False) for c in explainer.safe
        )
    if name == "hard":
        return len(reason.numbers) <= SHORT_CHAIN
    is_side_by_side = bool(reason.run) or dist(*reason.numbers) == 1
    has_flags = any(need.known for need in reason.run or reason.argument.needs)
    return reason.pattern == name and is_side_by_side and has_flags != is_bare

"""What each drill teaches, and the course that goes through them."""

from collections import Counter
from random import Random

from minesweeper.board import sample
from minesweeper.coach import phrases
from minesweeper.coach.drills import PATTERNS, find_puzzle
from minesweeper.coach.puzzles import Puzzle, drill_for
from minesweeper.coach.reasons import Reason
from minesweeper.words.message import LINE_BREAK, NOTHING, Mention, Message, Role
from minesweeper.words.naming import COURSE, DRILLS, drill_name, way_name

IN_A_ROW = 3  # puzzles to ace before the course moves on
BARE_PUZZLES = 2  # of a pattern, before it is hidden behind flags

LESSONS = {
    "basic": Message(
        "You win by opening every cell that is not a mine. A number counts the mines in the 8 "
        "cells around it, and a blank has none. If a number has just that many hidden neighbours "
        "(.), all are mines. Once a number has all its mines it is filled, and its other "
        "neighbours are safe. Find a mine, then a filled number.",
        "翻开所有不是雷的格子就获胜。数字表示周围 8 格里有几颗雷，空白表示没有。"
        "数字周围未翻开的格子（.）正好这么多，就全是雷；"
        "它的雷齐了，周围其余的格子就安全。先找出一颗雷，再找一个雷已齐的数字。",
    ),
    "1-1": Message(
        "F is a flag: it marks a mine that has already been found.\n"
        "1-1: look for two 1s side by side, where one touches every hidden cell of the other. The "
        "same mine then fills both, so any cell that only one touches is safe.",
        "F 是旗，标出已经找到的雷。\n"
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
PROGRESS = Message(
    "Lesson {lesson} of {lessons}: get {goal} in a row without help ({streak} so far).",
    "第 {lesson} 课，共 {lessons} 课：不用提示连对 {goal} 题过关，已连对 {streak} 题。",
)
MIX = Message(
    "You have finished the course, so g starts a real game.\n"
    "Until then, here is a mix, with more of what you missed.",
    "课程学完了，输入 g 就能玩一局真正的扫雷。\n下面是综合练习，错得多的题型会多练。",
)


class Course:
    """Deals one drill's puzzles for ever, or else the lessons in turn and then a mix."""

    def __init__(self, choice: str, seed: int | None) -> None:
        """`choice` is a drill's name, or the number of the lesson to start at."""
        self._only = choice if choice in DRILLS else None
        self._lesson, self._streak = 1 if self._only else int(choice), 0
        self._rng, self._dealt = Random(seed), Counter[str]()
        self.results: list[tuple[str, bool]] = []  # each puzzle's drill, and whether it was aced

    @property
    def is_finished(self) -> bool:
        return self._lesson > len(COURSE)

    def record(self, puzzle: Puzzle, is_aced: bool) -> None:
        self.results.append((puzzle.drill, is_aced))
        self._streak = self._streak + 1 if is_aced else 0
        if self._streak == IN_A_ROW and not self._only:
            self._lesson, self._streak = self._lesson + 1, 0

    def next_puzzle(self) -> Puzzle:
        if self._only:
            return self._deal(self._only, bare_ones=BARE_PUZZLES + 1)
        if self.is_finished:
            missed = [drill for drill, is_aced in self.results if not is_aced]
            (name,) = sample([*DRILLS, *missed, *missed], 1, self._rng)
            is_new, puzzle = not self._dealt[name], self._deal(name)
            return puzzle._replace(lesson=LINE_BREAK.join([MIX, puzzle.lesson]) if is_new else MIX)
        heading = PROGRESS(
            lesson=self._lesson, lessons=len(COURSE), streak=self._streak, goal=IN_A_ROW
        )
        puzzle = self._deal(COURSE[self._lesson - 1])
        return puzzle._replace(lesson=LINE_BREAK.join([heading, puzzle.lesson]))

    def farewell(self) -> Message:
        """How it went, and how to take an unfinished course up again."""
        tried = Counter(drill for drill, _ in self.results)
        aced = Counter(drill for drill, is_aced in self.results if is_aced)
        tally = Message("{name} {aced}/{tried}", "{name} {aced}/{tried}")
        tallies = Message(", ", "，").join(
            tally(name=drill_name(name), aced=aced[name], tried=tried[name]) for name in tried
        )
        score = Message("Right at once: {tallies}", "一次答对: {tallies}")(tallies=tallies)
        lines = [score if tried else Message("No puzzle was answered.", "还没有答题。")]
        if not (self._only or self.is_finished):
            go_on = Message(
                "To go on with the course: minesweeper --drill {lesson}",
                "下次继续课程: minesweeper --drill {lesson}",
            )
            lines.append(go_on(lesson=self._lesson))
        return LINE_BREAK.join(lines)

    def _deal(self, name: str, bare_ones: int = BARE_PUZZLES) -> Puzzle:
        self._dealt[name] += 1
        is_bare = self._dealt[name] <= bare_ones
        lesson = [LESSONS[name]] if is_bare or name not in PATTERNS else [LESSONS[name], SUBTRACT]
        return find_puzzle(name, is_bare, self._rng)._replace(lesson=LINE_BREAK.join(lesson))


def where_the_pattern_was(puzzle: Puzzle, answer: Reason) -> Message | None:
    """For a player who found a safe cell in some other way than the one that is being taught."""
    model, drill = puzzle.model, puzzle.drill
    assert model
    if (answer.pattern if drill in PATTERNS else drill_for(answer)) == drill:
        return None
    numbers = [need.number for need in model.run if need.number] or model.numbers
    at = Message(", at {places}", "，就在 {places}")(
        places=phrases.listed([*map(Mention, numbers)])
    )
    text = Message(
        "This puzzle was about {way}{at}, which proves {cell} safe.",
        "这一题练的是：{way}{at}，可以推出 {cell} 安全。",
    )
    return text(
        way=way_name(drill), at=at if numbers else NOTHING, cell=Mention(model.cell, Role.SAFE)
    )

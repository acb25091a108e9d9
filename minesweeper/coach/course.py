"""What each drill teaches, and the course that goes through them."""

from collections import Counter
from random import Random

from minesweeper.board import sample
from minesweeper.coach import phrases
from minesweeper.coach.drills import PATTERNS, find_puzzle
from minesweeper.coach.puzzles import Puzzle, Result, drill_for
from minesweeper.coach.reasons import Reason
from minesweeper.words.message import LINE_BREAK, NOTHING, Mention, Message, Role, Symbol, when
from minesweeper.words.naming import COURSE, DRILLS, way_name

IN_A_ROW = 3  # puzzles to ace before the course moves on
BARE_PUZZLES = 2  # of a pattern, before it is hidden behind flags

WHAT_TO_ANSWER = when(
    "cursor",
    Message("Answer with the safe cell, not the mine.", "请选安全的那一格，不要选雷。"),
    Message(
        "Type the safe cell, not the mine: 34 is row 3, column 4.",
        "请输入安全格，不要输入雷。先行（x）后列（y）：34 是第 3 行第 4 列。",
    ),
)
LESSONS = {
    "basic": Message(
        "You win by opening every cell that is not a mine. A number counts the mines in the 8 "
        "cells around it, and {zero} has none. A 1 with just one hidden neighbour ({hidden}) shows "
        "you a mine, and a 2 with just two shows two. A number that has all its mines is filled, "
        "so its other neighbours are safe. {answer}",
        "翻开所有不是雷的格子就获胜。数字表示周围 8 格里有几颗雷，{zero}表示没有。"
        "1 的周围只剩一格未翻开（{hidden}），那一格就是雷；2 只剩两格，就都是雷。"
        "一个数字的雷齐了，它周围其余的格子就安全。{answer}",
    )(zero=Symbol("0"), hidden=Symbol("."), answer=WHAT_TO_ANSWER),
    "1-1": Message(
        "{flag} is a flag: it marks a mine that has already been found.\n"
        "1-1: look for two 1s side by side, where the second touches every hidden neighbour of "
        "the first. One mine then fills both, so the second 1's other neighbours are safe.",
        "{flag} 是旗，标出已经找到的雷。\n"
        "1-1 定式：找两个相邻的 1，第一个周围未翻开的格子都挨着第二个。"
        "同一颗雷让两个 1 都齐了，第二个 1 周围其余的格子就安全。",
    )(flag=Symbol("F")),
    "1-2": Message(
        "1-2: look for a 2 beside a 1, and count the 2's hidden neighbours that the 1 does not "
        "touch. If there is only one, the 2 must have a mine beside the 1 too. That fills the 1, "
        "so the cells that touch the 1 but not the 2 are safe.",
        "1-2 定式：找相邻的 1 和 2，数一数 2 周围未翻开的格子里，有几格不挨着 1。"
        "如果只有一格，2 就必有一颗雷挨着 1。1 的雷齐了，挨着 1 而不挨着 2 的格子就安全。",
    ),
    "1-2-1": Message(
        "1-2-1: look for 1, 2, 1 in a line, across or down, with their hidden neighbours all along "
        "one side. Then the mines face the two 1s, and the cell that faces the 2 is safe: a mine "
        "there would fill both 1s, and leave the 2 short.",
        "1-2-1 定式：找横着或竖着连成一线的 1、2、1，未翻开的格子都在同一侧。"
        "这时雷正对着两个 1，正对着 2 的格子安全：它要是雷，两个 1 就都齐了，2 就凑不够雷。",
    ),
    "1-2-2-1": Message(
        "1-2-2-1: look for 1, 2, 2, 1 in a line, across or down, with their hidden neighbours all "
        "along one side. It is 1-2 from each end, so the mines face the two 2s. They fill the 1s, "
        "so a cell that faces a 1 is safe.",
        "1-2-2-1 定式：找横着或竖着连成一线的 1、2、2、1，未翻开的格子都在同一侧。"
        "从两头看都是 1-2，所以雷正对着两个 2。两个 1 的雷就齐了，正对着 1 的格子安全。",
    ),
    "count": Message(
        "Counting: pick numbers that share no hidden neighbour, and add up the mines that they "
        "still need. If the sum equals Mines left, no mine is left for anywhere else, so every "
        "hidden cell that those numbers don't touch is safe.",
        "数雷：选几个数字，它们周围未翻开的格子互不重叠，再把它们还差的雷加起来。"
        "如果正好等于剩余雷数，别处就没有雷了，不挨着它们的格子都安全。",
    ),
    "hard": Message(
        "Three numbers or more: imagine a mine in a cell, and follow what it forces. If some "
        "number then can't be right, that cell is safe.",
        "三个以上的数字：假设某格是雷，一步步往下推。如果有数字无法满足，那一格就安全。",
    ),
}
SUBTRACT = Message(
    "This time, subtract the flags ({flag}) first: a 3 beside one flag works as a 2.",
    "这一题要先做减法：旁边有一面旗（{flag}）的 3，就当作 2。",
)(flag=Symbol("F"))
# The heading of a lesson, by how the last puzzle went.
HEADING = Message(
    "Lesson {lesson} of {lessons}: {run} ({streak} so far).",
    "第 {lesson} 课，共 {lessons} 课：{run}（已连对 {streak} 题）。",
)
RUN = {
    Result.ACED: Message(
        "get {goal} in a row; a tip won't break your run", "连对 {goal} 题过关，看思路不会清零"
    ),
    Result.AFTER_A_TIP: Message(
        "get {goal} in a row; those with a tip are not counted",
        "连对 {goal} 题过关，看过思路的不算",
    ),
    Result.MISSED: Message(
        "a miss, hint or skip starts your run of {goal} again",
        "答错、看提示或跳过，要重新连对 {goal} 题",
    ),
}
PASSED = Message(
    "That is {goal} in a row, so you have passed lesson {lesson}!",
    "连对 {goal} 题，第 {lesson} 课过关了！",
)
NOT_COUNTED = Message(
    "You had a tip, so this one does not count toward the {goal} in a row ({streak} so far).",
    "这一题看过思路，不计入连对的 {goal} 题（已连对 {streak} 题）。",
)
MIX = Message(
    "You have finished the course, so g starts a real game.\nUntil then, here is a mix{leaning}.",
    "课程学完了，输入 g 就能玩一局真正的扫雷。\n下面是综合练习{leaning}。",
)
LEANING = Message(", with more of what you missed", "，错得多的题型会多练")
TALLY = Message("{aced} of {tried} on {way}", "{way} {tried} 题中对 {aced} 题")
SCORE = Message("Right at the first try, without help: {tallies}.", "不用提示一次答对：{tallies}。")
GO_ON = Message(
    "To go on with the course, start with --drill {lesson}",
    "下次继续课程，请用 --drill {lesson} 启动",
)


class Course:
    """Deals one drill's puzzles for ever, or else the lessons in turn and then a mix."""

    def __init__(self, choice: str, seed: int | None) -> None:
        """`choice` is a drill's name, or the number of the lesson to start at."""
        self._only = choice if choice in DRILLS else None
        self._lesson, self._streak = 1 if self._only else int(choice), 0
        self._rng, self._dealt = Random(seed), Counter[str]()
        self._teaching: list[Message] = []  # for the latest puzzle
        self.on_the_run: Message | None = None  # what the latest answer did to the run, if notable
        self.results: list[tuple[str, Result]] = []  # with each puzzle's drill

    @property
    def is_finished(self) -> bool:
        return self._lesson > len(COURSE)

    def record(self, puzzle: Puzzle, result: Result) -> None:
        self.results.append((puzzle.drill, result))
        if self._only or self.is_finished:  # there is no lesson to pass
            return
        if result is Result.AFTER_A_TIP:  # it breaks no run, or a learner would learn not to ask
            self.on_the_run = NOT_COUNTED(goal=IN_A_ROW, streak=self._streak)
            return
        self._streak = self._streak + 1 if result is Result.ACED else 0
        if self._streak == IN_A_ROW:
            self.on_the_run = PASSED(goal=IN_A_ROW, lesson=self._lesson)
            self._lesson, self._streak = self._lesson + 1, 0

    def next_puzzle(self) -> Puzzle:
        self.on_the_run = None
        if self.is_finished:
            (name,) = sample([*DRILLS, *self._missed() * 2], 1, self._rng)
        else:
            name = self._only or COURSE[self._lesson - 1]
        self._dealt[name] += 1
        bare_puzzles = BARE_PUZZLES + 1 if self._only else BARE_PUZZLES  # a drill is in no hurry
        is_bare = self._dealt[name] <= bare_puzzles
        has_flags = name in PATTERNS and not is_bare
        self._teaching = [LESSONS[name], SUBTRACT] if has_flags else [LESSONS[name]]
        if self.is_finished and self._dealt[name] > 1:  # the mix teaches only what is new
            self._teaching = []
        return find_puzzle(name, is_bare, self._rng)

    def lesson(self) -> list[Message]:
        """How far the course has come, and what the latest puzzle teaches."""
        if self._only:
            return self._teaching
        if self.is_finished:
            return [MIX(leaning=LEANING if self._missed() else NOTHING), *self._teaching]
        run = RUN[self.results[-1][1] if self.results else Result.ACED](goal=IN_A_ROW)
        heading = HEADING(lesson=self._lesson, lessons=len(COURSE), run=run, streak=self._streak)
        return [heading, *self._teaching]

    def farewell(self) -> Message:
        """How it went, and how to take an unfinished course up again."""
        tried = Counter(drill for drill, _ in self.results)
        aced = Counter(drill for drill, result in self.results if result is Result.ACED)
        tallies = [TALLY(way=way_name(name), aced=aced[name], tried=tried[name]) for name in tried]
        score = SCORE(tallies=Message(", ", "，").join(tallies))
        lines = [score if tried else Message("No puzzle was answered.", "还没有答题。")]
        if not (self._only or self.is_finished):
            lines.append(GO_ON(lesson=self._lesson))
        return LINE_BREAK.join(lines)

    def _missed(self) -> list[str]:
        return [drill for drill, result in self.results if result is Result.MISSED]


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
    way = way_name(drill)
    if drill in PATTERNS and model.subtracts_known_mines:
        way = Message("{way} (after subtracting known mines)", "{way}（先减去已知的雷）")(way=way)
    text = Message(
        "Your answer is right too. This puzzle was about {way}{at}, which proves {cell} safe.",
        "你的答案也对。这一题练的是：{way}{at}，可以推出 {cell} 安全。",
    )
    return text(way=way, at=at if numbers else NOTHING, cell=Mention(model.cell, Role.SAFE))

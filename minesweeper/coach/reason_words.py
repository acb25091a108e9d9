"""A reason, or a tip towards it, as a phrase that a beginner can check on the screen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from minesweeper.board import Cell, View, neighbours
from minesweeper.coach.explainer import Reason
from minesweeper.coach.proofs import Rule
from minesweeper.words.message import Mention, Message, Role, plural

# {s} makes a plural. {a} and {b} are a pair: b must share with a all the mines that a needs.
SATISFIED = Message("{a} already touches its mine{s}, {known}", "{a} 周围的雷已找齐：{known}")
ONLY_CELL = Message("it is the only hidden cell that {a} touches", "{a} 周围只剩这一格未翻开")
ONLY_CELLS = Message(
    "{a} touches only {count} hidden cells, so all of them are mines",
    "{a} 周围只剩 {count} 格未翻开，所以全是雷",
)
WAS_SATISFIED = Message("{a} already touched its mine{s}, {known}", SATISFIED.zh)
WAS_ONLY_CELL = Message("it was the only hidden cell beside {a}", "当时 {a} 周围只剩这一格未翻开")
WERE_ONLY_CELLS = Message(
    "the only hidden cells beside {a} were {cells}", "当时 {a} 周围只剩 {cells}{gap}未翻开"
)
MUST_SHARE = Message(
    "{b} must share {count} {more}mine{s} with {a}, which then has enough",
    "{b} 必须在公共格里{more}有 {count} 颗雷，这样 {a} 就够了",
)
SHARES_FEW = Message(
    "{b} can share only {count} {more}mine{s} with {a}, so it needs this cell",
    "{b} 与 {a} 的公共格里最多{more}有 {count} 颗雷，其余的格子只能是雷",
)
SHARES_NONE = Message(
    "{a} has its mines already, so {b} needs this cell",
    "{a} 周围的雷已找齐，{b} 其余的格子只能是雷",
)
MORE = Message("more ", "再")
RUN = Message(
    "{cells} form the {pattern} pattern, where mines fit only facing the {value}s",
    "{cells}{gap}是 {pattern} 定式，雷只能正对着两个 {value}",
)
NOT_ALL_RIGHT = Message(
    "{opposite}, {numbers} could not all be right", "{opposite}，{numbers}{gap}就不能同时成立"
)
WITH_A_MINE = Message("if it were a mine", "如果这格是雷")
WITHOUT_ONE = Message("if it were safe", "如果这格不是雷")
ALL_FOUND = Message(
    "counting the mines left, all {total} are found elsewhere",
    "数一数剩余雷数：{total} 颗雷的位置都已确定",
)
ALL_NEEDED = Message(
    "counting the mines left, {last} must touch {numbers}",
    "数一数剩余雷数：{last}都在{lead}{numbers}{gap}周围",
)
ALL_MINES = Message(
    "counting the mines left, {numbers} can't hold enough of {last} to spare this cell",
    "数一数剩余雷数：{numbers}{gap}周围放不下{last}，其余的格子只能是雷",
)
TOTAL_TOO = Message(
    "counting the mines left: {opposite}, {last} could not satisfy {numbers}",
    "数一数剩余雷数：{opposite}，{last}就无法满足{lead}{numbers}",
)
LAST_ONE = Message("the last one", "最后一颗雷")
LAST_FEW = Message("the last {count}", "最后 {count} 颗雷")
FOUND = Message("{reason}. Mines found so far: {count}", "{reason}。已知的雷有 {count} 颗")
SEE = Message("{cells} prove it", "由 {cells}{gap}可知")
PATTERN = Message("{reason} ({pattern} pattern)", "{reason}（{pattern} 定式）")
KNOWN = Message("{reason}. Known mine{s}: {known}", "{reason}。已知的雷：{known}")

LOOK = Message("look at {numbers}. {then}", "看 {numbers}。{then}")
COUNT_MINES = Message("Count the mines that it already touches", "数一数它周围已经有几颗雷")
COUNT_CELLS = Message(
    "Count its hidden neighbours, and then look at {a}", "数一数它周围还剩几格未翻开，再看 {a}"
)
IT_IS = Message("It is the {pattern} pattern", "这是 {pattern} 定式")
IT_BECOMES = Message(
    "Subtract their known mines, and it is the {pattern} pattern",
    "减去已知的雷，就是 {pattern} 定式",
)
COMPARE = Message("Think about the cells that they share", "想一想它们的公共格")
COUNT_LEFT = Message("try counting the mines left", "试试数一数剩余雷数")
AND_COUNT_LEFT = Message("Then try counting the mines left", "再数一数剩余雷数")

NUMBER = Message("the {value} at {cell}", "{cell} 处的 {value}")
NUMBERS = Message("the numbers at {cells}", "{cells}{gap}处的数字")
NO_NUMBERS = Message("the board", "棋盘")
OTHERS = Message("{count} more", "另外 {count} 格")
COMMA, AND = Message(", ", "、"), Message(" and ", " 和 ")
AND_OTHERS = Message(" and ", " 和")

NAMED_NUMBERS = 3  # any more are given by their places alone


class Phrases(NamedTuple):
    view: View
    total: int
    marks: Mapping[Cell, Role]
    is_over: bool
    terse: bool  # to name the cells that matter, and leave out how they do
    most: int  # the longest list of cells to write out; the board marks the rest

    def why(self, reason: Reason) -> Message:
        if reason.rule is Rule.ONE_NUMBER:
            return self._one_number(reason)
        if reason.rule.uses_total:
            return self._mines_left(reason)
        if reason.rule is Rule.RUN and not self.terse:
            facing = 1 if len(reason.numbers) == 3 else 2
            text = RUN(**self._list(reason.numbers), pattern=reason.pattern, value=facing)
        else:
            text = self._argument(reason)
            text = PATTERN(reason=text, pattern=reason.pattern) if reason.pattern else text
        if not reason.known:
            return text
        return KNOWN(reason=text, known=self.cells(reason.known), s=plural(len(reason.known)))

    def tip(self, reason: Reason) -> Message:
        step = tip_step(reason)
        if step.rule.uses_total:
            if not step.numbers:
                return COUNT_LEFT
            then = AND_COUNT_LEFT
        elif step.pattern:
            then = (IT_BECOMES if step.known else IT_IS)(pattern=step.pattern)
        elif step.rule is not Rule.ONE_NUMBER:
            then = COMPARE
        elif step is reason:
            then = COUNT_MINES
        else:
            then = COUNT_CELLS(a=self._numbers(reason.numbers))
        return LOOK(numbers=self._numbers(sorted(step.numbers)), then=then)

    def mention(self, cell: Cell) -> Mention:
        return Mention(cell, self.marks.get(cell, Role.REASON))

    def cells(self, cells: list[Cell]) -> Message:
        names: list[object] = [self.mention(cell) for cell in cells]
        if len(names) > self.most + 1:
            names[self.most :] = [OTHERS(count=len(names) - self.most)]
        return _listed(names, is_cut=len(cells) > self.most + 1)

    def hidden_beside(self, numbers: list[Cell]) -> list[Cell]:
        size = len(self.view), len(self.view[0])
        near = {cell for number in numbers for cell in neighbours(*number, *size)}
        return sorted(cell for cell in near if self._shown(cell) == ".")

    def _one_number(self, reason: Reason) -> Message:
        a, hidden = self._numbers(reason.numbers), self.hidden_beside(reason.numbers)
        if not reason.is_mine:
            text = WAS_SATISFIED if self.is_over else SATISFIED
            return text(a=a, known=self.cells(reason.known), s=plural(len(reason.known)))
        if len(hidden) == 1:
            return (WAS_ONLY_CELL if self.is_over else ONLY_CELL)(a=a)
        if self.is_over:  # the end screen shows every cell, so name the ones meant
            return WERE_ONLY_CELLS(a=a, **self._list(hidden))
        return ONLY_CELLS(a=a, count=len(hidden))

    def _argument(self, reason: Reason) -> Message:
        if self.terse:
            return SEE(**self._list(reason.numbers))
        if reason.rule is Rule.NUMBERS:
            numbers = self._numbers(reason.numbers)
            return NOT_ALL_RIGHT(
                opposite=_opposite(reason), numbers=numbers, gap=self._gap(reason.numbers)
            )
        (a, b), (shared, _) = reason.numbers, reason.needs
        text = (SHARES_FEW if shared else SHARES_NONE) if reason.is_mine else MUST_SHARE
        has_one = set(reason.known).intersection(self.hidden_beside([a]), self.hidden_beside([b]))
        more = MORE if has_one else ""
        return text(
            a=self._numbers([a]), b=self._numbers([b]), count=shared, more=more, s=plural(shared)
        )

    def _mines_left(self, reason: Reason) -> Message:
        if reason.rule is Rule.EVERYTHING:
            text = TOTAL_TOO
        elif reason.is_mine:
            text = ALL_MINES
        else:
            text = ALL_NEEDED if reason.numbers else ALL_FOUND
        left = self.total - len(reason.known)
        text = text(
            numbers=self._numbers(reason.numbers),
            last=LAST_ONE if left == 1 else LAST_FEW(count=left),
            total=self.total,
            lead=" " if reason.numbers else "",
            gap=self._gap(reason.numbers),
            opposite=_opposite(reason),
        )
        is_told = self.terse or not (left and reason.known)
        return text if is_told else FOUND(reason=text, count=len(reason.known))

    def _numbers(self, cells: list[Cell]) -> Message:
        if len(cells) > (1 if self.terse else NAMED_NUMBERS):
            return NUMBERS(**self._list(cells))
        named = [NUMBER(value=self._shown(cell), cell=self.mention(cell)) for cell in cells]
        return _listed(named) if named else NO_NUMBERS

    def _list(self, cells: list[Cell]) -> dict[str, object]:
        """Chinese puts a space after a figure, but not after a word such as 格."""
        return {"cells": self.cells(cells), "gap": "" if len(cells) > self.most + 1 else " "}

    def _gap(self, numbers: list[Cell]) -> str:
        return " " if 0 < len(numbers) <= (1 if self.terse else NAMED_NUMBERS) else ""

    def _shown(self, cell: Cell) -> str:
        return self.view[cell[0]][cell[1]]


def tip_step(reason: Reason) -> Reason:
    """Where to begin: at the mine that a lone number's proof rests on, if it has no flag yet."""
    return reason.rests_on if reason.rests_on and reason.rule is Rule.ONE_NUMBER else reason


def _opposite(reason: Reason) -> Message:
    return WITHOUT_ONE if reason.is_mine else WITH_A_MINE


def _listed(items: Sequence[object], is_cut: bool = False) -> Message:
    parts = [COMMA.join(items[:-1]), items[-1]] if len(items) > 1 else items
    return (AND_OTHERS if is_cut else AND).join(parts)

"""A reason, or a tip towards it, as a phrase that a beginner can check on the screen."""

from typing import NamedTuple

from minesweeper.board import Cell, View, neighbours
from minesweeper.solver.explainer import Reason
from minesweeper.solver.proof import Rule
from minesweeper.words import reasons as say
from minesweeper.words.message import Message, plural
from minesweeper.words.naming import coordinates

NAMED_NUMBERS = 3  # any more are given by their places alone


class Phrases(NamedTuple):
    view: View
    total: int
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
            text = say.RUN(cells=self.cells(reason.numbers), pattern=reason.pattern, value=facing)
        else:
            text = self._argument(reason)
            text = say.PATTERN(reason=text, pattern=reason.pattern) if reason.pattern else text
        if not reason.known:
            return text
        return say.KNOWN(reason=text, known=self.cells(reason.known), s=plural(len(reason.known)))

    def tip(self, reason: Reason) -> Message:
        step = tip_step(reason)
        if step.rule.uses_total:
            if not step.numbers:
                return say.COUNT_LEFT
            then = say.AND_COUNT_LEFT
        elif step.pattern:
            then = (say.IT_BECOMES if step.known else say.IT_IS)(pattern=step.pattern)
        elif step.rule is not Rule.ONE_NUMBER:
            then = say.COMPARE
        elif step is reason:
            then = say.COUNT_MINES
        else:
            then = say.COUNT_CELLS(a=self._numbers(reason.numbers))
        return say.LOOK(numbers=self._numbers(sorted(step.numbers)), then=then)

    def cells(self, cells: list[Cell]) -> Message:
        names = [Message(name, name) for name in map(coordinates, cells)]
        if len(names) > self.most + 1:
            names[self.most :] = [say.OTHERS(count=len(names) - self.most)]
        return _listed(names)

    def hidden_beside(self, numbers: list[Cell]) -> list[Cell]:
        size = len(self.view), len(self.view[0])
        near = {cell for number in numbers for cell in neighbours(*number, *size)}
        return sorted(cell for cell in near if self._shown(cell) == ".")

    def _one_number(self, reason: Reason) -> Message:
        a, hidden = self._numbers(reason.numbers), self.hidden_beside(reason.numbers)
        if not reason.is_mine:
            text = say.WAS_SATISFIED if self.is_over else say.SATISFIED
            return text(a=a, known=self.cells(reason.known), s=plural(len(reason.known)))
        if len(hidden) == 1:
            return (say.WAS_ONLY_CELL if self.is_over else say.ONLY_CELL)(a=a)
        if self.is_over:  # the end screen shows every cell, so name the ones meant
            return say.WERE_ONLY_CELLS(a=a, cells=self.cells(hidden))
        return say.ONLY_CELLS(a=a, count=len(hidden))

    def _argument(self, reason: Reason) -> Message:
        if self.terse:
            return say.SEE(cells=self.cells(reason.numbers))
        if reason.rule is Rule.NUMBERS:
            numbers = self._numbers(reason.numbers)
            return say.NOT_ALL_RIGHT(opposite=_opposite(reason), numbers=numbers)
        (a, b), (shared, _) = reason.numbers, reason.needs
        text = (say.SHARES_FEW if shared else say.SHARES_NONE) if reason.is_mine else say.MUST_SHARE
        has_one = set(reason.known).intersection(self.hidden_beside([a]), self.hidden_beside([b]))
        more = say.MORE if has_one else ""
        return text(
            a=self._numbers([a]), b=self._numbers([b]), count=shared, more=more, s=plural(shared)
        )

    def _mines_left(self, reason: Reason) -> Message:
        if reason.rule is Rule.EVERYTHING:
            text = say.TOTAL_TOO
        elif reason.is_mine:
            text = say.ALL_MINES
        else:
            text = say.ALL_NEEDED if reason.numbers else say.ALL_FOUND
        left = self.total - len(reason.known)
        text = text(
            numbers=self._numbers(reason.numbers),
            last=say.LAST_ONE if left == 1 else say.LAST_FEW(count=left),
            total=self.total,
            opposite=_opposite(reason),
        )
        is_told = self.terse or not (left and reason.known)
        return text if is_told else say.FOUND(reason=text, count=len(reason.known))

    def _numbers(self, cells: list[Cell]) -> Message:
        if len(cells) > (1 if self.terse else NAMED_NUMBERS):
            return say.NUMBERS(cells=self.cells(cells))
        named = [say.NUMBER(value=self._shown(cell), cell=coordinates(cell)) for cell in cells]
        return _listed(named) if named else say.NO_NUMBERS

    def _shown(self, cell: Cell) -> str:
        return self.view[cell[0]][cell[1]]


def tip_step(reason: Reason) -> Reason:
    """Where to begin: at the mine that a lone number's proof rests on, if it has no flag yet."""
    return reason.rests_on if reason.rests_on and reason.rule is Rule.ONE_NUMBER else reason


def _opposite(reason: Reason) -> Message:
    return say.WITHOUT_ONE if reason.is_mine else say.WITH_A_MINE


def _listed(items: list[Message]) -> Message:
    return say.AND.join([say.COMMA.join(items[:-1]), items[-1]] if len(items) > 1 else items)

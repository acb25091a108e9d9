"""Hints, and the verdict on a loss, put into words that a beginner can check on the screen."""

from fractions import Fraction

from minesweeper.board import Cell, View
from minesweeper.coach import Judgement
from minesweeper.display.scene import Note, Role
from minesweeper.game import Game
from minesweeper.solver.hints import Hint, Rule, Step
from minesweeper.words import advice as say
from minesweeper.words.message import SPACE, Message
from minesweeper.words.naming import cell_name

BRIEF_LIST = 4


def hint_note(game: Game, judged: Judgement) -> Note:
    if note := _proof_note(game, judged, say.SAFE):
        return note
    cell, odds = judged.cell, judged.hint.odds if judged.hint else {}
    name = cell_name(cell, game.level)
    text = say.GUESS(cell=name, risk=_risk(odds[cell])) if odds else say.ESTIMATE(cell=name)
    if cell in game.flags:
        text = SPACE.join([text, say.HAS_FLAG])
    return Note(text, cell=cell, marks={cell: Role.GUESS})


def verdict_note(game: Game, judged: Judgement) -> Note:
    if note := _proof_note(game, judged, say.WAS_SAFE):
        return note
    if judged.risk_taken is None or judged.hint is None:
        return Note(say.WAS_UNCLEAR)
    taken, least = _risk(judged.risk_taken), _risk(judged.hint.odds[judged.cell])
    return Note(say.WAS_FORCED(taken=taken, least=least, cell=cell_name(judged.cell, game.level)))


def _proof_note(game: Game, judged: Judgement, frame: Message) -> Note | None:
    """A safe cell and why, if the player had any way to know of one."""
    view, advice = judged.view, judged.hint
    if advice is None:
        reason = say.SAFE_START if game.layout else say.FIRST_MOVE
        return _safe_note(game, frame, judged.cell, reason, reason, {})
    if advice.reason.rule in (Rule.GUESS, Rule.ESTIMATE):
        return None
    marks = {cell: Role.SUPPORT for step in advice.support for cell in step.numbers}
    marks |= {cell: Role.MINE for step in advice.support for cell in step.cells}
    marks |= dict.fromkeys(advice.reason.numbers, Role.REASON)
    full, brief = (_Explainer(game, view, brief).explain(advice) for brief in (False, True))
    return _safe_note(game, frame, advice.cell, full, brief, marks)


def _safe_note(
    game: Game, frame: Message, cell: Cell, full: Message, brief: Message, marks: dict[Cell, Role]
) -> Note:
    ending = [say.WRONG_FLAG] if frame is say.SAFE and cell in game.flags else []
    full, brief = (
        SPACE.join([frame(cell=cell_name(cell, game.level), reason=reason), *ending])
        for reason in (full, brief)
    )
    return Note(full, brief=brief, cell=cell, marks=marks | {cell: Role.SAFE})


def _risk(chance: Fraction) -> str:
    """Exact where the fraction is short enough to read, and never rounded into a certainty."""
    percent = f"{float(chance):.1%}"
    if chance == 1:
        return "100%"
    percent = {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(percent, percent)
    return f"{percent} ({chance})" if chance.denominator <= 10_000 else percent


class _Explainer:
    """Words a proof as one sentence. The brief form is for a window that the full one overflows."""

    def __init__(self, game: Game, view: View, brief: bool) -> None:
        self.level, self.view, self.brief = game.level, view, brief

    def explain(self, advice: Hint) -> Message:
        clauses = [self._why_safe(advice.reason)]
        if self.brief:
            return say.SEMICOLON.join(clauses + [say.IN_BRIEF] * bool(advice.support))
        # Working back from the safe cell: each mine is named before it is accounted for.
        pairs = [step for step in reversed(advice.support) if step.rule is Rule.PAIR]
        singles = [step for step in advice.support if step.rule is Rule.ONE_NUMBER]
        clauses += [self._mines(step.cells, self._shares_few(step)) for step in pairs]
        if singles:
            cells = sorted(cell for step in singles for cell in step.cells)
            numbers = [step.numbers[0] for step in singles]
            reason = say.ONLY_CELL if self._value(numbers[0]) == 1 else say.ONLY_CELLS
            reason = say.EACH_ONLY_CELLS if len(numbers) > 1 else reason
            clauses.append(self._mines(cells, reason(numbers=self._numbers(numbers))))
        return say.SEMICOLON.join(clauses)

    def _why_safe(self, step: Step) -> Message:
        if step.rule is Rule.ONE_NUMBER:
            reason = {0: say.BLANK, 1: say.FULL_ONE}.get(len(step.known), say.FULL)
            return reason(number=self._numbers(step.numbers), known=self._cells(step.known))
        if step.rule is Rule.PAIR:
            room = self._value(step.numbers[1]) - step.shared
            return self._pair(say.OVERLAP if room else say.INSIDE, step, say.ALSO, room=room)
        if step.rule is Rule.TOTAL:
            places = [say.KNOWN(count=len(step.known))] if step.known else []
            if step.numbers:
                count = self.level.mines - len(step.known)
                places.append(say.BESIDE(count=count, numbers=self._numbers(step.numbers)))
            return say.TOTAL(total=self.level.mines, places=say.SEMICOLON.join(places))
        return say.NOTHING_FITS(total=self.level.mines)

    def _shares_few(self, step: Step) -> Message:
        return self._pair(say.SHARES_FEW, step, say.WHICH_HAS, shared=step.shared)

    def _pair(self, reason: Message, step: Step, also: Message, **values: int) -> Message:
        a, b = step.numbers
        return reason(
            a=self._numbers([a]),
            b=self._numbers([b]),
            a_cell=self._cells([a]),
            also=also(known=self._cells(step.known)) if step.known else "",
            **values,
        )

    def _mines(self, cells: list[Cell], reason: Message) -> Message:
        return (say.IS_MINE if len(cells) == 1 else say.ARE_MINES)(
            cells=self._cells(cells), reason=reason
        )

    def _value(self, cell: Cell) -> int:
        return int(self.view[cell[0]][cell[1]])

    def _cells(self, cells: list[Cell]) -> Message:
        names = [cell_name(cell, self.level) for cell in cells]
        return self._list([Message(name, name) for name in names])

    def _numbers(self, cells: list[Cell]) -> Message:
        return self._list([say.NUMBER(value=self._value(c), cell=self._cells([c])) for c in cells])

    def _list(self, items: list[Message]) -> Message:
        if self.brief and len(items) > BRIEF_LIST + 1:
            items = [*items[:BRIEF_LIST], say.MORE(count=len(items) - BRIEF_LIST)]
        return say.AND.join([say.COMMA.join(items[:-1]), items[-1]] if len(items) > 1 else items)

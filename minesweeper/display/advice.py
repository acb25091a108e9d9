"""The coach's answer as a note: at most two lines of words, and marks on the board."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import tee

from minesweeper.board import Cell, Status
from minesweeper.coach import Answer, Kind
from minesweeper.display.reasons import Phrases, tip_step
from minesweeper.display.scene import ADVICE_COLUMNS, Note, Role
from minesweeper.game import Game
from minesweeper.solver.proof import Rule
from minesweeper.words import advice as say
from minesweeper.words.message import SPACE, Language, Message
from minesweeper.words.naming import cell_name, coordinates
from minesweeper.words.wrapping import wrap

MOST_LINES = 2
# (terse, most), tried in turn until the answer fits: an argument goes before a cell does.
STYLES = [(False, 12), *((True, most) for most in range(12, 0, -1))]
_SPACE_IN_CHINESE = "(?<=[一-龥]) (?=[一-龥])"  # where a phrase fills a place left for figures


def note(answer: Answer, game: Game) -> Note:
    marks = _marks(answer)
    typed, pointed = (_fitting(_wordings(answer, game, typing)) for typing in (True, False))
    return Note(typed, pointed, answer.cell or next(iter(marks), None), marks, is_advice=True)


def percent(chance: Fraction) -> str:
    """Never rounded into a certainty."""
    text = f"{float(chance):.1%}".replace(".0%", "%")
    return text if chance in (0, 1) else {"0%": "<0.1%", "100%": ">99.9%"}.get(text, text)


def _wordings(answer: Answer, game: Game, typing: bool) -> Iterator[Message]:
    """From the fullest to the shortest."""
    view, is_over = game.view_before_loss(), game.status is Status.LOST
    for style in STYLES:
        phrases = Phrases(view, game.level.mines, is_over, *style)
        reason = phrases.tip if answer.kind is Kind.TIP else phrases.why
        text = say.ANSWERS[answer.kind](
            name=answer.cell and cell_name(answer.cell, game.level),
            cell=answer.cell and coordinates(answer.cell),
            other=answer.other and coordinates(answer.other),
            reason=answer.reason and reason(answer.reason),
            risk=answer.risk and percent(answer.risk),
            other_risk=answer.other_risk and percent(answer.other_risk),
        )
        if text.en.startswith("Hint:") and answer.cell in game.flags:
            text = SPACE.join([text, say.WRONG_FLAG])
        yield from (SPACE.join([text, more]) for more in _endings(answer, game, phrases, typing))
        yield text


def _endings(answer: Answer, game: Game, phrases: Phrases, typing: bool) -> Iterator[Message]:
    """The chance of winning, or how the player can check the reason."""
    if answer.win_chance:
        yield say.WIN_CHANCE(chance=percent(answer.win_chance))
    if not (reason := answer.reason) or answer.kind is Kind.TIP:
        return
    if game.status is Status.LOST:
        if reason.rule is not Rule.ONE_NUMBER:
            if hidden := phrases.hidden_beside(reason.numbers):
                yield say.STILL_HIDDEN(cells=phrases.cells(hidden))
            yield say.LOOK_BACK
    elif reason.rests_on and not reason.rule.uses_total:
        ask = say.ASK if len(reason.known) == 1 else say.ASK_WHICH
        mine = reason.rests_on.cell
        text = ask if typing else say.ASK_AT_CURSOR
        yield text(name=cell_name(mine, game.level), cell=coordinates(mine))
    elif reason.rule is Rule.PAIR and not (reason.is_mine or reason.known):
        shared, value = reason.needs
        if value > shared:
            yield say.ROOM(value=value, room=value - shared)


def _fitting(wordings: Iterator[Message]) -> Message:
    """In each language, the first that fits."""

    def first_in(language: Language, wordings: Iterator[Message]) -> str:
        for wording in wordings:
            text = re.sub(_SPACE_IN_CHINESE, "", wording.say(language))
            if len(wrap(text, ADVICE_COLUMNS)) <= MOST_LINES:
                break
        return text

    english, chinese = tee(wordings)
    return Message(first_in("en", english), first_in("zh", chinese))


def _marks(answer: Answer) -> dict[Cell, Role]:
    marks, reason = {}, answer.reason
    if reason and answer.kind is Kind.TIP:
        return dict.fromkeys(tip_step(reason).numbers + reason.numbers, Role.REASON)
    if answer.cell:
        is_start = answer.kind in (Kind.SAFE_START, Kind.CELL_START)
        marks[answer.cell] = Role.SAFE if is_start else Role.GUESS
    if answer.other:
        marks[answer.other] = Role.REASON
    if reason:
        marks |= dict.fromkeys(reason.numbers, Role.REASON) | dict.fromkeys(reason.known, Role.MINE)
        marks[reason.cell] = Role.MINE if reason.is_mine else Role.SAFE
    return marks

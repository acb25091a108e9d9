"""Tips, hints, answers about a cell, and verdicts, as Advice that the display can show.

Bots rely on how the first three start: `Tip: `, `Hint: 26 ` and `Cell 34 `. In a sentence, {name}
is a cell as it is typed, and {cell} is the same written like (3,5).
"""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import partial
from itertools import chain, product

from minesweeper.board import Cell, View
from minesweeper.coach.explainer import Explainer
from minesweeper.coach.questions import Chance, Merit, best_guess, luck_of, risk_of
from minesweeper.coach.reason_words import Phrases, Wordings, counted
from minesweeper.coach.reasons import Reason, Trial
from minesweeper.coach.rules import Knowledge
from minesweeper.layouts import Level
from minesweeper.solver.budget import Budget
from minesweeper.words.message import NOTHING, SPACE, Advice, Mention, Message, Role, plural, when
from minesweeper.words.naming import cell_name

TIP, HINT, CELL = Message("Tip: ", "思路: "), Message("Hint: ", "提示: "), Message("Cell ", "格子 ")
IS_SAFE = Message("{name} is safe: {why}.", "{name} 是安全的：{why}。")
IS_A_MINE = Message("{name} is a mine: {why}.", "{name} 是雷：{why}。")
UNFLAG_FIRST = Message("Take your flag off it first.", "请先拔掉那里的旗。")
SENTENCE = Message("{text}.", "{text}。")
KNOWN_MINES = Message("Known mine{s}: {cells}", "已知的雷：{cells}")
TYPE_TO_ASK = Message("h{name} shows why", "输入 h{name} 查看原因")
POINT_TO_ASK = Message("Press e on {mine} to see why", "在 {mine} 上按 e 查看原因")
WHY_A_MINE = Message("{ask} {mine} is a mine.", "{mine} 为什么是雷？{ask}。")
SEE_NUMBERS = Message("For {mine}, see {numbers}. {ask}.", "{mine} 是由 {numbers} 推出的，{ask}。")
MERITS = {
    Merit.SAFEST: Message("No cell is sure to be safe.", "现在没有确定安全的格子。"),
    Merit.COIN_TOSS: Message("This 50/50 can't be avoided.", "这个二选一躲不掉。"),
    Merit.WINS_MORE: Message(
        "{cell} is safer, at {risk}, but wins less often.", "{cell} 只有 {risk}，但胜率更低。"
    ),
    Merit.MUST_BE_RISKED: Message(
        "{cell} is safer, at {risk}, but this risk must be run sooner or later.",
        "{cell} 只有 {risk}，但这个险迟早要冒。",
    ),
    Merit.TELLS_MORE: Message(
        "{cell} is safer, at {risk}, but is more likely to leave you with another risky guess.",
        "{cell} 只有 {risk}，但翻开之后更可能还得冒险再猜。",
    ),
}


class Coach:
    def __init__(self, explainer: Explainer, flags: Collection[Cell] = ()) -> None:
        self._explainer, self._flags = explainer, frozenset(flags)
        self._level = Level.of(explainer.view, explainer.total)

    def tip(self) -> Advice:
        if reason := self._explainer.easiest_safe_cell(self._flags):
            step = reason.rests_on if reason.is_one_number and reason.rests_on else reason
            marks = _numbers_of(step) | _numbers_of(reason)
            marks |= dict.fromkeys(step.known, Role.KNOWN_MINE)
            notes = self._notes(step, Phrases(marks), is_tip=True)
            text = NOTHING.join([TIP, Phrases(marks).tip(reason)])
            gist = Message(
                "{tip}look at the numbers near {cell}.", "{tip}看一看 {cell} 附近的数字。"
            )
            first = next(iter(step.numbers), None)
            terse = [gist(tip=TIP, cell=Mention(first))] if first else []
            return Advice(_with_notes(Wordings([text], terse), notes), marks, first)
        if self._explainer.solution:
            text = Message(
                "no number proves a safe cell, so it is time to guess.",
                "推不出安全的格子，该猜了。",
            )
        else:
            text = Message(
                "no number or pair proves a safe cell, so it may be time to guess.",
                "一两个数字推不出安全的格子，可能该猜了。",
            )
        return plain_advice(NOTHING.join([TIP, text]))

    def hint(self) -> Advice:
        if reason := self._explainer.easiest_safe_cell(self._flags):
            return self.explain(reason, HINT)
        if not self._explainer.solution:
            text = Message(
                "{name} looks least risky, by estimate only. No number or pair proves a safe cell, "
                "and there are too many arrangements to count.",
                "{name} 估计风险最小。一两个数字推不出安全的格子，雷的分布又多得数不完。",
            )
            return self._about(HINT, self._explainer.least_risky(), text)
        best, merit, safest, win_chance = best_guess(self._explainer)
        text = Message(
            "{name} is the best guess, with a risk of {risk}. {merit}",
            "{name} 是最值得猜的一格，是雷的概率为 {risk}。{merit}",
        )
        notes = [UNFLAG_FIRST] * (best.cell in self._flags)
        if win_chance:
            wins = Message(
                "Best play wins {chance} from here.", "从这里起，最佳走法的胜率为 {chance}。"
            )
            notes.append(wins(chance=percent(win_chance)))
        merit_words = _filled_in(MERITS[merit], safest)
        return self._about(HINT, best.cell, text, notes, risk=percent(best.risk), merit=merit_words)

    def about(self, cell: Cell, start: Message = CELL, known_safe: Cell | None = None) -> Advice:
        """What is known about a hidden cell.

        The answer begins with `start`. `known_safe` is a safe cell that the view can't prove.
        """
        if reason := self._explainer.why(cell, self._flags):
            return self.explain(reason, start)
        if not self._explainer.solution:
            text = Message(
                "{name} is not settled by a number or a pair, and there are too many "
                "arrangements to count its risk.",
                "{name} 用一两个数字推不出来，雷的分布又多得数不完，算不出概率。",
            )
            return self._about(start, cell, text)
        own, safest, coin_toss = risk_of(self._explainer, cell)
        if coin_toss:
            more = Message(
                "It is a 50/50 that nothing can ever settle, so guessing now costs nothing.",
                "这是永远推不出来的二选一，现在猜也不吃亏。",
            )
        elif safest.risk == 0 or known_safe:
            more = Message(
                "There is no need to guess: another cell is safe.", "不必猜：别处有确定安全的格子。"
            )
        elif safest.risk == own.risk:
            more = Message("No cell is safer.", "没有比它更安全的格子。")
        else:
            more = Message(
                "The least on offer is {risk}, at {cell}.", "概率最低的是 {cell}，为 {risk}。"
            )
        text = Message("{name} has a risk of {risk}. {more}", "{name} 是雷的概率为 {risk}。{more}")
        return self._about(start, cell, text, risk=percent(own.risk), more=_filled_in(more, safest))

    def verdict(self, mine: Cell) -> Advice:
        """What could have been known about the mine that was hit."""
        explainer, about = self._explainer, partial(self._about, NOTHING, mine)
        if reason := explainer.why(mine, self._flags):
            text = Message(
                "You could have known that {cell} was a mine: {why}.",
                "其实可以推出 {cell} 是雷：{why}。",
            )
            return self.explain(reason, NOTHING, text)
        if explainer.is_coin_toss(mine):
            return about(
                Message(
                    "Bad luck: that was a 50/50, and nothing could ever have settled it.",
                    "运气不好：这是二选一，怎么走都推不出来。",
                )
            )
        if reason := explainer.easiest_safe_cell(self._flags):
            start = Message("{cell} was a guess, while ", "{cell} 是猜的，其实 ")
            claim = Message("{cell} was safe: {why}.", "{cell} 是安全的：{why}。")
            return self.explain(reason, start(cell=Mention(mine, Role.EXPLODED)), claim)
        if not explainer.solution:
            return about(
                Message(
                    "No number or pair settled {cell}, and there were too many "
                    "arrangements to tell more.",
                    "一两个数字推不出 {cell}，雷的分布又多得数不完，无法判断。",
                )
            )
        own, is_fair, better = luck_of(explainer, mine)
        if better:
            text = Message(
                "Bad luck: nothing was safe. But {cell} had a risk of {risk}, "
                "and the best guess, {better}.",
                "运气不好：当时只能猜。不过 {cell} 是雷的概率为 {risk}，最值得猜的 {better}。",
            )
            other = _filled_in(Message("{cell}, only {risk}", "{cell} 只有 {risk}"), better)
            return about(text, risk=percent(own.risk), better=other)
        if is_fair:
            text = Message(
                "Bad luck: nothing was safe, and {cell} was a fair guess, with a risk of {risk}.",
                "运气不好：当时只能猜，猜 {cell} 也合理，它是雷的概率为 {risk}。",
            )
        else:
            text = Message(
                "Bad luck: nothing was safe, so you had to guess. {cell} had a risk of {risk}.",
                "运气不好：当时只能猜。{cell} 是雷的概率为 {risk}。",
            )
        return about(text, risk=percent(own.risk))

    def explain(self, reason: Reason, start: Message, claim: Message | None = None) -> Advice:
        role = Role.MINE if reason.is_mine else Role.SAFE
        marks = _numbers_of(reason)
        marks |= dict.fromkeys(reason.known, Role.KNOWN_MINE) | {reason.cell: role}
        sentence = claim or (IS_A_MINE if reason.is_mine else IS_SAFE)
        names, phrases = self._names(reason.cell, role), Phrases(marks)
        clear, terse = (
            [NOTHING.join([start, sentence(why=why, **names)]) for why in whys]
            for whys in phrases.why(reason)
        )
        notes = self._notes(reason, phrases, is_tip=False)
        return Advice(_with_notes(Wordings(clear, terse), notes), marks, reason.cell)

    def _about(
        self,
        start: Message,
        cell: Cell,
        text: Message,
        notes: Collection[Message] = (),
        **values: object,
    ) -> Advice:
        """An answer about a cell that is not certain."""
        whole = NOTHING.join([start, text(**self._names(cell, Role.GUESS), **values)])
        wordings = _with_notes(Wordings([whole]), [(note, note) for note in notes])
        return Advice(wordings, {cell: Role.GUESS}, cell)

    def _names(self, cell: Cell, role: Role) -> dict[str, Mention]:
        return {
            "name": Mention(cell, role, cell_name(cell, self._level)),
            "cell": Mention(cell, role),
        }

    def _notes(
        self, reason: Reason, phrases: Phrases, *, is_tip: bool
    ) -> list[tuple[Message, Message]]:
        """What follows an argument, the most important first, each in full and in brief."""
        notes = [(note, note) for note in self._notes_on_flags(reason, phrases, is_tip)]
        if unflagged := reason.known - self._flags:
            notes.append(self._note_on_known_mines(reason, unflagged, phrases, is_tip))
        if isinstance(reason.argument, Trial):
            note = Message("There is no short way to see it.", "这一步没有捷径，只能逐一去试。")
            notes.append((note, note))
        if reason.pattern and not reason.uses_total:
            full = Message("This is the {name} pattern.", "这是 {name} 定式。")
            if reason.run and len(reason.numbers) < len(reason.run):
                full = Message("This is part of the {name} pattern.", "这是 {name} 定式的一部分。")
            if any(need.known for need in reason.run):
                full = Message(
                    "Less known mines, this is the {name} pattern.",
                    "减去已知的雷，就是 {name} 定式。",
                )
            brief = Message("({name} pattern)", "（{name} 定式）")
            notes.append((full(name=reason.pattern), brief(name=reason.pattern)))
        return notes

    def _notes_on_flags(self, reason: Reason, phrases: Phrases, is_tip: bool) -> Iterator[Message]:
        """A player who counts a bad flag would find that the argument does not add up."""
        # A tip may not say that a flag is wrong, since that would name a safe cell.
        wrong = frozenset() if is_tip else self._flags & self._explainer.safe
        in_argument = self._flags & frozenset().union(*(n.cells for n in reason.argument.needs))
        unproved = in_argument - self._explainer.mines
        if reason.cell in wrong:
            yield when("game over", NOTHING, UNFLAG_FIRST)
        if flags := (unproved or wrong) - (wrong & {reason.cell}):
            if flags & wrong:
                text = Message("Your flag at {cell} is wrong.", "{cell} 的旗插错了。")
            else:
                text = Message("Don't trust your flag at {cell}.", "{cell} 的旗不可靠。")
            yield text(cell=phrases.cells([min(flags & wrong or flags)]))

    def _note_on_known_mines(
        self, reason: Reason, unflagged: Collection[Cell], phrases: Phrases, is_tip: bool
    ) -> tuple[Message, Message]:
        """Say which they are, and how to ask why the hardest of them is a mine."""
        assert reason.rests_on
        behind, mine = reason.rests_on, phrases.cells([reason.rests_on.cell])
        typed = TYPE_TO_ASK(name=cell_name(behind.cell, self._level))
        if reason.is_one_number:  # its argument has named the mines already
            ask = when("cursor", POINT_TO_ASK(mine=mine), typed)
            # After a harder step, name its numbers too, since the tip began at them.
            text = WHY_A_MINE if behind.is_one_number or behind.uses_total else SEE_NUMBERS
            full = text(ask=ask, mine=mine, numbers=phrases.numbers(behind.argument.needs))
            return when("game over", NOTHING, full), when("game over", NOTHING, SENTENCE(text=ask))
        listed = KNOWN_MINES(cells=phrases.cells(unflagged), s=plural(len(unflagged)))
        brief = SENTENCE(text=when("letters", Message("m is a known mine", "m 是已知的雷"), listed))
        known = when("letters", Message("Each m is a known mine", "m 是已知的雷"), listed)
        ask = when("cursor", Message("e on it shows why", "在它上面按 e 查看原因"), typed)
        full = Message("{known} ({ask}).", "{known}（{ask}）。")(known=known, ask=ask)
        return brief if is_tip else when("game over", brief, full), brief


def open_cell(view: View, cell: Cell, flags: Collection[Cell]) -> Advice:
    """What a number shows and still needs. This only reads the screen, so it gives nothing away."""
    need = Knowledge(view, 0, frozenset(flags), (), Budget()).need(cell)
    level, shown = Level.of(view, 0), need.shown
    if not shown:
        text = Message("{name} is blank: no mine touches it.", "{name} 是空白格，周围没有雷。")
    elif need.missing < 0:
        text = Message(
            "{name} is {a} {shown}, so it has too many flags: {flags}.",
            "{name} 是 {shown}，周围的旗太多了：{flags}。",
        )
    elif not need.known:
        text = Message(
            "{name} is {a} {shown}. It needs {count} of {cells}.",
            "{name} 是 {shown}，在 {cells} 中要有 {count} 颗雷。",
        )
    elif need.missing:
        text = Message(
            "{name} is {a} {shown}. If you flagged {flags} rightly, "
            "it needs {count} more of {cells}.",
            "{name} 是 {shown}。如果 {flags} 的旗没插错，它在 {cells} 中还差 {count} 颗雷。",
        )
    else:
        text = Message(
            "{name} is {a} {shown}. If you flagged {flags} rightly, it needs no more.",
            "{name} 是 {shown}。如果 {flags} 的旗没插错，它的雷就齐了。",
        )
    phrases, name = Phrases({}), Mention(cell, Role.REASON, cell_name(cell, level))
    values = {
        "flags": phrases.cells(need.known),
        "cells": phrases.cells(need.cells),
        **counted(need.missing),
    }
    text = text(name=name, a="an" if shown == 8 else "a", shown=shown, **values)
    return plain_advice(NOTHING.join([CELL, text]), cell, Role.REASON)


def plain_advice(text: Message, cell: Cell | None = None, role: Role = Role.SAFE) -> Advice:
    return Advice([text], {cell: role} if cell else {}, cell)


def percent(chance: Fraction) -> str:
    """Never rounded into a certainty."""
    text = f"{float(chance):.1%}".replace(".0%", "%")
    return text if chance in (0, 1) else {"0%": "<0.1%", "100%": ">99.9%"}.get(text, text)


def _numbers_of(reason: Reason) -> dict[Cell, Role]:
    needs = *reason.argument.needs, *reason.run
    return {need.number: Role.REASON for need in needs if need.number}


def _filled_in(text: Message, chance: Chance) -> Message:
    return text(cell=Mention(chance.cell), risk=percent(chance.risk))


def _with_notes(wordings: Wordings, notes: list[tuple[Message, Message]]) -> list[Message]:
    """Every way to say it, best first. To fit, shorten the notes, then drop them one by one, and
    only then cut into the argument."""
    full, brief = [note[0] for note in notes], [note[1] for note in notes]
    fewer = [brief[:count] for count in reversed(range(len(notes)))]
    ways = chain(
        product(wordings.clear, [full, brief]),
        ((text, some) for some in fewer for text in wordings.clear),
        product(wordings.terse, [full, brief, *fewer]),
    )
    return [SPACE.join([text, *some]) for text, some in ways]

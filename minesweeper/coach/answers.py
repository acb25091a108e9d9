"""Hints and answers about a cell, as Advice that the display can show.

Bots rely on how they start: `Hint: 26 ` and `Cell 34 `. In a sentence, {name} is a cell as it is
typed, and {cell} is a cell written like (3,5).
"""

from collections.abc import Collection, Iterable
from fractions import Fraction

from minesweeper.board import Cell, View
from minesweeper.coach import notes, phrases, reason_words
from minesweeper.coach.explainer import Explainer, Judgement
from minesweeper.coach.knowledge import need_of
from minesweeper.coach.phrases import counted, percent
from minesweeper.coach.reasons import Need, Reason
from minesweeper.levels import Size
from minesweeper.solver.guessing import choose
from minesweeper.words.message import NOTHING, Advice, Mention, Message, Role
from minesweeper.words.naming import cell_name, typed_mention

HINT, CELL = Message("Hint: ", "提示: "), Message("Cell ", "格子 ")
IS_SAFE = Message("{name} is safe", "{name} 是安全的")
IS_A_MINE = Message("{name} is a mine", "{name} 是雷")
BECAUSE = Message("{start}{claim}: {why}.", "{start}{claim}：{why}。")


class Coach:
    def __init__(
        self,
        explainer: Explainer,
        flags: Collection[Cell] = (),
        drill: str = "",
        model: Reason | None = None,
    ) -> None:
        """In a `drill`, no other pattern is named, and advice leads to the cell of its `model`."""
        self.explainer, self.flags, self.drill = explainer, frozenset(flags), drill
        self._model, self._size = model, Size.of(explainer.view)

    def next_step(self) -> Reason | None:
        """The reason that a tip begins and a hint gives, or None if no cell is safe."""
        if self._model:
            return self.explainer.why(self._model.cell, self.flags)
        return self.explainer.easiest_safe_cell(self.flags)

    def hint(self, *, with_all_safe_cells: bool = False) -> Advice:
        """`with_all_safe_cells` is for a player who will open them in another game."""
        if not (reason := self.next_step()):
            return self.best_guess(HINT)
        if not with_all_safe_cells:
            return self.explain(reason, HINT)
        others = self.explainer.safe - {reason.cell}
        # A letter or a flag takes the place of the mark, so those cells have to be named.
        covered = others & (self.flags | reason_words.why(reason, self.flags).cells())
        return self.explain(reason, HINT, more=notes.also_safe(others, covered))

    def best_guess(self, start: Message) -> Advice:
        """For when no cell is known to be safe. The answer begins with `start`."""
        explainer, safest = self.explainer, self.explainer.least_risky()
        if not explainer.solution:
            text = Message(
                "{name} looks least risky, by estimate only. No number or pair proves a safe cell, "
                "and there are too many arrangements to count.",
                "{name} 估计风险最小。一两个数字推不出安全的格子，雷的分布又多得数不完。",
            )
            return self._uncertain(start, safest, text)
        (cell, risk, win_chance), is_forced = choose(explainer.solution)
        least = explainer.risk(safest)
        if risk == Fraction(1, 2) and (is_forced or risk == least):
            merit = Message("This 50/50 can't be avoided.", "这个二选一躲不掉。")
        elif risk == least:
            merit = Message("No cell is sure to be safe.", "现在没有确定安全的格子。")
        elif is_forced:
            merit = Message(
                "{cell} is safer, at {risk}, but this risk must be run sooner or later.",
                "{cell} 只有 {risk}，但这个险迟早要冒。",
            )
        elif win_chance:
            merit = Message(
                "{cell} is safer, at {risk}, but wins less often.",
                "{cell} 只有 {risk}，但胜率更低。",
            )
        else:
            merit = Message(
                "{cell} is safer, at {risk}, but is more likely to leave you with another risky "
                "guess.",
                "{cell} 只有 {risk}，但翻开之后更可能还得冒险再猜。",
            )
        after = [notes.UNFLAG_FIRST] if cell in self.flags else []
        if win_chance:
            wins = Message(
                "Best play wins {chance} from here.", "从这里起，最佳走法的胜率为 {chance}。"
            )
            after.append(wins(chance=percent(win_chance)))
        text = Message(
            "{name} is the best guess, with a risk of {risk}. {merit}",
            "{name} 是最值得猜的一格，是雷的概率为 {risk}。{merit}",
        )
        merit = merit(cell=Mention(safest), risk=percent(least))
        return self._uncertain(start, cell, text, after, risk=percent(risk), merit=merit)

    def about(self, cell: Cell, start: Message = CELL, known_safe: Cell | None = None) -> Advice:
        """What is known about a hidden cell. `known_safe` is safe, though no number proves it."""
        explainer = self.explainer
        if reason := explainer.why(cell, self.flags):
            return self.explain(reason, start)
        if not explainer.solution:
            text = Message(
                "{name} is not settled by a number or a pair, and there are too many "
                "arrangements to count its risk.",
                "{name} 用一两个数字推不出来，雷的分布又多得数不完，算不出概率。",
            )
            return self._uncertain(start, cell, text)
        safest = explainer.least_risky()
        risk, least = explainer.risk(cell), explainer.risk(safest)
        if explainer.judge(cell) is Judgement.COIN_TOSS:
            more = Message(
                "It is a 50/50 that nothing can ever settle, so guessing now costs nothing.",
                "这是永远推不出来的二选一，现在猜也不吃亏。",
            )
        elif least == 0 or known_safe:
            more = Message(
                "There is no need to guess: another cell is safe.", "不必猜：别处有确定安全的格子。"
            )
        elif least == risk:
            more = Message("No cell is safer.", "没有比它更安全的格子。")
        else:
            more = Message(
                "The least on offer is {risk}, at {cell}.", "概率最低的是 {cell}，为 {risk}。"
            )
        text = Message("{name} has a risk of {risk}. {more}", "{name} 是雷的概率为 {risk}。{more}")
        more = more(cell=Mention(safest), risk=percent(least))
        return self._uncertain(start, cell, text, risk=percent(risk), more=more)

    def explain(
        self,
        reason: Reason,
        start: Message,
        claim: Message | None = None,
        more: Iterable[Message] = (),
    ) -> Advice:
        """A reason in full. `claim` stands in for "26 is safe", and `more` is notes."""
        name = typed_mention(reason.cell, self._size)
        claim = claim or (IS_A_MINE if reason.is_mine else IS_SAFE)(name=name)
        argument = BECAUSE(start=start, claim=claim, why=reason_words.why(reason, self.flags))
        after = list(notes.on_flags(reason, self.explainer, self.flags))
        if reason.rests_on:
            hardest = cell_name(reason.rests_on.cell, self._size)
            after.append(notes.on_known_mines(reason, self.flags, hardest))
        after += [*notes.on_the_kind(reason, self.drill), *more]
        marks = notes.marks_of(reason) | {reason.cell: Role.MINE if reason.is_mine else Role.SAFE}
        return Advice(notes.with_notes(argument, after), marks, reason.cell)

    def _uncertain(
        self,
        start: Message,
        cell: Cell,
        text: Message,
        after: Iterable[Message] = (),
        **values: object,
    ) -> Advice:
        answer = NOTHING.join([start, text(name=typed_mention(cell, self._size), **values)])
        return Advice(notes.with_notes(answer, after), {cell: Role.GUESS}, cell)


def open_cell(view: View, cell: Cell, flags: Collection[Cell]) -> Advice:
    """What a number shows and still needs. This only reads the screen, so it gives nothing away."""
    need = need_of(cell, view, known=frozenset(flags))
    if not need.shown:
        text = Message("{name} is blank: no mine touches it.", "{name} 是空白格，周围没有雷。")
    elif need.missing < 0:
        text = Message(
            "{name} is {a} {shown}, so it has too many flags: {flags}.",
            "{name} 是 {shown}，周围的旗太多了：{flags}。",
        )
    elif need.known:
        text = Message(
            "{name} is {a} {shown}. If you flagged {flags} rightly, {needs}.",
            "{name} 是 {shown}。如果 {flags} 的旗没插错，{needs}。",
        )
    else:
        text = Message("{name} is {a} {shown}. {needs}.", "{name} 是 {shown}，{needs}。")
    text = text(
        name=typed_mention(cell, Size.of(view)),
        a="an" if need.shown == 8 else "a",
        shown=need.shown,
        flags=phrases.cells(need.known),
        needs=_what_it_needs(need)(cells=phrases.cells(need.cells), **counted(need.missing)),
    )
    return Advice(NOTHING.join([CELL, text]), {cell: Role.REASON}, cell)


def _what_it_needs(need: Need) -> Message:
    if not need.missing:
        return Message("it needs no more", "它周围雷就齐了")
    if need.missing == len(need.cells):
        if need.known:
            return Message("its other mine{s} must be {cells}", "它剩下的雷只能是 {cells}")
        return Message("Its mine{s} must be {cells}", "它的雷只能是 {cells}")
    if need.known:
        return Message("it needs {count} more of {cells}", "它在 {cells} 中还差 {count} 颗雷")
    return Message("It needs {count} of {cells}", "在 {cells} 中要有 {count} 颗雷")

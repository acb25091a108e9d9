"""The four questions: a tip, a hint, one cell's story, and the verdict on a loss."""

from collections.abc import Iterator
from fractions import Fraction

from minesweeper.board import Cell, View, neighbours
from minesweeper.coach import phrases as words
from minesweeper.coach.explainer import Explainer, Reason
from minesweeper.coach.proofs import Rule
from minesweeper.coach.reason_words import Phrases, tip_step
from minesweeper.game import Game, Move, can_start
from minesweeper.layouts import CLASSIC, Level
from minesweeper.words.message import SPACE, Advice, Mention, Message, Role, when
from minesweeper.words.naming import cell_name

# (terse, most cells listed). To fit, drop the explanation first, then list fewer cells.
STYLES = [(False, 12), *((True, most) for most in range(12, 0, -1))]


class Coach:
    def __init__(
        self, view: View, level: Level, flags: set[Cell], start: Cell | None = None
    ) -> None:
        self._view, self._level, self._flags, self._start = view, level, flags, start
        self._explainer = Explainer(view, level.mines, flags)
        self._seed: int | None = None  # given while the mines are still to be laid
        self._hit: Cell | None = None

    @staticmethod
    def of(game: Game) -> "Coach":
        start = game.start if game.start and not game.is_open(game.start) else None
        coach = Coach(game.view_before_loss(), game.level, game.flags, start)
        coach._seed, coach._hit = None if game.layout else game.seed, game.board.exploded
        coach._wrong_flags = game.flags - game.board.mines
        return coach

    _wrong_flags: set[Cell]

    def tip(self) -> Advice:
        if self._seed is not None:
            return self._advice(words.TIP_START)
        if reason := self._explainer.easiest_safe_cell():
            marks = dict.fromkeys(tip_step(reason).numbers + reason.numbers, Role.REASON)
            styles = (Phrases(self._view, self._level.mines, marks, False, *s) for s in STYLES)
            wordings = [words.TIP(reason=phrases.tip(reason)) for phrases in styles]
            return Advice(wordings, marks, next(iter(marks), None))
        if self._start:
            return self._advice(words.TIP_RETRY)
        return self._advice(words.TIP_GUESS if self._explainer.is_counted else words.TIP_UNCLEAR)

    def hint(self) -> Advice:
        explainer, level, start = self._explainer, self._level, self._start
        if self._seed is not None:
            cells = [level.centre, (0, 0), (level.rows - 1, level.cols - 1)]
            tried = sorted(cells, key=lambda cell: cell in self._flags)[:2]
            start = next((cell for cell in tried if can_start(level, self._seed, cell)), None)
            if not start:
                return self._advice(words.NO_START)
        elif reason := explainer.easiest_safe_cell():
            return self._advice(words.SAFE, reason.cell, reason, is_hint=True)
        if start:
            return self._advice(words.SAFE_START, start, role=Role.SAFE, is_hint=True)
        safest = explainer.least_risky()
        if not (guess := explainer.best_guess()):
            return self._advice(words.ESTIMATE, safest, is_hint=True)
        (cell, risk, chance), is_forced = guess
        least, other = explainer.risk(safest), None
        if risk == Fraction(1, 2) and (is_forced or least == risk):
            text = words.COIN_TOSS
        elif risk == least:
            text = words.GUESS
        else:
            other = safest
            text = words.WINS_MORE if chance else words.TELLS_MORE
            text = words.WILL_NOT_WAIT if is_forced else text
        return self._advice(text, cell, other=other, is_hint=True, win_chance=chance)

    def about(self, cell: Cell) -> Advice:
        explainer = self._explainer
        if self._seed is not None or cell == self._start:
            return self._advice(words.CELL_START, cell, role=Role.SAFE)
        if reason := explainer.why(cell):
            return self._advice(
                words.CELL_MINE if reason.is_mine else words.CELL_SAFE, cell, reason
            )
        if not explainer.is_counted:
            return self._advice(words.CELL_UNCLEAR, cell)
        if explainer.has_safe_cell or self._start:
            return self._advice(words.CELL_NEEDLESS, cell)
        safest = explainer.least_risky()
        if explainer.risk(safest) == explainer.risk(cell):
            return self._advice(words.CELL_LEAST_RISKY, cell)
        return self._advice(words.CELL_RISKY, cell, other=safest)

    def verdict(self, moves: list[Move]) -> Advice:
        explainer, mine, last = self._explainer, self._hit, moves[-1].cell
        assert mine
        if last != mine:
            near = neighbours(*last, self._level.rows, self._level.cols)
            return self._advice(
                words.BAD_CHORD, mine, other=min(self._wrong_flags.intersection(near))
            )
        if self._level == CLASSIC and sum(not move.flag for move in moves) == 1:
            return self._advice(words.FIRST_MOVE, mine)
        if reason := explainer.why(mine):
            return self._advice(words.KNOWN_MINE, mine, reason)
        if reason := explainer.easiest_safe_cell():
            return self._advice(words.MISSED_SAFE, mine, reason, reason.cell)
        if self._start:
            return self._advice(words.MISSED_START, mine, other=self._start)
        guess, risk = explainer.best_guess(), explainer.risk(mine)
        if guess is None or risk is None:
            return self._advice(words.UNCLEAR, mine)
        text = words.NEEDLESS_RISK if risk > guess[0].risk else words.BAD_LUCK
        return self._advice(text, mine, other=guess[0].cell)

    def _advice(
        self,
        template: Message,
        cell: Cell | None = None,
        reason: Reason | None = None,
        other: Cell | None = None,
        *,
        role: Role = Role.GUESS,
        is_hint: bool = False,
        win_chance: Fraction | None = None,
    ) -> Advice:
        marks = ({cell: role} if cell else {}) | ({other: Role.REASON} if other else {})
        if reason:
            marks |= dict.fromkeys(reason.numbers, Role.REASON)
            marks |= dict.fromkeys(reason.known, Role.MINE)
            marks[reason.cell] = Role.MINE if reason.is_mine else Role.SAFE
        marks |= {self._hit: Role.EXPLODED} if self._hit else {}
        risk, other_risk = (each and self._explainer.risk(each) for each in (cell, other))
        wordings = []
        for style in STYLES:
            phrases = Phrases(self._view, self._level.mines, marks, bool(self._hit), *style)
            text = template(
                name=cell and Mention(cell, marks[cell], cell_name(cell, self._level)),
                cell=cell and phrases.mention(cell),
                other=other and phrases.mention(other),
                reason=reason and phrases.why(reason),
                risk=risk and percent(risk),
                other_risk=other_risk and percent(other_risk),
            )
            if is_hint and cell in self._flags:
                text = SPACE.join([text, words.WRONG_FLAG])
            endings = [words.WIN_CHANCE(chance=percent(win_chance))] if win_chance else []
            endings += self._ways_to_check(reason, phrases) if reason else []
            wordings += [*(SPACE.join([text, ending]) for ending in endings), text]
        return Advice(wordings, marks, cell)

    def _ways_to_check(self, reason: Reason, phrases: Phrases) -> Iterator[Message]:
        if self._hit:
            if reason.rule is not Rule.ONE_NUMBER:
                if hidden := phrases.hidden_beside(reason.numbers):
                    yield words.STILL_HIDDEN(cells=phrases.cells(hidden))
                yield words.LOOK_BACK
        elif reason.rests_on and not reason.rule.uses_total:
            ask = words.ASK if len(reason.known) == 1 else words.ASK_WHICH
            mine = phrases.mention(reason.rests_on.cell)
            typed = ask(name=cell_name(mine.cell, self._level), cell=mine)
            yield when("cursor", words.ASK_AT_CURSOR(cell=mine), typed)
        elif reason.rule is Rule.PAIR and not (reason.is_mine or reason.known):
            shared, value = reason.needs
            if value > shared:
                yield words.ROOM(value=value, room=value - shared)


def percent(chance: Fraction) -> str:
    """Never rounded into a certainty."""
    text = f"{float(chance):.1%}".replace(".0%", "%")
    return text if chance in (0, 1) else {"0%": "<0.1%", "100%": ">99.9%"}.get(text, text)

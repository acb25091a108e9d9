"""What is known about a cell, and why, from the view and the mine total alone.

First we learn which cells are certain: from the solver, or if it gives up, from tangled.py. Only
those are ever argued about, so no slip in an argument can call a mine safe.

To say why, we find mines as a person would, always by the easiest rule that finds any, until the
cell in question can be proved. A reason leans only on mines that were found before it. So a player
who keeps asking "and why is that a mine?" always ends at bare numbers, and never goes round in a
circle.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache

from minesweeper.board import Cell, View
from minesweeper.coach import counts, rules
from minesweeper.coach.knowledge import Knowledge, WithRemainders
from minesweeper.coach.reasons import Chain, Reason
from minesweeper.coach.tangled import survey
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.coin_tosses import is_coin_toss
from minesweeper.solver.odds import Solution, solve
from minesweeper.solver.position import Position

Rule = Callable[[Knowledge, Cell, bool], Iterator[Reason]]

PROVING_LIMIT = 250_000  # see budget.py
RULES: list[Rule] = [  # from the easiest to the hardest
    rules.one_number,
    rules.two_numbers,
    rules.a_few_numbers,
    counts.counting,
    rules.long_chain,
    counts.supposed_count,
]
# A rule that supposes something gets no remainders: the two together are too much to follow.
RULES_WITH_REMAINDERS: list[Rule] = [rules.any_sharing, counts.counting]
KINDS = ["one number", *rules.PAIRS.values(), "another pair", "a run", "the rest"]  # easiest first


class Judgement(Enum):
    """Of opening a cell. The verdict on a loss and the review both go by this."""

    SAFE = auto()
    SURE_MINE = auto()
    COIN_TOSS = auto()  # a 50/50 that nothing could ever settle, so it is never a mistake
    NEEDLESS = auto()  # any other guess, while some cell was safe
    FORCED = auto()


class Explainer:
    """A view that no layout fits raises ValueError."""

    def __init__(self, view: View, total: int, solved: Solution | None = None) -> None:
        self.view, self.total = view, total
        self.solution: Solution | None = None  # None if there were too many layouts to count
        try:
            self.solution = solved or solve(Position(view, total), Budget())
            shape, _, odds = self.solution
            self.safe = frozenset(shape.cells(odds.safe))
            self.mines = frozenset(shape.cells(odds.mines))
        except TooComplexError:
            self.safe, self.mines, self._estimates = survey(view, total)

    def risk(self, cell: Cell) -> Fraction:
        """Only where there is a solution."""
        assert self.solution
        return self.solution.odds.risk(self.solution.shape.index(cell))

    def least_risky(self) -> Cell:
        """Without a solution this is an estimate, for use when no cell is known to be safe."""
        if not self.solution:
            return min(self._estimates, key=self._estimates.__getitem__)
        by_risk = self.solution.odds.by_risk
        return self.solution.shape.cells(by_risk[min(by_risk)])[0]

    def judge(self, cell: Cell) -> Judgement:
        if cell in self.safe:
            return Judgement.SAFE
        if cell in self.mines:
            return Judgement.SURE_MINE
        if self.solution and is_coin_toss(self.solution, cell):
            return Judgement.COIN_TOSS
        return Judgement.NEEDLESS if self.safe else Judgement.FORCED

    def why(self, cell: Cell, flags: Collection[Cell] = ()) -> Reason | None:
        """None if the cell is not certain."""
        return self.easiest({cell} & self.safe, {cell} & self.mines, flags)

    def easiest_safe_cell(self, flags: Collection[Cell] = ()) -> Reason | None:
        """One without a flag if there is any, since the game would refuse to open that."""
        return self.easiest(self.safe.difference(flags) or self.safe, (), flags)

    def easiest(
        self, safe: Collection[Cell], mines: Collection[Cell], flags: Collection[Cell]
    ) -> Reason | None:
        """The easiest reason why one of `safe` is safe, or one of `mines` is a mine."""
        claims = sorted([(cell, False) for cell in safe] + [(cell, True) for cell in mines])
        if not claims:
            return None
        # A flag that the solver confirms needs no explaining. But a mine is proved without flags,
        # or two flags could each be given as the reason for the other.
        given = self.mines.intersection(flags) if safe else frozenset()
        found: dict[Cell, Reason] = {}  # each mine found so far, and why it is one
        budget, reason = Budget(PROVING_LIMIT), None
        with suppress(TooComplexError):
            while not reason:
                knowledge = Knowledge(self.view, self.total, given, found, budget)
                reasons, new_mines = self._next_step(RULES, knowledge, claims)
                if not (reasons or new_mines):
                    wider = WithRemainders(self.view, self.total, given, found, budget)
                    reasons, new_mines = self._next_step(RULES_WITH_REMAINDERS, wider, claims)
                if not (reasons or new_mines):
                    break
                found |= {mine: _linked(why, found, flags) for mine, why in new_mines.items()}
                reason = min(reasons, key=lambda r: _effort(r, found, flags), default=None)
        return _linked(reason or rules.trial(knowledge, *claims[0]), found, flags)

    def _next_step(
        self, to_try: list[Rule], knowledge: Knowledge, claims: list[tuple[Cell, bool]]
    ) -> tuple[list[Reason], dict[Cell, Reason]]:
        """By the easiest rule that gives either: reasons for a claim, or else some new mines."""
        unknown = sorted(self.mines - knowledge.known)
        for rule in to_try:
            if reasons := [reason for claim in claims for reason in rule(knowledge, *claim)]:
                return reasons, {}
            proofs = {mine: list(rule(knowledge, mine, True)) for mine in unknown}
            if new := {mine: min(ways, key=difficulty) for mine, ways in proofs.items() if ways}:
                return [], new
        return [], {}


explainer_of = lru_cache(maxsize=1)(Explainer)  # one view often gets several questions


def difficulty(reason: Reason) -> tuple[int, int, int]:
    """Sorts easier reasons first: by kind, then by their numbers, then by their cells."""
    cells = sum(len(need.known) + len(need.cells) for need in reason.needs)
    return KINDS.index(_kind_of(reason)), len(reason.needs), cells


def _kind_of(reason: Reason) -> str:
    if reason.is_one_number:
        return "one number"
    if reason.pattern in KINDS:
        return reason.pattern
    if reason.run:
        return "a run"
    is_a_pair = len(reason.needs) == 2 and not isinstance(reason.argument, Chain)
    return "another pair" if is_a_pair and reason.pattern != "count" else "the rest"


def _linked(reason: Reason, found: dict[Cell, Reason], flags: Collection[Cell]) -> Reason:
    behind = [found[mine] for mine in sorted(reason.known.difference(flags))]
    return reason._replace(rests_on=max(behind, key=difficulty, default=None))


def _effort(
    reason: Reason, found: dict[Cell, Reason], flags: Collection[Cell]
) -> tuple[object, ...]:
    """The hardest step that the player must take, and then how many steps there are."""
    steps = [reason, *(found[mine] for mine in reason.known.difference(flags))]
    return max(difficulty(step)[:2] for step in steps), len(steps), difficulty(reason)

"""What is known about a cell, and why, from the view and the mine total alone.

Mines are found as a person would find them, always by the easiest rule that finds any. The order
does not depend on the question, and a proof leans only on mines found before it. So asking about
those, and about the ones that they lean on, always ends at bare numbers.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.coach import proofs as rules
from minesweeper.coach.proofs import Claim, Knowledge, Proof, Rule
from minesweeper.solver.bits import Bits, first, indices
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.guessing import BestMove, choose
from minesweeper.solver.odds import Odds, solve
from minesweeper.solver.position import Position

PROVING_LIMIT = 300_000  # see budget.py


class Reason(NamedTuple):
    """A Proof of one cell, in cells instead of bits."""

    cell: Cell
    is_mine: bool
    rule: Rule
    numbers: list[Cell]
    needs: list[int]  # of each number, apart from the known mines
    known: list[Cell]
    pattern: str
    rests_on: "Reason | None" = None  # the hardest step behind a known mine that has no flag


class Explainer:
    def __init__(self, view: Sequence[str], mines: int, flags: Iterable[Cell] = ()) -> None:
        self._position = Position(view, mines)
        self._shape = self._position.shape
        self._flags = self._shape.bits(flags)
        self._odds: Odds | None = None  # None if there were too many arrangements to count
        with suppress(TooComplexError):
            self._problem, self._odds = solve(self._position, Budget())

    @property
    def is_counted(self) -> bool:
        return self._odds is not None

    @property
    def has_safe_cell(self) -> bool:
        return bool(self._odds and self._odds.safe)

    def risk(self, cell: Cell) -> Fraction | None:
        return self._odds.risk(self._shape.index(cell)) if self._odds else None

    def least_risky(self) -> Cell:
        """Exactly so if the odds are known, and otherwise by estimate."""
        if self._odds:
            return self._shape.cell(first(self._odds.by_risk[min(self._odds.by_risk)]))
        return self._shape.cell(_estimate(self._knowledge(0)))

    def best_guess(self) -> tuple[BestMove, bool] | None:
        """See `choose`. None if the odds are not known."""
        return choose(self._shape, self._problem, self._odds) if self._odds else None

    def why(self, cell: Cell) -> Reason | None:
        """None if the cell is not certain."""
        bit, odds = self._shape.bits([cell]), self._odds
        return self._prove(bit & odds.safe, bit & odds.mines) if odds else self._prove(bit, bit)

    def easiest_safe_cell(self) -> Reason | None:
        """One without a flag if there is any, since the game would refuse to open that."""
        safe = self._odds.safe if self._odds else self._position.hidden
        return self._prove((safe & ~self._flags) or safe, 0)

    def _knowledge(self, known: Bits) -> Knowledge:
        return Knowledge(self._position, known, Budget(PROVING_LIMIT))

    def _prove(self, safe: Bits, mines: Bits) -> Reason | None:
        """The easiest proof that one of `safe` is safe, or that one of `mines` is a mine."""
        if not safe | mines:
            return None
        # A flag that counting confirms needs no explaining. But two of them could prove each other.
        knowledge = self._knowledge(self._flags & self._odds.mines if self._odds and safe else 0)
        with suppress(TooComplexError):
            while proofs := self._next_proofs(knowledge, safe, mines):
                if hits := [proof for proof in proofs if proof.safe & safe or proof.mines & mines]:
                    proof = min(hits, key=lambda proof: self._effort(knowledge, proof))
                    cells = (proof.safe & safe) | (proof.mines & mines)
                    return self._explained(knowledge, proof, first(cells))
                for proof in sorted(proofs, key=lambda proof: proof.mines.bit_count()):
                    knowledge.learn(proof)
        if not self._odds:
            return None
        claim = next(_claims(safe, mines))
        proof = rules.numbers_that_matter(knowledge, claim)
        return self._explained(knowledge, proof, first(claim[0] | claim[1]))

    def _next_proofs(self, knowledge: Knowledge, safe: Bits, mines: Bits) -> list[Proof]:
        """Those of the easiest rule that proves a cell asked about, or any new mine."""
        for found in self._rules(knowledge, safe, mines):
            if proofs := [p for p in found if p.safe & safe or p.mines & knowledge.unknown]:
                return proofs
        return []

    def _rules(self, knowledge: Knowledge, safe: Bits, mines: Bits) -> Iterator[Iterable[Proof]]:
        yield rules.single_numbers(knowledge)
        yield rules.runs(knowledge)
        yield rules.pairs(knowledge)
        if not self._odds:
            return
        asked = list(_claims(safe, mines))
        others = list(_claims(0, self._odds.mines & knowledge.unknown & ~mines))
        for size in (3, 4):
            for claims in (asked, others):
                yield chain(*(rules.few_numbers(knowledge, claim, size) for claim in claims))
        yield chain(*(rules.mines_left(knowledge, claim) for claim in asked[:1]))
        if safe:  # one of these may be all that stands between the player and an easy step
            yield [Proof(Rule.EVERYTHING, 0, self._odds.mines, (), 0)]

    def _effort(self, knowledge: Knowledge, proof: Proof) -> int:
        """How many cells a player must look at, to check a proof and the steps just behind it."""
        behind = {knowledge.why[mine] for mine in indices(proof.known & ~self._flags)}
        return sum(len(p.numbers) + (p.known | p.mines).bit_count() for p in (proof, *behind))

    def _explained(self, knowledge: Knowledge, proof: Proof, index: int) -> Reason:
        reason, why = _reason(knowledge, proof, index), knowledge.why
        if not (unflagged := indices(proof.known & ~self._flags)):
            return reason
        hardest = max(unflagged, key=lambda mine: why[mine].rule.value)
        return reason._replace(rests_on=_reason(knowledge, why[hardest], hardest))


def _reason(knowledge: Knowledge, proof: Proof, index: int) -> Reason:
    shape = knowledge.shape
    return Reason(
        shape.cell(index),
        bool((proof.mines >> index) & 1),
        proof.rule,
        [shape.cell(number) for number in proof.numbers],
        [knowledge.clue(number, proof.known)[1] for number in proof.numbers],
        shape.cells(proof.known),
        proof.pattern,
    )


def _claims(safe: Bits, mines: Bits) -> Iterator[Claim]:
    yield from ((1 << index, 0) for index in indices(safe))
    yield from ((0, 1 << index) for index in indices(mines))


def _estimate(knowledge: Knowledge) -> int:
    """A fair guess without counting: the cell whose worst number is the mildest."""
    for proof in rules.single_numbers(knowledge):
        knowledge.learn(proof)
    worst: dict[int, float] = {}
    for cells, need in knowledge.clues().values():
        for index in indices(cells):
            worst[index] = max(worst.get(index, 0), need / cells.bit_count())
    if unseen := knowledge.unknown & ~knowledge.shape.spread(knowledge.position.numbers):
        left = knowledge.position.total - knowledge.known.bit_count()
        worst[first(unseen)] = left / knowledge.unknown.bit_count()
    return min(worst, key=worst.__getitem__)

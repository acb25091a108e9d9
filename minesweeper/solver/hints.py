"""The safe cell that is easiest to see, and its proof; or failing that, the best guess.

A hint is made from the view and the mine total alone. Flags are not in a view, so none is trusted.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.solver.bits import Bits, first, indices
from minesweeper.solver.budget import TooComplexError
from minesweeper.solver.odds import mine_odds
from minesweeper.solver.position import Position


class Rule(Enum):
    # Proofs, easiest first.
    ONE_NUMBER = auto()
    PAIR = auto()
    TOTAL = auto()
    NOTHING_FITS = auto()
    # No proof.
    GUESS = auto()  # no cell is safe, and this one is the least risky
    ESTIMATE = auto()  # counting passed its limit, so a safe cell may have been missed


class Step(NamedTuple):
    """One deduction.

    In a pair, the second number needs at least `shared` mines among the cells that it shares with
    the first, and the first allows no more than that. So the first's other cells are safe, and the
    second's are mines.
    """

    rule: Rule
    cells: list[Cell]  # what it proves
    numbers: list[Cell]
    known: list[Cell]  # the mines that it relies on
    shared: int = 0


class Hint(NamedTuple):
    cell: Cell
    reason: Step
    support: list[Step]  # why the known mines are mines, each step before any that relies on it
    odds: dict[Cell, Fraction]  # of every hidden cell, if they had to be counted


def hint(view: Sequence[str], mines: int) -> Hint:
    """Advice on a game in progress."""
    position = Position(view, mines)
    prover = _Prover(position)
    proof = prover.from_numbers() or prover.from_total()
    if proof:
        return prover.explain(proof)

    try:
        odds = mine_odds(view, mines)
    except TooComplexError:
        return _without_steps(position, prover.estimate(), Rule.ESTIMATE, {})
    by_risk = [(risk, [position.shape.index(cell)]) for cell, risk in odds.items()]
    least = min(risk for risk, _ in by_risk)
    certain = sum(1 << index for risk, cells in by_risk if risk == 1 for index in cells)
    unknown = position.hidden & ~certain
    # Among equals, the cell with the fewest unknown neighbours is the likeliest to settle them.
    _, best = min(
        ((position.shape.around(index) & unknown).bit_count(), index)
        for risk, cells in by_risk
        if risk == least
        for index in cells
    )
    rule = Rule.GUESS if least else Rule.NOTHING_FITS
    return _without_steps(position, best, rule, odds)


def _without_steps(position: Position, index: int, rule: Rule, odds: dict[Cell, Fraction]) -> Hint:
    shape = position.shape
    numbers = shape.cells(shape.around(index) & position.numbers)
    return Hint(shape.cell(index), Step(rule, [shape.cell(index)], numbers, []), [], odds)


class _Proof(NamedTuple):
    """A Step while it is still in bits."""

    rule: Rule
    cells: Bits
    numbers: tuple[int, ...]
    known: Bits = 0
    shared: int = 0


class _Prover:
    """Finds mines as a person would, and remembers how, until they show that a cell is safe."""

    def __init__(self, position: Position) -> None:
        self.position, self.shape = position, position.shape
        self.near = {i: self.shape.around(i) & position.hidden for i in indices(position.numbers)}
        self.known: Bits = 0
        self.why: dict[int, _Proof] = {}  # for each known mine, in the order found
        for index in indices(position.matched_by(position.hidden)):
            self._learn(_Proof(Rule.ONE_NUMBER, self.near[index], (index,)))

    def from_numbers(self) -> _Proof | None:
        news = self.position.hidden
        while news:
            unknown = self.position.hidden & ~self.known
            live = self.position.numbers & self.shape.spread(unknown)
            if satisfied := live & self.position.matched_by(self.known):
                return min(map(self._single, indices(satisfied)), key=self._effort)
            changed = indices(live & self.shape.spread(news))
            safe: list[_Proof] = []
            mines: list[_Proof] = []
            for proof, is_safe in self._pairs(changed, live):
                (safe if is_safe else mines).append(proof)
            if safe:
                return min(safe, key=self._effort)
            before = self.known
            for proof in mines:
                self._learn(proof)
            news = self.known ^ before
        return None

    def from_total(self) -> _Proof | None:
        """If numbers with no cell in common need every mine that is left, all else is safe."""
        left = self.position.total - self.known.bit_count()
        others, numbers = self.position.hidden & ~self.known, []
        wants = {index: self._want(index) for index in self.near}
        for index in sorted(wants, key=lambda index: -wants[index]):
            cells = self.near[index] & ~self.known
            if wants[index] and cells & others == cells:
                others ^= cells
                left -= wants[index]
                numbers.append(index)
        if left or not others:
            return None
        return _Proof(Rule.TOTAL, others, tuple(numbers), self.known)

    def estimate(self) -> int:
        """A fair guess without counting: the cell whose worst number is the mildest."""
        unknown = self.position.hidden & ~self.known
        worst: dict[int, float] = {}
        for index, near in self.near.items():
            cells = indices(near & unknown)
            for cell in cells:
                worst[cell] = max(worst.get(cell, 0), self._want(index) / len(cells))
        if unseen := unknown & ~self.shape.spread(self.position.numbers):
            left = self.position.total - self.known.bit_count()
            worst[first(unseen)] = left / unknown.bit_count()
        return min(worst, key=worst.__getitem__)

    def explain(self, proof: _Proof) -> Hint:
        """The proof, with every earlier step that it needs and no other."""
        needed = proof.known
        used: dict[_Proof, Bits] = defaultdict(int)
        for mine, step in reversed(self.why.items()):
            if (needed >> mine) & 1:
                needed |= step.known
                used[step] |= 1 << mine
        steps = [self._step(step._replace(cells=cells)) for step, cells in reversed(used.items())]
        return Hint(self.shape.cell(first(proof.cells)), self._step(proof), steps, {})

    def _single(self, index: int) -> _Proof:
        near = self.near[index]
        return _Proof(Rule.ONE_NUMBER, near & ~self.known, (index,), near & self.known)

    def _pairs(self, numbers: list[int], live: Bits) -> Iterator[tuple[_Proof, bool]]:
        """Each pair that proves something, and whether that is safe cells or only mines."""
        number, unknown = self.position.number, self.position.hidden & ~self.known
        for a in numbers:
            near = self.near[a]
            for b in indices(self.shape.spread(near & unknown) & live):
                both = near & self.near[b]
                shared = number(b) - (self.near[b] ^ both).bit_count()
                if shared <= 0 or a == b:
                    continue
                only_a = near ^ both
                known = only_a & self.known
                if shared + known.bit_count() == number(a):
                    safe = only_a & unknown
                    cells = safe or (self.near[b] ^ both) & unknown
                    yield _Proof(Rule.PAIR, cells, (a, b), known, shared), bool(safe)

    def _want(self, index: int) -> int:
        return self.position.number(index) - (self.near[index] & self.known).bit_count()

    def _learn(self, proof: _Proof) -> None:
        for mine in indices(proof.cells & ~self.known):
            self.why[mine] = proof
        self.known |= proof.cells

    def _effort(self, proof: _Proof) -> int:
        """Roughly how many numbers the player must read to check a proof."""
        steps = {self.why[mine] for mine in indices(proof.known)}
        return sum(len(step.numbers) + step.known.bit_count() for step in steps)

    def _step(self, proof: _Proof) -> Step:
        cells, numbers = self.shape.cells, [self.shape.cell(index) for index in proof.numbers]
        return Step(proof.rule, cells(proof.cells), numbers, cells(proof.known), proof.shared)

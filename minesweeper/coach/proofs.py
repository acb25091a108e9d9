"""One step of reasoning, and what a player who reasons step by step has worked out so far."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from math import dist
from typing import NamedTuple

from minesweeper.solver.bits import Bits, indices
from minesweeper.solver.budget import Budget, TooComplexError
from minesweeper.solver.frontier import fits
from minesweeper.solver.odds import LayoutCounter
from minesweeper.solver.position import Clue, Position, Problem


class Rule(Enum):
    ONE_NUMBER = auto()
    RUN = auto()  # 1-2-1 or 1-2-2-1, in a line
    PAIR = (
        auto()
    )  # two numbers, where the second has to put enough mines beside the first to fill it
    NUMBERS = auto()  # three or more, which no other arrangement satisfies
    MINES_LEFT = auto()  # numbers with no cell in common, and the mine total
    EVERYTHING = auto()  # any numbers, and the mine total

    @property
    def uses_total(self) -> bool:
        return self in (Rule.MINES_LEFT, Rule.EVERYTHING)


class Proof(NamedTuple):
    rule: Rule
    safe: Bits
    mines: Bits
    numbers: tuple[int, ...]
    known: Bits  # the mines that it leans on, each proved by an earlier step
    pattern: str = ""  # as players name it, after the known mines are subtracted


class Knowledge:
    """A position, and the mines found in it."""

    def __init__(self, position: Position, known: Bits, budget: Budget) -> None:
        self.position, self.shape, self.budget = position, position.shape, budget
        self.known = known
        self.why: dict[int, Proof] = {}  # for each mine that was not known from the start

    @property
    def unknown(self) -> Bits:
        return self.position.hidden & ~self.known

    def learn(self, proof: Proof) -> None:
        self.why |= dict.fromkeys(indices(proof.mines & self.unknown), proof)
        self.known |= proof.mines

    def numbers_beside(self, cells: Bits) -> Bits:
        return self.position.numbers & self.shape.spread(cells)

    def clue(self, number: int, known: Bits | None = None) -> Clue:
        """A number's other hidden cells, and the mines that it needs, apart from known ones."""
        near = self.shape.around(number) & self.position.hidden
        mines = near & (self.known if known is None else known)
        return near ^ mines, self.position.number(number) - mines.bit_count()

    def clues(self) -> dict[int, Clue]:
        """Those of all the numbers that still touch an unknown cell."""
        live = indices(self.numbers_beside(self.unknown))
        self.budget.split(len(live), self.unknown.bit_length())
        return {number: self.clue(number) for number in live}

    def proof(self, rule: Rule, safe: Bits, mines: Bits, *numbers: int, pattern: str = "") -> Proof:
        """One that leans on every known mine beside its numbers."""
        beside = self.shape.spread(sum(1 << number for number in numbers))
        return Proof(rule, safe, mines, numbers, self.known & beside, pattern)


RUNS = {"1-2-1": (1, 2, 1), "1-2-2-1": (1, 2, 2, 1)}
PAIRS = {(1, 1): "1-1", (1, 2): "1-2"}


def single_numbers(knowledge: Knowledge) -> Iterator[Proof]:
    for number, (cells, need) in knowledge.clues().items():
        if not need:
            yield knowledge.proof(Rule.ONE_NUMBER, cells, 0, number)
        elif need == cells.bit_count():  # then all of its hidden cells are mines, known or not
            yield Proof(Rule.ONE_NUMBER, 0, knowledge.clue(number, known=0)[0], (number,), 0)


def runs(knowledge: Knowledge) -> Iterator[Proof]:
    """A 1-2 pair at each end finds a mine, and those two satisfy the whole run."""
    clues = knowledge.clues()
    for first in (number for number, (_, need) in clues.items() if need == 1):
        for step in (1, knowledge.shape.stride):
            for name, needs in RUNS.items():
                numbers = range(first, first + step * len(needs), step)
                if tuple(clues.get(number, (0, 0))[1] for number in numbers) != needs:
                    continue
                near = [clues[number][0] for number in numbers]
                ends = near[1] & ~near[0], near[-2] & ~near[-1]
                mines = ends[0] | ends[1]
                satisfied = tuple((cells & mines).bit_count() for cells in near) == needs
                if satisfied and ends[0].bit_count() == ends[1].bit_count() == 1:
                    safe = (near[0] | near[1] | near[-2] | near[-1]) & ~mines
                    yield knowledge.proof(Rule.RUN, safe, mines, *numbers, pattern=name)


def pairs(knowledge: Knowledge) -> Iterator[Proof]:
    """If `b` needs as many more mines than `a` as it has cells of its own, those are all mines.
    The rest of its mines then satisfy `a`, whose own cells are safe."""
    clues, live = knowledge.clues(), knowledge.numbers_beside(knowledge.unknown)
    for a, (near_a, need_a) in clues.items():
        partners = indices(live & knowledge.shape.spread(near_a))
        knowledge.budget.split(len(partners), near_a.bit_length())
        for b in partners:
            near_b, need_b = clues[b]
            only_a, only_b = near_a & ~near_b, near_b & ~near_a
            if near_a != near_b and need_b - need_a == only_b.bit_count():
                name = PAIRS.get((need_a, need_b), "")
                yield knowledge.proof(Rule.PAIR, only_a, only_b, a, b, pattern=name)


Claim = tuple[Bits, Bits]  # (safe, mines): one cell, in one of the two


def few_numbers(knowledge: Knowledge, claim: Claim, size: int) -> Iterator[Proof]:
    """The first connected set of this many numbers that rules the opposite out, if there is one."""
    clues, live = knowledge.clues(), knowledge.numbers_beside(knowledge.unknown)
    reach = {0: claim[0] | claim[1]}  # each set of numbers, and the cells that it can grow from
    for _ in range(size):
        knowledge.budget.split(8 * len(reach), live.bit_length())
        reach = {
            numbers | (1 << number): cells | clues[number][0]
            for numbers, cells in reach.items()
            for number in indices(live & knowledge.shape.spread(cells) & ~numbers)
        }
    for numbers in map(indices, reach):
        if _rules_out(knowledge, [clues[number] for number in numbers], claim):
            proof = knowledge.proof(Rule.NUMBERS, *claim, *numbers)
            if _is_corner_121(knowledge, numbers):
                yield proof._replace(pattern="1-2-1")
            else:
                yield _without_idle_mines(knowledge, proof)
            return


def mines_left(knowledge: Knowledge, claim: Claim) -> Iterator[Proof]:
    """Numbers with no cell in common hold a known sum of mines, so the other cells hold the rest.
    That proves them all, if the rest is none or all."""
    cell = claim[0] | claim[1]
    clues = [(n, clue) for n, clue in knowledge.clues().items() if not clue[0] & cell]
    # For safe cells the numbers must hold many mines, and for mines they must hold many safe cells.
    clues.sort(key=lambda item: -item[1][1] if claim[0] else item[1][1] - item[1][0].bit_count())
    for first in range(len(clues) + 1):
        knowledge.budget.split(len(clues), cell.bit_length())
        others, numbers = knowledge.unknown, []
        left = knowledge.position.total - knowledge.known.bit_count()
        for number, (cells, need) in clues[first:] + clues[:first]:
            if cells & others == cells and (need if claim[0] else cells.bit_count() - need):
                others, left = others ^ cells, left - need
                numbers.append(number)
        if left == (0 if claim[0] else others.bit_count()):
            yield Proof(Rule.MINES_LEFT, *claim, tuple(sorted(numbers)), knowledge.known)
            return


def numbers_that_matter(knowledge: Knowledge, claim: Claim) -> Proof:
    """All the numbers prove it. Drop each that is not missed, farthest first, while work lasts."""
    shape, counter = knowledge.shape, LayoutCounter(knowledge.budget)
    (cell,) = shape.cells(claim[0] | claim[1])
    clues = {n: knowledge.clue(n) for n in indices(knowledge.numbers_beside(knowledge.unknown))}
    needs_total = True

    def is_proved_by(some: list[Clue]) -> bool:
        if not needs_total:
            return _rules_out(knowledge, some, claim)
        problem = Problem(some, knowledge.unknown, knowledge.known, knowledge.position.total)
        return not counter.odds(problem.assuming(mines=claim[0], safe=claim[1])).layouts

    with suppress(TooComplexError):
        needs_total = not _rules_out(knowledge, list(clues.values()), claim)
        for number in sorted(clues, key=lambda number: -dist(cell, shape.cell(number))):
            if is_proved_by([clue for other, clue in clues.items() if other != number]):
                del clues[number]
    if needs_total:
        return Proof(Rule.EVERYTHING, *claim, tuple(clues), knowledge.known)
    return knowledge.proof(Rule.NUMBERS, *claim, *clues)


def _rules_out(knowledge: Knowledge, clues: list[Clue], claim: Claim) -> bool:
    opposite = Problem(clues, 0, 0, 0).assuming(mines=claim[0], safe=claim[1])
    return not fits(opposite.clues, knowledge.budget)


def _without_idle_mines(knowledge: Knowledge, proof: Proof) -> Proof:
    for mine in indices(proof.known):
        fewer = proof.known ^ (1 << mine)
        clues = [knowledge.clue(number, fewer) for number in proof.numbers]
        if _rules_out(knowledge, clues, (proof.safe, proof.mines)):
            proof = proof._replace(known=fewer)
    return proof


def _is_corner_121(knowledge: Knowledge, numbers: list[int]) -> bool:
    *ones, two = sorted(numbers, key=lambda number: knowledge.clue(number)[1])
    beside_two = all((knowledge.shape.around(two) >> one) & 1 for one in ones)
    return beside_two and [knowledge.clue(number)[1] for number in (*ones, two)] == [1, 1, 2]

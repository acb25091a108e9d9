"""Harder proofs, for a cell that counting has shown to be certain: why not the opposite?"""

from collections.abc import Iterator
from contextlib import suppress
from math import dist

from minesweeper.solver.bits import Bits, indices
from minesweeper.solver.budget import TooComplexError
from minesweeper.solver.frontier import fits
from minesweeper.solver.odds import LayoutCounter
from minesweeper.solver.position import Clue, Problem
from minesweeper.solver.proof import Knowledge, Proof, Rule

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

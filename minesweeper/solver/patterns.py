"""The proofs that players see at a glance: one number, a pair, or a run with a name."""

from collections.abc import Iterator

from minesweeper.solver.bits import indices
from minesweeper.solver.proof import Knowledge, Proof, Rule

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

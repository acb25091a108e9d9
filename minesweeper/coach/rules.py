"""The ways to prove one cell from the numbers near it. Those that count mines are in counts.py.

Each rule is given what is known, a cell, and whether the claim is "mine" or "safe". It yields the
reasons that it can find for that claim.
"""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, groupby
from math import dist

from minesweeper.board import Cell
from minesweeper.coach.knowledge import LOOK_COST, Knowledge
from minesweeper.coach.reasons import Cells, Chain, Need, Reason, Sharing, Step, Trial
from minesweeper.solver.bits import shape_of
from minesweeper.solver.budget import TooComplexError
from minesweeper.solver.frontier import arrangements
from minesweeper.solver.odds import LayoutCounter
from minesweeper.solver.position import Problem

PAIRS = {(1, 1): "1-1", (1, 2): "1-2"}
# Numbers in a straight line, with these needs, that settle all of their cells.
RUNS = {(1, 2, 1): "1-2-1", (1, 2, 2, 1): "1-2-2-1"}
SHORT_CHAIN = 4  # steps


def one_number(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Iterator[Reason]:
    for need in knowledge.needs_beside([cell]):
        if is_mine:  # it takes all of its hidden cells, so no known mine comes into it
            need = need._replace(known=frozenset(), cells=need.cells | need.known)
        if Sharing(need).settles(is_mine):
            yield Reason(cell, is_mine, Sharing(need))


def two_numbers(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Iterator[Reason]:
    """Also the runs, since most cells of a run are proved by the pair at one of its ends."""
    runs = list(_runs_beside(knowledge, cell))
    for pair in _sharings(knowledge, cell, is_mine, helpers=1):
        fewer, more = sorted(need.missing for need in pair.needs)
        reason = Reason(cell, is_mine, pair, PAIRS.get((fewer, more), ""))
        for name, run in runs:
            # The run is named only if the player can see it, with no further mine to find first.
            others = set(run) - set(pair.needs)
            if len(others) == len(run) - 2 and all(n.known <= knowledge.flags for n in others):
                reason = reason._replace(pattern=name, run=run)
        yield reason
    for name, run in runs:
        if chain := _chain(knowledge, cell, is_mine, within=run):
            yield Reason(cell, is_mine, chain, name, run)


def a_few_numbers(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Iterator[Reason]:
    for trio in _sharings(knowledge, cell, is_mine, helpers=2):
        yield Reason(cell, is_mine, trio)
    for target in knowledge.needs_beside([cell]) if is_mine else []:
        filled = tuple(need for need in knowledge.needs_beside(target.cells) if not need.missing)
        if Sharing(target, filled).settles(is_mine):  # any number of these can clear its cells
            yield Reason(cell, is_mine, Sharing(target, filled))
    if (chain := _chain(knowledge, cell, is_mine)) and len(chain.steps) <= SHORT_CHAIN:
        yield Reason(cell, is_mine, chain)


def any_sharing(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Iterator[Reason]:
    """With remainders. Such a sharing is not one of the patterns that have a name."""
    for helpers in (1, 2):
        for sharing in _sharings(knowledge, cell, is_mine, helpers):
            yield Reason(cell, is_mine, sharing)


def long_chain(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Iterator[Reason]:
    plain = _chain(knowledge, cell, is_mine)
    if chain := plain or _chain(knowledge, cell, is_mine, with_pairs=True):
        yield Reason(cell, is_mine, chain)


def trial(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Reason:
    """For a cell that is known to be certain: drop each need that the proof can do without."""
    needs = [knowledge.whole_board]
    with suppress(TooComplexError):
        needs += sorted(knowledge.all_needs, key=lambda need: -dist(cell, need.number or cell))
        for need in list(needs):
            others = [other for other in needs if other is not need]
            if not allows_opposite(knowledge, others, cell, is_mine):
                needs = others
        return Reason(cell, is_mine, Trial(tuple(needs)))
    return Reason(cell, is_mine, Trial((knowledge.whole_board,)))  # the work ran out


def allows_opposite(knowledge: Knowledge, needs: Sequence[Need], cell: Cell, is_mine: bool) -> bool:
    """Whether these needs could all be met if the claim were false."""
    bits, board = shape_of(*knowledge.size).bits, knowledge.whole_board
    clues = knowledge.clues(need for need in needs if need.number)
    problem, bit = Problem(clues, bits(board.cells), 0, board.missing), bits([cell])
    opposite = problem.assuming(safe=bit) if is_mine else problem.assuming(mines=bit)
    if board in needs:
        return LayoutCounter(knowledge.budget).odds(opposite).layouts > 0
    return arrangements(opposite.clues, knowledge.budget) > 0


def _sharings(knowledge: Knowledge, cell: Cell, is_mine: bool, helpers: int) -> Iterator[Sharing]:
    # A remainder as the target would only hide one more helper, and is harder to follow.
    for target in (need for need in knowledge.needs_beside([cell]) if not need.inner):
        others = [need for need in knowledge.needs_beside(target.cells) if cell not in need.cells]
        for chosen in combinations(others, helpers):
            knowledge.budget.spend(LOOK_COST)
            with_mines = [helper for helper in chosen if helper.missing]  # none may count twice
            shared = [each for helper in with_mines for each in helper.cells & target.cells]
            if len(shared) == len(set(shared)) and Sharing(target, chosen).settles(is_mine):
                yield Sharing(target, chosen)


def _runs_beside(knowledge: Knowledge, cell: Cell) -> Iterator[tuple[str, tuple[Need, ...]]]:
    rows, cols = knowledge.size
    for pattern, name in RUNS.items():
        lines = {
            tuple((r + down * (n - place), c + across * (n - place)) for n in range(len(pattern)))
            for need in knowledge.needs_beside([cell])
            for place, missing in enumerate(pattern)
            if missing == need.missing and need.number
            for r, c in [need.number]
            for down, across in ((0, 1), (1, 0))
        }
        for line in sorted(lines):
            knowledge.budget.spend(LOOK_COST)
            is_on_the_board = all(0 <= r < rows and 0 <= c < cols for r, c in line)
            if is_on_the_board and not any(map(knowledge.is_hidden, line)):
                run = tuple(map(knowledge.need, line))
                is_pattern = tuple(need.missing for need in run) == pattern
                if is_pattern and arrangements(knowledge.clues(run), knowledge.budget) == 1:
                    yield name, run


# A chain that proves X safe. It starts from the opposite, with mines = {X} and safe = {}.
#
#     |a X b|     number     free    missing   so
#     |1 2 1|     left 1     a       0         a joins safe
#                 the 2      b       1         b joins mines
#                 right 1    none    -1        it has both X and b, so it is broken
#
# The first two rows are turns of the loop below, and become the chain's steps. After each step we
# check the numbers beside its cells, which is how the right 1 is caught.
#
#     |1 X b|     Here the upper 1 clears a. The lower 1 then clears b and c. We credit its step
#     |a 1 c|     with a as well, so that the first step can be left out of the answer.
def _chain(
    knowledge: Knowledge,
    cell: Cell,
    is_mine: bool,
    within: Sequence[Need] = (),
    with_pairs: bool = False,
) -> Chain | None:
    """Suppose the opposite, and follow what single numbers then force, nearest first.

    A number that known mines have filled clears its cells too. `with_pairs` also allows a step in
    which a number has a `_filler`.
    """
    mines, safe = (set[Cell](), {cell}) if is_mine else ({cell}, set[Cell]())
    steps: list[Step] = []
    newly_decided: Cells = frozenset()  # by the latest steps, as far back as they are of one kind

    def filler(need: Need) -> Need | None:
        return _filler(knowledge, need) if with_pairs else None

    def touching(cells: Collection[Cell]) -> list[Need]:
        """The numbers beside these cells, and then the filled ones that clear cells of theirs."""
        near = knowledge.needs_beside(cells)
        beyond = knowledge.needs_beside(Cells().union(*(need.cells for need in near)))
        needs = near + [need for need in beyond if not need.missing or filler(need)]
        return [need for need in needs if not within or need in within]

    waiting = deque(touching([cell]))
    while waiting:
        need = waiting.popleft()
        free, missing = need.cells - mines - safe, need.missing - len(need.cells & mines)
        helper, cells = None, need.cells
        if missing not in (0, len(free)) and (helper := filler(need)):
            cells, free, missing = cells - helper.cells, free - helper.cells, 0
        if not (free and missing in (0, len(free))):
            continue
        is_like_the_last = steps and steps[-1].are_mines == (missing > 0)
        newly_decided = newly_decided | free if is_like_the_last else free
        steps.append(Step(need, cells & newly_decided, missing > 0, helper))
        (mines if missing else safe).update(free)
        for other in touching(free):
            if not len(other.cells & mines) <= other.missing <= len(other.cells - safe):
                return _recounted(cell, is_mine, _without_idle_steps(steps, other), other)
            waiting.append(other)
    return None


def _filler(knowledge: Knowledge, need: Need) -> Need | None:
    """A number that must put enough mines beside this one to fill it, and so clears some cell.

    |a b c     The left 1 has its mine in a or b. That fills the right 1, and clears c.
    |1 1
    """
    others = knowledge.needs_beside(need.cells) if need.missing else []
    fillers = (other for other in others if other.at_least(need) == need.missing)
    return next((other for other in fillers if need.cells - other.cells), None)


def _without_idle_steps(steps: list[Step], broken: Need) -> list[Step]:
    """Work back from the broken number, and keep only what it took to break it."""
    # For each kind of step, the cells where one mattered to a later step.
    mattered: dict[bool, set[Cell]] = {True: set(), False: set()}
    mattered[steps[-1].are_mines] |= broken.cells
    kept = []
    for are_mines, alike in groupby(reversed(steps), key=lambda step: step.are_mines):
        wanted = mattered[are_mines]
        most_useful_first = sorted(alike, key=lambda step: -len(step.cells & wanted))
        for step in most_useful_first:
            if used := step.cells & wanted:
                kept.append(step._replace(cells=used))
                wanted -= used
                # It takes mines to clear a cell, and cleared cells to force a mine.
                mattered[not are_mines] |= step.need.cells
    return kept[::-1]


def _recounted(cell: Cell, is_mine: bool, steps: list[Step], broken: Need) -> Chain:
    """Go through the steps as a reader will, who knows only of the mines that were named."""
    mines, safe = (set[Cell](), {cell}) if is_mine else ({cell}, set[Cell]())
    told = []
    for step in steps:
        cells = step.need.cells - mines - safe if step.are_mines else step.cells
        if cells:
            told.append(step._replace(cells=cells, supposed=step.need.cells & mines))
            (mines if step.are_mines else safe).update(cells)
    beside = broken.cells & mines if steps[-1].are_mines else broken.cells - safe
    return Chain(tuple(told), broken, beside)

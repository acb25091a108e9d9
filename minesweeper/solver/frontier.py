"""Counting the arrangements of mines along a frontier, without listing them.

    a b c d e      A frontier is a run of undecided cells that numbers tie together. Here the
      2   1        2 needs two of a, b and c, and the 1 needs one of c, d and e.

Cells that touch the same numbers can stand in for each other, so we take them as a group: ab, c and
de. We walk along the groups, and try each count of mines in each. The rest of the walk depends only
on what each number still needs, and we call that the state. Arrangements that reach the same state
are counted together from then on, which is what saves the time.

    start       after ab                 after c                  after de
    (2, 1)      one mine, 2 ways (1, 1)  a mine, 2 ways  (0, 0)   (0, 0): 2 + 2 = 4 arrangements
                two mines, 1 way (0, 1)  no mine, 1 way  (0, 1)

For speed, two kinds of list are each packed into one integer.

A state has a five-bit field for each clue. Placing a mine in several clues at once is then one
subtraction, and a field that goes below zero shows it by its top bit.

A tally says how many arrangements there are with 0 mines, with 1 mine, and so on, in a field of
`width` bits each. So `+` pools two tallies, and a shift by one field adds a mine to every
arrangement. `*` pairs each arrangement in one tally with each in the other, just as multiplying two
polynomials pairs their terms.
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from minesweeper.solver.bits import Bits, first
from minesweeper.solver.budget import Budget
from minesweeper.solver.position import Clue

FIELD = 5  # bits for each clue in a state
FEW_STATES = 4  # steps with at most this many states are too quick to charge to the budget
# WAYS[size] lists each count of mines that a group of that size can hold, and in how many ways.
WAYS = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]

Frontier = tuple[Clue, ...]
Choice = tuple[int, int, int, int]  # (state, mines placed, ways to place them, next state)


class Count(NamedTuple):
    """In each list, item 0 is for `fewest` mines in the frontier, item 1 for one more, etc."""

    fewest: int
    arrangements: list[int]
    mined: list[tuple[Bits, list[int]]]  # per group, the arrangements that mine a given cell of it


def frontiers(clues: list[Clue]) -> tuple[list[Frontier], Bits]:
    """The clues split into frontiers, and all of their cells."""
    found: list[tuple[Bits, Frontier]] = []
    seen = 0
    for clue in dict.fromkeys(clues):
        cells = clue[0]
        joined: Frontier = (clue,)
        shared, at = cells & seen, len(found)
        while shared:  # clues come in reading order, so their neighbours are near the end
            at -= 1
            if shared & found[at][0]:
                other_cells, others = found.pop(at)
                shared &= ~other_cells
                cells, joined = cells | other_cells, others + joined
        seen |= cells
        found.append((cells, joined))
    return [frontier for _, frontier in found], seen


def arrangements(clues: Sequence[Clue], budget: Budget) -> int:
    """How many ways there are to satisfy all of these clues."""
    return _walk(clues, budget)[1]


def count(frontier: Frontier, budget: Budget) -> Count | None:
    """None if no arrangement satisfies the clues."""
    steps, total = _walk(frontier, budget)
    if not total:
        return None
    width = total.bit_length() + 3  # room for every arrangement, times a group's 8 mines

    # Backward: the tally of ways to finish from each state. Dead ends get none.
    finishes = [{0: 1}]
    for _, choices in reversed(steps):
        later = finishes[-1]
        if len(later) > FEW_STATES:
            budget.add(len(choices), max(later.values()).bit_length())
        now: dict[int, int] = {}
        for state, mines, ways, after in choices:
            if after in later:
                now[state] = now.get(state, 0) + ((later[after] * ways) << (mines * width))
        finishes.append(now)
    ((start, whole),) = finishes.pop().items()
    fewest = first(whole) // width
    shifts, field = range(fewest * width, whole.bit_length(), width), (1 << width) - 1
    budget.tally(sum(map(len, finishes)), whole.bit_length(), len(steps) * len(shifts))

    # Forward: the ways to reach a state, times the ways to finish, are all that pass through it.
    reached, mined = {start: 1}, []
    for cells, choices in steps:
        later, held = finishes.pop(), 0
        onward: dict[int, int] = {}
        for state, mines, ways, after in choices:
            if after in later:
                tally = (reached[state] * ways) << (mines * width)
                onward[after] = onward.get(after, 0) + tally
                if mines:
                    held += tally * mines * later[after]
        reached, held = onward, held // cells.bit_count()
        mined.append((cells, [(held >> shift) & field for shift in shifts]))
    return Count(fewest, [(whole >> shift) & field for shift in shifts], mined)


def _walk(clues: Sequence[Clue], budget: Budget) -> tuple[list[tuple[Bits, list[Choice]]], int]:
    """Each group with the choices open at it, and the number of complete arrangements."""
    needs = room = top_bits = 0  # `room` is each clue's cells that are not yet walked
    for cells, need in reversed(clues):
        if not 0 <= need <= cells.bit_count():
            return [], 0
        needs = (needs << FIELD) + need
        room = (room << FIELD) + cells.bit_count()
        top_bits = (top_bits << FIELD) + (1 << (FIELD - 1))

    budget.group(len(clues))
    steps, paths = [], {needs: 1}
    for cells, one_each in _groups(clues):
        size = cells.bit_count()
        if len(paths) > FEW_STATES:
            budget.walk(len(paths) * (size + 1), len(clues))
        room -= size * one_each
        choices: list[Choice] = []
        onward: dict[int, int] = {}
        for state, arrivals in paths.items():
            after = state
            for mines, ways in WAYS[size]:
                # No clue may have too many mines, or need more than it has room for.
                if not (after | (room - after)) & top_bits:
                    choices.append((state, mines, ways, after))
                    onward[after] = onward.get(after, 0) + arrivals * ways
                after -= one_each
        steps.append((cells, choices))
        paths = onward
    return steps, paths.get(0, 0)


def _groups(clues: Sequence[Clue]) -> Iterator[tuple[Bits, int]]:
    """Each group, with a 1 in the field of each clue that it is in.

    We finish the clue with the fewest cells left before going on. Only half-finished clues can
    differ from state to state, so keeping them few keeps the states few.
    """
    untouched = {1 << (FIELD * n): cells for n, (cells, _) in enumerate(clues) if cells}
    begun: dict[int, Bits] = {}
    while begun or untouched:
        cells = min((begun or untouched).values(), key=int.bit_count)
        for one in [one for one, others in untouched.items() if others & cells]:
            begun[one] = untouched.pop(one)
        groups = {cells: 0}
        for one, others in list(begun.items()):
            if shared := others & cells:
                for group in list(groups):
                    if inside := group & shared:
                        if inside != group:
                            # This clue has only some of the group's cells, so the group splits.
                            earlier_clues = groups.pop(group)
                            groups[group & ~inside] = earlier_clues
                            groups[inside] = earlier_clues
                        groups[inside] += one
                begun[one] = others ^ shared
                if others == shared:
                    del begun[one]
        yield from groups.items()

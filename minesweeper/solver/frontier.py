"""Counting the arrangements of mines along a frontier, without listing them.

A frontier is a run of undecided cells that numbers tie together. We walk along it a group of cells
at a time. All that the rest of the walk needs to know is how many mines each half-finished number
still wants, so arrangements that agree on that merge into one state and are counted together.

Packed state
    A number wants at most 8 mines, so a state is one integer with four bits for each unfinished
    number. Placing mines beside several numbers is then one subtraction.
Packed tally
    A tally says how many arrangements there are with 0 mines, with 1, and so on. It is one
    integer too, with a field of `width` bits for each count. `+` pools two tallies, a shift by one
    field adds a mine to every arrangement, and `*` pairs every arrangement in one with every
    arrangement in the other, as multiplying polynomials does.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from minesweeper.solver.budget import Budget

Choices = dict[int, list[tuple[int, int, int]]]  # state -> its (mines placed, ways, next state)


class Group(NamedTuple):
    """Cells that touch exactly the same numbers, and so are interchangeable."""

    numbers: tuple[int, ...]
    cells: list[int]


class Count(NamedTuple):
    """Each list is indexed by how many mines the frontier holds, less `fewest`."""

    fewest: int
    arrangements: list[int]
    mines_in: list[tuple[Group, list[int]]]  # a group's mines, summed over those arrangements


def frontiers(groups: list[Group], budget: Budget) -> Iterator[list[Group]]:
    """Split groups into frontiers, each in an order that leaves few numbers half finished."""
    waiting = defaultdict(list)
    for group in groups:
        for number in group.numbers:
            waiting[number].append(group)
    for seed in list(waiting):
        frontier, begun = [], {seed}
        while begun:
            budget.scan(len(begun))
            nearest_done = min(begun, key=lambda number: len(waiting[number]))
            for group in waiting[nearest_done][:]:
                frontier.append(group)
                for number in group.numbers:
                    waiting[number].remove(group)
                    begun.add(number)
            begun = {number for number in begun if waiting[number]}
        if frontier:
            yield frontier


def count(frontier: list[Group], wanted: dict[int, int], budget: Budget) -> Count | None:
    """Count the arrangements that give each number the mines it wants; None if there are none."""
    steps, total = _walk(frontier, wanted, budget)
    if not total:
        return None
    width = total.bit_length() + 3  # room for every arrangement, times a group's 8 mines

    # Backward: the tally of ways to finish from each state. Dead ends get none.
    finishes = [{0: 1}]
    for step in reversed(steps):
        later, now = finishes[-1], {}
        for state, choices in step.items():
            tally = 0
            for mines, ways, after in choices:
                tally += (later.get(after, 0) * ways) << (mines * width)
            if tally:
                now[state] = tally
        budget.add(len(step), max(now.values()).bit_length())
        finishes.append(now)
    whole = finishes.pop()[0]
    fewest = ((whole & -whole).bit_length() - 1) // width
    shifts, field = range(fewest * width, whole.bit_length(), width), (1 << width) - 1

    # Forward: the ways to reach a state, times the ways to finish, are all that pass through it.
    reached, mines_in = {0: 1}, []
    for group, step in zip(frontier, steps, strict=True):
        later, held = finishes.pop(), 0
        bits = max(reached.values()).bit_length(), max(later.values()).bit_length()
        budget.multiply(len(reached), *bits)
        budget.shift(len(shifts), whole.bit_length())
        onward: dict[int, int] = {}
        for state, tally in reached.items():
            mines_ahead = 0
            for mines, ways, after in step[state]:
                if after in later:
                    onward[after] = onward.get(after, 0) + ((tally * ways) << (mines * width))
                    mines_ahead += (later[after] * ways * mines) << (mines * width)
            held += tally * mines_ahead
        reached = onward
        mines_in.append((group, [(held >> shift) & field for shift in shifts]))
    return Count(fewest, [(whole >> shift) & field for shift in shifts], mines_in)


def _walk(
    frontier: list[Group], wanted: dict[int, int], budget: Budget
) -> tuple[list[Choices], int]:
    """The choices open at each group, and the number of complete arrangements."""
    room: dict[int, int] = defaultdict(int)  # each number's cells that are not yet walked
    for group in frontier:
        for number in group.numbers:
            room[number] += len(group.cells)
    places: dict[int, int] = {}  # where in a state each unfinished number's four bits are
    spare: list[int] = []
    steps, paths = [], {0: 1}
    for group in frontier:
        budget.walk(len(paths), len(group.numbers))
        size, newly_wanted, one_each, limits = len(group.cells), 0, 0, []
        for number in group.numbers:
            if number not in places:
                places[number] = spare.pop() if spare else 4 * len(places)
                newly_wanted += wanted[number] << places[number]
            room[number] -= size
            one_each += 1 << places[number]
            limits.append((places[number], room[number]))
        spare += [places.pop(number) for number in group.numbers if not room[number]]

        step: Choices = {}
        onward: dict[int, int] = {}
        for state, arrivals in paths.items():
            wants, least, most = state + newly_wanted, 0, size
            for place, room_after in limits:
                want = (wants >> place) & 0b1111
                if want < most:
                    most = want
                if want - room_after > least:
                    least = want - room_after
            step[state] = choices = []
            for mines in range(least, most + 1):
                ways, after = comb(size, mines), wants - mines * one_each
                choices.append((mines, ways, after))
                onward[after] = onward.get(after, 0) + arrivals * ways
        steps.append(step)
        paths = onward
    return steps, paths.get(0, 0)

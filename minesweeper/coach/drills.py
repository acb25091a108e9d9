"""Endless puzzles for one pattern.

A puzzle is found by playing random boards with single numbers alone. Wherever that gets stuck, we
ask the coach for the easiest way on, and keep the position if it is the pattern that is wanted.
"""

from collections.abc import Iterator
from math import dist
from random import Random

from minesweeper.board import Board, sample
from minesweeper.coach.explainer import Explainer, difficulty
from minesweeper.coach.knowledge import Knowledge
from minesweeper.coach.puzzles import Puzzle, drill_for
from minesweeper.coach.reasons import Cells, Reason, Trial
from minesweeper.coach.rules import PAIRS, RUNS, SHORT_CHAIN, allows_opposite
from minesweeper.solver.bits import Bits, indices, nth, shape_of
from minesweeper.solver.budget import Budget
from minesweeper.solver.no_guess import settled_by_pairs

SIDE = 9
SHAPE, TOTALS = shape_of(SIDE, SIDE), range(14, 19)
EACH_CELL = [1 << index for index in indices(SHAPE.everything)]
PATTERNS = {name: needs for needs, name in (PAIRS | RUNS).items()}


def find_puzzle(name: str, is_bare: bool, rng: Random) -> Puzzle:
    """`is_bare` asks for a pattern's numbers as they show, and otherwise they have flags beside."""
    while True:
        (total,) = sample(TOTALS, 1, rng)
        mines = sum(sample(EACH_CELL, total, rng))
        for opened, flags in _positions(mines, rng, is_basic=name == "basic"):
            if _could_teach(name, is_bare, mines, opened, flags):
                board = Board(SHAPE.cells(mines), rows=SIDE, cols=SIDE)
                for cell in SHAPE.cells(opened):
                    board.reveal(*cell)
                puzzle = Puzzle(board.view(), total, frozenset(SHAPE.cells(flags)), drill=name)
                explainer = Explainer(puzzle.view, total)
                model = explainer.easiest_safe_cell(puzzle.flags)
                if model and _teaches(puzzle, explainer, model, is_bare):
                    model = _facing_the_run(puzzle, explainer, model) if model.run else model
                    if model:
                        return puzzle._replace(model=model)


def _positions(mines: Bits, rng: Random, *, is_basic: bool) -> Iterator[tuple[Bits, Bits]]:
    """Play a board out, and yield its open cells and its flags each time single numbers stick.

    For `basic` there is just the first move, since there the single numbers are the puzzle.
    """
    spread, safe, flags = SHAPE.spread, SHAPE.everything & ~mines, 0
    opened, choices = 0, safe & ~spread(mines)  # the first move is on a blank
    while choices:
        opened |= 1 << nth(choices, int(rng.random() * choices.bit_count()))
        if is_basic:
            yield opened, 0
            return
        before = None
        while before != (opened, flags):
            before = opened, flags
            opened |= safe & spread(opened & ~spread(mines & ~flags))  # filled numbers
            flags |= mines & spread(opened & ~spread(safe & ~opened))  # only mines are left
        if choices := safe & ~opened & spread(opened):
            yield opened, flags


def _could_teach(name: str, is_bare: bool, mines: Bits, opened: Bits, flags: Bits) -> bool:
    """A quick first test, which may look at the mines. Asking the coach takes far longer."""
    if name not in PATTERNS:
        hidden_safe = SHAPE.everything & ~mines & ~opened
        return name == "basic" or not settled_by_pairs(SHAPE, opened, mines & ~flags, hidden_safe)
    numbers = opened & ~SHAPE.spread(flags) if is_bare else opened
    ones, twos, fours, _ = SHAPE.count_around(mines & ~flags)
    needing = {1: numbers & ones & ~twos & ~fours, 2: numbers & twos & ~ones & ~fours}
    for needs in {PATTERNS[name], PATTERNS[name][::-1]}:
        for step in (1, SHAPE.stride):  # along a row, and down a column
            starts = SHAPE.everything
            for place, need in enumerate(needs):
                starts &= needing[need] >> (place * step)
            if starts:
                return True
    return False


def _teaches(puzzle: Puzzle, explainer: Explainer, reason: Reason, is_bare: bool) -> bool:
    """Whether the drill's pattern is this reason, and nothing easier proves any cell."""
    view, total, flags, name = puzzle.view, puzzle.total, puzzle.flags, puzzle.drill
    if drill_for(reason) != name or isinstance(reason.argument, Trial):
        return False
    if name == "basic":
        return reason.is_one_number and (len(reason.known) == 1 or not is_bare)  # 1s come first
    easiest = explainer.easiest(explainer.safe, explainer.mines - flags, flags)
    if reason.rests_on or not easiest or difficulty(easiest)[0] < difficulty(reason)[0]:
        return False
    if name == "count":
        if reason.remainders:  # too hard for this lesson
            return False
        knowledge = Knowledge(view, total, flags, (), Budget())
        return all(
            allows_opposite(knowledge, knowledge.all_needs, c, False) for c in explainer.safe
        )
    if name == "hard":
        return len(reason.numbers) <= SHORT_CHAIN
    is_side_by_side = bool(reason.run) or dist(*reason.numbers) == 1
    return reason.pattern == name and is_side_by_side and reason.subtracts_known_mines != is_bare


def _facing_the_run(puzzle: Puzzle, explainer: Explainer, reason: Reason) -> Reason | None:
    """A run's lesson names a cell that faces it, with all the hidden cells along one side."""
    numbers = [need.number for need in reason.run if need.number]
    cells = Cells().union(*(need.cells for need in reason.run))
    if len({row for row, _ in cells}) > 1 and len({col for _, col in cells}) > 1:
        return None
    facing = [cell for cell in cells & explainer.safe if any(dist(cell, n) == 1 for n in numbers)]
    model = explainer.easiest(facing, (), puzzle.flags)
    return model if model and model.run == reason.run else None

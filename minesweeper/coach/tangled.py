"""What is certain in a view that has too many layouts to count.

Single numbers and pairs still settle some cells, with no counting at all. So the coach knows less
about such a view, but what it knows is just as sure, and is explained in the same way.
"""

from collections.abc import Iterable

from minesweeper.board import Cell, View
from minesweeper.coach.knowledge import Knowledge
from minesweeper.coach.reasons import Cells, Need
from minesweeper.solver.budget import Budget
from minesweeper.solver.position import NoLayoutError


def survey(view: View, total: int) -> tuple[Cells, Cells, dict[Cell, float]]:
    """The safe cells, the mines, and a rough risk for each of the other hidden cells.

    Numbers that plainly disagree, with each other or with the total, raise NoLayoutError.
    """
    knowledge = Knowledge(view, total, frozenset(), (), Budget(float("inf")))
    safe, mines = set[Cell](), set[Cell]()

    def as_it_stands(need: Need) -> Need:
        return Need(need.number, need.shown, need.cells & mines, need.cells - mines - safe)

    waiting = dict.fromkeys(knowledge.all_needs)  # a dict, so that no number waits twice
    while waiting:
        need = as_it_stands(waiting.popitem()[0])
        if not 0 <= need.missing <= len(need.cells):
            raise NoLayoutError(need.number)
        new_safe, new_mines = _settled(need, map(as_it_stands, knowledge.needs_beside(need.cells)))
        if new_safe or new_mines:
            safe |= new_safe
            mines |= new_mines
            waiting |= dict.fromkeys(knowledge.needs_beside(need.cells | new_safe | new_mines))

    needs, board = list(map(as_it_stands, knowledge.all_needs)), as_it_stands(knowledge.whole_board)
    _check_total(needs, board)
    return frozenset(safe), frozenset(mines), _estimates(needs, board)


def _settled(need: Need, others: Iterable[Need]) -> tuple[Cells, Cells]:
    """The safe cells and the mines that this number proves, alone or with one of the others."""
    if not need.missing:
        return need.cells, frozenset()
    if need.missing == len(need.cells):
        return frozenset(), need.cells
    for other in others:
        for helper, target in [(need, other), (other, need)]:  # as in a Sharing
            if helper.at_least(target) > target.missing:
                raise NoLayoutError(target.number)
            if helper.at_least(target) == target.missing and helper.cells != target.cells:
                return target.cells - helper.cells, helper.cells - target.cells
    return frozenset(), frozenset()


def _check_total(needs: list[Need], board: Need) -> None:
    """Numbers with no cell in common each need mines of their own, and safe cells of their own."""
    fewest, most, taken = 0, len(board.cells), set[Cell]()
    for need in sorted(needs, key=lambda need: -need.missing):
        if taken.isdisjoint(need.cells):
            taken |= need.cells
            fewest += need.missing
            most -= len(need.cells) - need.missing
    if not fewest <= board.missing <= most:
        raise NoLayoutError


def _estimates(needs: list[Need], board: Need) -> dict[Cell, float]:
    """A cell is as risky as the worst number beside it. One with no number is as the average."""
    worst: dict[Cell, float] = {}
    for need in needs:
        for cell in need.cells:
            worst[cell] = max(worst.get(cell, 0), need.missing / len(need.cells))
    return {cell: worst.get(cell, board.missing / len(board.cells)) for cell in sorted(board.cells)}

"""The rules that count the mines left. They are called like those in rules.py."""

from collections.abc import Iterator
from itertools import accumulate

from minesweeper.board import Cell
from minesweeper.coach.knowledge import Knowledge
from minesweeper.coach.reasons import Need, Reason, Sharing, SupposedCount


def counting(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Iterator[Reason]:
    """Look for numbers with no cell in common, which between them account for the mines left."""

    def weight(need: Need) -> int:
        """To leave only mines, the helpers must use up the safe cells; and the other way round."""
        return len(need.cells) - need.missing if is_mine else need.missing

    useful = [need for need in knowledge.all_needs if cell not in need.cells and weight(need)]
    knowledge.budget.spend(len(knowledge.all_needs))
    if sum(map(weight, useful)) < weight(knowledge.whole_board):
        return
    for helpers in _groups_apart(knowledge, sorted(useful, key=weight, reverse=True), cell):
        count = Sharing(knowledge.whole_board, tuple(sorted(helpers)))
        if count.settles(is_mine):
            yield Reason(cell, is_mine, count, "count")
            return


def supposed_count(knowledge: Knowledge, cell: Cell, is_mine: bool) -> Iterator[Reason]:
    """Look for numbers that would need more mines than are left, if they could not share this one.

    A safe cell could be proved the other way round, but plain counting nearly always does that.
    """
    if not is_mine:
        return
    board, useful = knowledge.whole_board, [need for need in knowledge.all_needs if need.missing]
    knowledge.budget.spend(len(knowledge.all_needs))
    if sum(need.missing for need in useful) <= board.missing:
        return
    useful.sort(key=lambda need: (cell not in need.cells, -need.missing))
    for helpers in _groups_apart(knowledge, useful, cell):
        for enough, mines in enumerate(accumulate(need.missing for need in helpers), start=1):
            if mines > board.missing:
                yield Reason(cell, is_mine, SupposedCount(board, tuple(helpers[:enough])), "count")
                break


def _groups_apart(knowledge: Knowledge, needs: list[Need], cell: Cell) -> Iterator[list[Need]]:
    """Some ways to choose needs that have no cell in common, other than `cell`."""
    for first in range(len(needs) + 1):  # take what fits, starting from each need in turn
        chosen, taken = [], set[Cell]()
        for need in needs[first:] + needs[:first]:
            knowledge.budget.spend(1)
            if taken.isdisjoint(need.cells):
                chosen.append(need)
                taken |= need.cells - {cell}
        yield chosen

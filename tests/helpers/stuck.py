"""Positions where single numbers have run out, which is when a player asks about a cell."""

from typing import NamedTuple

from helpers.reference import cells_of, needs_in
from minesweeper import Board, Status
from minesweeper.coach.explainer import Explainer

MOST_QUESTIONS = 12  # about safe cells, and as many about mines


class Stuck(NamedTuple):
    explainer: Explainer
    flags: set  # on every mine that single numbers show

    def questions(self):
        """The other cells that are certain. An endgame has many alike, so we stop early."""
        safe, mines = sorted(self.explainer.safe), sorted(self.explainer.mines - self.flags)
        return safe[:MOST_QUESTIONS] + mines[:MOST_QUESTIONS]


def by_single_numbers(view, flags):
    """(safe cells, mines) that one number shows, beside these flags."""
    needs = needs_in(view, flags).values()
    safe = set().union(*(cells for cells, missing in needs if not missing))
    return safe, set().union(*(cells for cells, missing in needs if missing == len(cells)))


def stuck_in_a_game(rows, cols, total, seed):
    """Play from the centre by single numbers. Each time they stick, open one more safe cell."""
    start = rows // 2, cols // 2
    board, flags = Board.random(rows=rows, cols=cols, mines=total, seed=seed, start=start), set()
    board.reveal(*start)
    while board.status is Status.PLAYING:
        safe, mines = by_single_numbers(view := board.view(), flags)
        if not (safe or mines):
            yield Stuck(explainer := Explainer(view, total), flags)
            safe = [min(explainer.safe or cells_of(view, ".") - board.mines)]
        flags = flags | mines
        for cell in safe:
            board.reveal(*cell)

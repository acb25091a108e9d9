"""A tip's question can be answered from what the tip names, or the tip says that more is needed.

The player here knows only the view, the flags and the English words.
"""

import re
from collections import Counter
from random import Random

import pytest

from helpers.advice import COUNTS, ask, named_in, shown
from helpers.reference import around, cells_of, follows, random_position
from helpers.stuck import stuck_in_a_game
from minesweeper import Board, Status
from minesweeper.coach.explainer import Explainer
from minesweeper.display.scene import with_symbols

SECOND_STEP = re.compile(
    r"(?:What does|look at|beside) the \d at (\(\d+,\d+\))(?: still need\?|\.)"
)


def positions(rng, share_of_flags):
    """(view, total, flags): small ones, hard ones, and every turn of games played by the hint."""
    views = [random_position(rng, *rng.choice([(3, 6), (4, 5)])) for _ in range(150)]
    for seed in range(250):
        views += [(stuck.explainer.view, 9) for stuck in stuck_in_a_game(5, 7, 9, seed)]
    for seed in range(12):
        board = Board.random(rows=6, cols=9, mines=12, seed=seed, start=(3, 4))
        board.reveal(3, 4)
        while board.status is Status.PLAYING:
            views.append((view := board.view(), 12))
            step = Explainer(view, 12).easiest_safe_cell()
            board.reveal(*step.cell if step else min(cells_of(view, ".") - board.mines))
    for view, total in views:
        if (explainer := Explainer(view, total)).safe:
            yield view, total, {m for m in sorted(explainer.mines) if rng.random() < share_of_flags}


class Player:
    def __init__(self, view, total, flags):
        self.view, self.total = view, total
        rows = with_symbols(view, dict.fromkeys(flags, "F"))
        self.tip, *notes = shown(rows, ask(rows, total, "t"), piped=True)[1]
        self.known = flags | named_in("".join(notes).partition("Known mine")[2])

    def hidden_beside(self, number):
        return around(number, len(self.view), len(self.view[0])) & cells_of(self.view, ".")

    def works_out(self, question, *, mines):
        """The mines, or the safe cells, that follow from what the question names."""
        numbers = named_in(question) - cells_of(self.view, ".")
        is_a_count = re.search("count(ing| the mines)|every layout", question)
        if is_a_count:  # it sends the player to all of the numbers
            numbers = cells_of(self.view, "012345678")
        total = self.total if is_a_count or "mine total" in question else None
        undecided = cells_of(self.view, ".") - self.known
        numbers = [number for number in sorted(numbers) if self.hidden_beside(number)]
        return {c for c in undecided if follows(self.view, c, mines, numbers, self.known, total)}


@pytest.mark.parametrize("share_of_flags", [0, 0.4])
def test_whoever_does_just_what_a_tip_says_finds_a_safe_cell_or_is_told_of_more(share_of_flags):
    kinds = Counter()
    for view, total, flags in positions(Random(1), share_of_flags):
        player = Player(view, total, flags)
        second_step = SECOND_STEP.search(player.tip)
        if not second_step:
            assert player.works_out(player.tip, mines=False), (view, player.tip)
            kinds["one step"] += 1
            continue

        found = player.works_out(player.tip[: second_step.start()], mines=True)
        assert found, (view, player.tip)
        ((row, col),) = named_in(second_step[1])
        unflagged = player.hidden_beside((row, col)) - player.known - found
        still_needs = int(view[row][col]) - len(player.hidden_beside((row, col)) - unflagged)
        more = re.search(r"(\w+) more mines? (to find )?beside", player.tip)
        promised = COUNTS.index(more[1]) if more else 0
        assert len(unflagged) > still_needs  # so that a safe cell is left in the end

        is_easy = "hidden neighbour" in player.tip
        # After a harder step, a sharp player may see more mines than the tip had in mind.
        assert still_needs == promised if is_easy else still_needs <= promised, (view, player.tip)
        kinds[is_easy, bool(more)] += 1
    assert len(kinds) == 5, kinds


def test_a_mine_that_the_tip_marks_is_not_one_more_to_find():
    rows = ["..2.", ".342", "...."]
    board, lines = shown(rows, ask(rows, 5, "t"))
    assert board[0][3] == "m"
    assert " ".join(lines).endswith("then look at the 2 at (1,3). Each m is a known mine.")


@pytest.mark.parametrize(
    ("rows", "takes_the_total"),
    [(["..", "..", ".3", ".3", ".."], True), (["..3.1", ".....", "..2.1"], False)],
)
def test_a_trial_names_the_mine_total_just_when_it_takes_it(rows, takes_the_total):
    player = Player(rows, 4, flags=set())
    assert "try each way" in player.tip
    assert ("and the mine total" in player.tip) == takes_the_total
    assert player.works_out(player.tip, mines=False)

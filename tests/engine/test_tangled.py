"""Views with too many layouts to count, checked against the mines that are really there."""

from itertools import combinations
from random import Random

import pytest

from helpers.reference import all_cells, needs_in, picture, random_position, settled_by
from minesweeper.coach import in_game
from minesweeper.coach.explainer import Explainer, explainer_of
from minesweeper.coach.tangled import survey
from minesweeper.game import Game, Move
from minesweeper.levels import Level
from minesweeper.solver.position import NoLayoutError

LATTICE = ["." * 11, ".3" * 5 + "."] * 5 + ["." * 11]


def test_a_mine_that_fills_a_number_is_not_called_safe(little_work):
    explainer = Explainer([*LATTICE, "." * 11, "." * 11, "22" + "." * 9, "1" + "." * 10], 50)
    assert explainer.solution is None
    assert (14, 1) in explainer.mines
    assert explainer.easiest_safe_cell().cell == (12, 2)


@pytest.mark.parametrize("total", [1, 26, 90])
def test_a_total_that_the_numbers_plainly_rule_out_is_refused(total, little_work):
    with pytest.raises(NoLayoutError):
        Explainer(LATTICE, total)


@pytest.mark.parametrize(("view", "total"), [(["...", "131"], 3), (["1.2", "0.."], 2)])
def test_numbers_that_plainly_disagree_are_refused(view, total):
    with pytest.raises(NoLayoutError):
        survey(view, total)


def test_all_that_a_number_or_a_pair_proves_is_found():
    """The coach says "no number or pair proves a safe cell", so that must be so."""
    rng = Random(1)
    for _ in range(150):
        view, total = random_position(rng, 4, 6)
        found_safe, found_mines, _ = survey(view, total)
        needs = list(needs_in(view, found_mines).values())
        for some in [*combinations(needs, 1), *combinations(needs, 2)]:
            safe, mines = settled_by(some)
            assert safe <= found_safe
            assert mines <= found_mines


def test_hints_in_scattered_games_never_call_a_mine_safe(can_count):
    called_safe = 0
    for seed in range(4) if can_count else range(4, 10):
        game = Game(Level(12, 20, 50, safe_start=False), seed)
        mines = game.board.mines
        numbers = [(r, c) for r, c in all_cells(12, 20) if 0 < game.board.grid[r][c] < 9]
        game.play_line([Move(cell) for cell in Random(seed).sample(numbers, 45)])
        for _ in range(8):
            opened = set(filter(game.is_open, all_cells(12, 20)))
            explainer, cell = (
                explainer_of(picture(opened, mines, 12, 20), 50),
                in_game.hint(game).cell,
            )
            assert (explainer.safe & mines, explainer.mines - mines) == (set(), set())
            assert cell in explainer.safe or not (explainer.safe or cell in explainer.mines)
            called_safe += cell in explainer.safe
            if cell in mines:  # a guess that lost
                break
            game.play(Move(cell))
    assert called_safe > 24


def test_an_estimate_goes_by_the_worst_number_beside_a_cell():
    estimates = survey(["......", ".1.4..", "......"], 6)[2]
    assert [estimates[0, col] for col in (0, 2, 4, 5)] == [1 / 8, 4 / 8, 4 / 8, 6 / 16]

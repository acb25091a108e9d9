from fractions import Fraction
from random import Random

import pytest

from helpers.reference import (
    all_cells,
    brute_force_odds,
    cells_of,
    picture,
    random_position,
    read_jsonl,
    tangled_board,
)
from minesweeper import Board
from minesweeper.solver import TooComplexError, mine_odds


@pytest.mark.parametrize("seed", range(120))
def test_odds_equal_brute_force(seed):
    rng = Random(seed)
    view, mines = random_position(rng, *rng.choice([(4, 5), (2, 9), (9, 2), (1, 16), (16, 1)]))
    assert mine_odds(view, mines) == brute_force_odds(view, mines)


def test_made_up_views_are_counted_or_refused_as_brute_force_says():
    rng, fitted = Random(1), 0
    for _ in range(1500):
        view = ["".join(rng.choices(".#0123", [22, 1, 1, 4, 3, 1], k=4)) for _ in range(3)]
        mines = len(cells_of(view, "#")) + rng.randint(0, 5)
        if (expected := brute_force_odds(view, mines)) is None:
            with pytest.raises(ValueError, match="no arrangement"):
                mine_odds(view, mines)
        else:
            assert mine_odds(view, mines) == expected
            fitted += 1
    assert fitted > 200


@pytest.mark.parametrize("position", read_jsonl("positions.jsonl"))
def test_odds_equal_those_of_two_other_programs(position):
    expected = {(r, c): position["odds"][r][c] for r, c in cells_of(position["view"], ".")}
    odds = mine_odds(position["view"], position["mines"])
    assert {cell: float(risk) for cell, risk in odds.items()} == pytest.approx(expected, abs=1e-9)
    assert sum(odds.values()) == position["mines"]


def test_an_unopened_board_and_a_finished_one():
    assert mine_odds(["." * 9] * 9, 10) == dict.fromkeys(all_cells(9, 9), Fraction(10, 81))
    assert mine_odds(["1#"], 1) == {}


def test_many_frontiers_on_the_largest_board():
    board = Board.random(rows=100, cols=100, mines=2000, seed=1)
    for cell in Random(1).sample(sorted(set(all_cells(100, 100)) - board.mines), 100):
        board.reveal(*cell)
    odds = mine_odds(board.view(), 2000)
    assert sum(map(float, odds.values())) == pytest.approx(2000)
    assert all(odds[cell] > 0 for cell in board.mines)


@pytest.mark.parametrize(
    ("view", "mines"),
    [([], 0), ([""], 0), ("..", 1), (["..", "."], 1), ([".F"], 1), ([".9"], 1), ([".."], -1)],
)
def test_nonsense_is_refused(view, mines):
    with pytest.raises(ValueError, match="view"):
        mine_odds(view, mines)


def test_work_is_bounded():
    mines, opened = tangled_board()
    with pytest.raises(TooComplexError):
        mine_odds(picture(opened, mines, 40, 40), len(mines))


@pytest.mark.parametrize("mines", [{(0, 0)}, "1", 1.0, None, -1])
def test_mines_that_is_no_count_is_named(mines):
    with pytest.raises(ValueError, match="mines is a count"):
        mine_odds(["1."], mines)


def test_rows_may_be_lists():
    view = ["1..", "..."]
    assert mine_odds([list(row) for row in view], 2) == mine_odds(view, 2)
    with pytest.raises(ValueError, match="a character to a cell"):
        mine_odds([["1.", "."], [".", ".."]], 2)

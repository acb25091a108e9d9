from fractions import Fraction
from random import Random

import pytest

from helpers.reference import (
    brute_force_odds,
    cells_of,
    fitting_layouts,
    perfect_play,
    picture,
    random_position,
    read_jsonl,
    tangled_board,
)
from minesweeper import Board, Status
from minesweeper.solver import TooComplexError, best_move, guessing, mine_odds


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 0)


@pytest.mark.parametrize("endgame", read_jsonl("endgames.jsonl"))
def test_endgames_that_two_other_searches_solved(endgame):
    move = best_move(endgame["view"], endgame["mines"])
    assert list(move.cell) in endgame["best"]
    assert move.win_chance == Fraction(endgame["won"], endgame["layouts"])


def test_small_boards_are_played_as_an_exhaustive_search_would():
    rng, guesses, riskier = Random(1), 0, 0
    while guesses < 80:
        view, mines = random_position(rng, *rng.choice([(3, 4), (2, 6)]))
        if len(cells_of(view, ".")) > 8:
            continue
        move, odds = best_move(view, mines), brute_force_odds(view, mines)
        chances = perfect_play(view, mines)
        assert move.win_chance == chances[move.cell] == max(chances.values())
        assert move.risk == odds[move.cell]
        assert (move.risk == 0) == (0 in odds.values())
        guesses += move.risk > 0
        riskier += move.risk > min(odds.values())
    assert riskier


def test_with_too_many_layouts_the_chance_is_unknown_and_a_corner_is_best():
    assert best_move(["." * 9] * 9, 10) == ((0, 0), Fraction(10, 81), None)


def test_a_guess_among_hundreds_of_layouts_is_still_searched_to_the_end():
    view = ["1......", "......."]
    assert len(fitting_layouts(view, 4)) > guessing.ENDGAME_LAYOUTS_IF_SAFE
    assert best_move(view, 4).win_chance is not None


def test_beside_a_lone_corner_1_on_expert_another_corner_is_best():
    view = ["1" + "." * 29] + ["." * 30] * 15
    assert best_move(view, 99).cell in [(0, 29), (15, 0), (15, 29)]


def test_a_coin_toss_is_taken_at_once_though_other_cells_are_safer():
    layout = ["*.*" + "." * 9, "oo*" + "." * 9, "oo*" + "." * 9, "***" + "." * 9]
    view = picture(cells_of(layout, "o"), cells_of(layout, "*"), 4, 12)
    move = best_move(view, 12)
    assert move.cell in [(0, 0), (0, 1)]
    assert move.risk == 0.5
    assert move.win_chance is None
    assert min(mine_odds(view, 12).values()) < 0.2


def test_looking_ahead_nearly_always_finds_the_move_that_a_search_would(no_search):
    rng, losses = Random(3), []
    while len(losses) < 60:
        view, mines = random_position(rng, 3, 4)
        if len(cells_of(view, ".")) <= 8 and 0 not in mine_odds(view, mines).values():
            chances = perfect_play(view, mines)
            losses.append(max(chances.values()) - chances[best_move(view, mines).cell])
    assert sum(losses) / len(losses) < 0.005


def test_real_games_get_a_safe_cell_whenever_there_is_one_and_the_same_answer_twice():
    for seed in range(6):
        board = Board.random(rows=9, cols=9, mines=16, seed=seed)
        while board.status is Status.PLAYING:
            move, odds = best_move(board.view(), 16), mine_odds(board.view(), 16)
            assert move.risk == odds[move.cell] < 1
            assert (move.risk == 0) == (0 in odds.values())
            assert move.risk == 0 or move == best_move(board.view(), 16)
            board.reveal(*move.cell)


def test_a_search_that_runs_out_of_work_still_gives_a_guess(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LIMIT", 100)
    monkeypatch.setattr(guessing, "LOOKAHEAD_LIMIT", 0)
    assert best_move(["....", "...."], 2) == ((0, 0), Fraction(1, 4), None)


@pytest.mark.parametrize(
    ("view", "mines", "cause"),
    [(["2."], 1, "no arrangement"), (["1."], 1, "no cell left"), (["1."], {(0, 1)}, "is a count")],
)
def test_errors(view, mines, cause):
    with pytest.raises(ValueError, match=cause):
        best_move(view, mines)


def test_work_is_bounded(little_work):
    mines, opened = tangled_board()
    with pytest.raises(TooComplexError):
        best_move(picture(opened, mines, 40, 40), len(mines))

from random import Random
from statistics import mean

import pytest

from helpers.reference import around, cells_of
from minesweeper import Status
from minesweeper.coach import in_game
from minesweeper.coach.explainer import explainer_of
from minesweeper.game import Game, Move, Outcome
from minesweeper.levels import LEVELS, Level, three_bv
from minesweeper.solver import TooDenseError, no_guess_board


def clears_by_logic(board, start):
    """A player with sets and subtraction, who sees only the view."""
    safe, mines = {start}, set()
    while board.status is Status.PLAYING:
        for cell in safe:
            board.reveal(*cell)
        view, before = board.view(), (len(safe), len(mines))
        hidden = cells_of(view, ".") - mines
        facts = [(set(), 0)]
        for r, c in cells_of(view, "12345678"):
            near = around((r, c), board.rows, board.cols)
            if near & hidden:
                facts.append((near & hidden, int(view[r][c]) - len(near & mines)))
        for a, in_a in facts:
            for b, in_b in facts:
                if in_b - in_a == len(b - a):
                    safe |= a - b
                    mines |= b - a
        if (len(safe), len(mines)) == before:
            break
    return board.status is Status.WON


@pytest.mark.parametrize(
    ("rows", "cols", "mines"),
    [(9, 9, 10), (9, 9, 35), (16, 30, 170), (3, 12, 6), (12, 3, 6), (1, 9, 1), (9, 9, 80)],
)
def test_an_independent_player_clears_every_board(rows, cols, mines):
    rng = Random(1)
    for seed in range(3 if mines > 100 else 25):
        start = rng.randrange(rows), rng.randrange(cols)
        board = no_guess_board(start, rows=rows, cols=cols, mines=mines, seed=seed)
        assert board.view() == ("." * cols,) * rows
        assert len(cells_of(board.view(show_all=True), "#")) == mines
        assert clears_by_logic(board, start)


@pytest.mark.parametrize(
    ("name", "place"),
    [("beginner", "corner"), ("beginner", "edge"), ("intermediate", "edge"), ("expert", "centre")],
)
def test_hints_alone_win(name, place):
    level = LEVELS[name]._replace(no_guess=True)
    start = {"corner": (level.rows - 1, 0), "edge": (4, level.cols - 1), "centre": level.centre}
    for seed in range(3 if name == "beginner" else 1):
        game = Game(level, seed)
        game.play(Move(start[place]))
        assert game.board.view()[start[place][0]][start[place][1]] == "0"
        while game.status is Status.PLAYING:
            advice = in_game.hint(game)
            assert "is safe" in advice.text.say("en")
            safe = explainer_of(game.board.view(), level.mines).safe
            assert advice.cell in safe
            game.play_line([Move(cell) for cell in safe])
        assert game.status is Status.WON


@pytest.mark.parametrize(("mines", "boards", "least"), [(99, 80, 165), (170, 12, 195)])
def test_boards_stay_interesting(mines, boards, least):
    sample = [no_guess_board((8, 15), rows=16, cols=30, mines=mines, seed=s) for s in range(boards)]
    assert mean(three_bv(board)[0] for board in sample) >= least


def test_a_seed_repeats_and_no_seed_does_not():
    def mines(seed):
        return no_guess_board((0, 0), rows=9, cols=9, mines=10, seed=seed).mines

    assert mines(4) == mines(4)
    assert mines(None) != mines(None)


@pytest.mark.parametrize(("side", "mines"), [(2, 1), (9, 78), (100, 6000)])
def test_too_dense_is_refused_rather_than_served_an_ordinary_board(side, mines):
    with pytest.raises(TooDenseError):
        no_guess_board((1, 1), rows=side, cols=side, mines=mines, seed=1)


def test_a_start_that_cannot_be_served_leaves_the_game_unstarted():
    game = Game(Level(3, 3, 1, no_guess=True), 1)
    assert game.play(Move((1, 1))) is Outcome.TOO_DENSE
    assert (game.layout, game.moves) == (None, [])
    assert game.play(Move((0, 0))) is Outcome.OPENED


@pytest.mark.parametrize(("start", "mines"), [((-1, 0), 10), ((0, 9), 10), ((0, 0), 81)])
def test_impossible_requests(start, mines):
    with pytest.raises(ValueError, match="9x9 board"):
        no_guess_board(start, rows=9, cols=9, mines=mines)

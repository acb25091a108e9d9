from collections import Counter
from random import Random

from helpers.reference import (
    around,
    brute_force_odds,
    cells_of,
    picture,
    random_position,
    tangled_board,
)
from minesweeper import Board, Status
from minesweeper.solver.hints import Rule, hint


def check_proof(view, total, advice):
    """Check each step as a player would, from the cells it names and nothing else."""
    hidden, mines = cells_of(view, "."), set()
    for step in [*advice.support, advice.reason]:
        cells, known, proves_safe = set(step.cells), set(step.known), step is advice.reason
        near = [around(cell, len(view), len(view[0])) & hidden for cell in step.numbers]
        values = [int(view[r][c]) for r, c in step.numbers]
        assert cells
        assert known <= mines
        if step.rule is Rule.ONE_NUMBER:
            assert cells | known <= near[0]
            assert not cells & known
            assert len(known if proves_safe else near[0]) == values[0]
        elif step.rule is Rule.PAIR:
            a, b = near
            assert step.shared == values[1] - len(b - a) == values[0] - len(known)
            assert known <= a - b
            assert cells <= (a - b - known if proves_safe else b - a)
        else:
            open_to = [cell for cells_near in near for cell in cells_near - known]
            assert len(open_to) == len(set(open_to))
            needed = sum(value - len(n & known) for value, n in zip(values, near, strict=True))
            assert len(known) + needed == total
            assert not cells & (known | set(open_to))
        mines |= cells
    assert advice.cell in advice.reason.cells


def test_a_hint_is_safe_if_any_cell_is_and_otherwise_the_least_risky():
    rng, rules = Random(1), Counter()
    for _ in range(300):
        view, mines = random_position(rng)
        odds, advice = brute_force_odds(view, mines), hint(view, mines)
        assert odds[advice.cell] == min(odds.values())
        assert (advice.reason.rule is Rule.GUESS) == (odds[advice.cell] > 0)
        if advice.reason.rule in (Rule.GUESS, Rule.NOTHING_FITS):
            assert advice.odds == odds
        else:
            check_proof(view, mines, advice)
        rules[advice.reason.rule] += 1
    assert set(rules) == set(Rule) - {Rule.ESTIMATE}


def test_proofs_in_real_games_can_be_checked_step_by_step():
    chains = 0
    for seed in range(25):
        board = Board.random(rows=12, cols=12, mines=30, seed=seed)
        while board.status is Status.PLAYING:
            advice = hint(board.view(), 30)
            if advice.odds:  # no steps to check: peek, to keep the game going
                board.reveal(*min(cells_of(board.view(), ".") - board.mines))
                continue
            check_proof(board.view(), 30, advice)
            chains += any(step.rule is Rule.PAIR for step in advice.support)
            board.reveal(*advice.cell)
        assert board.status is Status.WON
    assert chains


def test_among_equal_risks_the_guess_has_the_fewest_unknown_neighbours():
    assert hint(["...", "...", "..."], 2).cell == (0, 0)


def test_an_estimate_picks_the_cell_whose_worst_number_is_mildest():
    mines, opened = tangled_board()
    view = picture(opened, mines, 40, 40)
    advice = hint(view, len(mines))
    assert advice.reason.rule is Rule.ESTIMATE
    assert {view[r][c] for r, c in around(advice.cell, 40, 40)} == {".", "2"}

"""Every claim is checked by plain counting, from what it cites and nothing else."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from helpers.reference import (
    around,
    brute_force_odds,
    cells_of,
    follows,
    picture,
    random_position,
    rotations,
    tangled_board,
)
from minesweeper.coach.explainer import Explainer
from minesweeper.coach.proofs import Rule


def check(view, mines, reason):
    total = mines if reason.rule in (Rule.MINES_LEFT, Rule.EVERYTHING) else None
    assert follows(view, reason.cell, reason.is_mine, reason.numbers, reason.known, total)


def depth(explainer, reason, asked=()):
    """How long a player can go on asking about the mines that each answer leans on."""
    assert reason.cell not in asked
    behind = [explainer.why(mine) for mine in reason.known]
    assert all(step.is_mine for step in behind)
    return 1 + max((depth(explainer, step, (*asked, reason.cell)) for step in behind), default=0)


def test_every_certain_cell_has_a_true_reason_that_ends_at_bare_numbers():
    rng, rules, deepest = Random(1), Counter(), 0
    for _ in range(150):
        view, mines = random_position(rng)
        odds = brute_force_odds(view, mines)
        explainer = Explainer(view, mines, rng.sample(sorted(odds), rng.randint(0, len(odds) // 2)))
        for cell, risk in odds.items():
            reason = explainer.why(cell)
            assert explainer.risk(cell) == risk
            assert (reason and reason.is_mine) == {0: False, 1: True}.get(risk)
            if reason:
                check(view, mines, reason)
                rules[reason.rule] += 1
                deepest = max(deepest, depth(explainer, reason))
        easiest = explainer.easiest_safe_cell()
        assert (easiest and odds[easiest.cell]) == (0 if 0 in odds.values() else None)
    assert (set(rules), deepest > 2) == (set(Rule), True)


def test_no_smaller_set_of_numbers_would_do():
    rng, sizes = Random(2), Counter()
    for _ in range(150):
        view, mines = random_position(rng)
        explainer = Explainer(view, mines)
        for reason in filter(None, map(explainer.why, cells_of(view, "."))):
            if reason.rule is Rule.NUMBERS:
                sizes[len(reason.numbers)] += 1
                for fewer in combinations(cells_of(view, "12345678"), len(reason.numbers) - 1):
                    assert not follows(view, reason.cell, reason.is_mine, fewer, reason.known)
    assert sizes[3]
    assert sizes[4]


# `o` is open, `*` a mine, and `?` the cell that the pattern proves safe. In the second picture of
# each, the pattern appears only once the known mine, `K`, has been subtracted.
PATTERNS = [
    ("1-1", ["*.?.*.",
             "oo....",
             "ooo..."]),
    ("1-1", ["*.?.*.",
             "oo....",
             "Koo...",
             "ooo..."]),
    ("1-2", ["?*.**.*",
             ".ooo..."]),
    ("1-2", ["?*.**.*",
             ".ooo...",
             ".oKo...",
             ".ooo..."]),
    ("1-2-1", ["*?*",
               "ooo"]),
    ("1-2-1", ["*?*",
               "ooo",
               "oKo",
               "ooo"]),
    ("1-2-1", ["?*.",  # around a corner
               "*oo",
               ".oo"]),
    ("1-2-2-1", ["?**.",
                 "oooo"]),
    ("1-2-2-1", ["?**.",
                 "oooo",
                 "oKoo",
                 "oooo"]),
]  # fmt: skip


@pytest.mark.parametrize(("name", "drawn"), PATTERNS)
def test_patterns_are_named_in_every_rotation(name, drawn):
    for rows in rotations(drawn):
        mines, (cell,) = cells_of(rows, "*K"), cells_of(rows, "?")
        view = picture(cells_of(rows, "o"), mines, len(rows), len(rows[0]))
        reason = Explainer(view, len(mines)).why(cell)
        check(view, len(mines), reason)
        assert (reason.pattern, set(reason.known)) == (name, cells_of(rows, "K"))


def test_a_hint_prefers_a_cell_without_a_flag_and_leans_on_a_right_one():
    assert Explainer(["1.1..1.1"], 2).easiest_safe_cell().cell == (0, 3)
    assert Explainer(["1.1..1.1"], 2, [(0, 3)]).easiest_safe_cell().cell == (0, 4)
    reason = Explainer(["1.1..1.1"], 2, [(0, 6)]).easiest_safe_cell()
    assert (reason.cell, reason.known, reason.rests_on) == ((0, 4), [(0, 6)], None)


def test_an_estimate_picks_the_cell_whose_worst_number_is_mildest():
    mines, opened = tangled_board()
    view = picture(opened, mines, 40, 40)
    explainer = Explainer(view, len(mines))
    cell = explainer.least_risky()
    assert explainer.risk(cell) is None
    assert {view[r][c] for r, c in around(cell, 40, 40)} == {".", "2"}

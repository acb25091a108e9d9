"""Every reason is read as a sceptic would read it, by plain counting on the view."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from helpers.reference import (
    around,
    brute_force_odds,
    cells_of,
    follows,
    is_coin_toss,
    picture,
    random_position,
    read_jsonl,
    rotations,
    tangled_board,
)
from minesweeper import Board, Status
from minesweeper.coach import rules
from minesweeper.coach.explainer import Explainer, Judgement
from minesweeper.coach.reasons import Chain, Sharing, SupposedCount, Trial


def check(view, total, reason):
    """Each "needs", "fills" and "clears" is true, and together they prove the claim."""
    hidden, argument = cells_of(view, "."), reason.argument
    for need in reason.needs:
        near = around(need.number, len(view), len(view[0])) & hidden if need.number else hidden
        shown = int(view[need.number[0]][need.number[1]]) if need.number else total
        assert (need.cells | need.known, need.cells & need.known) == (near, set())
        assert need.missing == shown - len(need.known)
    for need in reason.remainders:
        outer, inner = need.sources
        assert inner.cells < outer.cells
        assert need.cells == outer.cells - inner.cells
        assert need.missing == outer.missing - inner.missing
    if isinstance(argument, Sharing):
        check_sharing(argument, reason)
    elif isinstance(argument, SupposedCount):
        check_supposed_count(argument, reason)
    elif isinstance(argument, Chain):
        check_chain(argument, reason)
    else:
        total = total if reason.uses_total else None
        assert follows(view, reason.cell, reason.is_mine, reason.numbers, reason.known, total)


def check_sharing(sharing, reason):
    rest, placed = set(sharing.target.cells), 0
    for helper in sharing.helpers:
        shared = helper.cells & sharing.target.cells
        assert shared <= rest or not helper.missing  # no mine is counted twice
        counts = [
            len(shared.intersection(mines)) for mines in combinations(helper.cells, helper.missing)
        ]
        if reason.is_mine:
            assert max(counts) == helper.missing  # "allows only"
        else:
            assert min(counts) == helper.at_least(sharing.target) > 0  # "so a or b is a mine"
        rest, placed = rest - shared, placed + (max if reason.is_mine else min)(counts)
    assert reason.cell in rest
    assert rest == sharing.rest
    assert sharing.target.missing - placed == (len(rest) if reason.is_mine else 0)


def check_supposed_count(count, reason):
    places = [cell for helper in count.helpers for cell in helper.cells - {reason.cell}]
    assert len(places) == len(set(places))  # no mine is counted twice
    assert sum(helper.missing for helper in count.helpers) > count.board.missing
    assert reason.is_mine


def check_chain(chain, reason):
    mines, safe = (set(), {reason.cell}) if reason.is_mine else ({reason.cell}, set())
    for need, cells, are_mines, helper, _ in chain.steps:
        if helper:
            ways = combinations(helper.cells, helper.missing)
            assert min(len(need.cells.intersection(way)) for way in ways) == need.missing
            assert not are_mines
            assert not cells & helper.cells
        elif are_mines:
            assert len(need.cells - safe) == need.missing
        else:
            assert len(need.cells & mines) == need.missing
        assert set() < cells <= need.cells - mines - safe
        (mines if are_mines else safe).update(cells)
    if chain.steps[-1].are_mines:
        assert chain.beside == chain.broken.cells & mines
        assert len(chain.beside) > chain.broken.missing
    else:
        assert chain.beside == chain.broken.cells - safe
        assert len(chain.beside) < chain.broken.missing


def depth(explainer, reason, asked=()):
    """How long a player can go on asking about the mines that each answer leans on."""
    assert reason.cell not in asked
    behind = [explainer.why(mine) for mine in reason.known]
    assert all(step.is_mine for step in behind)
    return 1 + max((depth(explainer, step, (*asked, reason.cell)) for step in behind), default=0)


def kind_of(reason):
    return type(reason.argument).__name__, reason.uses_total, min(len(reason.numbers), 3)


def test_every_certain_cell_has_a_true_reason_that_ends_at_bare_numbers(can_count):
    rng, kinds, deepest = Random(1), Counter(), 0
    for _ in range(200 if can_count else 100):
        view, mines = random_position(rng)
        odds, explainer = brute_force_odds(view, mines), Explainer(view, mines)
        flags = rng.sample(sorted(odds), rng.randint(0, len(odds) // 2))
        for cell, risk in odds.items():
            reason = explainer.why(cell, flags)
            if can_count:
                assert (explainer.risk(cell), bool(reason)) == (risk, risk in (0, 1))
            if reason:
                assert risk == reason.is_mine
                check(view, mines, reason)
                kinds[kind_of(reason)] += 1
                deepest = max(deepest, depth(explainer, reason))
        easiest = explainer.easiest_safe_cell(flags)
        assert odds[easiest.cell] == 0 if easiest else not (can_count and 0 in odds.values())
    sharings = {
        ("Sharing", uses_total, numbers) for uses_total in (True, False) for numbers in (1, 2)
    }
    assert set(kinds) > {("Sharing", False, 1), ("Sharing", False, 3), ("Chain", False, 3)}
    assert not can_count or set(kinds) > {*sharings, ("SupposedCount", True, 2), ("Trial", True, 3)}
    assert deepest > 2


def test_a_supposed_count_or_a_remainder_answers_what_the_easier_rules_cannot():
    kinds = set()
    for question in read_jsonl("hard-questions.jsonl"):
        rows, total = question["rows"], question["total"]
        explainer = Explainer(view := [row.replace("F", ".") for row in rows], total)
        reason = explainer.why(tuple(question["cell"]), cells_of(rows, "F"))
        assert not isinstance(reason.argument, Trial)
        check(view, total, reason)
        kinds.add((type(reason.argument), reason.uses_total, bool(reason.remainders)))
        asked = {reason.cell}
        while reason.rests_on:  # a player who keeps asking why
            reason = explainer.why(reason.rests_on.cell, cells_of(rows, "F"))
            assert reason.cell not in asked
            asked.add(reason.cell)
    assert kinds == {
        (SupposedCount, True, False),
        (Sharing, False, True),
        (Sharing, True, True),
    }


def test_reasons_in_real_games_are_true(can_count):
    chains = 0
    for seed in range(6) if can_count else range(6, 9):
        board = Board.random(rows=9, cols=9, mines=20, seed=seed, start=(4, 4))
        cells = [(4, 4)]
        while cells and board.status is Status.PLAYING:
            explainer = Explainer(view := board.view(), 20)
            for reason in map(explainer.why, explainer.safe | explainer.mines):
                check(view, 20, reason)
                assert reason.known <= board.mines
                assert reason.is_mine == (reason.cell in board.mines)
                chains += isinstance(reason.argument, Chain)
            for cell in cells:
                board.reveal(*cell)
            cells = explainer.safe or [(4, 4)] * (view[4][4] == ".")
    assert chains > (8 if can_count else 3)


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
    ("1-2-2-1", ["?**.",
                 "oooo"]),
    ("1-2-2-1", ["?**.",
                 "oooo",
                 "oKoo",
                 "oooo"]),
]  # fmt: skip


def check_named(name, drawn):
    for rows in rotations(drawn):
        mines, (cell,) = cells_of(rows, "*K"), cells_of(rows, "?")
        view = picture(cells_of(rows, "o"), mines, len(rows), len(rows[0]))
        reason = Explainer(view, len(mines)).why(cell)
        check(view, len(mines), reason)
        assert (reason.pattern, set(reason.known)) == (name, cells_of(rows, "K"))


@pytest.mark.parametrize(("name", "drawn"), PATTERNS)
def test_patterns_are_named_in_every_rotation(name, drawn):
    check_named(name, drawn)


def test_a_pattern_that_is_added_to_a_table_is_found(monkeypatch):
    monkeypatch.setitem(rules.RUNS, (1, 2, 1, 2, 1), "1-2-1-2-1")
    monkeypatch.delitem(rules.RUNS, (1, 2, 1))
    check_named("1-2-1-2-1", ["*?*.*", "ooooo"])
    monkeypatch.setitem(rules.PAIRS, (1, 4), "1-4")
    check_named("1-4", ["?*.*", ".oo*", "...*"])


@pytest.mark.parametrize(
    ("seed", "start", "cell", "numbers"),
    [
        (91111, (8, 8), (9, 16), {(7, 14), (7, 15), (8, 15)}),
        (93017, (8, 8), (4, 8), {(5, 6), (5, 7), (6, 6)}),
        (95005, (8, 15), (9, 17), {(7, 15), (7, 16), (8, 16)}),
    ],
)
def test_a_chain_uses_a_number_that_is_filled_already(seed, start, cell, numbers):
    board = Board.random(rows=16, cols=30, mines=99, seed=seed, start=start)
    board.reveal(*start)
    reason = Explainer(board.view(), 99).why(cell)
    check(board.view(), 99, reason)
    assert (type(reason.argument), set(reason.numbers)) == (Chain, numbers)


@pytest.mark.parametrize(
    ("view", "total", "cell"),
    [(["1..2.", ".2...", "1.111"], 3, (0, 4)), (["..2.3.2", "112.3.."], 4, (1, 6))],
)
def test_a_mine_that_two_helpers_share_is_not_counted_twice(view, total, cell):
    check(view, total, Explainer(view, total).why(cell))


def test_every_chain_that_takes_a_pair_is_true():
    paired = 0
    # Only one position in a hundred has such a chain, so these seeds were picked out.
    for seed in [152, 211, 242, 275, 290, 315, 344, 509, 654, 687, 688, 864, 1040, 1183, 1527]:
        view, total = random_position(Random(seed), 4, 6)
        explainer = Explainer(view, total)
        for reason in map(explainer.why, explainer.safe | explainer.mines):
            if isinstance(reason.argument, Chain):
                check(view, total, reason)
                paired += any(step.helper for step in reason.argument.steps)
    assert paired > 10


def test_a_hint_prefers_a_cell_without_a_flag_and_leans_on_a_right_one():
    explainer = Explainer(["1.1..1.1"], 2)
    assert explainer.easiest_safe_cell().cell == (0, 3)
    assert explainer.easiest_safe_cell([(0, 3)]).cell == (0, 4)
    reason = explainer.easiest_safe_cell([(0, 6)])
    assert (reason.cell, reason.known, reason.rests_on) == ((0, 4), {(0, 6)}, None)


def test_a_reason_rests_on_its_hardest_known_mine():
    mixed = 0
    for seed in [10, 17, 41, 51, 59, 92, 95, 97, 103, 115]:  # each has an easy mine and a hard one
        explainer = Explainer(*random_position(Random(seed), 4, 6))
        for reason in map(explainer.why, explainer.safe):
            easy = {explainer.why(mine).is_one_number for mine in reason.known}
            if easy == {True, False}:
                mixed += 1
                assert not reason.rests_on.is_one_number
    assert mixed > 5


def test_a_coin_toss_is_what_no_number_could_ever_settle():
    rng, found = Random(5), Counter()
    for _ in range(300):
        view, mines = random_position(rng, *rng.choice([(2, 6), (3, 4), (1, 9)]))
        explainer = Explainer(view, mines)
        for cell in cells_of(view, "."):
            if explainer.risk(cell) == 0.5:
                expected = is_coin_toss(view, mines, cell)
                assert (explainer.judge(cell) is Judgement.COIN_TOSS) == expected
                found[expected] += 1
    assert min(found[True], found[False]) > 30


def test_an_estimate_picks_the_cell_whose_worst_number_is_mildest(little_work):
    mines, opened = tangled_board()
    view = picture(opened, mines, 40, 40)
    explainer = Explainer(view, len(mines))
    cell = explainer.least_risky()
    assert explainer.solution is None
    assert {view[r][c] for r, c in around(cell, 40, 40)} == {".", "2"}

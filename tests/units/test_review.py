"""A game's needless guesses, as puzzles."""

import re
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import pytest

from helpers.reference import (
    all_cells,
    around,
    brute_force_odds,
    cells_of,
    flood,
    is_coin_toss,
    picture,
)
from helpers.sitting import FOLDER, Sitting
from minesweeper.coach import in_game
from minesweeper.coach.explainer import Explainer
from minesweeper.coach.puzzles import drill_for, review_of
from minesweeper.game import Game, Move
from minesweeper.levels import Layout, Level
from minesweeper.solver.budget import Budget

ROWS, COLS = 3, 6


def careless_game(rng, *, finds_guesses=True):
    """(the layout's rows, what was typed, each needless guess as (view, flags, safe, it lost))"""
    cells = all_cells(ROWS, COLS)
    mines = set(rng.sample(cells, rng.randint(2, 4)))
    opened, flags, typed, guesses = set(), set(), [], []
    while not opened & mines and len(opened) < len(cells) - len(mines):
        view, cell = picture(opened, mines, ROWS, COLS), rng.choice(cells)
        near = around(cell, ROWS, COLS) - opened
        if cell in opened:
            is_chord = 0 < len(near & flags) == int(view[cell[0]][cell[1]])
            tried = near - flags if is_chord else set()
        elif rng.random() < (0.5 if cell in mines else 0.15):
            flags ^= {cell}
            typed.append("f{}{}".format(*cell))
            continue
        else:
            tried = {cell} - flags - (mines if rng.random() < 0.8 else set())
        if not tried:
            continue
        odds = brute_force_odds(view, len(mines)) if finds_guesses else {}
        safe = {c for c in odds if odds[c] == 0}
        if safe and not all(is_coin_toss(view, len(mines), c) for c in tried - safe):
            guesses.append((view, set(flags), safe, bool(tried & mines)))
        typed.append("{}{}".format(*cell))
        opened = flood(opened | tried, mines, ROWS, COLS)
        flags -= opened
    return (
        ["".join(".*"[(r, c) in mines] for c in range(COLS)) for r in range(ROWS)],
        typed,
        guesses,
    )


def on(rows, *typed, writable=True):
    Path("game.txt").write_text("\n".join(rows))
    return Sitting("--board", "game.txt", writable=writable).type(*typed)


def test_the_puzzles_are_exactly_the_needless_guesses_that_brute_force_finds():
    rng, merged, chords = Random(1), 0, 0
    for _ in range(60):
        rows, typed, guesses = careless_game(rng)
        puzzles = []
        for *guess, has_lost in guesses:
            if has_lost or not (puzzles and puzzles[-1][2] & guess[2]):
                puzzles.append(guess)
        merged += len(guesses) - len(puzzles)
        sitting = on(rows, *typed, writable=False)
        assert (f"(v review {len(puzzles)} puzzle" if puzzles else "(u undo") in sitting.text
        end = sitting.board
        sitting.press("v")
        for number, (view, flags, safe) in enumerate(puzzles, start=1):
            assert f"Puzzle {number} of {len(puzzles)}" in sitting.text
            assert tuple(row.replace("F", ".") for row in sitting.board) == view
            assert cells_of(sitting.board, "F") == flags
            chords += "you chorded" in sitting.text
            assert "Right: " in sitting.type("{}{}".format(*rng.choice(sorted(safe)))).text
            sitting.type("")
        assert sitting.board == end
        assert (
            f"{len(puzzles)} of {len(puzzles)} right" if puzzles else "to review"
        ) in sitting.text
    assert min(merged, chords) > 0


def test_a_move_inside_a_line_is_judged_on_the_board_just_before_it():
    sitting = on([".*..*.*"], "00 02 05 04").press("v")
    assert sitting.board == ("1.1....",)
    assert "Here you opened 05, which had a risk of" in sitting.text
    solved = sitting.type("03").text
    assert re.search(
        r"That took single numbers. To practise, start with --drill basic",
        " ".join(solved.split()),
    )


def test_the_review_agrees_with_the_verdict():
    rng, heard = Random(2), Counter()
    for _ in range(130):
        rows, typed, _ = careless_game(rng, finds_guesses=False)
        sitting = on(rows, *typed, writable=False)
        if not sitting.game.board.exploded:
            continue
        verdict = re.search("could have known|was a guess|chord|Bad luck", sitting.text)[0]
        view, last = sitting.game.view_before_loss(), sitting.game.moves[-1].cell
        has_safe_cell = 0 in brute_force_odds(view, sitting.game.level.mines).values()
        puzzles = review_of(sitting.game, lambda _: Budget()).puzzles
        has_its_puzzle = bool(puzzles) and (puzzles[-1].view, puzzles[-1].played) == (view, last)
        if verdict != "chord":  # a chord onto a true 50/50 is blamed for its flag, and is no puzzle
            assert has_its_puzzle == (has_safe_cell and verdict != "Bad luck")
        assert ("Nothing to review" in sitting.press("v").text) == (
            verdict == "Bad luck" and not puzzles
        )
        heard[verdict, has_its_puzzle] += 1
    assert len(heard) >= 5, heard


@pytest.mark.parametrize(
    ("typed", "english", "chinese"),
    [
        (["v"], "Review: no puzzle tried; 2 remain.", "复盘: 还没有答题，还剩 2 题。"),
        (["03", "v"], "1 of 1 right at the first try; 1 remains.", "1 题一次答对，还剩 1 题。"),
        (["n", "h", "v"], "0 of 1 right at the first try; 1 remains.", "1 题中有 0 题"),
    ],
)
def test_the_summary_counts_only_the_puzzles_that_were_tried(typed, english, chinese):
    Path("game.txt").write_text(".*..*.*")
    for language, words in [("en", english), ("zh", chinese)]:
        lost = Sitting("--board", "game.txt", "--lang", language).type("00 02 05 04")
        assert words in lost.press("v").type(*typed).text


def test_a_sure_mine_is_owned_up_to_though_no_cell_was_safe():
    sitting = Sitting("--level", "beginner", "--seed", "91335").type("00", "03").press("v")
    assert "No puzzle to review. You could have known that (0,3) was a mine." in sitting.text


def test_a_needless_move_that_lost_has_a_puzzle_of_its_own():
    sitting = Sitting("--level", "beginner", "--seed", "91300").type("00", "06", "15").press("v")
    assert "Here you opened 06" in sitting.text
    assert "Here you opened 15" in sitting.type("n").text


def test_a_50_50_is_no_mistake():
    layout = Layout(frozenset(cells_of(["*.*......", "..*....*."], "*")))
    start = [Move(cell) for cell in [(0, 1), (1, 1), (1, 3), (0, 4)]]
    for last, is_puzzle in [((0, 0), False), ((0, 2), True)]:  # a 50/50, and a known mine
        game = Game(Level(2, 9, 4), 0, layout, [*start, Move(last)])
        puzzles = review_of(game, lambda move: Budget(10**6 if move == 4 else 0)).puzzles
        assert [puzzle.played for puzzle in puzzles] == [last] * is_puzzle


@pytest.mark.parametrize(("key", "note"), [("u", "Took back 04"), ("r", "The same board again")])
def test_a_review_stores_nothing_and_leaves_undo_and_retry_working(key, note):
    Sitting().begin().win()
    Sitting().begin()
    sitting = on([".*..*.*"], "00 02 05 04")
    before = {path: path.read_bytes() for path in Path(FOLDER).iterdir()}
    assert (
        "0 of 1 right" in sitting.press("复盘").type("t", "h", "f01", "u", "01", "03", "", "n").text
    )
    assert "You lose" in sitting.press("v").type("v").text  # `v` leaves early
    Sitting("--drill").type("h", "f00", "n")
    assert {path: path.read_bytes() for path in Path(FOLDER).iterdir()} == before
    assert note in sitting.press(key).text


def test_a_resumed_game_is_reviewed_whole_after_a_win():
    on([".*..*.*"], "00 02 05")
    sitting = Sitting("--resume").type("03")
    assert re.search("(?s)You win.*v review 1 puzzle,", sitting.text)
    assert sitting.press("v").board == ("1.1....",)


def test_a_count_that_would_take_long_is_left_for_v(monkeypatch):
    monkeypatch.setattr(in_game, "QUICK_REVIEW_LIMIT", 0)
    sitting = on([".*..*.*"], "00 02 05 04")
    assert "(v review, u undo" in sitting.text
    assert "Puzzle 1 of 2" in sitting.press("v").text


def test_a_slow_review_shows_its_progress():
    Path("game.txt").write_text(".*..*.*")
    sitting = Sitting("--board", "game.txt", clock=count(step=0.3).__next__)
    _, first_sign = sitting.type("00 02 05 04").press("v").progress[0]
    assert first_sign == "Reviewing move 1 of 4..."


def test_v_during_a_game_says_when_it_works():
    assert "once it is over" in Sitting().type("v").text


@pytest.mark.parametrize(
    ("view", "total", "cell", "drill"),
    [
        ([".1.100"], 1, (0, 0), "basic"),
        (["111", "..."], 1, (1, 0), "1-1"),
        ([".2.", ".2.", "..."], 2, (2, 2), "1-1"),
        ([".2..", "...2", ".4.."], 4, (0, 0), "1-2"),
        (["1.2.", ".2.1"], 2, (0, 3), "1-2"),  # one number, but the mine behind it takes a pair
        (["...", "121"], 2, (0, 1), "1-2-1"),
        (["...", "1.."], 1, (0, 2), "count"),
        (["...", ".21", ".10"], 2, (0, 0), "hard"),
    ],
)
def test_a_solved_puzzle_names_the_drill_that_teaches_it(view, total, cell, drill):
    assert drill_for(Explainer(view, total).why(cell)) == drill


def test_a_pattern_is_named_once():
    solved = on(["*.*.", "...."], "10 11 12 13 00").press("v")
    while "Puzzle" in solved.text:
        cell = solved.type("h").text.split("Hint: ")[1][:2]
        assert solved.type(cell).text.count("pattern") <= 1
        solved.type("")


def test_the_review_says_what_it_is_and_how_to_go_back():
    sitting = on([".*..*.*"], "00 02 05 04").press("v")
    for typed in ("", "h", "03"):
        assert "Review of your game (v goes back)" in sitting.type(typed).text


def test_moves_that_were_too_tangled_are_owned_up_to(can_count):
    sitting = on([".*..*.*"], "00 02 05 04").press("v")
    if can_count:
        sitting.type("v")
    assert ("Too tangled to judge: 4 moves" in sitting.text) != can_count
    assert "Nothing to review" not in sitting.text

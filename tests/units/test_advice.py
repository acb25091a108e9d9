"""Tips, hints, questions and verdicts, as the player reads them."""

import re
from pathlib import Path

import pytest

from helpers.reference import tangled_board
from helpers.sitting import Sitting
from minesweeper.solver import best_move


def on(rows, *typed):
    Path("game.txt").write_text("\n".join(rows))
    return Sitting("--board", "game.txt", writable=False).type(*typed)


def said(sitting):
    return (
        sitting.session.notes[0].say("en")
        if not sitting.session.advised_cell and hasattr(sitting.session.notes[0], "say")
        else next(w.say("en") for w in sitting.session.notes[0].wordings)
    )


@pytest.mark.parametrize(
    ("rows", "typed", "words"),
    [
        (
            [".*..*."],
            "00 02|h",
            "Hint: 03 is safe: the 1 at (0,2) already touches its mine, (0,1). h01 says why.",
        ),
        (
            [".*..*."],
            "00 02 f01|h 0,3",
            "Cell 03 is safe: the 1 at (0,2) already touches its mine, (0,1).",
        ),
        (
            [".*..*."],
            "00 02 f03|h",
            "Hint: 03 is safe: the 1 at (0,2) already touches its mine, (0,1). "
            "Take your flag off it first. h01 says why.",
        ),
        (
            [".*..*."],
            "00 02|h01",
            "Cell 01 is a mine: it is the only hidden cell that the 1 at (0,0) touches.",
        ),
        (
            [".*..*."],
            "00 02|t",
            "Tip: look at the 1 at (0,0). "
            "Count its hidden neighbours, and then look at the 1 at (0,2).",
        ),
        (
            ["....", "*..*"],
            "00 01|t",
            "Tip: look at the 1 at (0,0) and the 1 at (0,1). It is the 1-1 pattern.",
        ),
        (
            ["....", "*..*"],
            "00 01|h",
            "Hint: 02 is safe: the 1 at (0,0) must share 1 mine with the 1 at (0,1), "
            "which then has enough (1-1 pattern).",
        ),
        (
            [".*.**.*", "......."],
            "11 12 13|h00",
            "Cell 00 is safe: the 2 at (1,2) must share 1 mine with the 1 at (1,1), "
            "which then has enough (1-2 pattern). The 2 has room for only 1 elsewhere.",
        ),
        (
            ["*.*", "..."],
            "10 11 12|h",
            "Hint: 01 is safe: (1,0), (1,1) and (1,2) form the 1-2-1 pattern, "
            "where mines fit only facing the 1s.",
        ),
        (
            ["*...", "...."],
            "11|h",
            "Hint: 03 is safe: counting the mines left, the last one must touch the 1 at (1,1).",
        ),
        (["*.", ".."], "11|t", "Tip: no number proves a safe cell, so it is time to guess."),
        (
            ["*....*"],
            "01|h00",
            "Cell 00 has a risk of 50%. The least on offer is 33.3%, at (0,3).",
        ),
        (["*....*"], "01|h01", "Cell 01 is already open. Ask about a hidden one."),
        (
            [".*.*"],
            "00|01",
            "You could have known that (0,1) was a mine: "
            "it was the only hidden cell beside the 1 at (0,0).",
        ),
        (
            [".*..*."],
            "00 02 04",
            "(0,4) was a guess, while (0,3) was safe: "
            "the 1 at (0,2) already touched its mine, (0,1).",
        ),
        (
            ["*..", "...", "..."],
            "11 f01 11",
            "That chord trusted the flag at (0,1), which was wrong. The mine was at (0,0).",
        ),
        (
            ["*.", ".."],
            "11 00",
            "Bad luck: nothing was safe, and (0,0) was a fair guess, with a risk of 33.3%.",
        ),
    ],
)
def test_in_words(rows, typed, words):
    sitting = on(rows, *typed.split("|"))
    assert said(sitting) == words


def test_a_riskier_guess_is_compared_with_the_best():
    verdict = said(on(["*....*......."], "0001 0000"))
    assert re.search(r"\(0,0\) had a risk of 50%.* only 10%", verdict)


def test_a_first_move_that_loses_on_classic_names_a_gentler_level():
    assert "--level beginner" in Sitting().lose().text
    assert "beginner" not in Sitting().begin().lose().text


@pytest.mark.parametrize("wish", ["t", "h", "h{}"])
def test_all_advice_costs_the_ranking(wish):
    sitting = Sitting().begin()
    assert "not counted" in sitting.type(wish.format(sitting.hidden(True)[0])).win().text


def test_before_the_first_move():
    assert "risk of 12.3%" in said(Sitting().type("h"))
    assert said(Sitting("--level", "expert").type("h")).startswith("Hint: 0815 is safe")
    assert said(Sitting("--level", "expert").type("f0815", "h")).startswith("Hint: 0000 is safe")
    assert said(Sitting("--no-guess").type("07", "r", "h")).startswith("Hint: 07 is safe")
    assert "guess" not in said(Sitting("--no-guess").type("07", "r", "t"))


@pytest.mark.parametrize("seed", "12345")
def test_a_hint_names_only_a_start_that_the_game_accepts(seed):
    sitting = Sitting("--size", "1x100", "--no-guess", "--seed", seed).type("h")
    assert sitting.type(said(sitting).split()[1]).game.moves


@pytest.mark.parametrize("wish", ["t", "h", "h04", "h00"])
def test_two_layouts_with_one_view_get_the_same_words(wish):
    layouts = [["*....", "....*"], [".*..*", "....."], ["...*.", "*...."]]
    assert len({on(rows, "11 f00", wish).text for rows in layouts}) == 1


def test_past_the_bound_the_game_claims_only_what_it_knows():
    mines, opened = tangled_board()
    rows = ["".join(".*"[(r, c) in mines] for c in range(40)) for r in range(40)]
    sitting = on(rows, " ".join(f"{r},{c}" for r, c in opened))
    assert re.match(r"Hint: \d{4} looks least risky, by estimate only", said(sitting.type("h")))
    assert "too many arrangements" in said(sitting.lose())


def test_a_guess_says_why_it_is_best_and_its_verdict_never_scolds():
    heard = set()
    for seed in range(40):
        sitting = Sitting("--size", "7x7", "--mines", "13", "--seed", str(seed), writable=False)
        while not sitting.session.is_over:
            words, cell = said(sitting.type("h")), sitting.session.advised_cell
            if "best guess" in words:
                assert cell == best_move(sitting.game.board.view(), 13).cell
                heard |= set(re.findall("50/50|wins less often|less help|Best play wins", words))
            sitting.type("{},{}".format(*cell))
        assert re.match("This win|Bad luck: .* a fair guess", said(sitting))
    assert len(heard) == 4

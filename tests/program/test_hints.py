import re
import subprocess
import sys
from pathlib import Path

import pytest

from helpers.playing import ON_BOARD, board_in, screens
from helpers.reference import tangled_board


def last_screen(rows, typed, *options):
    Path("game.txt").write_text("\n".join(rows))
    return screens("--board", "game.txt", *options, typed=typed)[-1]


def hint_line(rows, typed, *options):
    return re.search("(?m)^(Hint|提示): .*", last_screen(rows, typed + "\nh\n", *options))[0]


@pytest.mark.parametrize(
    ("rows", "typed", "words"),
    [
        (
            [".*..*."],
            "00 02",
            "03 is safe: the 1 at 02 already has its mine, 01; "
            "01 is a mine, as the 1 at 00 touches no other hidden cell.",
        ),
        (
            ["....", "*..*"],
            "00 01",
            "02 is safe: every hidden cell around the 1 at 00 also touches the 1 at 01, "
            "so 01 gets all its mines from those cells.",
        ),
        (
            ["*...", "...."],
            "11",
            "03 is safe: the mine total, 1, is used up (1 beside the 1 at 11).",
        ),
        (
            ["*.", ".."],
            "11",
            "00 is the best guess, with a risk of 33.3% (1/3); no cell is certainly safe.",
        ),
    ],
)
def test_hints_in_words(rows, typed, words):
    assert hint_line(rows, typed) == "Hint: " + words
    assert hint_line(rows, typed, "--lang", "zh").startswith(f"提示: {words[:2]} ")


def test_flags_are_not_trusted_and_a_wrong_one_is_named():
    plain = hint_line([".*..*."], "00 02")
    assert hint_line([".*..*."], "00 02 f05") == plain
    assert hint_line([".*..*."], "00 02 f03") == plain + " Your flag there is wrong."


def test_two_layouts_with_one_view_give_one_hint():
    layouts = [["*....", "....*"], [".*..*", "....."], ["...*.", "*...."]]
    assert len({hint_line(rows, "11") for rows in layouts}) == 1


def test_before_the_first_move():
    assert "risk of 12.3% (10/81)" in screens(typed="h\n")[-1]
    assert "Hint: 0815 is safe" in screens("--level", "expert", typed="h\n")[-1]
    assert "Hint: 07 is safe" in screens("--no-guess", typed="07\nr\nh\n")[-1]


def test_a_hint_changes_nothing():
    _, before, after = screens(*ON_BOARD, typed="00\nh\n")
    assert board_in(before) == board_in(after)


def test_the_verdict_names_a_safe_cell_or_the_risks():
    assert "\n03 was provably safe: the 1 at 02" in last_screen([".*..*."], "00 02 04\n")
    assert "\n03 was provably safe" in last_screen([".*..*."], "00 02 f03 02\n")  # a chord
    forced = last_screen(["*....*"], "01 00\n")
    assert "forced guess: you took a risk of 50.0% (1/2)" in forced
    assert "least on offer was 33.3% (1/3)" in forced


def test_past_the_bound_the_game_claims_only_what_it_knows():
    mines, opened = tangled_board()
    rows = ["".join(".*"[(r, c) in mines] for c in range(40)) for r in range(40)]
    Path("game.txt").write_text("\n".join(rows))
    typed = " ".join(f"{r},{c}" for r, c in opened) + "\nh\n{},{}\n".format(*min(mines))
    *_, hinted, lost = screens("--board", "game.txt", typed=typed)
    assert re.search(r"Hint: \d{4} looks least risky, by estimate only", hinted)
    assert "too many arrangements" in lost
    assert "forced" not in hinted + lost


def test_a_hint_highlights_its_cells(start):
    Path("game.txt").write_text(".*..*.")
    player = start("--board", "game.txt").sees("Type two").send("00 02\rh\r").sees("Hint:")
    backgrounds = [player.screen.buffer[2][3 + 2 * col].bg for col in range(5)]
    assert backgrounds == ["brightblack", "bfightmagenta", "cyan", "green", "default"]


def test_the_plain_game_starts_without_the_solver():
    command = [sys.executable, "-X", "importtime", "-m", "minesweeper"]
    imports = subprocess.run(command, input="f34\n", capture_output=True, encoding="utf-8").stderr
    assert "minesweeper.board" in imports
    assert "solver" not in imports

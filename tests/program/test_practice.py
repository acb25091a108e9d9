"""Puzzles through the real program: piped, typed, and with the cursor."""

import re
from pathlib import Path

import pytest

from helpers.playing import board_in, run, screens

GAME = ("--board", "game.txt")


@pytest.fixture(autouse=True)
def game_file(plain_environment):
    Path("game.txt").write_text(".*..*.*")


@pytest.mark.parametrize(
    ("language", "starts"),
    [
        ("en", ["Puzzle 1 of 1", "Not yet: 01 ", "Right: 03 ", "You lose"]),
        ("zh", ["第 1 题", "再想想: 01 ", "对: 03 ", "失败"]),
    ],
)
def test_a_piped_review(language, starts):
    _, _, *shown = screens(*GAME, "--lang", language, typed="00 02 05 04\nv\n01\n03\n\n")
    assert [f"\n{start}" in screen for start, screen in zip(starts, shown, strict=True)] == [
        True
    ] * 4
    assert {board_in(screen) for screen in shown[:3]} == {("1.1....",)}


@pytest.mark.parametrize("ending", ["q\n", ""])
def test_a_piped_drill_ends_with_its_score(ending):
    drill = ("--drill", "1-2", "--seed", "1")
    cell = re.search(r"Hint: (\d\d) is safe", run(*drill, typed="h\n").stdout)[1]
    result = run(*drill, typed=f"{cell}\n\nn\n{ending}")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (
        0,
        "Right at once: 1-2 1/2",
    )
    assert "\nPuzzle 3   Mines left: " in result.stdout
    assert not Path("state").exists()


def test_a_typed_review(start):
    player = start(*GAME).sees("Type two").send("00 02 05 04\r").sees("v review 1 puzzle")
    player.send("v").sees("Puzzle 1 of 1").send("03\r").sees("Right: 03")
    assert player.board == ("1a1....",)
    assert "Took back" in player.send("\r").sees("1 of 1 right").send("u").sees("Mines left").text


def test_a_review_with_the_cursor(start):
    player = start(*GAME, "--cursor").sees("q quit").send("aaa dd ddd a ").sees("You lose")
    player.send("v").sees("Puzzle 1 of 1").send(" ").sees("Not yet: 05").send("aa ").sees(
        "Right: 03"
    )
    assert "You lose" in player.send("\r").sees("0 of 1 right").text


def test_a_drill_with_the_cursor(start):
    player = start("--drill", "--cursor").sees("Lesson 1").send("i").sees("Hint:")
    player.send(" ").sees("Right:").send(" ").sees("Puzzle 2").send("1").sees("not in a puzzle")
    assert player.send("q").exit_status() == 0
    assert "Right at once: basic 0/1" in player.text


def test_the_help_leads_to_the_course():
    assert "--drill" in screens(typed="?\n")[1]
    assert "New to Minesweeper? --drill" in run("--help").stdout


def test_a_position_piped_and_with_the_cursor(start):
    Path("position.txt").write_text("01??\n01??\n01??\n")
    position = ("--position", "position.txt", "--mines", "2")
    for screen, begins in zip(
        screens(*position, typed="t\nh\nh12\n")[1:], ["Tip: ", "Hint: 02 ", "Cell 12 "], strict=True
    ):
        assert f"\n{begins}" in screen
    player = start(*position, "--cursor").sees("2 cells safe").send("e").sees("Cell 12 is a mine")
    assert player.send("w ").sees("Right: 02").send("q").exit_status() == 0
    assert run(*position[:2]).returncode == 2

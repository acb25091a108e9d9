"""Puzzles through the real program: piped, typed, and with the cursor."""

import re
from pathlib import Path

import pytest

from helpers.playing import board_in, run, screens
from helpers.sitting import Sitting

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
    player.send(" ").sees("Right:").send(" ").sees("Puzzle 2").send("1").sees(
        "not work in this puzzle"
    )
    assert player.send("q").exit_status() == 0
    assert "basic 0/1\nTo go on with the course: minesweeper --drill 1" in player.text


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


def test_esc_leaves_the_review_and_does_not_start_one(start):
    player = start(*GAME, "--cursor").sees("q quit").send("aaa dd ddd a ").sees("You lose")
    player.send("v").sees("v or Esc goes back").send("\x1b").sees("0 of 1 right")
    assert "Took back" in player.send("\x1b\x1bxu").sees("Mines left").text


@pytest.mark.parametrize("options", [[], ["--cursor"]])
def test_a_drill_leads_to_a_game_that_can_be_resumed(start, options):
    enter = "" if options else "\r"
    player = start("--drill", "2", *options).sees("Lesson 2").send("g" + enter).sees("a real game")
    player.send("f" if options else "f44\r").sees("Mines left: 9")
    assert (player.send("q" + enter).exit_status(), "--drill 2" in player.text) == (0, True)
    resumed = start("--resume").sees("Resumed your beginner no-guess game")
    assert ("Space open" in resumed.text) == bool(options)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("kind", ["drill", "review", "position"])
def test_a_puzzles_help_lists_just_the_keys_that_work(kind, language):
    Path("position.txt").write_text("01??\n01??\n01??\nMines: 2")
    options = {"drill": ["--drill"], "review": GAME, "position": ["--position", "position.txt"]}

    def puzzle():
        sitting = Sitting(*options[kind], "--lang", language, writable=False)
        return sitting.type("00 02 05 04").press("v") if kind == "review" else sitting

    page = puzzle().type("?").text
    assert (len(page.splitlines()) <= 24, "--drill" in page) == (True, False)
    for key in "urnvg":
        is_refused = re.search("not work in this puzzle|不能用这个命令", puzzle().type(key).text)
        assert bool(re.search(rf"(?<![a-zA-Z]){key} ", page)) != bool(is_refused), key


PASTE = ("--position", "-")
USUAL, LATER = "01??\n01??\n01??\n", "011?\n01??\n01??\n"


def test_a_paste_through_a_pipe_and_then_others():
    typed = f"\n{USUAL}\nh\nr\n01?\n0\n\nr\n\nr\n{LATER}\n22\n".replace("\n", "\r\n")
    first, hint, bad, empty, later, right = screens(*PASTE, "--mines", "2", typed=typed)
    assert {board_in(screen) for screen in (first, hint, bad, empty)} == {("01..",) * 3}
    assert "Also safe: (2,2)." in hint
    assert ("line 2: this row has 1" in bad, "no board" in empty) == (True, True)
    assert (board_in(later)[0], "Right: 22" in right) == ("011.", True)


def test_a_paste_may_end_with_the_input():
    assert "2 mines" in screens(*PASTE, typed=USUAL + "Mines: 2")[0]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        pytest.param("?\n" * 101, "at most 100", id="tall"),
        pytest.param(("?" * 99 + "\n") * 30_000, "at most 1 MB", id="endless"),
        pytest.param("?" * 5_000, "over 4096", id="wide"),
        (b"01?\xff\n01??", "UTF-8"),
        ("", "no board"),
    ],
)
def test_a_paste_has_a_files_limits(typed, cause):
    result = run(*PASTE, "--mines", "2", typed=typed)
    assert (result.returncode, result.stdout, cause in result.stderr) == (2, "", True)


def test_a_paste_at_a_terminal_keeps_its_tabs(start):
    player = start(*PASTE).sees("Paste the whole board").send("\t1\t?\t?\r" * 3 + "Mines: 2\r")
    assert player.sees("Mines: 2").words.count("1 ? ?") == 3
    assert player.send("\r").sees("r new paste").board == ("01..",) * 3
    player.send(f"r\r{LATER}Mines: 2\r\rh\r".replace("\n", "\r")).sees("Hint:")
    assert player.board[0].startswith("011")
    assert (player.send("q\r").exit_status(), player.modes) == (0, player.modes_at_start)


def test_a_paste_and_then_the_cursor(start):
    player = start(*PASTE, "--mines", "2", "--cursor").sees("Paste the whole board")
    player.send(USUAL.replace("\n", "\r") + "\r").sees("Arrows move").send("i").sees("Also safe: b")
    assert "not work" in player.send("r").sees("lists what does").text

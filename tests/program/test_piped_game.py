"""Whole games through the real program, as a bot would play them."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from helpers.playing import COMMAND, ON_BOARD, UNOPENED, board_in, screens
from helpers.reference import cells_of, read_jsonl
from helpers.sitting import Sitting
from minesweeper import Board


def test_the_plain_run_looks_like_the_original():
    (screen,) = screens("--lang", "zh")
    lines = screen.splitlines()
    assert lines[:12] == [
        " y 0 1 2 3 4 5 6 7 8",
        "x +-----------------+",
        *(f"{row} |. . . . . . . . .|" for row in range(9)),
        "  +-----------------+",
    ]
    assert lines[-1] == "请输入两位数字,第一位为x轴,第二位为y轴"


def test_the_first_screen_tells_a_newcomer_what_to_type():
    (screen,) = screens()
    assert "34 opens row 3, column 4" in screen
    assert "? for help, q to quit" in screen


@pytest.mark.parametrize("game", read_jsonl("original-games.jsonl"))
def test_games_recorded_on_the_original_play_the_same(game):
    Path("game.txt").write_text("\n".join(game["solution"]))
    sitting = Sitting("--board", "game.txt", "--lang", "zh", writable=False, piped=True)
    *during, last = (sitting.type(move["type"]).text for move in game["moves"])
    assert [list(board_in(screen)) for screen in during] == [m["view"] for m in game["moves"][:-1]]
    assert list(board_in(last)) == game["solution"]
    assert {"won": "成功", "lost": "失败"}[game["result"]] in last


def test_win_restart_lose_restart():
    *_, won, second, lost, third = screens(*ON_BOARD, typed="00\n88\n00\n77\n\n")
    assert "You win   3BV: 2\n" in won
    assert "You lose" in lost
    assert board_in(second) == board_in(third) == UNOPENED


def test_a_bad_line_plays_nothing():
    _, refused = screens(*ON_BOARD, typed="34 zz 56\n")
    assert board_in(refused) == UNOPENED
    assert '"zz"' in refused


def test_the_rest_of_a_losing_line_never_reaches_the_next_game():
    _, lost, fresh = screens(*ON_BOARD, typed="77 00 f11\n\n")
    assert "You lose" in lost
    assert board_in(fresh) == UNOPENED


def test_a_move_that_did_nothing_is_reported_among_several():
    *_, last = screens(*ON_BOARD, typed="f77 77 66\n")
    assert "77 has a flag; take it off first. Opened 66" in last


def test_the_end_screen_marks_wrong_flags():
    _, flagged, lost = screens(*ON_BOARD, typed="f 00 76\n77\n")
    assert cells_of(board_in(flagged), "F") == {(0, 0), (7, 6)}
    assert "Mines left: 3" in flagged
    assert cells_of(board_in(lost), "X") == {(0, 0)}
    assert len(cells_of(board_in(lost), "#")) == 5


def test_undo_retry_and_quit_at_the_pause():
    _, opened, _, undone, _, retried, _ = screens(*ON_BOARD, typed="00\n77\nu\n77\nr\n77\nq\n00\n")
    assert board_in(undone) == board_in(opened) != UNOPENED
    assert board_in(retried) == UNOPENED


def test_retry_keeps_the_board_and_new_changes_it():
    shown = screens("--level", "expert", "--seed", "5", typed="8,8\nr\n8,8\nn\n8,8\nu\nu\n")
    assert board_in(shown[1]) == board_in(shown[3]) != board_in(shown[5])
    assert "safe start is 0808" in shown[2]
    assert "no move to undo" in shown[7]


def test_a_seed_gives_the_apis_board_and_the_same_sitting_every_time():
    board = Board.random(seed=1)
    typed = "{}{}\n\n34\n".format(*min(board.mines))
    shown = screens("--seed", "1", typed=typed)
    assert board_in(shown[1]) == board.view(show_all=True)
    assert shown == screens("--seed", "1", typed=typed)


@pytest.mark.parametrize(
    "options", [[], ["--level", "beginner"], ["--no-guess"], ["--size", "9x9", "--mines", "30"]]
)
def test_the_end_screen_says_how_to_replay(options):
    every_cell = " ".join(f"{r}{c}" for r in range(9) for c in range(9))
    *_, end = screens(*options, typed=f"n\n44 {every_cell}\n")
    replay = re.search(r"Replay: (.*?)(?:  then open (\d+))?\n", end)
    assert replay[2] == ("44" if options else None)
    *_, again = screens(*shlex.split(replay[1]), typed=f"{replay[2] or ''} {every_cell}\n")
    assert board_in(again) == board_in(end)


@pytest.mark.parametrize(("rows", "cols"), [(3, 12), (12, 3)])
def test_oblong_boards_keep_rows_and_columns_apart(rows, cols):
    lines = ["." * cols] * (rows - 1) + ["." * (cols - 1) + "*"]
    Path("oblong.txt").write_text("\n".join(lines))
    typed = f"{rows - 2},{cols - 1}\n{cols - 1},{rows - 1}\n"
    _, opened, refused = screens("--board", "oblong.txt", typed=typed)
    assert [len(row) for row in board_in(opened)] == [cols] * rows
    assert cells_of(board_in(opened), "1") == {(rows - 2, cols - 1)}
    assert "off the board" in refused


def test_the_largest_flood():
    _, end = screens("--size", "100x100", "--mines", "1", "--seed", "1", typed="5050\n")
    assert "You win" in end
    assert len(board_in(end)) == 100


def test_the_densest_board_starts_safely():
    _, end = screens("--size", "9x9", "--mines", "80", typed="00\n")
    assert "You win" in end


def test_each_screen_is_flushed_for_a_bot():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *ON_BOARD], **pipes) as game:
        for line, ending in [(b"", b"Type two"), (b"00\n", b"Type two"), (b"88\n", b"Enter")]:
            game.stdin.write(line)
            game.stdin.flush()
            assert any(line.startswith(ending) for line in game.stdout)


# The game, but with a review that always takes long enough to report on its progress.
ALWAYS_SLOW = [
    sys.executable,
    "-c",
    "from minesweeper import cli, sessions; sessions.playing.PROGRESS_EVERY = -1; cli.main()",
]


def test_a_slow_review_shows_its_progress_on_a_terminal(start):
    player = start(*ON_BOARD, command=ALWAYS_SLOW).sees("Type two").send("00 77\r")
    player.sees("Any key").send("v").until(lambda: b"Reviewing move 1 of 2" in player.output)


def test_a_slow_review_prints_no_progress_into_a_pipe():
    quick, slow = (
        subprocess.run([*command, *ON_BOARD], input=b"00 77\nv\n", capture_output=True, timeout=60)
        for command in (COMMAND, ALWAYS_SLOW)
    )
    assert b"No puzzle to review" in quick.stdout
    assert slow.stdout == quick.stdout

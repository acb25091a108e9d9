"""The saved game and the best times."""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from helpers.playing import ON_BOARD, UNOPENED, board_in, run, screens
from helpers.reference import DATA, all_cells, cells_of
from minesweeper.records.formats import game_from_json, game_to_json, scores_from_json

PROMPT = "Type two digits"
ONE_MOVE_WINS = ("--size", "2x2", "--mines", "3")
GAME, SCORES = Path("state/minesweeper/game.json"), Path("state/minesweeper/scores.json")


@pytest.fixture
def version_1():
    shutil.copytree(DATA / "state-v1", GAME.parent)


def stored(path):
    return json.loads(path.read_text())


def test_version_1_files_open_whole(version_1):
    resumed, undone = screens("--resume", typed="u\n")
    assert board_in(resumed) == (
        "F10001...",
        ".10013...",
        ".2001....",
        ".1001221.",
        ".2000001.",
        ".2100001.",
        "..100012.",
        "1110001..",
        "0000001..",
    )
    assert "Took back" in undone
    assert {"version": 1, **json.loads(json.dumps(game_to_json(game_from_json(stored(GAME)))))} == (
        stored(GAME)
    )
    assert [line.split() for line in run("--scores").stdout.splitlines()[1:]] == [
        ["classic", "2", "41.5"],
        ["expert", "no-guess", "1", "312.0"],
        ["20x10/30", "5", "77.7"],
    ]


@pytest.mark.parametrize("front_end", [(), ("--cursor",)])
def test_after_sigkill_resume_restores_board_flags_clock_and_undo(start, front_end):
    player = start("--level", "expert").sees("Row,column").send("0815\r").sees("Opened")
    opened = player.board
    time.sleep(1)
    flagged = player.send("f{},{}\r".format(*min(cells_of(opened, ".")))).sees("Flagged").board
    player.process.kill()
    player = start("--resume", *front_end).sees("Resumed")
    assert player.board == flagged != opened
    assert re.search("Mines left: 98   Time: [1-9]", player.text)
    assert player.send("u\r"[: 2 - len(front_end)]).sees("Took back f").board == opened


def test_a_plain_start_is_new_and_only_a_move_replaces_the_saved_game(start, version_1):
    before = GAME.read_text()
    player = start().sees("--resume")
    assert player.board == UNOPENED
    assert player.send("h\rr\rn\rq\r").exit_status() == 0
    assert GAME.read_text() == before
    start().sees("--resume").send("f34\r").sees("Flagged")
    assert stored(GAME)["moves"] == [["flag", 3, 4]]


def test_quitting_keeps_the_time_since_the_last_move(start):
    player = start().sees(PROMPT).send("f34\r").sees("Flagged")
    at_the_move = stored(GAME)["seconds"]
    assert player.send("\x03").exit_status() == 130
    assert stored(GAME)["seconds"] > at_the_move


def test_a_finished_game_is_forgotten_until_its_loss_is_undone(start):
    player = start(*ON_BOARD).sees(PROMPT).send("00\r77\r").sees("You lose")
    assert "no game to resume" in screens("--resume")[0]
    player.send("u").sees("Took back")
    Path("board.txt").unlink()  # the layout itself was saved
    *_, won, _, lost = screens("--resume", typed="88\n\n77\n")
    assert ("You win" in won, "You lose" in lost) == (True, True)


def test_a_piped_game_writes_nothing():
    assert "You win" in screens(*ONE_MOVE_WINS, typed="f11\n00\n")[-1]
    assert run("--scores").stdout == "No games won yet.\n"
    assert not Path("state").exists()


def test_wins_are_counted_and_only_a_better_time_is_announced(start):
    player = start(*ONE_MOVE_WINS).sees(PROMPT).send("00\r").sees("New best time for 2x2/3")
    player.send("x").sees(PROMPT).send("f11\r").sees("Flagged").send("00\r").sees("You win")
    assert "New best" not in player.text
    start(*ONE_MOVE_WINS, "--no-guess", "--cursor").sees("q quit").send(" ").sees("New best")
    assert {key: score["wins"] for key, score in stored(SCORES)["levels"].items()} == {
        "2x2/3": 2,
        "2x2/3 no-guess": 1,
    }


@pytest.mark.parametrize(
    ("options", "typed", "counts"),
    [
        ((), "", True),
        ((), "h\r", False),
        ((), "f00\ru\r", False),
        ((), "r\r", False),
        (("--seed", "1"), "", False),
        (ON_BOARD, "", False),
    ],
)
def test_help_of_any_kind_sets_no_record_even_after_a_resume(start, options, typed, counts):
    assert start(*options).sees(PROMPT).send(f"f11 f11\r{typed}q\r").exit_status() == 0
    safe = set(all_cells(9, 9)) - set(map(tuple, stored(GAME)["layout"]))
    player = start("--resume").sees(PROMPT).send(" ".join(f"{r}{c}" for r, c in safe) + "\r")
    assert ("New best time for classic" in player.sees("You win").text) == counts
    assert SCORES.exists() == counts


DAMAGE = {
    "empty": b"",
    "truncated": b'{"version": 1, "level": {"ro',
    "a list": b"[1]",
    "wrong types": b'{"version": 1, "level": 3, "levels": {"x": {"wins": true, "best": NaN}}}',
    "no version": b'{"version": "1"}',
    "nested": b"[" * 200_000,
    "binary": b"\xff\xfe\xfd\0",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_and_kept_aside(start, damage):
    GAME.parent.mkdir(parents=True)
    Path(f"{GAME}.damaged-1").write_text("an earlier one")
    GAME.write_bytes(DAMAGE[damage])
    SCORES.write_bytes(DAMAGE[damage])
    player = start("--resume", size=(250, 24)).sees("game.json is damaged")
    assert "kept as game.json.damaged-2" in player.text
    assert "scores.json is damaged" in run("--scores").stderr
    assert Path(f"{GAME}.damaged-2").read_bytes() == DAMAGE[damage]
    assert Path(f"{SCORES}.damaged-1").read_bytes() == DAMAGE[damage]
    player.send("f00\r").sees("Flagged")
    assert stored(GAME)["moves"] == [["flag", 0, 0]]


@pytest.mark.parametrize(("path", "parse"), [(GAME, game_from_json), (SCORES, scores_from_json)])
def test_any_wrong_value_anywhere_is_refused_or_harmless(version_1, path, parse):
    rng, refused = Random(1), 0
    values = [None, True, -1, 0, 10**400, 1.5, float("nan"), "", "open", [], [[]], [1, 2], {}]
    for _ in range(600):
        data = place = stored(path)
        while True:
            key = rng.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not isinstance(place[key], dict | list) or rng.random() < 0.3:
                break
            place = place[key]
        place[key] = rng.choice(values)
        try:
            parse(data)
        except ValueError:
            refused += 1
    assert refused > 200


def test_files_from_a_newer_version_are_left_untouched(start):
    GAME.parent.mkdir(parents=True)
    for path in (GAME, SCORES):
        path.write_text('{"version": 2}')
    player = start(*ONE_MOVE_WINS, size=(250, 24)).sees("game.json is from a newer version")
    assert "newer" not in player.send("f11\r").sees("Flagged").text
    player.send("00\r").sees("scores.json is from a newer version")
    assert player.send("q").exit_status() == 0
    assert GAME.read_text() == SCORES.read_text() == '{"version": 2}'


@pytest.mark.parametrize("trouble", ["no folder", "full disk"])
def test_trouble_saving_gives_one_notice_and_play_goes_on(start, version_1, trouble):
    before = SCORES.read_text(), GAME.read_text()
    if trouble == "no folder":  # unlike a read-only one, this stops root too
        player = start(*ONE_MOVE_WINS, XDG_STATE_HOME="board.txt")
    else:
        limited = ["sh", "-c", 'ulimit -f 0; exec "$0" -B -m minesweeper "$@"', sys.executable]
        player = start(*ONE_MOVE_WINS, command=limited)
    player.sees(PROMPT).send("f11\r").sees("can't be saved")
    player.send("f01\r00\r").sees("You win")
    assert player.output.count(b"can't be saved") == 1
    assert (SCORES.read_text(), GAME.read_text()) == before
    assert not list(GAME.parent.glob("*.tmp"))


def test_finishing_one_game_leaves_anothers_save_alone(start):
    first = start(*ON_BOARD).sees(PROMPT).send("00\r").sees("Opened")
    start().sees(PROMPT).send("f34\r").sees("Flagged")
    assert first.send("88\r").sees("You win").send("q").exit_status() == 0
    assert stored(GAME)["moves"] == [["flag", 3, 4]]


def test_games_at_once_lose_no_results():
    winner = (
        "from minesweeper.layouts import CLASSIC\n"
        "from minesweeper.records.store import Store\n"
        "for n in range(25): Store('state/minesweeper', writable=True).add_win(CLASSIC, 100 - n)"
    )
    games = [subprocess.Popen([sys.executable, "-c", winner]) for _ in range(4)]
    assert [game.wait() for game in games] == [0] * 4
    assert stored(SCORES)["levels"] == {"classic": {"wins": 100, "best": 76}}

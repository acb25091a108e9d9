"""The saved game and the best times."""

import json
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random

import pytest

from helpers.playing import ON_BOARD, board_in, run, screens
from helpers.reference import DATA, all_cells, cells_of
from minesweeper.attempt import Aid
from minesweeper.display.scene import Look
from minesweeper.display.screen import score_table, typed_pages
from minesweeper.game import Move
from minesweeper.records.formats import (
    game_from_json,
    game_to_json,
    scores_from_json,
    scores_to_json,
)
from minesweeper.records.store import Store
from minesweeper.sessions.playing import Games
from minesweeper.terminal import Window

PROMPT = "Type two digits"
ONE_MOVE_WINS = ("--size", "2x2", "--mines", "3")
GAME, SCORES = Path("state/minesweeper/game.json"), Path("state/minesweeper/scores.json")


@pytest.fixture
def version_1():
    shutil.copytree(DATA / "state-v1", GAME.parent)


def stored(path):
    return json.loads(path.read_text())


def saves():
    return sorted(GAME.parent.glob("*-*.json"))


def the_save():
    (path,) = saves()
    return stored(path)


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
    assert [line.split() for line in run("--scores").stdout.splitlines()[1:]] == [
        ["classic", "2", "0", "41.5", "100%"],
        ["expert", "no-guess", "1", "0", "312.0", "100%"],
        ["20x10/30", "5", "0", "77.7", "100%"],
    ]


@pytest.mark.parametrize(("file", "aid"), [(None, Aid.UNKNOWN), ("board.txt", Aid.BOARD_FILE)])
def test_a_version_1_game_blames_a_board_file_only_if_it_had_one(file, aid):
    game = stored(DATA / "state-v1/game.json") | {"board_file": file}
    game["level"]["safe_start"] = False  # as on every board from a file
    assert game_from_json(game).aid is aid


def test_version_2_files_open_whole():
    shutil.copytree(DATA / "state-v2", GAME.parent)
    for path in saves():
        written = json.dumps({"version": 2, **game_to_json(game_from_json(stored(path)))})
        assert json.loads(written) == stored(path)
    assert "Resumed your expert game" in screens("--resume")[0]
    assert "Mines left: 9\n" in screens("--resume", "--level", "beginner")[0]
    assert [line.split() for line in run("--scores").stdout.splitlines()[1:]] == [
        ["classic", "1", "1", "12.5", "50%"],
        ["intermediate", "0", "1", "-", "0%"],
    ]


@pytest.mark.parametrize("front_end", [(), ("--cursor",)])
def test_after_sigkill_resume_restores_board_flags_clock_and_undo(start, clock, front_end):
    player = start("--level", "expert").sees("Row,column").send("0815\r").sees("Opened")
    opened = player.board
    clock.value += 7
    flagged = player.send("f{},{}\r".format(*min(cells_of(opened, ".")))).sees("Flagged").board
    player.process.kill()
    player = start("--resume", *front_end).sees("Resumed")
    assert player.board == flagged != opened
    assert "Mines left: 98   Time: 7 s" in player.text
    assert player.send("u\r"[: 2 - len(front_end)]).sees("Took back f").board == opened


def test_resume_comes_back_in_the_front_end_that_was_left(start):
    start("--cursor").sees("q quit").send("f").sees("Mines left: 9").process.kill()
    assert start("--resume").sees("Space open").board[4] == "....F...."
    assert PROMPT in screens("--resume")[0]


@pytest.mark.parametrize("options", [[], ["--cursor"]])
def test_quitting_says_how_to_resume_only_if_that_would_work(start, options):
    move, leave = ("f", "q") if options else ("f44\r", "q\r")

    def says_so(*keys, **settings):
        player = start(*ON_BOARD, *options, **settings).sees("Mines left: 5")
        for key in keys:
            player.send(key).sees("Mines left: 4")
        assert player.send(leave).exit_status() == 0
        return b"Your game is saved. Start with --resume" in player.output

    assert says_so(move)
    assert not says_so()
    assert not says_so(move, XDG_STATE_HOME=str(Path("board.txt").resolve()))


def test_quitting_keeps_the_time_since_the_last_move(start, clock):
    player = start(*ON_BOARD).sees(PROMPT).send("00\r").sees("Opened")
    clock.value += 7
    assert player.send("\x03").exit_status() == 130
    assert the_save()["seconds"] == 7


def test_a_finished_game_is_forgotten_until_its_loss_is_undone(start):
    player = start(*ON_BOARD).sees(PROMPT).send("00\r77\r").sees("You lose")
    assert "no game to resume" in screens("--resume")[0]
    player.send("u").sees("Took back")
    Path("board.txt").unlink()  # the layout itself was saved
    *_, won, _, lost = screens("--resume", typed="88\n\n77\n")
    assert "You win" in won
    assert "You lose" in lost


def test_a_piped_game_writes_nothing():
    assert "You win" in screens(*ONE_MOVE_WINS, typed="f11\n00\n")[-1]
    assert "saved" not in run(*ON_BOARD, typed="00\nq\n").stdout
    assert run("--scores").stdout == "No games won yet.\n"
    assert not Path("state").exists()


def test_wins_are_counted_and_only_a_better_time_is_announced(start):
    player = start(*ONE_MOVE_WINS).sees(PROMPT).send("00\r").sees("New best time for 2x2/3")
    player.send("x").sees(PROMPT).send("00\r").sees("You win")
    assert "New best" not in player.text
    start(*ONE_MOVE_WINS, "--no-guess", "--cursor").sees("q quit").send(" ").sees("New best")
    assert {key: score["wins"] for key, score in stored(SCORES)["levels"].items()} == {
        "2x2/3": 2,
        "2x2/3 no-guess": 1,
    }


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
    start("--scores", size=(250, 24)).sees("scores.json is damaged").exit_status()
    assert Path(f"{GAME}.damaged-2").read_bytes() == DAMAGE[damage]
    assert Path(f"{SCORES}.damaged-1").read_bytes() == DAMAGE[damage]
    player.send("f00\r").sees("Flagged")
    assert the_save()["moves"] == [["flag", 0, 0]]


@pytest.mark.parametrize("path", sorted(DATA.glob("state-*/*.json")), ids=lambda path: path.name)
def test_any_wrong_value_anywhere_is_refused_or_harmless(path):
    parse = scores_from_json if path.name == "scores.json" else game_from_json
    rng, refused = Random(str(path.parts[-2:])), 0
    values = [None, True, -1, 0, 10**400, 1.5, float("nan"), "", "open", [], [[]], [1, 2], {}]
    for _ in range(200):
        data = place = stored(path)
        while True:
            key = rng.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not isinstance(place[key], dict | list) or rng.random() < 0.3:
                break
            place = place[key]
        place[key] = rng.choice(values)
        try:
            parsed = parse(data)
        except ValueError:
            refused += 1
            continue
        # Harmless: it can be shown, played to the end, and written back in a form that opens.
        if parse is scores_from_json:
            assert len(score_table(parsed, "zh")) == len(parsed) + 1
            assert scores_from_json({"version": 2, **scores_to_json(parsed)}) == parsed
        else:
            written = json.dumps({"version": 2, **game_to_json(parsed)}, allow_nan=False)
            assert game_from_json(json.loads(written)).game.moves == parsed.game.moves
            games = Games(parsed, Store("unused", writable=False), lambda: 0, count(), print)
            for cell in sorted(games.game.flags):
                games.perform([Move(cell, flag=True)])
            games.perform([Move(cell) for cell in all_cells(games.level.rows, games.level.cols)])
            assert "You " in "".join(typed_pages(games.scene(), Look(window=Window(80, 24)))[0])
    assert refused > 60


def test_files_from_a_newer_version_are_left_untouched(start):
    GAME.parent.mkdir(parents=True)
    for path in (GAME, SCORES):
        path.write_text('{"version": 3}')
    player = start("--resume", *ONE_MOVE_WINS, size=(250, 24)).sees(
        "game.json is from a newer version"
    )
    assert "newer" not in player.send("f11\r").sees("Flagged").text
    player.send("00\r").sees("scores.json is from a newer version")
    assert player.send("q").exit_status() == 0
    assert GAME.read_text() == SCORES.read_text() == '{"version": 3}'


@pytest.mark.parametrize("trouble", ["no folder", "full disk"])
def test_trouble_saving_gives_one_notice_and_play_goes_on(start, version_1, trouble):
    before = SCORES.read_text(), GAME.read_text()
    if trouble == "no folder":  # unlike a read-only one, this stops root too
        player = start(*ONE_MOVE_WINS, XDG_STATE_HOME=str(Path("board.txt").resolve()))
    else:
        limited = ["sh", "-c", 'ulimit -f 0; exec "$0" -B -m minesweeper "$@"', sys.executable]
        player = start(*ONE_MOVE_WINS, command=limited)
    player.sees(PROMPT).send("f11\r").sees("can't be saved")
    player.send("f01\r00\r").sees("not counted: the scores in")
    assert player.output.count(b"can't be saved") == 1
    assert (SCORES.read_text(), GAME.read_text()) == before
    assert not list(GAME.parent.glob("*.tmp"))


def test_games_at_once_lose_no_results():
    winner = (
        f"import sys; sys.path.append({str(DATA.parent)!r})\n"
        "from helpers.sitting import Sitting\n"
        "for n in range(12): Sitting().begin().wait(100 - n).win()"
    )
    games = [subprocess.Popen([sys.executable, "-c", winner]) for _ in range(4)]
    assert [game.wait() for game in games] == [0] * 4
    assert stored(SCORES)["levels"] == {"classic": {"wins": 48, "losses": 0, "best": 89}}
    assert saves() == []


def test_two_windows_that_play_quit_and_are_killed_lose_nothing(start):
    rng, windows, left, wins = Random(0), [None, None], [], 0
    for _ in range(24):
        side, deed = rng.randrange(2), rng.choice(["flag", "flag", "win", "quit", "kill"])
        player = windows[side] = windows[side] or start("--size", "3x3", "--mines", "8")
        flags = len(cells_of(player.sees(PROMPT).board, "F"))
        if deed == "flag":
            player.send(f"f{flags // 3}{flags % 3}\r").sees(f"Mines left: {7 - flags}")
        elif deed == "win":
            player.send("22\r").sees("Any key").send("x").sees(PROMPT)
            wins += 1
        else:
            player.process.kill() if deed == "kill" else player.send("q\r")
            player.exit_status()
            windows[side] = None
            left.append(flags)
    left += [len(cells_of(player.board, "F")) for player in windows if player]
    assert sorted(len(stored(path)["moves"]) for path in saves()) == sorted(filter(None, left))
    assert stored(SCORES)["levels"]["3x3/8"]["wins"] == wins

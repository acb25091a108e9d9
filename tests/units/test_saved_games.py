"""Unfinished games side by side."""

import json
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from helpers.reference import DATA
from helpers.sitting import FOLDER, Sitting
from minesweeper.levels import CLASSIC, Level
from minesweeper.records import files
from minesweeper.records.formats import game_from_json


def saved_games():
    paths = Path(FOLDER).glob("*-*.json")
    return [game_from_json(json.loads(path.read_text())).game for path in paths]


def resumed(options=""):
    return Sitting("--resume", *options.split())


def test_resume_takes_the_latest_of_the_kind_asked_for_and_says_which():
    kinds = [
        "--level expert",
        "--level expert --no-guess",
        "--size 5x6 --mines 7",
        "--no-guess",
        "",
    ]
    for options in kinds:
        Sitting(*options.split()).type("f0,0")
    Sitting().begin().win()
    for options, name in [
        ("", "classic"),
        ("--level expert", "expert"),
        ("--level expert --no-guess", "expert no-guess"),
        ("--size 5x6", "5x6/7"),
        ("--level beginner", "beginner no-guess"),
    ]:
        assert f"Resumed your {name} game" in resumed(options).text
    none = resumed("--level intermediate")
    assert "no game to resume" in none.text
    assert len(none.board) == 16


def test_the_latest_is_the_one_last_played():
    first = Sitting().type("f00")
    Sitting().type("f11")
    first.type("f22")
    assert resumed().game.flags == {(0, 0), (2, 2)}


def test_the_cap_drops_the_oldest_but_never_the_latest_of_a_level():
    for _ in range(2):
        spared = Sitting("--level", "expert").type("f0,0")
    for mines in range(11, 41):
        last = Sitting("--mines", str(mines)).type("f00")
    assert sorted(game.level.mines for game in saved_games()) == [*range(22, 41), 99]
    assert resumed("--level expert").game.seed == spared.game.seed
    assert "Only 20 unfinished games" in last.text


@pytest.mark.parametrize("typed", ["n f00 u", "n f00", "r f00 u", "r f00", "r h", "r r f00 n f11"])
def test_a_game_with_no_open_cell_never_hides_or_replaces_another(typed):
    sitting = Sitting("--level", "beginner", "--seed", "1").type("44").wait(5)
    board = sitting.board
    sitting.type(*typed.split()).session.close()
    Sitting("--no-guess").type("f00")
    for options in ("", "--level beginner"):
        assert (resumed(options).board, resumed(options).seconds) == (board, 5)


def test_games_with_no_open_cell_never_crowd_out_one_that_has():
    for mines in range(11, 31):
        Sitting("--mines", str(mines), "--seed", "1").type("44")
    assert "Only 20" not in Sitting("--level", "expert").type("f0,0").text
    assert sorted(game.level.mines for game in saved_games()) == list(range(11, 31))


def test_a_retry_replaces_its_game_once_it_has_an_open_cell():
    Sitting("--level", "beginner", "--seed", "1").type("44", "r", "f00", "44")
    assert [game.flags for game in saved_games()] == [{(0, 0)}]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX modes")
def test_the_folder_of_saves_is_private():
    Sitting(folder="home/state/minesweeper").type("f00")
    assert Path("home/state/minesweeper").stat().st_mode & 0o777 == 0o700


def full_disk(*_, **__):
    raise OSError(28, "No space left on device")


def test_a_save_with_as_many_moves_is_not_taken_for_the_game(monkeypatch):
    sitting = Sitting().type("f00")
    monkeypatch.setattr(files, "write", full_disk)
    assert "not saved" in sitting.type("u", "f11").session.farewell().en


def test_a_game_is_called_saved_only_if_its_save_holds_it_as_it_stands(monkeypatch):
    sitting = Sitting().begin()
    assert "is saved" in sitting.session.farewell().en
    with monkeypatch.context() as patch:
        patch.setattr(files, "write", full_disk)
        sitting.type("f" + sitting.hidden(True)[0])
    assert sitting.session.farewell().en == "This game is not saved as it stands."
    assert "is saved" in sitting.type("f" + sitting.hidden(True)[1]).session.farewell().en


def farewell(sitting):
    sitting.session.close()
    return sitting.session.farewell().say("en")


@pytest.mark.parametrize("typed", ["44 r f00", "44 f00 f01 r 44 u f88"])
def test_a_retry_with_only_flags_is_not_saved_and_we_say_no_more(typed):
    sitting = Sitting("--level", "beginner", "--seed", "1").type(*typed.split())
    assert farewell(sitting) == "This game is not saved as it stands."


def test_the_game_that_was_quit_last_is_the_one_that_comes_back():
    expert = Sitting("--level", "expert").type("8,15")
    classic = Sitting().begin()
    assert farewell(resumed("--level expert")).endswith("Start with --resume to continue it.")
    assert resumed().board == expert.board
    assert farewell(classic).endswith("Start with --resume to continue it.")
    assert resumed().board == classic.board
    assert len(saved_games()) == 2


def test_a_game_with_only_flags_is_told_that_another_comes_first():
    sitting = Sitting().begin()
    board = sitting.board
    assert farewell(sitting.type("n", "f00")).endswith("--resume brings back another one first.")
    assert resumed().board == board


@pytest.mark.parametrize(
    ("deed", "said"),
    [
        (lambda other: other.type("h"), "Your game is saved. Start with --resume"),
        (Sitting.begin, "This game is not saved"),
        (Sitting.win, "This game is not saved"),
    ],
)
def test_a_window_that_quits_leaves_alone_what_another_has_done_with_its_save(deed, said):
    first = Sitting().begin()
    deed(resumed()).session.close()
    before = [game.moves for game in saved_games()]
    assert farewell(first).startswith(said)
    assert [game.moves for game in saved_games()] == before


def test_whatever_was_typed_in_two_windows_quitting_says_what_is_on_the_disk():
    rng, said = Random(1), set()
    for _ in range(60):
        shutil.rmtree(FOLDER, ignore_errors=True)
        windows = [Sitting("--level", "beginner", "--seed", seed) for seed in "12"]
        for line in rng.choices(["44", "44", "f00", "f88", "u", "r", "n", "h"], k=12):
            rng.choice(windows).type(line)
        game = windows[0].game
        if game.moves and not windows[0].session.is_over:
            state, words = (game.layout, game.moves), farewell(windows[0])
            is_on_disk = state in [(each.layout, each.moves) for each in saved_games()]
            assert ("is saved" in words) == is_on_disk
            if "to continue it" in words:
                assert (resumed().game.layout, resumed().game.moves) == state
            said.add(words)
    assert len(said) == 3


@pytest.mark.parametrize("recovers", [False, True])
def test_a_game_is_not_called_saved_until_its_hint_is_in_the_save(monkeypatch, recovers):
    sitting, write = Sitting().begin(), files.write
    monkeypatch.setattr(files, "write", full_disk)
    assert "can't be saved" in sitting.type("h").text
    if recovers:
        monkeypatch.setattr(files, "write", write)
    assert ("Your game is saved" if recovers else "not saved as it stands") in farewell(sitting)
    assert ("not counted" in resumed().text) == recovers


def test_two_windows_that_go_on_from_one_save_keep_both_games():
    first = Sitting().type("f00")
    resumed().type("f11")
    first.type("f22")
    assert sorted(max(game.flags) for game in saved_games()) == [(1, 1), (2, 2)]


def test_version_1_survives_other_games_and_migrates_whole():
    shutil.copytree(DATA / "state-v1", FOLDER)
    old = json.loads(Path(FOLDER, "game.json").read_text())
    Sitting().begin().lose()
    sitting = resumed().type("f88")
    assert not Path(FOLDER, "game.json").exists()
    new = json.loads(next(Path(FOLDER).glob("*-beginner-*.json")).read_text())
    assert new["moves"].pop() == ["flag", 8, 8]
    assert {key for key in old if new.get(key) != old[key]} == {"version", "ranked"}
    assert "not counted" in sitting.type("f 00 88").win().text
    assert sitting.store.scores() == {
        CLASSIC: (2, 1, 41.512),
        Level(16, 30, 99, no_guess=True): (1, 0, 312.04),
        Level(20, 10, 30): (5, 0, 77.7),
    }


def test_a_ranked_version_1_game_still_counts():
    shutil.copytree(DATA / "state-v1", FOLDER)
    path = Path(FOLDER, "game.json")
    path.write_text(path.read_text().replace('"ranked": false', '"ranked": true'))
    assert "New best time for beginner" in resumed().type("f00").win().text


@pytest.mark.parametrize("step", ["write", "rename", "remove"])
@pytest.mark.parametrize("move", ["flag", "win"])
def test_a_kill_in_the_middle_of_a_save_leaves_the_game_or_its_result(monkeypatch, step, move):
    sitting = Sitting().begin()
    with monkeypatch.context() as patch, suppress(SystemExit):
        patch.setattr(files, step, lambda *_, **__: sys.exit())
        sitting.win() if move == "win" else sitting.type("f" + sitting.hidden(True)[0])
    assert len(saved_games()) == 1 or (not saved_games() and sitting.store.scores())


@pytest.mark.parametrize("seed", range(2))
def test_two_windows_in_random_order_lose_no_game_and_no_result(seed):
    rng, windows = Random(seed), [Sitting(), Sitting()]
    unfinished, wins, losses = {}, 0, 0
    for _ in range(80):
        side, deed = rng.randrange(2), rng.choice(["move", "move", "win", "lose", "quit", "kill"])
        window = windows[side]
        if deed == "move":
            window.type("f" + rng.choice(window.hidden(True)[1:]))
            unfinished[window.game.seed] = list(window.game.moves)
        elif deed in ("win", "lose"):
            unfinished.pop(window.game.seed, None)
            getattr(window, deed)().type("")
            wins, losses = wins + (deed == "win"), losses + (deed == "lose")
        else:
            if deed == "quit":
                window.session.close()
            again = resumed()
            is_free = again.game.seed != windows[1 - side].game.seed
            windows[side] = again if is_free and rng.random() < 0.5 else Sitting()
        assert {game.seed: game.moves for game in saved_games()} == unfinished
    assert window.store.scores()[CLASSIC][:2] == (wins, losses)


@pytest.mark.parametrize("other", ["10x20", "20x12", "12x10"])
def test_resume_by_size_minds_both_rows_and_columns(other):
    Sitting("--size", "10x12").type("f0,0")
    Sitting("--size", other).type("f0,0")
    assert resumed("--size 10x12").game.level[:2] == (10, 12)


def test_a_first_move_that_was_taken_back_is_gone_from_the_save():
    Sitting("--level", "beginner", "--seed", "1").type("f00", "44", "u")
    (game,) = saved_games()
    assert (game.flags, game.untouched) == ({(0, 0)}, True)

"""The rules of a sitting: the clock, the ranking, the seeds, and what is saved."""

import json
import shlex
from pathlib import Path

import pytest

from helpers.playing import BOARD
from helpers.sitting import FOLDER, Sitting
from minesweeper.records.formats import game_from_json


def test_only_a_faster_win_replaces_the_best_time():
    sitting = Sitting()
    for seconds, is_best in [(20, True), (30, False), (10, True)]:
        assert ("New best" in sitting.begin().wait(seconds).win().text) == is_best
        assert sitting.store.scores()["classic"].best == (seconds if is_best else 20)
        sitting.type("")


@pytest.mark.parametrize("end", [Sitting.win, Sitting.lose])
def test_the_clock_runs_from_the_first_move_to_the_last(end):
    assert end(Sitting().wait(5).begin().wait(7)).wait(100).seconds == 7


def test_retry_starts_a_new_clock():
    sitting = Sitting().begin().wait(7).type("r").wait(5)
    assert sitting.seconds == 0
    assert sitting.begin().wait(2).seconds == 2


def test_a_game_that_undo_brings_back_is_not_ranked():
    sitting = Sitting().begin()
    sitting.session.remember()
    assert "Back to the game" in sitting.type("n", "u").text
    assert sitting.win().store.scores() == {}


def test_later_games_of_a_seeded_sitting_count_up():
    sitting = Sitting("--seed", "7")
    assert [sitting.type("n").game.seed for _ in range(3)] == [8, 9, 10]


def test_a_retried_game_keeps_its_mines_after_a_resume():
    mines = Sitting("--level", "expert").type("0,0", "r", "0,0").game.board.mines
    assert Sitting("--resume").type("u", "15,29").game.board.mines == mines


@pytest.mark.parametrize("mined", [False, True])
def test_saved_moves_must_replay_to_an_unfinished_game(mined):
    sitting = Sitting("--seed", "1").begin()
    data = json.loads(Path(FOLDER, "game.json").read_text())
    assert game_from_json(data).game.moves == sitting.game.moves
    data["moves"].append(["open", *data["layout"][0]] if mined else data["moves"][0])
    with pytest.raises(ValueError, match="not a possible"):
        game_from_json(data)


@pytest.mark.parametrize("name", ["my board.txt", "it's;$x.txt"])
def test_the_replay_command_survives_a_shell(name):
    Path(name).write_text("\n".join(BOARD))
    replay = Sitting("--board", name).lose().text.split("Replay: ")[1].splitlines()[0]
    assert shlex.split(replay) == ["minesweeper", "--board", name]

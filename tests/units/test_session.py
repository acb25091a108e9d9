"""The rules of a sitting: the clock, the ranking, the seeds, and what is saved."""

import json
import re
from pathlib import Path

import pytest

from helpers.playing import ON_BOARD, UNOPENED
from helpers.sitting import FOLDER, Sitting
from minesweeper.inputs.commands import WORDS, Action
from minesweeper.levels import CLASSIC, LEVELS
from minesweeper.records.formats import game_from_json
from minesweeper.sessions.session import Quit


def test_only_a_faster_win_replaces_the_best_time():
    sitting = Sitting()
    for seconds, is_best in [(20, True), (30, False), (10, True)]:
        assert ("New best" in sitting.begin().wait(seconds).win().text) == is_best
        assert sitting.store.scores()[CLASSIC].best == (seconds if is_best else 20)
        sitting.type("")


@pytest.mark.parametrize("end", [Sitting.win, Sitting.lose])
def test_the_clock_runs_from_the_first_move_to_the_last(end):
    assert end(Sitting().wait(5).begin().wait(7)).wait(100).seconds == 7


def test_retry_starts_a_new_clock():
    sitting = Sitting().begin().wait(7)
    assert sitting.seconds == 7
    assert sitting.type("r").wait(5).seconds == 0
    assert sitting.begin().wait(2).seconds == 2


def test_flags_do_not_start_the_clock():
    assert Sitting().type("f00").wait(9).seconds == 0


@pytest.mark.parametrize("line", ["", "f00", "zz", "n"])
def test_a_pause_hides_the_board_stops_the_clock_and_plays_nothing(line):
    sitting = Sitting().begin().wait(2)
    board = sitting.board
    assert sitting.type("p").wait(50).board == ()
    assert "Paused" in sitting.text
    assert (sitting.type(line).wait(1).board, sitting.seconds) == (board, 3)


@pytest.mark.parametrize("stray", ["n", "r", "n n", "r n", "n h r ?"])
def test_a_stray_key_that_is_taken_back_costs_nothing(stray):
    sitting = Sitting().begin().wait(2)
    board = sitting.board
    assert sitting.type(*stray.split()).wait(50).board == UNOPENED
    assert sitting.type("u").wait(1).board == board
    assert sitting.win().store.scores() == {CLASSIC: (1, 0, 3)}


def test_a_game_that_undo_brings_back_is_no_more_ranked_than_it_was():
    assert "not counted" in Sitting().begin().type("h", "n", "u").win().text


@pytest.mark.parametrize("end", [Sitting.win, Sitting.lose])
@pytest.mark.parametrize("key", ["x", "r"])
def test_undo_brings_back_an_end_screen_without_counting_it_again(end, key):
    sitting = end(Sitting().begin())
    screen, scores = sitting.text, sitting.store.scores()
    assert sitting.press(key).type("u").text == screen
    assert sitting.store.scores() == scores


def test_undoing_a_win_does_not_go_on_saying_how_it_counted():
    sitting = Sitting().begin().win()
    assert "New best" in sitting.text
    assert "New best" not in sitting.press("u").text


def test_the_first_move_of_the_new_game_ends_the_way_back():
    assert "no move to undo" in Sitting().begin().type("n", "f00", "u", "u").text


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize(
    ("options", "typed", "why"),
    [
        ([], "h", "advice"),
        ([], "u", "undo"),
        ([], "r", "retry"),
        (["--seed", "1"], "", "--seed"),
        (["--board", "board.txt"], "", "--board"),
    ],
)
def test_a_win_with_help_says_why_it_is_not_counted(options, typed, why, resumed):
    sitting = Sitting(*options).begin().type(typed).begin()
    if resumed:
        sitting = Sitting("--resume")
    assert re.search(f"not counted: .*{why}", sitting.win().text)
    assert sitting.store.scores() == {}


@pytest.mark.parametrize("level", ["classic", "expert"])
@pytest.mark.parametrize("typed", ["h", "r", "f0,0 r h", "f0,0 u", "? p ?"])
def test_help_that_reveals_nothing_is_free(level, typed):
    assert "New best" in Sitting("--level", level).type(*typed.split()).win().text


@pytest.mark.parametrize(("typed", "why"), [("h u", "advice"), ("h88", "advice"), ("u h", "undo")])
def test_the_first_aid_is_the_one_named(typed, why):
    sitting = Sitting().begin().begin().type(*typed.split())
    assert f"{why}." in sitting.win().text


@pytest.mark.parametrize("no_guess", [False, True])
def test_a_change_of_level_keeps_no_guess(no_guess):
    games = Sitting(*["--no-guess"] * no_guess).session
    assert games.perform(LEVELS["expert"]).level == LEVELS["expert"]._replace(no_guess=no_guess)


def test_undoing_a_flag_is_free():
    sitting = Sitting().begin()
    assert "New best" in sitting.type("f" + sitting.hidden(True)[0], "u").win().text


def test_a_win_that_cannot_be_stored_says_so():
    assert "not counted: the scores in board.txt" in Sitting(folder="board.txt").win().text
    assert "not counted: it was not played at a terminal" in Sitting(writable=False).win().text


def test_a_loss_counts_once_and_only_without_help():
    sitting = Sitting().begin().lose().type("u").lose().type("").begin().type("h").lose()
    assert sitting.store.scores() == {CLASSIC: (0, 1, None)}


def test_the_end_screen_shows_speed_or_progress():
    Path("game.txt").write_text("..*.*..")
    won = Sitting("--board", "game.txt").type("00").wait(2).win()
    assert "3BV: 3   3BV/s: 1.50" in won.text
    assert "3BV: 1 of 3 cleared" in won.type("", "00", "05", "02").text


@pytest.mark.parametrize(
    ("level", "typed_ahead", "key", "tail"),
    [
        *(
            ("classic", "", text[0], text[1:])
            for text in ["34", "3 4", "94", "f34", "３４", "34 56"]
        ),
        ("classic", "3", " ", "4"),
        ("classic", "zz", "3", "4"),
        ("expert", "", "1", "2,7"),
    ],
)
def test_the_tail_of_a_cell_typed_on_the_end_screen_is_no_move(level, typed_ahead, key, tail):
    sitting = Sitting("--level", level)
    sitting.console.typed_ahead = typed_ahead
    sitting.win().press(key).type(tail)
    assert sitting.game.moves == []
    assert "was not played" in sitting.text
    assert "You win" in sitting.type("u").text


@pytest.mark.parametrize(("key", "line"), [("5", "34"), (" ", "34"), ("x", "4"), ("3\n", "4")])
def test_a_whole_cell_after_the_key_is_played(key, line):
    assert Sitting().lose().press(key).type(line).game.moves


def test_words_work_on_the_end_screen():
    sitting = Sitting().begin()
    assert len(sitting.lose().press("撤销").game.moves) == 1
    assert len(sitting.lose().press("u").type("ndo").game.moves) == 1
    with pytest.raises(Quit):
        sitting.lose().press("退出")
    with pytest.raises(Quit):
        Sitting().lose().press("e").type("xit")


@pytest.mark.parametrize("key", ["h", "t", "hint", "提示", "h36", "h36\n", "t\n"])
def test_after_a_loss_a_key_for_advice_does_what_undo_does(key):
    by_key, by_undo = (Sitting("--seed", "1").begin().lose().press(each) for each in (key, "u"))
    assert by_key.text == by_undo.text
    assert Sitting().win().press(key).board == UNOPENED


@pytest.mark.parametrize(("key", "tail"), [("h", "36"), ("h3", "6"), ("h", "3,6")])
def test_the_rest_of_a_question_typed_on_the_end_screen_is_no_move(key, tail):
    sitting = Sitting("--seed", "1").begin().lose().press(key).type(tail)
    assert len(sitting.game.moves) == 1
    assert "Cell 36 " in sitting.text


@pytest.mark.parametrize("level", ["classic", "expert"])
def test_the_end_screen_has_help_and_any_key_comes_back_from_it(level):
    sitting = Sitting("--level", level).type("4,4")
    end = sitting.text if sitting.session.is_over else sitting.lose().text
    assert ("3BV is the fewest clicks" in sitting.press("?").text) == ("3BV" in end)
    assert sitting.text.endswith("Any key shows the board again.")
    assert sitting.press("x").text == end
    assert "Mines left" in sitting.press("x").text


@pytest.mark.parametrize("key", "?ht")
def test_through_a_pipe_those_keys_still_start_a_new_game(key):
    sitting = Sitting(piped=True).begin().lose()
    sitting.console.has_keyboard = False
    assert sitting.type(key).board == UNOPENED
    assert "opens row" in sitting.text


def test_a_new_game_after_resume_has_new_mines():
    mines = Sitting().begin().game.board.mines
    assert Sitting("--resume").type("n").game.board.mines != mines


def test_a_standard_level_after_a_board_file_is_scored():
    sitting = Sitting("--board", "board.txt")
    sitting.session.perform(LEVELS["beginner"])
    assert "New best time for beginner" in sitting.win().text


def test_later_games_of_a_seeded_sitting_count_up():
    sitting = Sitting("--seed", "7")
    assert [sitting.type("n").game.seed for _ in range(3)] == [8, 9, 10]


def test_a_retried_game_keeps_its_mines_after_a_resume():
    mines = Sitting("--level", "expert").type("0,0", "r", "0,0").game.board.mines
    assert Sitting("--resume").type("u", "15,29").game.board.mines == mines


@pytest.mark.parametrize("mined", [False, True])
def test_saved_moves_must_replay_to_an_unfinished_game(mined):
    sitting = Sitting("--seed", "1").begin()
    data = json.loads(next(Path(FOLDER).glob("*-*.json")).read_text())
    assert game_from_json(data).game.moves == sitting.game.moves
    data["moves"].append(["open", *data["layout"][0]] if mined else data["moves"][0])
    with pytest.raises(ValueError, match="not a possible"):
        game_from_json(data)


@pytest.mark.parametrize("piped", [False, True])
def test_the_plain_game_has_no_3bv_and_a_board_file_no_replay(piped):
    for end in (Sitting.win, Sitting.lose):
        assert not re.search("3BV|minesweeper ", end(Sitting(piped=piped)).text)
        assert "Replay" not in end(Sitting("--board", "board.txt", piped=piped)).text


@pytest.mark.parametrize("size", ["4x12", "12x4"])
def test_the_replay_options_give_an_oblong_board_again(size):
    lost = Sitting("--size", size, "--mines", "15", piped=True).type("0,0").lose()
    options = lost.text.split("Replay: ")[1].split("  then")[0]
    assert Sitting(*options.split()).type("0,0").game.board.mines == lost.game.board.mines


@pytest.mark.parametrize("size", ["2x9", "9x2", "3x20", "20x3"])
def test_the_example_cell_is_on_an_oblong_board(size):
    sitting = Sitting("--size", size)
    assert "Flagged" in sitting.type(re.search(r"f\d+", sitting.text)[0]).text


@pytest.mark.parametrize("action", [a for a in Action if a not in (Action.QUIT, Action.BACK)])
def test_every_action_gets_an_answer_in_a_game(action):
    """A new Action fails here until Games.perform has a case for it."""
    session = Sitting("--level", "beginner", "--seed", "1").type("44").session
    before = session.scene().notes
    assert session.perform(action).scene().notes != before


def test_no_two_actions_share_a_word():
    assert len(WORDS) == sum(len(action.value) for action in Action)


def test_an_enter_on_the_heels_of_the_question_mark_leaves_the_help_up():
    sitting = Sitting(*ON_BOARD).type("77")
    sitting.console.clock = lambda: 0
    assert "3BV is the fewest" in sitting.press("?").press("\n").text
    assert "1-2-1" in sitting.press("?").text

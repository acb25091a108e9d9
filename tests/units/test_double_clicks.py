"""Words come and go under the board, and the board may move. A double-click stays on one cell."""

from random import Random

import pytest

from helpers.pointing import Pointing
from helpers.sitting import Sitting
from minesweeper.game import Move

# The opening of this expert game has a long answer at (6,13).
LONG_ANSWER = ("--level", "expert", "--seed", "95011"), [" ", *"wwaa", "e"]


def pointing(options, keys, window=(80, 24), language="en"):
    session = Sitting(*options, writable=False).session
    return session, Pointing(session, window, language).press(*keys)


def test_a_double_click_is_one_click_or_two_on_the_same_cell():
    rng, moved = Random(1), 0
    for _ in range(70):
        level = rng.choice(["beginner", "intermediate", "expert"])
        options = "--level", level, "--seed", str(rng.randrange(1000))
        keys = [" ", *rng.choices("wasdWASD", k=3), *rng.choice(["i", "i", "t", "e", "?", "??"])]
        window, language = (rng.randint(40, 90), rng.randint(9, 24)), rng.choice(["en", "zh"])
        session, screen = pointing(options, keys, window, language)
        game, (line, column) = session.game, screen.cursor
        line += rng.choice([0, 0, -1, 1, rng.randint(-9, 9)])
        button, before = rng.choice(["left", "left", "right"]), len(game.moves)
        row_seen = screen.row_on(line)

        screen.click(line, column, button)
        after_one = list(game.moves)
        moved += screen.row_on(line) != row_seen
        screen.wait(rng.uniform(0, 0.5)).click(line, column + rng.randrange(2), button)

        assert session.game is game
        cells = {move.cell for move in game.moves[before:]}
        assert len(cells) <= 1
        assert all(row == row_seen for row, _ in cells)
        assert game.moves[: len(after_one)] == after_one
    assert moved > 10


def test_the_board_stands_still_as_a_long_answer_comes_and_goes():
    options, keys = LONG_ANSWER
    _, screen = pointing(options, keys[:-1], window=(80, 25))
    rows = screen.rows
    assert "Cell 0613" in screen.press("e").text
    assert screen.rows.items() < rows.items()  # only the last rows have given way
    assert "More below" in screen.text
    assert screen.press(" ").rows == rows


def test_a_click_in_the_same_place_counts_again_after_half_a_second():
    session, screen = pointing(["--seed", "1"], ["?", "?"])
    screen.click(2, 3, "right").wait(0.4).click(2, 3, "right")  # the first only closes the help
    assert session.game.moves == []
    screen.wait(0.6).click(2, 3, "right")
    assert session.game.moves == [Move((0, 0), flag=True)]


def test_a_quick_click_in_another_place_counts_at_once():
    session, screen = pointing(["--seed", "1"], ["?", "?"])
    screen.click(2, 3, "right").click(2, 5, "right").click(2, 4, "right")
    assert session.game.flags == {(0, 0), (0, 1)}


def test_the_time_that_the_first_click_takes_is_no_part_of_the_half_second(monkeypatch):
    session, screen = pointing(["--seed", "1"], ["?", "?"])
    perform = session.perform
    monkeypatch.setattr(session, "perform", lambda command: (screen.wait(3), perform(command))[1])
    screen.click(2, 3, "right").click(2, 3, "right")
    assert session.game.moves == []


@pytest.mark.parametrize("key", ["n", "r", "1"])
def test_a_key_ends_a_double_click(key):
    session, screen = pointing(["--level", "beginner", "--seed", "1"], [])
    for _ in range(3):
        screen.click(6, 11)
        assert session.game.moves == [Move((4, 4))]
        screen.wait(0.2).press(key).wait(0.2)

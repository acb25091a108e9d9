"""From 50x14 up, all of the help can be read, and no picture is broken."""

import re
from pathlib import Path

import pytest

from helpers.playing import ON_BOARD
from helpers.pointing import Pointing
from helpers.sitting import Sitting
from minesweeper.words.patterns import PATTERNS
from minesweeper.words.text import width

WINDOWS = [(50, 14), (64, 24), (100, 14), (79, 19), (57, 40)]
PLACES = {
    "classic": [],
    "expert": ["--level", "expert"],
    "end screen": ON_BOARD,
    "drill": ["--drill", "basic", "--seed", "1"],
    "position": ["--position", "position.txt"],
}
NEXT_PAGE = r"Page \d+ of|第 \d+ 页"


def pages_of_help(place, language, window, *, cursor):
    """(the pages after one ?, and those after two)"""
    Path("position.txt").write_text("01??\n01??\n01??\nMines: 2")
    sitting = Sitting(*PLACES[place], "--lang", language, window=window, writable=False)
    player = sitting.type("77") if place == "end screen" else sitting
    if cursor:
        player = Pointing(sitting.session, window, language)
    ask = "?" if cursor else "?\n"
    both = []
    for _ in range(2):
        both.append([player.press(ask).text])
        while re.search(NEXT_PAGE, player.text):
            both[-1].append(player.press("\n").text)
    assert "1-2-2-1" not in player.press("\n").text
    return both


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("cursor", [False, True])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("place", PLACES)
def test_all_of_the_help_can_be_read(place, language, cursor):
    (whole,), _ = pages_of_help(place, language, (80, 60), cursor=cursor)
    rules = re.search(r"(?s)(To win|翻开所有).*(patterns|定式)", whole)[0]
    introduction, *patterns = (part.split("\n") for part in PATTERNS.say(language).split("\n\n"))
    for columns, lines in WINDOWS:
        first, second = pages_of_help(place, language, (columns, lines), cursor=cursor)
        for page in first + second:
            assert len(page.split("\n")) <= lines
        for page in second:
            assert max(map(width, page.split("\n"))) < columns

        # Between two pages stand a prompt and a status line, so look for a sentence at a time.
        for sentence in re.split(r"[.?。？\n]", "\n".join([rules, *introduction])):
            assert squeezed(sentence) in squeezed("".join(first + second))
        for pattern in patterns:
            picture = [line[:24].rstrip() for line in pattern if line[:24].strip()]
            drawn = "(?m)^" + r".*\n".join(map(re.escape, picture))
            (page,) = [page for page in second if re.search(drawn, page)]
            assert all(squeezed(line[24:]) in squeezed(page) for line in pattern)


@pytest.mark.parametrize("key", ["escape", "f", "n"])
def test_with_the_cursor_no_key_plays_on_a_board_that_the_help_hides(key):
    session = Sitting().session
    game, screen = session.game, Pointing(session, (50, 14)).press("?")
    assert "Page 1 of 2" in screen.text
    assert "Page 1 of 2" in screen.press(" ", " ", "?").text
    assert len(screen.press(key).rows) > 3
    assert session.game is game
    assert game.moves == []

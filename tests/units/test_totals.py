"""A position's total is what a plain line says, or else it is asked for. It is never a guess."""

from pathlib import Path
from random import Random

import pytest

from minesweeper.sessions.sources import Source
from minesweeper.words.message import InputError

BARE, FLAGGED = "01??????\n01??????\n01??????", "01??????\n01F?????\n01?????F"


def total_of(text, mines=None):
    """None if it has to be asked for."""
    Path("position.txt").write_bytes(text.encode())
    try:
        return Source(None, "en", mines).file("position.txt", may_ask=False).total
    except InputError as error:
        if "--mines" not in str(error):
            raise
        return None


@pytest.mark.parametrize(
    ("line", "without_flags", "with_two_flags"),
    [
        ("Total mines: 5", 5, 5),
        ("总雷数：５", 5, 5),
        ("3x8x5", 5, 5),
        ("Mines left: 5", 5, 7),
        ("5 MINES LEFT", 5, 7),
        ('"Mines remaining",5,,', 5, 7),
        ("5 mines remaining", 5, 7),
        ("剩余雷数 5", 5, 7),
        ("mines=5", 5, None),
        ("5 mines", 5, None),
        ("雷数: 5", 5, None),
        ("Total mines: 7\nMines left: 5", None, 7),
        ("Mines: 2 5", None, None),
        ("Mines - 5", None, None),
        ("Mines: 0", None, None),
        ("five mines in all", None, None),
        ("Northeast, 5 mines left", None, None),
    ],
)
def test_what_a_line_gives(line, without_flags, with_two_flags):
    assert total_of(f"{line}\n{BARE}") == without_flags
    assert total_of(f"{line}\n{FLAGGED}") == with_two_flags
    assert total_of(f"{line}\n{FLAGGED}", mines=6) == 6


@pytest.mark.parametrize(("rows", "cols"), [(9, 9), (16, 16), (16, 30)])
def test_not_even_a_standard_size_has_a_total_of_its_own(rows, cols):
    assert total_of(("?" * cols + "\n") * rows) is None


def test_a_lone_number_is_no_total():
    with pytest.raises(InputError, match=r"(?s)line 1: this row is 1 wide.*Total mines: 2"):
        total_of(f"5\n{BARE}")


def test_any_line_of_words_gives_the_right_total_or_a_question():
    """The lines are made of true phrases about a board with 7 mines, and about other things."""
    rng, answers = Random(1), set()
    for _ in range(500):
        rows, left = rng.choice([(BARE, 7), (FLAGGED, 5)])
        true = ["Total mines: 7", f"Mines: {left}", "7 mines", f"{left} mines left", "总雷数 7"]
        true += [f"剩余雷数: {left}", f"{7 - left} mines found", "seven mines", "共 7 颗雷"]
        others = ["3 mines left in the corner", "Level 4", "not 6 mines", "Mines: 3?", "还有 3 雷"]
        others += ["9x9 has 10 mines", "3 more mines", "Time: 12", "Mines left of here: 3"]
        phrases = rng.sample(true + others, rng.choice([1, 1, 2, 3]))
        line = rng.choice([" ", ", ", "  ", "; "]).join(phrases)
        answers.add(total_of(rng.choice([f"{line}\n\n{rows}", f"{rows}\n\n{line.upper()}\n"])))
    assert answers == {7, None}

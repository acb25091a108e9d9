"""A paste may stall anywhere, for any time. That never makes its board a smaller one."""

import re
from itertools import pairwise
from random import Random

import pytest

from minesweeper import Board
from minesweeper.sessions.sources import Source
from minesweeper.terminal import Console, console
from minesweeper.terminal.line_editor import LineEditor
from minesweeper.words.message import InputError


class StallingLink:
    """Takes the place of the system under a real Console. It has no clock.

    Each piece says whether it is late. If it is, any wait that has a limit ends before it comes.
    """

    def __init__(self, pieces):
        self.pieces = list(pieces)

    def has_input(self, _timeout):
        return bool(self.pieces) and not self.pieces[0][1]

    def read_keys(self, _timeout):
        assert self.pieces, "still waiting for more"
        return self.pieces.pop(0)[0]


@pytest.fixture
def pasted(monkeypatch):
    """Call it with the pieces of a paste, for the position that is read from them."""
    keyboard = Console(is_closed=False)
    keyboard.has_keyboard, keyboard.has_player, keyboard.reads_a_pipe = True, False, False
    monkeypatch.setattr(keyboard, "write", lambda _: None)

    def pasted(pieces, total, skip_empty=True):
        keyboard._editor = LineEditor()
        monkeypatch.setattr(console, "system", link := StallingLink(pieces))
        return Source(keyboard, "en", total).paste(skip_empty=skip_empty), link.pieces

    return pasted


def in_pieces(text, rng):
    how_many = rng.choice([1, 2, 5, len(text) // 2, len(text) - 1])
    cuts = sorted(rng.sample(range(1, len(text)), min(how_many, len(text) - 1)))
    return [(text[start:end], rng.random() < 0.8) for start, end in pairwise([0, *cuts, None])]


def stalls_in(text, rng):
    """No stall, a stall after each line end, one after each character, and some at random."""
    yield [(text, False)]
    yield [(piece, True) for piece in re.findall(r"[^\r\n]*[\r\n]|[^\r\n]+", text)]
    yield [(char, True) for char in text]
    yield in_pieces(text, rng)


def untidy_text_of(view, rng):
    """With a total of 3, in any of the ways that leave no two empty lines in a row."""
    size = f"{len(view)}x{len(view[0])}"
    above = rng.choice([[], ["My game"], [size], ["Help!", "Mines: 3"], ["My game", size]])
    below = rng.choice([[], ["Total mines: 3"], ["Thanks", "Total mines: 3"]])
    if "Mines: 3" not in above and not below:
        above = [size + "x3"]
    rows = [row.replace(".", "?") for row in view]
    if rng.random() < 0.3:  # each of these line ends brings an empty line with it
        line_ends = ["\r\n", "\r\r", "\n\n"]
    else:
        line_ends = [rng.choice("\r\n")] * 3 + ["\r\r"]
    typed_first = "".join(line + rng.choice(["\r", "\r\r"]) for line in above)
    text = typed_first + "".join(line + rng.choice(line_ends) for line in rows + below)
    return rng.choice(["", "\r"]) + rng.choice([text, text.rstrip()])


@pytest.mark.parametrize("is_the_first_paste", [True, False])
def test_however_a_paste_is_cut_and_stalled_it_is_read_whole(pasted, is_the_first_paste):
    rng = Random(1)
    for seed in range(150):
        rows, cols = rng.randint(2, 9), rng.randint(4, 9)
        board = Board.random(rows=rows, cols=cols, mines=3, seed=seed, start=(0, 0))
        board.reveal(0, 0)
        view = (*board.view()[:-1], "." * cols)  # so that there is always something left to open

        text, enters = untidy_text_of(view, rng), [("\r", True)] * 3
        for pieces in stalls_in(text, rng):
            position, unread = pasted(pieces + enters, total=None, skip_empty=is_the_first_paste)
            assert (position.view, position.total) == (view, 3), pieces
            assert len(unread) < len(enters), pieces  # so none of the text is left to be played


@pytest.mark.parametrize(
    ("text", "enters"),
    [
        ("01?\n01?\n", 2),
        ("01?\n01?", 3),
        ("01??\n", 2),
        ("01?\n01?\n\n", 1),
        ("01?\n\n01?\n\n", 1),
        ("01?\n\n01?", 3),
        ("01?\n01?\n\nThanks\n", 2),
    ],
)
def test_how_many_enters_it_takes(pasted, text, enters):
    _, unread = pasted([(text, False)] + [("\r", True)] * 5, total=1)
    assert len(unread) == 5 - enters


def test_input_that_is_already_waiting_belongs_to_the_paste(pasted):
    position, _ = pasted([("01?\n01?\n\n\n", False), ("01?\n\n\n", False)], total=1)
    assert len(position.view) == 3


def test_with_nothing_pasted_two_enters_go_back_to_the_position(pasted):
    with pytest.raises(InputError, match="no board"):
        pasted([("\r", True)] * 2, total=1, skip_empty=False)

"""A paste may stall anywhere, for any time. That never makes its board a smaller one."""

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


@pytest.mark.parametrize("is_the_first_paste", [True, False])
def test_however_a_paste_is_cut_and_stalled_its_board_is_read_whole(pasted, is_the_first_paste):
    rng = Random(1)
    for seed in range(300):
        rows, cols = rng.randint(2, 9), rng.randint(4, 9)
        board = Board.random(rows=rows, cols=cols, mines=3, seed=seed, start=(0, 0))
        board.reveal(0, 0)
        view = (*board.view()[:-1], "." * cols)  # so that there is always something left to open

        above = rng.choice(["", "\n", "My game\n", "My game\n\n", "Help!\nMines: 3\n\n"])
        line_end = rng.choice(["\n", "\r", "\r\n", "\n\n"])
        below = rng.choice(["", line_end, line_end + "Total mines: 3"])
        text = above + line_end.join(view).replace(".", "?") + below
        enters = [("\r", True)] * 3
        position, _ = pasted(in_pieces(text, rng) + enters, 3, skip_empty=is_the_first_paste)
        assert position.view == view, text


@pytest.mark.parametrize(
    ("text", "enters"),
    [
        ("01?\n01?\n", 1),
        ("01?\n01?", 2),
        ("01??\n", 2),
        ("01?\n\n01?\n\n", 1),
        ("01?\n\n01?", 3),
        ("01?\n01?\n\nThanks\n", 1),
    ],
)
def test_how_many_enters_it_takes(pasted, text, enters):
    _, unread = pasted([(text, False)] + [("\r", True)] * 5, total=1)
    assert len(unread) == 5 - enters


def test_input_that_is_already_waiting_belongs_to_the_paste(pasted):
    position, _ = pasted([("01?\n01?\n\n", False), ("01?\n\n", False)], total=1)
    assert len(position.view) == 3


def test_with_nothing_pasted_two_enters_go_back_to_the_position(pasted):
    with pytest.raises(InputError, match="no board"):
        pasted([("\r", True)] * 2, total=1, skip_empty=False)

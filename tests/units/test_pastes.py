"""A paste may stall anywhere, for any time. That never makes its board a smaller one."""

import re
from itertools import pairwise
from random import Random

import pytest

from minesweeper import Board
from minesweeper.sessions.session import Quit
from minesweeper.sessions.sources import Source
from minesweeper.terminal import Console, console
from minesweeper.terminal.line_editor import LineEditor
from minesweeper.terminal.pastes import END_MARK, START_MARK
from minesweeper.words.message import InputError


class StallingLink:
    """Takes the place of the system under a real Console, and of its clock.

    Each piece says whether it is late. If it is, it comes only to a second read, or a patient one.
    """

    def __init__(self, pieces, stall):
        self.pieces, self._stall, self._now = list(pieces), stall, 0
        self._has_stalled = False  # before the next piece

    def monotonic(self):
        return self._now

    def has_input(self, _timeout):
        return bool(self.pieces) and not self.pieces[0][1]

    def read_keys(self, timeout):
        assert self.pieces, "still waiting for more"
        if self.pieces[0][1] and not self._has_stalled:
            self._now, self._has_stalled = self._now + self._stall, True
            if timeout is not None:
                return ""
        self._has_stalled = False
        return self.pieces.pop(0)[0]


@pytest.fixture
def pasted(monkeypatch):
    """Call it with the pieces of a paste, for the position that is read from them."""
    keyboard = Console(is_closed=False)
    keyboard.has_keyboard, keyboard.has_player, keyboard.reads_a_pipe = True, False, False
    monkeypatch.setattr(keyboard, "write", lambda _: None)

    def pasted(pieces, total, skip_empty=True, stall=0.7):
        keyboard._editor = LineEditor()
        monkeypatch.setattr(console, "system", link := StallingLink(pieces, stall))
        monkeypatch.setattr(console, "time", link)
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


def views(rng, count):
    for seed in range(count):
        rows, cols = rng.randint(2, 9), rng.randint(4, 9)
        board = Board.random(rows=rows, cols=cols, mines=3, seed=seed, start=(0, 0))
        board.reveal(0, 0)
        yield (*board.view()[:-1], "." * cols)  # so that there is always something left to open


def marked(text):
    return START_MARK + text + END_MARK


@pytest.mark.parametrize("has_marks", [False, True])
@pytest.mark.parametrize("is_the_first_paste", [True, False])
def test_however_a_paste_is_cut_and_stalled_it_is_read_whole(pasted, is_the_first_paste, has_marks):
    rng = Random(1)
    for view in views(rng, 75):
        text, enters = untidy_text_of(view, rng), [("\r", True)] * 3
        if has_marks:  # then not even a colour is spoilt by a stall
            text = marked(text.replace("?", "\x1b[2m?\x1b[m", 3))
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


def test_so_does_waiting_input_that_is_not_yet_a_whole_key(pasted):
    pieces = [("01?\n01?\n\n\n", False), ("\x1b[", False), ("m01?\n\n\n", True)]
    position, _ = pasted(pieces, total=1, stall=0.05)
    assert len(position.view) == 3


def test_with_nothing_pasted_two_enters_go_back_to_the_position(pasted):
    with pytest.raises(InputError, match="no board"):
        pasted([("\r", True)] * 2, total=1, skip_empty=False)


# A double-spaced file from Windows, as xterm and tmux send it.
FROM_WINDOWS = "01?\r\r\r\r" * 3


@pytest.mark.parametrize("stall", [0.2, 0.7, 4.9, 60])
def test_a_marked_paste_with_empty_lines_is_whole_after_a_stall_at_any_byte(pasted, stall):
    text = marked(FROM_WINDOWS)
    for cut in range(1, len(text)):
        pieces = [(text[:cut], False), (text[cut:], True), ("\r", True)]
        position, unread = pasted(pieces, total=1, stall=stall)
        assert position.view == ("01.",) * 3, cut
        assert unread or stall > 5, cut  # a longer stall may cost an Enter


def test_a_marked_paste_with_empty_lines_may_stall_at_every_byte(pasted):
    position, _ = pasted([(char, True) for char in marked(FROM_WINDOWS)], total=1)
    assert position.view == ("01.",) * 3


def test_a_marked_paste_takes_the_usual_enters_and_rows_may_be_typed_after_it(pasted):
    pieces = [(marked("01?\r01?"), False), ("\r01?\r", True)] + [("\r", True)] * 3
    position, unread = pasted(pieces, total=1)
    assert (len(position.view), len(unread)) == (3, 1)


def test_ctrl_d_between_the_marks_ends_nothing(pasted):
    position, _ = pasted([(marked("01?\r01?\r\x0401?\r\r\r"), False)], total=1)
    assert len(position.view) == 3


def test_if_the_end_mark_is_lost_enter_works_after_five_seconds(pasted):
    pieces = [(START_MARK + "01?\r01?\r\r\r", False), ("\r", True), ("\r", True)]
    position, unread = pasted(pieces, total=1, stall=5.1)
    assert (len(position.view), len(unread)) == (2, 1)


@pytest.mark.parametrize("last", ["q\r", " Q\r", "ｑ\r", "\rq\r", "q\r\r\r"])
@pytest.mark.parametrize("rows", ["01?\r01?\r", marked("01?\r01?\r")])
def test_q_below_the_rows_quits(pasted, rows, last):
    with pytest.raises(Quit):
        pasted([(rows, False), (last, True)], total=1)


@pytest.mark.parametrize("last", ["Exit", "quit", "退出"])
def test_a_word_for_quitting_below_the_rows_is_skipped_as_words(pasted, last):
    position, _ = pasted([(f"001??\r001??\r{last}\r", False), ("\r\r", True)], total=1)
    assert "Skipped as words: line 3" in position.story.say("en")

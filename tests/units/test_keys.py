from itertools import combinations, pairwise
from random import Random
from string import ascii_letters

import pytest

from minesweeper.terminal.keys import UNKNOWN, Click, KeyDecoder
from minesweeper.terminal.pastes import END_MARK, START_MARK, PastedText, PasteState

SEQUENCES = {
    "\x1b[A": "up",
    "\x1bOD": "left",
    "\x1b[<0;120;7M": Click(6, 119, "left", is_release=False),
    "\x1b[<2;4;3M": Click(2, 3, "right", is_release=False),
    "\x1b[<16;4;3M": Click(2, 3, "right", is_release=False),
    "\x1b[<1;4;3m": Click(2, 3, "middle", is_release=True),
    **dict.fromkeys(["\x1b[1;2C", "\x1b[1;5C", "\x1b[c", "\x1bOc"], "far right"),
    **dict.fromkeys(["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"], "home"),
    "\x1b[8$": "end",
    "\x1b[6~": "page down",
    "\x1b[<65;4;3M": "down",
    **dict.fromkeys(
        [
            "\x1b[<32;4;3M",  # a drag
            "\x1b[M ff",  # the old mouse report, made of a space and letters
            "\x1b[1;5F",
            "\x1b[15~",
            "\x1b[[A",
            "\x1b[2 q",
            "\x1bOR",
            "\x1b]11;rgb:ff/ff/ff\x07",
            "\x1bP1$r0 q\x1b\\",
            "\x1bf",
        ],
        UNKNOWN,
    ),
}


@pytest.mark.parametrize("seed", range(20))
def test_sequences_mean_the_same_however_they_are_split(seed):
    rng = Random(seed)
    parts = rng.choices([*SEQUENCES, "f", " ", "雷"], k=60)
    text, decoder, keys = "".join(parts), KeyDecoder(), []
    while text:
        cut = rng.randint(1, 6)
        keys += decoder.feed(text[:cut], now=0)
        text = text[cut:]
    assert keys == [SEQUENCES.get(part, part) for part in parts]


@pytest.mark.parametrize("sequence", ["\x1b[1;5F", "\x1bOD", "\x1b[<0;120;7M", "\x1b[M ff"])
def test_a_sequence_survives_a_slow_line(sequence):
    decoder = KeyDecoder()
    keys = [key for n, char in enumerate(sequence) for key in decoder.feed(char, now=1 + n / 30)]
    assert keys == [SEQUENCES[sequence]]


@pytest.mark.parametrize("stray", ["\x1b", *("\x1b" + char for char in "]_PX^[ON(")])
def test_alt_and_a_key_swallows_no_later_key(stray):
    decoder = KeyDecoder()
    assert decoder.feed(stray, now=1) == []
    assert decoder.feed("q", now=1.15) == ["escape"] * (stray == "\x1b") + ["q"]


@pytest.mark.parametrize("stray", ["\x1b]", "\x1b[1;", "\x1b[200~", "\x1b[M", "\x1b["])
def test_no_prefix_holds_input_for_as_long_as_the_player_keeps_trying(stray):
    decoder = KeyDecoder()
    decoder.feed(stray, now=1)
    keys = [key for n in range(1, 13) for key in decoder.feed("1", now=1 + n / 20)]
    assert "1" in keys


def test_keys_on_the_heels_of_alt_and_a_key_come_once_it_is_quiet():
    decoder = KeyDecoder()
    assert decoder.feed("\x1b]fq", now=1) == []
    assert decoder.feed("", now=1.2) == ["f", "q"]


@pytest.mark.parametrize("is_idle_between", [False, True])
@pytest.mark.parametrize("gap", [0.01, 0.15, 0.25, 0.6, 60])
@pytest.mark.parametrize("click", ["\x1b[<2;13;5M", "\x1b[<0;120;7m", "\x1b[M 1f"])
def test_a_click_cut_at_any_bytes_is_that_click(click, gap, is_idle_between):
    (meaning,) = KeyDecoder().feed(click, now=0)
    for cuts in [*combinations(range(1, len(click)), 1), *combinations(range(1, len(click)), 2)]:
        parts = [click[start:end] for start, end in pairwise([0, *cuts, len(click)])]
        if "M" in parts[:-1]:
            continue  # after Alt-[, a lone M is a letter; only the old form has one there
        decoder, keys = KeyDecoder(), []
        for n, part in enumerate([*parts[:-1], parts[-1] + "q"]):
            keys += decoder.feed("", now=n * gap) if is_idle_between else []
            keys += decoder.feed(part, now=n * gap)
        if parts[0] == "\x1b" and keys[0] == "escape":  # until the rest came, it was the Esc key
            keys.pop(0)
        assert keys == [meaning, "q"], parts


@pytest.mark.parametrize("stray", ["\x1b[", "\x1b]", "\x1b[<2;1"])
@pytest.mark.parametrize("gap", [0.6, 60])
def test_any_letter_works_after_a_sequence_that_never_ends(stray, gap):
    for letter in ascii_letters:
        decoder = KeyDecoder()
        decoder.feed(stray, now=0)
        ends_the_click = stray == "\x1b[<2;1" and letter in "Mm"
        assert decoder.feed(letter, now=gap) == [UNKNOWN if ends_the_click else letter]


def decoder_for(pasted_text):
    decoder = KeyDecoder()
    decoder.paste = PasteState(pasted_text)
    return decoder


@pytest.mark.parametrize("is_idle_between", [False, True])
@pytest.mark.parametrize("gap", [0.01, 0.15, 0.7, 4.9])
@pytest.mark.parametrize(
    ("pasted_text", "left"), [(PastedText.KEPT, "n 2\r"), (PastedText.DROPPED, "")]
)
def test_a_marked_paste_may_stall_at_any_bytes(pasted_text, left, gap, is_idle_between):
    text = f"f{START_MARK}n\x04 \x1b[1;34m2\x1b(B\r{END_MARK}q"
    for cuts in [*combinations(range(1, len(text)), 2), range(1, len(text))]:
        decoder, keys = decoder_for(pasted_text), []
        for n, (start, end) in enumerate(pairwise([0, *cuts, None])):
            keys += decoder.feed("", now=n * gap) if is_idle_between else []
            keys += decoder.feed(text[start:end], now=n * gap)
        if cuts[0] <= 2 and keys[1] == "escape":  # until the rest came, it was the Esc key
            keys.pop(1)
        assert "".join(keys) == f"f{left}q", cuts


@pytest.mark.parametrize("cut", range(2, len(END_MARK)))
def test_the_tail_of_a_mark_is_no_key_however_late_it_is(cut):
    decoder, keys = decoder_for(PastedText.DROPPED), []
    pieces = [START_MARK[:cut], START_MARK[cut:] + "n" + END_MARK[:cut], END_MARK[cut:] + "q"]
    for minute, piece in enumerate(pieces):
        keys += decoder.feed(piece, now=60 * minute)
    assert keys == ["q"]


def test_a_paste_whose_end_was_lost_is_given_up_after_five_seconds_of_silence():
    decoder = decoder_for(PastedText.DROPPED)
    assert decoder.feed(START_MARK + "n", now=100) == []
    assert decoder.feed("n", now=104.9) == []
    assert decoder.feed("", now=109) == []
    assert decoder.feed("q", now=110) == ["q"]


def test_pasted_text_is_not_held_back_for_the_end_mark():
    assert decoder_for(PastedText.KEPT).feed(START_MARK + "1?", now=0) == ["1", "?"]


def test_what_looks_like_the_start_of_a_reply_hides_the_end_mark_only_for_a_moment():
    decoder = decoder_for(PastedText.DROPPED)
    decoder.feed(START_MARK + "\x1b]n" * 50 + END_MARK, now=0)
    assert decoder.feed("q", now=0.2) == ["q"]


def test_a_sequence_too_long_for_a_colour_is_not_kept_for_the_rest_of_a_paste():
    decoder = decoder_for(PastedText.KEPT)
    decoder.feed(START_MARK + "\x1b[" + "1" * 200, now=0)
    assert decoder.feed("1", now=1) == ["1"]


def test_marks_that_nobody_asked_for_are_ignored():
    decoder = KeyDecoder()
    assert decoder.feed(f"{START_MARK}34\x04{END_MARK}\x1b[", now=0) == ["3", "4", "\x04"]
    assert decoder.feed("2", now=1) == ["2"]  # after Alt-[, and not the next byte of a mark

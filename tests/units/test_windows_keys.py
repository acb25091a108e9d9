import struct
from contextlib import suppress
from itertools import permutations

import pytest

from minesweeper.terminal.keys import UNKNOWN, Click, KeyDecoder
from minesweeper.terminal.windows_input import KEY_RECORD, Speller

SHIFT, LEFT_CTRL, NUM_LOCK = 0x10, 0x08, 0x20


def event(key=0, char="\0", modifiers=0, repeats=1, is_down=True, kind=1):
    return KEY_RECORD.pack(kind, is_down, repeats, key, 0, ord(char), modifiers)


def mouse(buttons, column=12, line=4, flags=0, modifiers=0):
    """A MOUSE_EVENT_RECORD, laid out as Windows declares it."""
    return struct.pack("<H2xhhIII", 2, column, line, buttons, modifiers, flags)


def keys_of(*reads, corner=(0, 0), wants_mouse=True):
    speller = Speller()
    speller.wants_mouse = wants_mouse
    return KeyDecoder().feed("".join(speller.spell(read, corner) for read in reads), now=0)


@pytest.mark.parametrize(
    ("records", "keys"),
    [
        (event(0x46, "f") + event(0x46, "f", is_down=False), ["f"]),
        (event(char="à") + event(char="H"), ["à", "H"]),
        (event(char="雷"), ["雷"]),
        (event(0x26, modifiers=NUM_LOCK, repeats=2), ["up", "up"]),
        (event(0x10, modifiers=SHIFT) + event(0x25, modifiers=SHIFT), ["far left"]),
        (event(0x28, modifiers=LEFT_CTRL), ["far down"]),
        (b"".join(map(event, range(0x21, 0x25))), ["page up", "page down", "end", "home"]),
        (event(0x4E, "n", modifiers=0x02), [UNKNOWN]),  # Alt-N
        (event(0x51, "@", modifiers=0x01 | LEFT_CTRL), ["@"]),  # AltGr
        (event(0x70), [UNKNOWN]),
        (event(0x26, kind=4), []),  # a resize
    ],
)
def test_windows_keys_mean_what_a_terminals_do(records, keys):
    assert keys_of(records) == keys


def test_ctrl_c_interrupts():
    with pytest.raises(KeyboardInterrupt):
        keys_of(event(0x43, "\x03", LEFT_CTRL))


BITS = {"left": 1, "right": 2, "middle": 4}
MOVED, DOUBLE_CLICK, WHEEL, SIDEWAYS_WHEEL = 1, 2, 4, 8


@pytest.mark.parametrize("down", list(permutations(BITS)))
@pytest.mark.parametrize("up", list(permutations(BITS)))
def test_presses_and_releases_in_each_order(down, up):
    records, held = [], 0
    for button in down + up:
        held ^= BITS[button]
        records += [mouse(held), mouse(held, flags=MOVED)]
    clicks = [Click(4, 12, button, n >= 3) for n, button in enumerate(down + up)]
    assert keys_of(*records) == keys_of(b"".join(records)) == clicks


def test_both_buttons_in_one_record_and_a_double_click():
    keys = keys_of(mouse(3), mouse(0), mouse(1, flags=DOUBLE_CLICK), mouse(0))
    assert [key.button for key in keys] == ["left", "right", "left", "right", "left", "left"]
    assert [key.is_release for key in keys] == [False, False, True, True, False, True]


def test_ctrl_and_the_left_button_is_the_right_one():
    assert keys_of(mouse(1, modifiers=LEFT_CTRL)) == [Click(4, 12, "right", False)]


@pytest.mark.parametrize(
    ("flags", "turn", "key"),
    [
        (WHEEL, 120, "up"),
        (WHEEL, -120, "down"),
        (SIDEWAYS_WHEEL, 120, "right"),
        (SIDEWAYS_WHEEL, -120, "left"),
    ],
)
def test_the_wheel_moves_and_lets_go_of_no_button(flags, turn, key):
    keys = keys_of(mouse(1), mouse(turn % 65536 << 16, flags=flags), mouse(0))
    assert keys == [Click(4, 12, "left", False), key, Click(4, 12, "left", True)]


def test_a_click_in_a_scrolled_buffer_counts_from_the_window():
    pressed, dragged_out = keys_of(mouse(1, 15, 8004), mouse(0, 0, 7990), corner=(3, 8000))
    assert (pressed, dragged_out[:2]) == (Click(4, 12, "left", False), (-1, -1))


def test_the_typed_game_hears_no_click():
    assert keys_of(mouse(1) + event(char="f") + mouse(0), wants_mouse=False) == ["f"]


def test_the_moves_after_a_press_that_gave_focus_are_no_click():
    assert keys_of(mouse(1, flags=MOVED), mouse(1, 13, flags=MOVED), mouse(0, 13)) == []


def test_a_release_outside_the_window_does_not_cost_the_next_click():
    keys = keys_of(mouse(1), mouse(0, flags=MOVED), mouse(1), mouse(0))
    assert [key.is_release for key in keys] == [False, False, True]


@pytest.mark.parametrize(
    ("turns", "keys"),
    [
        ([30] * 3, []),
        ([30] * 9, ["up"] * 2),
        ([-50] * 5, ["down"] * 2),
        ([100, -100, -100], []),
        ([360], ["up"] * 3),
        ([128, -128, -128, 128], ["up", "down", "down", "up"]),
        ([128] * 16, ["up"] * 16),
        ([60, -120], ["down"]),
    ],
)
def test_a_touchpads_small_turns_add_up_to_notches(turns, keys):
    assert keys_of(*(mouse(turn % 65536 << 16, flags=WHEEL) for turn in turns)) == keys


def test_each_wheel_has_its_own_sum():
    assert keys_of(mouse(60 << 16, flags=WHEEL), mouse(60 << 16, flags=SIDEWAYS_WHEEL)) == []


class ClassicConsole:
    """Its mode. Quick edit and insert (0x60) change, and show, only along with 0x80."""

    def __init__(self, *modes):
        for mode in modes:
            self.set(mode)

    def set(self, mode):
        self.shown = mode
        if mode & 0xE0:
            self.private = mode & 0x60


@pytest.mark.parametrize("modes", [[0x1F7], [0x3E7], [0x187], [0x1A7], [0x1F7, 0x07]])
def test_the_modes_that_are_set_and_put_back(modes):
    console = ClassicConsole(*modes)
    found = vars(console).copy()
    with suppress(KeyboardInterrupt), Speller().pointing(console.shown, console.set):
        assert console.shown & 0x2D7 == 0x90  # the mouse; no selecting, escapes, lines or echo
        raise KeyboardInterrupt
    assert vars(console) == found

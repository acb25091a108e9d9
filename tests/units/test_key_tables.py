"""Every key that moves, from what a terminal or Windows sends to where the cursor ends up."""

import pytest

from helpers.sitting import Sitting
from minesweeper.cursor import ACTION_KEYS, LEVEL_KEYS, OPEN_KEYS, STEPS, CursorLoop
from minesweeper.inputs.commands import Action
from minesweeper.terminal import Window
from minesweeper.terminal.keys import KeyDecoder
from minesweeper.terminal.windows_input import KEY_RECORD, Speller

# On expert, from the centre at (8,15). For each way: one step, five steps, and to the edge.
ENDS = {
    "A": [(7, 15), (3, 15), (0, 15)],
    "B": [(9, 15), (13, 15), (15, 15)],
    "C": [(8, 16), (8, 20), (8, 29)],
    "D": [(8, 14), (8, 10), (8, 0)],
}
LETTERS = {"A": "wk", "B": "sj", "C": "dl", "D": "ah"}
WHEELS = {"A": 64, "B": 65, "C": 67, "D": 66}
EDGES = {"A": "[5~", "B": "[6~", "C": "[F OF [4~ [8~ [8$", "D": "[H OH [1~ [7~ [7$"}
WINDOWS = {"A": (0x26, 0x21), "B": (0x28, 0x22), "C": (0x27, 0x23), "D": (0x25, 0x24)}


class OneKey:
    """A console that sends some text and then ends, and a screen that notes where the cursor is."""

    colours, has_keyboard, is_stale = 0, True, True

    def __init__(self, text):
        self._reads = [KeyDecoder().feed(text, now=0)]

    def window(self):
        return Window(80, 24)

    def read_keys(self, _):
        if not self._reads:
            raise EOFError
        return self._reads.pop()

    def paint(self, lines, cursor, show_cursor):
        line, column = cursor
        self.cell = int(lines[line][:2]), int(lines[0][column] + lines[1][column])


def after(text, level="expert"):
    console = OneKey(text)
    with pytest.raises(EOFError):
        CursorLoop(Sitting("--level", level).session, console, console, "en").play()
    return console.cell


@pytest.mark.parametrize("way", ENDS)
def test_a_terminals_keys(way):
    steps = [*LETTERS[way], f"\x1b[{way}", f"\x1bO{way}", f"\x1b[<{WHEELS[way]};9;9M"]
    far = [
        f"[1;2{way}",
        f"[1;5{way}",
        f"[1;6{way}",
        f"O5{way}",
        f"[{way.lower()}",
        f"O{way.lower()}",
    ]
    strides = [*LETTERS[way].upper(), *("\x1b" + key for key in far)]
    jumps = ["\x1b" + key for key in EDGES[way].split()]
    for keys, end in zip([steps, strides, jumps], ENDS[way], strict=True):
        assert {key: after(key) for key in keys} == dict.fromkeys(keys, end)


@pytest.mark.parametrize("way", ENDS)
def test_windows_keys(way):
    (arrow, edge), (step, stride, jump) = WINDOWS[way], ENDS[way]
    shift, ctrl, locks = 0x10, 0x08, 0xA0
    for key, modifiers, end in [
        (arrow, 0, step),
        (arrow, locks, step),
        (arrow, shift, stride),
        (arrow, ctrl, stride),
        (edge, 0, jump),
    ]:
        assert after(Speller().spell(KEY_RECORD.pack(1, 1, 1, key, 0, 0, modifiers), (0, 0))) == end


@pytest.mark.parametrize("key", ["\x1b[2~", "\x1b[3~", "\x1b[9~"])
def test_the_other_keys_leave_the_cursor(key):
    assert after(key) == (8, 15)


def test_a_new_level_starts_at_its_centre():
    assert (after("wa3", "intermediate"), after("wa2")) == ((8, 15), (8, 8))


def test_every_action_has_a_key_and_no_key_has_two_meanings():
    assert set(ACTION_KEYS.values()) == set(Action)
    keys = [*ACTION_KEYS, *STEPS, *OPEN_KEYS, *LEVEL_KEYS, "f", "e"]
    assert sorted(keys) == sorted(set(keys))

"""Windows reports keys and the mouse as records. We spell them as a terminal would, and keys.py
decodes that. No input or output happens here, so the tests of this file run on every system.

`getwch` would be simpler, but it has no mouse, and can't tell `à` from half of an arrow key.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from struct import Struct

# An INPUT_RECORD starts with its kind, which says how to read the rest.
KEY_EVENT, MOUSE_EVENT = 1, 2
KEY_RECORD = Struct("<H2xiHHHHI")  # kind, is down, repeats, key, scan code, character, modifiers
MOUSE_RECORD = Struct("<H2xhhHhII")  # kind, column, line, buttons, wheel turn, modifiers, event
RECORD_SIZE = KEY_RECORD.size
ALT, CTRL, SHIFT = 0x03, 0x0C, 0x10
MOVED, WHEEL, SIDEWAYS_WHEEL = 0x01, 0x04, 0x08  # kinds of mouse event
NOTCH = 120  # of a wheel, or 128 from Windows Terminal. A touchpad sends many smaller turns
PROCESSED_INPUT, MOUSE_INPUT, INSERT_MODE = 0x01, 0x10, 0x20  # parts of the console's mode
LINE_INPUT, ECHO_INPUT = 0x02, 0x04
QUICK_EDIT, EXTENDED_FLAGS, ESCAPES_AS_INPUT = 0x40, 0x80, 0x200

UNKNOWN_KEY = "\x1b[~"
_ARROWS = {0x25: "D", 0x26: "A", 0x27: "C", 0x28: "B"}
_OTHERS = {0x21: "5~", 0x22: "6~", 0x23: "F", 0x24: "H", 0x2D: "2~", 0x2E: "3~"}
_FUNCTION_KEYS = range(0x70, 0x88)
_BUTTONS = {0x01: 0, 0x04: 1, 0x02: 2}  # left, middle and right: Windows' bit, a terminal's number
_WHEELS = {WHEEL: (64, 65), SIDEWAYS_WHEEL: (67, 66)}  # its numbers for up, down; right, left
_WITH_CTRL = 16


class Speller:
    def __init__(self) -> None:
        self.wants_mouse = False  # a console may send its records unasked, to the typed game too
        self._buttons_down = 0  # a record lists all that are down, and not the one that changed
        self._turned = dict.fromkeys(_WHEELS, 0)  # since the last notch

    @contextmanager
    def pointing(self, found: int, set_mode: Callable[[int], object]) -> Iterator[None]:
        """The console's mode for --cursor, and afterwards the one that was `found`.

        Quick edit takes clicks to select text, and processed input takes Shift and an arrow to do
        so. Without the latter, Ctrl-C comes to us as a character. With line input, Ctrl-S and Pause
        would freeze the screen and swallow a key, and echo is not allowed without it.
        """
        # Without EXTENDED_FLAGS, the console hides quick edit and insert mode from us. We then take
        # both to be on, as they are unless the user has chosen otherwise.
        whole = found | (0 if found & EXTENDED_FLAGS else EXTENDED_FLAGS | QUICK_EDIT | INSERT_MODE)
        unwanted = QUICK_EDIT | PROCESSED_INPUT | LINE_INPUT | ECHO_INPUT | ESCAPES_AS_INPUT
        try:
            set_mode(whole & ~unwanted | MOUSE_INPUT)
            self.wants_mouse = True
            yield
        finally:
            self.wants_mouse = False
            set_mode(whole)
            set_mode(found)

    def spell(self, records: bytes, corner: tuple[int, int]) -> str:
        """`corner` is the window's first column and line in the scrollback."""
        text = ""
        for start in range(0, len(records), RECORD_SIZE):
            record = records[start : start + RECORD_SIZE]
            if record[0] == KEY_EVENT:
                text += _key(record)
            elif record[0] == MOUSE_EVENT and self.wants_mouse:
                text += self._mouse(record, corner)
        if "\x03" in text:
            raise KeyboardInterrupt
        return text

    def _mouse(self, record: bytes, corner: tuple[int, int]) -> str:
        _, column, line, buttons, turn, modifiers, event = MOUSE_RECORD.unpack(record)
        # A record counts from the top of the scrollback, and a report from 1 in the window.
        place = f"{max(column - corner[0] + 1, 0)};{max(line - corner[1] + 1, 0)}"
        if event in _WHEELS:
            notches = self._notches(event, turn)
            forward, backward = _WHEELS[event]
            return f"\x1b[<{forward if notches > 0 else backward};{place}M" * abs(notches)
        if event & MOVED:
            # The press that gave the window focus never came, so this button may be news to us.
            self._buttons_down &= buttons
            return ""
        changed, self._buttons_down = buttons ^ self._buttons_down, buttons
        ctrl = _WITH_CTRL if modifiers & CTRL else 0
        return "".join(
            f"\x1b[<{number + ctrl};{place}{'M' if buttons & bit else 'm'}"
            for bit, number in _BUTTONS.items()
            if changed & bit
        )

    def _notches(self, wheel: int, turn: int) -> int:
        """Small turns add up. A whole notch keeps no remainder, which could swallow a later one."""
        is_small = abs(turn) < NOTCH
        turned = self._turned[wheel] + turn if is_small else turn
        notches = int(turned / NOTCH)
        self._turned[wheel] = turned - notches * NOTCH if is_small else 0
        return notches


def _key(record: bytes) -> str:
    _, is_down, repeats, key, _, character, modifiers = KEY_RECORD.unpack(record)
    if character:
        is_with_alt = modifiers & ALT and not modifiers & CTRL  # both at once is AltGr
        spelled = UNKNOWN_KEY if is_with_alt else chr(character)
    elif key in _ARROWS:
        spelled = ("\x1b[1;5" if modifiers & (SHIFT | CTRL) else "\x1b[") + _ARROWS[key]
    elif key in _OTHERS or key in _FUNCTION_KEYS:
        spelled = "\x1b[" + _OTHERS.get(key, "~")
    else:
        spelled = ""  # Shift by itself, or an accent that waits for its letter
    return spelled * int(max(repeats, 1)) if is_down else ""

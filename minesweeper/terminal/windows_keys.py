"""Windows key events, respelled as a terminal's keys so that they need no decoder of their own.

`getwch` would be simpler, but it can't tell `à` from the first half of an arrow key.
No Windows is needed to run or test this.
"""

from struct import Struct

# INPUT_RECORD: kind, is down, repeats, virtual key, scan code, character, modifiers.
RECORD = Struct("<H2xiHHHHI")
KEY_EVENT = 0x01
ALT, CTRL, SHIFT = 0x03, 0x0C, 0x10

UNKNOWN_KEY = "\x1b[~"
_ARROWS = {0x25: "D", 0x26: "A", 0x27: "C", 0x28: "B"}
_OTHERS = {0x21: "5~", 0x22: "6~", 0x23: "F", 0x24: "H", 0x2D: "2~", 0x2E: "3~"}
_FUNCTION_KEYS = range(0x70, 0x88)


def spell(records: bytes) -> str:
    text = ""
    for kind, is_down, repeats, key, _, character, modifiers in RECORD.iter_unpack(records):
        if kind == KEY_EVENT and is_down:
            spelled = chr(character) if character else _sequence(key, modifiers)
            if character and modifiers & ALT and not modifiers & CTRL:  # both at once is AltGr
                spelled = UNKNOWN_KEY
            text += spelled * max(repeats, 1)
    if "\x03" in text:
        raise KeyboardInterrupt
    return text


def _sequence(key: int, modifiers: int) -> str:
    if key in _ARROWS:
        return ("\x1b[1;5" if modifiers & (SHIFT | CTRL) else "\x1b[") + _ARROWS[key]
    if key in _OTHERS or key in _FUNCTION_KEYS:
        return "\x1b[" + _OTHERS.get(key, "~")
    return ""  # Shift by itself, or an accent that waits for its letter

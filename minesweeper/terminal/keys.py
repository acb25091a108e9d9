"""From the characters that a terminal sends to key presses. No input or output happens here."""

import re
from typing import NamedTuple

ESC = "\x1b"
END_OF_INPUT = "\x04"  # Ctrl-D
UNKNOWN = "unknown"
ESCAPE_WAIT = 0.1  # seconds of silence after which an Esc was a key of its own
STRING_WAIT = 2.0  # likewise for Alt-], which looks like the start of an endless reply


class Click(NamedTuple):
    line: int  # from 0, like column
    column: int
    right: bool


Key = str | Click  # a string is one character, an arrow's name, or UNKNOWN

# Every form of escape sequence, known to us or not, so that no piece of one is taken for a key.
_SEQUENCE = r"""(?sx) \x1b
    (?: \[200~ .*? \x1b\[201~                                    # pasted text
      | \[M ...                                                  # the old mouse report
      | \[\[ .                                                   # Linux console function keys
      | \[ (?!200~|M|\[) [ -?]* (?: [^ -?\x1b] | (?=\x1b) )      # arrows, mouse and most others
      | [NO] [0-9;]* (?: [^0-9;\x1b] | (?=\x1b) )                # arrows in application mode
      | [\]PX^_] .*? (?: \x07 | \x1b\\ )                         # a terminal's replies
      | [!-/]+ [^!-/]                                            # character set switches
      | [^\[NO\]PX^_!-/\x1b]                                     # Alt and a key
      | (?=\x1b)                                                 # Esc itself
    )
"""
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_WHEEL = {"64": "up", "65": "down", "66": "left", "67": "right"}


class KeyDecoder:
    """Keeps the start of a sequence until the rest of it arrives, however late that is."""

    def __init__(self) -> None:
        self.pending = ""
        self._last_heard = 0.0

    def feed(self, text: str, now: float) -> list[Key]:
        if not text:
            return []
        silence, self._last_heard = now - self._last_heard, now
        if self.pending == ESC and silence > ESCAPE_WAIT and text[0] not in "[O":
            self.pending = ""
        if silence > STRING_WAIT and not re.fullmatch(r"\x1b([\[O][ -?]*|\[M.*)?", self.pending):
            self.pending = ""

        text = self.pending + text
        keys: list[Key] = []
        while text:
            if text[0] != ESC:
                keys.append(text[0])
                text = text[1:]
            elif sequence := re.match(_SEQUENCE, text):
                keys.append(_meaning(sequence[0]))
                text = text[sequence.end() :]
            else:
                break
        self.pending = text
        return keys


def _meaning(sequence: str) -> Key:
    if arrow := re.fullmatch(r"\x1b[\[O]([A-D])", sequence):
        return _ARROWS[arrow[1]]
    if press := re.fullmatch(r"\x1b\[<([0-9]+);([0-9]{1,5});([0-9]{1,5})M", sequence):
        button, column, line = press.groups()
        if button in ("0", "2"):
            return Click(int(line) - 1, int(column) - 1, right=button == "2")
        return _WHEEL.get(button, UNKNOWN)
    return UNKNOWN

"""From the characters that a terminal sends to key presses. No input or output happens here."""

import re
from math import inf
from typing import NamedTuple

from minesweeper.terminal.pastes import END_MARK, START_MARK, PastedText, PasteState

ESC = "\x1b"
END_OF_INPUT = "\x04"  # Ctrl-D
CTRL_Z = "\x1a"
UNKNOWN = "unknown"
BURST_GAP = 0.05  # seconds of silence after which a paste, or a word, has all arrived
KEY_GAP = 0.1  # seconds of silence after which Esc, or Alt and a key, was a key of its own
LONGEST_SEQUENCE = 0.5  # seconds that the parts of any other sequence may take to arrive
LONGEST_COLOUR = 100  # characters in the sequence that sets one, with room to spare


class Click(NamedTuple):
    line: int  # from 0, like column
    column: int
    button: str  # "left", "middle" or "right"
    is_release: bool


Key = str | Click  # a string is one character, a key's name, or UNKNOWN

# Every form of escape sequence, known to us or not, so that no piece of one is taken for a key.
_SEQUENCE = r"""(?sx) \x1b
    (?: \[M ...                                                  # the old mouse report
      | \[\[ .                                                   # Linux console function keys
      | \[ [0-9]+ \$                                             # rxvt's Shift-Home and Shift-End
      | \[ (?!M|\[) [ -?]* (?: [^ -?\x1b] | (?=\x1b) )           # arrows, mouse and most others
      | [NO] [0-9;]* (?: [^0-9;\x1b] | (?=\x1b) )                # arrows in application mode
      | [\]PX^_] .*? (?: \x07 | \x1b\\ )                         # a terminal's replies
      | [!-/]+ [^!-/]                                            # character set switches
      | [^\[NO\]PX^_!-/\x1b]                                     # Alt and a key
      | (?=\x1b)                                                 # Esc itself
    )
"""
# All or the start of a mouse report, in the SGR form or the old one.
_CLICK = r"(?s)\x1b\[(<[0-9;]*([Mm]|\Z)|M|\Z)"
_REPLY = r"\x1b[\]PX^_]"
_MARKS = (START_MARK, END_MARK)
_LETTERS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_NUMBERS = {1: "home", 3: "delete", 4: "end", 5: "page up", 6: "page down", 7: "home", 8: "end"}
_WHEEL = {64: "up", 65: "down", 66: "left", 67: "right"}
_BUTTONS = {0: "left", 1: "middle", 2: "right", 16: "right"}  # 16 is Ctrl and the left button


class KeyDecoder:
    """Keeps the start of a sequence until the rest arrives, but only for a moment.

    Some keys send what is also the start of a sequence: Alt-] starts a terminal's reply, and Alt-[
    an arrow. Only the silence after them tells which was meant, so call `feed` when idle too.

    Clicks and the marks of a paste are the exceptions. A slow link can hold back the tail of one
    for any time, and those digits must not act as keys. Nobody types `<2;13;5M` or `[200~`, so we
    can safely take it up again whenever it comes.
    """

    def __init__(self) -> None:
        self.paste = PasteState()
        self.pending = ""
        self._pending_since = 0.0
        self._given_up = ""  # the start of a sequence whose rest did not come in time

    def feed(self, text: str, now: float) -> list[Key]:
        keys: list[Key] = []
        self.paste.note_time(now, has_input=bool(text))
        if self.pending and now - self._pending_since > self._patience(text):
            keys += ["escape"] * (self.pending == ESC)
            text = self._give_up_the_sequence() + text
        text = self._with_start_of_late_sequence(text)
        if not self.pending:
            self._pending_since = now
        return keys + self._split(self.pending + text, now)

    def give_up(self) -> None:
        """Wait for nothing any more, since the rest of the input will not reach us."""
        self._give_up_the_sequence()
        self.paste.give_up()

    def _give_up_the_sequence(self) -> str:
        """Returns any of it that was really typed."""
        start = self._given_up = self.pending
        self.pending = ""
        # What followed Alt-] was typed. What followed the start of an arrow or a click was not.
        return re.sub(_REPLY, "", start) if re.match(_REPLY, start) else ""

    def _patience(self, text: str) -> float:
        if re.match(_REPLY, self.pending):
            return KEY_GAP
        if self.paste.is_between_marks and len(self.pending) <= LONGEST_COLOUR:
            return inf  # no key was pressed, so this is the start of a colour or of the end mark
        may_go_on = len(self.pending) > 2 or (self.pending == ESC and text[:1] in ("", "[", "O"))
        return LONGEST_SEQUENCE if may_go_on else KEY_GAP

    def _with_start_of_late_sequence(self, text: str) -> str:
        if not text:
            return text
        start, self._given_up = self._given_up, ""
        whole = start + text
        is_typed = (start, text) == (ESC + "[", "M")  # Alt-[, and then a letter
        is_a_click = re.match(_CLICK, whole) and not is_typed
        is_a_mark = any(mark.startswith(whole[: len(mark)]) for mark in _MARKS)
        return whole if is_a_click or (is_a_mark and self.paste.expects_marks) else text

    def _split(self, text: str, now: float) -> list[Key]:
        """The whole keys in this text. An unfinished sequence at its end is kept."""
        keys: list[Key] = []
        while text:
            plain, escape, rest = text.partition(ESC)
            if plain:
                self.paste.note_text()
                keys += self._keys_in(plain)
            text = escape + rest
            if not (sequence := re.match(_SEQUENCE, text)):
                break
            if sequence[0] in _MARKS:
                self.paste.note_mark(sequence[0])
            elif not self.paste.is_between_marks:
                keys.append(_meaning(sequence[0]))
            text, self._pending_since = text[sequence.end() :], now
        self.pending = text
        return keys

    def _keys_in(self, plain: str) -> str:
        if not self.paste.is_between_marks:
            return plain
        return plain.replace(END_OF_INPUT, "") if self.paste.text_is is PastedText.KEPT else ""


def _meaning(sequence: str) -> Key:
    if key := re.fullmatch(r"\x1b[\[O]([A-DHF])", sequence):
        return _LETTERS[key[1]]
    if key := re.fullmatch(r"\x1b[\[O](?:(?:1;)?[256]([A-D])|([a-d]))", sequence):
        return "far " + _LETTERS[key[1] or key[2].upper()]  # an arrow with Shift or Ctrl
    if key := re.fullmatch(r"\x1b\[([0-9])[~$]", sequence):
        return _NUMBERS.get(int(key[1]), UNKNOWN)
    if report := re.fullmatch(r"\x1b\[<([0-9]{1,3});([0-9]{1,5});([0-9]{1,5})([Mm])", sequence):
        button, column, line = map(int, report.groups()[:3])
        if button in _BUTTONS:
            return Click(line - 1, column - 1, _BUTTONS[button], is_release=report[4] == "m")
        return _WHEEL.get(button, UNKNOWN)
    return UNKNOWN

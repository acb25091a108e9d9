"""When asked to, a terminal marks where a paste begins and ends. No input or output happens here.

    ESC[200~ the pasted text ESC[201~

A slow link can stall a paste anywhere, and only the marks tell such a silence from its end. They
just switch a state. Text is never held back for the end mark, since that may not come.
"""

from enum import Enum, auto

MARKS_ON, MARKS_OFF = "\x1b[?2004h", "\x1b[?2004l"
START_MARK, END_MARK = "\x1b[200~", "\x1b[201~"
LONGEST_STALL = 5  # seconds of silence, after which the end mark is taken to be lost


class PastedText(Enum):
    """What becomes of the text between the marks."""

    TYPED = auto()  # we have not asked for marks, and ignore any that come
    KEPT = auto()  # but for Ctrl-D and escape sequences
    DROPPED = auto()


class PasteState:
    def __init__(self, text_is: PastedText = PastedText.TYPED) -> None:
        self.text_is = text_is
        self.is_between_marks = False
        # This outlasts giving up, until more text comes. So a silence never cuts a paste short.
        self.may_go_on = False
        self._heard_at = 0.0

    @property
    def expects_marks(self) -> bool:
        return self.text_is is not PastedText.TYPED

    def note_mark(self, mark: str) -> None:
        self.is_between_marks = self.may_go_on = self.expects_marks and mark == START_MARK

    def note_text(self) -> None:
        self.may_go_on = self.is_between_marks

    def note_time(self, now: float, *, has_input: bool) -> None:
        if now - self._heard_at > LONGEST_STALL:
            self.give_up()
        if has_input:
            self._heard_at = now

    def give_up(self) -> None:
        """The end mark may be lost, so from now on keys act again."""
        self.is_between_marks = False

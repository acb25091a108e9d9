"""Windows key codes, respelled as a terminal's. No Windows is needed to run or test this."""

from collections.abc import Callable

# Special keys come as a prefix and a letter. Respelled as escape sequences, they need no decoder
# of their own.
_PREFIXES = ("\x00", "\xe0")
_ARROWS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}
_OTHER_SPECIAL_KEY = "\x1b[~"


def spell_key(next_code: Callable[[], str]) -> str:
    key = next_code()
    if key == "\x03":
        raise KeyboardInterrupt
    if key in _PREFIXES:
        return _ARROWS.get(next_code(), _OTHER_SPECIAL_KEY)
    return key

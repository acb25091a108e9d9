"""The console on Windows. posix.py has the same functions, and says what they are for."""

import ctypes
import msvcrt
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

assert sys.platform == "win32"

HAS_MOUSE = False  # getwch reports keys only
LANG_CHINESE = 0x04
POLL_SECONDS = 0.01

# Special keys come as a prefix and a letter. Respelled as escape sequences, they need no decoder
# of their own.
_PREFIXES = ("\x00", "\xe0")
_ARROWS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}
_OTHER_SPECIAL_KEY = "\x1b[~"


def is_terminal(stream: TextIO) -> bool:
    # NUL claims to be a terminal too, but only a console has a mode.
    if not stream.isatty():
        return False
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
    return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))


def prefers_chinese() -> bool:
    language: int = ctypes.windll.kernel32.GetUserDefaultUILanguage()
    return language & 0x3FF == LANG_CHINESE  # the upper bits are the region


def restoring(
    before_stop: Callable[[], None], after_stop: Callable[[], None]
) -> AbstractContextManager[None]:
    return nullcontext()  # there is no Ctrl-Z here, and no input mode is changed


def single_keys() -> AbstractContextManager[None]:
    return nullcontext()  # getwch needs no set-up


def read_keys(timeout: float | None) -> str:
    if timeout is not None:
        deadline = time.monotonic() + timeout
        while not msvcrt.kbhit():  # select doesn't work on a console
            if time.monotonic() >= deadline:
                return ""
            time.sleep(POLL_SECONDS)
    key = msvcrt.getwch()
    if key == "\x03":
        raise KeyboardInterrupt
    if key in _PREFIXES:
        return _ARROWS.get(msvcrt.getwch(), _OTHER_SPECIAL_KEY)
    return key


def discard_input() -> None:
    while msvcrt.kbhit():
        read_keys(None)

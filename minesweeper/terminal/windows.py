"""The console on Windows. posix.py has the same functions, and says what they are for."""

import ctypes
import msvcrt
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

from minesweeper.terminal.windows_keys import spell_key

assert sys.platform == "win32"

HAS_MOUSE = False  # getwch reports keys only
LANG_CHINESE = 0x04
POLL_SECONDS = 0.01


def clock() -> float:
    return time.monotonic()


def is_terminal(stream: TextIO) -> bool:
    # NUL claims to be a terminal too, but only a console has a mode.
    if not stream.isatty():
        return False
    mode = ctypes.c_ulong()
    return bool(ctypes.windll.kernel32.GetConsoleMode(_handle(stream), ctypes.byref(mode)))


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
    if timeout is not None and not _key_within(timeout):
        return ""
    return spell_key(msvcrt.getwch)


def discard_input() -> None:
    while msvcrt.kbhit():
        read_keys(None)


def _key_within(timeout: float) -> bool:
    deadline = time.monotonic() + timeout
    # select doesn't work on a console, and under Wine kbhit sees nothing until something waits.
    ctypes.windll.kernel32.WaitForSingleObject(_handle(sys.stdin), int(timeout * 1000))
    while not msvcrt.kbhit():  # a key's release ends that wait too
        if time.monotonic() >= deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


def _handle(stream: TextIO) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))

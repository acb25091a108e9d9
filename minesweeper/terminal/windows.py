"""The console on Windows. posix.py has the same functions, and says what they are for."""

import ctypes
import msvcrt
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

import colorama

from minesweeper.terminal.keys import RECORD, spell_windows_keys

assert sys.platform == "win32"

HAS_MOUSE = False
EDITS_LINES = True  # the console has its own editing and history
LANG_CHINESE = 0x04
TIMED_OUT = 0x102
LONGEST_WAIT = 0.1  # seconds; Python notices Ctrl-C only between waits


def clock() -> float:
    return time.monotonic()


def is_terminal(stream: TextIO) -> bool:
    # NUL claims to be a terminal too, but only a console has a mode.
    if not stream.isatty():
        return False
    mode = ctypes.c_ulong()
    return bool(ctypes.windll.kernel32.GetConsoleMode(_handle(stream), ctypes.byref(mode)))


def escape_writer() -> TextIO:
    # On a legacy console colorama swaps in writers that have nothing but `write`. Keep that one
    # for drawing, and put the real streams back for everything else.
    real = sys.stdout, sys.stderr
    colorama.just_fix_windows_console()
    writer, (sys.stdout, sys.stderr) = sys.stdout, real
    return writer


def prefers_chinese() -> bool:
    language: int = ctypes.windll.kernel32.GetUserDefaultUILanguage()
    return language & 0x3FF == LANG_CHINESE  # the upper bits are the region


def restoring(
    before_stop: Callable[[], None], after_stop: Callable[[], None]
) -> AbstractContextManager[None]:
    return nullcontext()  # there is no Ctrl-Z here, and no input mode is changed


def single_keys() -> AbstractContextManager[None]:
    return nullcontext()  # key events need no set-up


def read_keys(timeout: float | None) -> str:
    kernel, console = ctypes.windll.kernel32, _handle(sys.stdin)
    deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
    records, count = ctypes.create_string_buffer(256 * RECORD.size), ctypes.c_ulong()
    while True:
        wait = min(max(deadline - time.monotonic(), 0), LONGEST_WAIT)
        if kernel.WaitForSingleObject(console, int(wait * 1000)) != TIMED_OUT:
            if not kernel.ReadConsoleInputW(console, records, 256, ctypes.byref(count)):
                raise EOFError
            if text := spell_windows_keys(records.raw[: count.value * RECORD.size]):
                return text
        if not wait:
            return ""


def discard_input() -> None:
    ctypes.windll.kernel32.FlushConsoleInputBuffer(_handle(sys.stdin))


def _handle(stream: TextIO) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))

"""The console on Windows. posix.py has the same functions, and says what they are for."""

import ctypes
import msvcrt
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import TextIO

import colorama

from minesweeper.terminal.windows_input import RECORD_SIZE, Speller

assert sys.platform == "win32"

ASKS_FOR_MOUSE_BY_ESCAPES = False
EDITS_LINES = True  # the console has its own editing and history
LANG_CHINESE = 0x04
TIMED_OUT = 0x102
LONGEST_WAIT = 0.1  # seconds; Python notices Ctrl-C only between waits

_speller = Speller()


def clock() -> float:
    return time.monotonic()


def is_terminal(stream: TextIO) -> bool:
    # NUL claims to be a terminal too, but only a console has a mode.
    return stream.isatty() and _mode(stream) is not None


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
    return nullcontext()  # there is no Ctrl-Z here, and only `single_keys` changes a mode


@contextmanager
def single_keys(*, mouse: bool = False) -> Iterator[None]:
    """Key events need no set-up, but clicks do."""
    set_mode = partial(ctypes.windll.kernel32.SetConsoleMode, _handle(sys.stdin))
    with _speller.pointing(_mode(sys.stdin) or 0, set_mode) if mouse else nullcontext():
        yield


def has_input(timeout: float) -> bool:
    time.sleep(0 if msvcrt.kbhit() else timeout)
    return msvcrt.kbhit()


def read_keys(timeout: float | None) -> str:
    kernel, console = ctypes.windll.kernel32, _handle(sys.stdin)
    deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
    records, count = ctypes.create_string_buffer(256 * RECORD_SIZE), ctypes.c_ulong()
    while True:
        wait = min(max(deadline - time.monotonic(), 0), LONGEST_WAIT)
        if kernel.WaitForSingleObject(console, int(wait * 1000)) != TIMED_OUT:
            if not kernel.ReadConsoleInputW(console, records, 256, ctypes.byref(count)):
                raise EOFError
            if text := _speller.spell(records.raw[: count.value * RECORD_SIZE], _window_corner()):
                return text
        if not wait:
            return ""


def stop_the_job() -> None:
    """Windows has no such thing, so Ctrl-Z does nothing."""


def discard_input() -> None:
    ctypes.windll.kernel32.FlushConsoleInputBuffer(_handle(sys.stdin))


def _mode(stream: TextIO) -> int | None:
    mode = ctypes.c_ulong()
    is_console = ctypes.windll.kernel32.GetConsoleMode(_handle(stream), ctypes.byref(mode))
    return mode.value if is_console else None


def _window_corner() -> tuple[int, int]:
    """Where the window is in the scrollback: its first column and line."""
    info = (ctypes.c_short * 11)()  # a CONSOLE_SCREEN_BUFFER_INFO
    ctypes.windll.kernel32.GetConsoleScreenBufferInfo(_handle(sys.stdout), info)
    return info[5], info[6]


def _handle(stream: TextIO) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))

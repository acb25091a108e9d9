"""The terminal on Linux and macOS. windows.py has the same functions."""

import codecs
import os
import select
import signal
import sys
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from errno import EINTR
from functools import cache
from typing import Any, TextIO

from minesweeper.terminal.signals import ENDINGS, handling

assert sys.platform != "win32"

ASKS_FOR_MOUSE_BY_ESCAPES = True
EDITS_LINES = False
# Seconds. A signal that comes just before a wait does not end it, and is handled only afterwards.
LONGEST_WAIT = 0.5
STDIN, STDOUT = 0, 1
INPUT_FLAGS, LOCAL_FLAGS, CONTROL_CHARACTERS = 0, 3, 6  # places in a termios list

_stops: list[float] = []  # how long each Ctrl-Z lasted


def clock() -> float:
    """Seconds from some start, less those spent stopped by Ctrl-Z."""
    return -sum(_stops) + time.monotonic()  # in this order, a stop midway can't set it back


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty()


def escape_writer() -> TextIO:
    """Where to write so that escape codes work."""
    return sys.stdout


def prefers_chinese() -> bool:
    """Whether the system, rather than a locale variable, asks for Chinese."""
    return False


@contextmanager
def restoring(before_stop: Callable[[], None], after_stop: Callable[[], None]) -> Iterator[None]:
    """Leave the terminal as it was found, on every way out and for the length of a Ctrl-Z."""
    found = _modes()

    def stop(number: int, _frame: object) -> None:
        playing, stopped_at = _modes(), time.monotonic()
        before_stop()
        _put_back(found)
        # Nothing is left to tidy, so a `kill` may now end the game on the spot.
        with handling([*ENDINGS, signal.SIGTSTP], signal.SIG_DFL):
            # From a keyboard the whole job stops, a launcher too. This returns at `fg`.
            os.kill(0 if playing and _in_foreground() else os.getpid(), number)
            _set(playing)  # after `bg`, this stops the game again until `fg`
        _stops.append(time.monotonic() - stopped_at)
        after_stop()

    with ExitStack() as undo:
        undo.callback(_put_back, found)
        undo.enter_context(handling([signal.SIGTSTP], stop))
        for descriptor in (STDIN, STDOUT):
            # On a stream left non-blocking, "nothing yet" would look like the end of input.
            with suppress(OSError):
                if not os.get_blocking(descriptor):
                    os.set_blocking(descriptor, True)
                    undo.callback(os.set_blocking, descriptor, False)
        yield


@contextmanager
def single_keys(*, mouse: bool = False) -> Iterator[None]:
    """Deliver each key at once and without echo. Here the `mouse` needs nothing but escapes.

    Ctrl-Z comes to `read_keys`. Left to the terminal, it would stop a launcher such as uvx at once,
    and the shell would print its prompt before we had given the screen back.
    """
    before, modes = _modes(), _modes()
    if modes:
        modes[INPUT_FLAGS] &= ~termios.IXON  # or a slip onto Ctrl-S would freeze the screen
        modes[LOCAL_FLAGS] &= ~(termios.ICANON | termios.ECHO | termios.IEXTEN)  # BSD: Ctrl-O, V
        modes[CONTROL_CHARACTERS][termios.VSUSP] = os.fpathconf(STDIN, "PC_VDISABLE")
        modes[CONTROL_CHARACTERS][termios.VMIN] = 1
        modes[CONTROL_CHARACTERS][termios.VTIME] = 0
    try:
        _set(modes)
        yield
    finally:
        _put_back(before)


def has_input(timeout: float) -> bool:
    """Whether something is typed within `timeout` seconds. It is left unread."""
    return bool(select.select([STDIN], [], [], timeout)[0])


def read_keys(timeout: float | None) -> str:
    """What has been typed, or "" if nothing is within `timeout` seconds."""
    while not has_input(LONGEST_WAIT if timeout is None else timeout):
        if timeout is not None:
            return ""
    data = os.read(STDIN, 4096)
    if not data:
        raise EOFError
    return _decoder().decode(data)


def stop_the_job() -> None:
    """Do what Ctrl-Z asks for. This returns at `fg`."""
    signal.raise_signal(signal.SIGTSTP)


def discard_input() -> None:
    with suppress(termios.error):
        if _in_foreground():
            termios.tcflush(STDIN, termios.TCIFLUSH)


@cache
def _decoder() -> codecs.IncrementalDecoder:
    """One for all reads, since a character's bytes may come in two of them."""
    return codecs.getincrementaldecoder(sys.stdin.encoding)(errors="replace")


def _modes() -> list[Any] | None:
    try:
        return termios.tcgetattr(STDIN)
    except termios.error:  # not a terminal, or no longer one
        return None


def _set(modes: list[Any] | None) -> None:
    """On macOS, a call that has stopped a background job fails after `fg`, so we try again."""
    if not modes:
        return
    while True:
        try:
            termios.tcsetattr(STDIN, termios.TCSANOW, modes)
            return
        except termios.error as error:
            if error.args[0] != EINTR:  # the terminal is gone, and there is nothing to set
                return


def _put_back(modes: list[Any] | None) -> None:
    if _in_foreground():  # a background job that tries is stopped
        _set(modes)


def _in_foreground() -> bool:
    try:
        return os.tcgetpgrp(STDIN) == os.getpgrp()
    except OSError:  # no job control on this terminal
        return True

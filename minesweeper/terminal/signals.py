"""Ending on a signal in such a way that each `finally` does its part."""

import atexit
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

# Left alone, most of these would end the program on the spot. SIGBREAK is Windows' Ctrl-Break.
_NAMES = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"]
ENDINGS = [number for number in signal.Signals if number.name in _NAMES]
SIGNAL_GAP = 0.05  # seconds in which a launcher passes a signal on, or a held key repeats
SAME_REQUEST = 0.75  # seconds; a held key may take nearly this long to start repeating


@contextmanager
def ending_once() -> Iterator[None]:
    """A launcher may pass on a Ctrl-C that we got too. The second must not stop the clean-up.

    But a later one is a new request, since the first may have been lost: Python swallows an
    exception that is raised in a finaliser.

    Afterwards the signals are as they were, since a host such as IPython goes on without us.
    """
    arrived: list[float] = []  # the time of each signal

    def end(number: int, _frame: object) -> None:
        now = time.monotonic()
        # Asked before we add to the list, since another signal may come at any line.
        is_a_repeat = bool(arrived) and now < arrived[-1] + SAME_REQUEST
        arrived.append(now)
        if not is_a_repeat:
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    with handling(ENDINGS, end):
        try:
            yield
        finally:
            if arrived:
                atexit.register(_ignore_endings)  # Python has a clean-up of its own
                _wait_until_no_more_come(arrived)


def _wait_until_no_more_come(arrived: list[float]) -> None:
    seen = 0
    while seen < len(arrived):
        seen = len(arrived)
        time.sleep(SIGNAL_GAP)


def _ignore_endings() -> None:
    for number in ENDINGS:
        signal.signal(number, signal.SIG_IGN)


@contextmanager
def handling(
    numbers: Iterable[int], handler: Callable[[int, object], None] | signal.Handlers
) -> Iterator[None]:
    with ExitStack() as undo:
        for number in numbers:
            # One that nohup ignores stays ignored. None stands for a handler that a host has set
            # outside Python, which we could not put back.
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                undo.callback(signal.signal, number, signal.signal(number, handler))
        yield

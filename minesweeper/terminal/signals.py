"""Ending on a signal in such a way that each `finally` does its part."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

# Left alone, most of these would end the program on the spot. SIGBREAK is Windows' Ctrl-Break.
_NAMES = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"]
ENDINGS = [number for number in signal.Signals if number.name in _NAMES]


@contextmanager
def ending_once() -> Iterator[None]:
    """A launcher may pass on a Ctrl-C that we got too. The second must not stop the clean-up."""
    is_ending = False

    def end(number: int, _frame: object) -> None:
        nonlocal is_ending
        was_ending, is_ending = is_ending, True
        if not was_ending:
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    with handling(ENDINGS, end) as undo:
        try:
            yield
        finally:
            if is_ending:  # then they stay harmless until Python has gone
                undo.pop_all()
                for number in ENDINGS:
                    signal.signal(number, signal.SIG_IGN)


@contextmanager
def handling(
    numbers: Iterable[int], handler: Callable[[int, object], None] | signal.Handlers
) -> Iterator[ExitStack]:
    with ExitStack() as undo:
        for number in numbers:
            if signal.getsignal(number) != signal.SIG_IGN:  # one that nohup ignores stays ignored
                undo.callback(signal.signal, number, signal.signal(number, handler))
        yield undo

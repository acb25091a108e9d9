import signal
import sys
from itertools import count

import pytest

from minesweeper.terminal.signals import ending_once


@pytest.mark.parametrize("line", range(5))
def test_a_second_signal_that_arrives_within_the_first_ones_handler_cancels_nothing(line):
    lines, tracer_before = count(), sys.gettrace()

    def signal_again(_frame, event, _):
        if event == "line" and next(lines) == line:
            handler(signal.SIGTERM, None)
        return signal_again

    def first_signal():
        sys.settrace(signal_again)
        try:
            handler(signal.SIGTERM, None)
        finally:
            sys.settrace(tracer_before)

    with ending_once():
        handler = signal.getsignal(signal.SIGTERM)
        with pytest.raises(SystemExit):
            first_signal()


def test_a_ctrl_c_that_is_held_down_is_one_request_however_long_it_lasts(clock):
    requests = 0
    with ending_once():
        handler = signal.getsignal(signal.SIGINT)
        for _ in range(100):
            try:
                handler(signal.SIGINT, None)
            except KeyboardInterrupt:
                requests += 1
            clock.value += 0.05
    assert requests == 1

import pytest

from minesweeper.terminal.keys import UNKNOWN, KeyDecoder
from minesweeper.terminal.windows_keys import spell_key


@pytest.mark.parametrize(
    ("codes", "key"),
    [("f", "f"), ("\xe0H", "up"), ("\0P", "down"), ("\xe0K", "left"), ("\0;", UNKNOWN)],
)
def test_windows_keys_mean_what_a_terminals_do(codes, key):
    assert KeyDecoder().feed(spell_key(iter(codes).__next__), now=0) == [key]


def test_ctrl_c_interrupts():
    with pytest.raises(KeyboardInterrupt):
        spell_key(lambda: "\x03")

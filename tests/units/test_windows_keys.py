import pytest

from minesweeper.terminal.keys import RECORD, UNKNOWN, KeyDecoder, spell_windows_keys

SHIFT, LEFT_CTRL, NUM_LOCK = 0x10, 0x08, 0x20


def event(key=0, char="\0", modifiers=0, repeats=1, is_down=True, kind=1):
    return RECORD.pack(kind, is_down, repeats, key, 0, ord(char), modifiers)


@pytest.mark.parametrize(
    ("records", "keys"),
    [
        (event(0x46, "f") + event(0x46, "f", is_down=False), ["f"]),
        (event(char="à") + event(char="H"), ["à", "H"]),
        (event(char="雷"), ["雷"]),
        (event(0x26, modifiers=NUM_LOCK, repeats=2), ["up", "up"]),
        (event(0x10, modifiers=SHIFT) + event(0x25, modifiers=SHIFT), ["far left"]),
        (event(0x28, modifiers=LEFT_CTRL), ["far down"]),
        (b"".join(map(event, range(0x21, 0x25))), ["page up", "page down", "end", "home"]),
        (event(0x4E, "n", modifiers=0x02), [UNKNOWN]),  # Alt-N
        (event(0x51, "@", modifiers=0x01 | LEFT_CTRL), ["@"]),  # AltGr
        (event(0x70), [UNKNOWN]),
        (event(0x26, kind=2), []),  # the mouse
    ],
)
def test_windows_keys_mean_what_a_terminals_do(records, keys):
    assert KeyDecoder().feed(spell_windows_keys(records), now=0) == keys


def test_ctrl_c_interrupts():
    with pytest.raises(KeyboardInterrupt):
        spell_windows_keys(event(0x43, "\x03", LEFT_CTRL))

import pytest

from minesweeper.terminal.line_editor import LineEditor


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ([*"3雷\x7f4"], "34"),
        (["left", *"4", "left", "left", *"3", "end", "right", *" 56"], "34 56"),
        ([*"x34", "home", "delete"], "34"),
        ([*"12 34 \x1756"], "12 56"),
        ([*"zz\x1534", "left", "\x0b"], "3"),
        ([*"11\r\r22\r", "up", "up", "up"], "11"),
        ([*"11\r22\r", "up", "up", "down"], "22"),
        ([*"3\u30004\x04\x07", "unknown", "page up"], "3 4"),
        (["7"] * 5000, "7" * 4097),
    ],
    ids=range(9),
)
def test_editing(keys, line):
    editor = LineEditor()
    assert [editor.press(key) for key in [*keys, "\n"]][-1] == line


def test_a_long_line_slides():
    editor = LineEditor()
    for key in "0123456789":
        editor.press(key)
    assert editor.drawn("> ", 8).endswith("\r> 56789")

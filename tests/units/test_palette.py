"""Every colour can be seen in Windows PowerShell's blue console, a dark one and a light one."""

import re
from math import dist

import pytest

from minesweeper.display.palette import COLOURS, HIGHLIGHTS, TILES

# Colours 0 to 15, then the default text and background.
XTERM = """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
           7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"""
CONSOLES = {
    "dark": f"{XTERM} e5e5e5 000000",
    "light": f"{XTERM} 000000 ffffff",
    # Campbell, but PowerShell takes magenta for its background and yellow for its text.
    "powershell": """0c0c0c c50f1f 13a10e eeedf0 0037da 012456 3a96dd cccccc
        767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2 eeedf0 012456""",
}


def text_and_background(style, console):
    colours = [bytes.fromhex(colour) for colour in CONSOLES[console].split()]
    pair = colours[16:]
    for code in map(int, re.findall(r"\d+", style)):
        if code >= 30:
            pair[code // 10 in (4, 10)] = colours[code % 10 + 8 * (code >= 90)]
    return pair


def contrast(*colours):
    """The WCAG ratio: 1 for none, and 21 for black on white."""
    darker, lighter = sorted(
        0.05 + sum(w * (c / 255) ** 2.2 for w, c in zip((0.213, 0.715, 0.072), rgb, strict=True))
        for rgb in colours
    )
    return lighter / darker


@pytest.mark.parametrize("console", CONSOLES)
def test_every_symbol_and_highlight_shows(console):
    _, plain = text_and_background("", console)
    for style in COLOURS.values():
        assert contrast(*text_and_background(style, console)) > 1.9, style
    for style in [*HIGHLIGHTS.values(), *TILES.values()]:
        text, background = text_and_background(style, console)
        assert contrast(text, background) > 3, style
        assert dist(background, plain) > 120, style

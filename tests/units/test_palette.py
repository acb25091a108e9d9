"""Everything that is drawn can be read, whatever the theme."""

import re
from math import dist
from random import Random

import pytest

from minesweeper.display.palette import BASIC, FULL

# Colours 0 to 15, then the default text and background.
VGA = """000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa
         555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"""
CAMPBELL = """0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc
              767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2"""
CONSOLES = {
    "linux": f"{VGA} aaaaaa 000000",
    "cmd": f"{CAMPBELL} cccccc 0c0c0c",
    # PowerShell takes magenta for its background and yellow for its text.
    "powershell": CAMPBELL.replace("c19c00", "eeedf0").replace("881798", "012456")
    + " eeedf0 012456",
}


def numbered(number):
    """Colours 16 to 231 are a cube, and the rest are greys."""
    if number >= 232:
        return bytes([8 + 10 * (number - 232)] * 3)
    return bytes((0, 95, 135, 175, 215, 255)[(number - 16) // step % 6] for step in (36, 6, 1))


def text_and_ground(style, theme, *, bright_grounds=True):
    pair = theme[16:]
    for code, number in re.findall(r"(\d+)(?:;5;(\d+))?", style):
        is_ground = int(code) // 10 in (4, 10)
        if number:
            pair[is_ground] = numbered(int(number))
        elif int(code) >= 30:
            is_bright = int(code) >= 90 and (bright_grounds or not is_ground)
            pair[is_ground] = theme[int(code) % 10 + 8 * is_bright]
    return pair


def contrast(*colours):
    """The WCAG ratio: 1 for none, and 21 for black on white."""

    def linear(channel):
        return channel / 3294 if channel <= 10 else ((channel / 255 + 0.055) / 1.055) ** 2.4

    darker, lighter = sorted(
        0.05 + sum(w * linear(c) for w, c in zip((0.2126, 0.7152, 0.0722), rgb, strict=True))
        for rgb in colours
    )
    return lighter / darker


def own_grounds(palette):
    return [*palette.highlights.values(), *palette.tiles, palette.flag_tile]


@pytest.mark.parametrize("seed", range(40))
def test_on_any_dark_or_light_theme_everything_has_a_contrast_of_3(seed):
    rng = Random(seed)
    dark, light = (bytes(rng.choices(shades, k=3)) for shades in (range(48), range(238, 256)))
    theme = [rng.randbytes(3) for _ in range(16)] + ([light, dark] if seed % 2 else [dark, light])
    for style in [*own_grounds(FULL), *FULL.symbols.values()]:
        assert contrast(*text_and_ground(style, theme)) >= 3, style
    one, other = (text_and_ground(style, theme)[1] for style in FULL.tiles)
    assert 1.1 < contrast(one, other) < 1.5  # a chequer, but a faint one
    assert min(contrast(one, theme[17]), contrast(other, theme[17])) > 2


@pytest.mark.parametrize("console", CONSOLES)
def test_on_a_console_with_16_colours_everything_shows(console):
    theme = [bytes.fromhex(colour) for colour in CONSOLES[console].split()]
    assert "5;" not in "".join([*own_grounds(BASIC), *BASIC.symbols.values()])
    for style in BASIC.symbols.values():
        assert contrast(*text_and_ground(style, theme)) > 1.9, style
    for style in own_grounds(BASIC):
        text, ground = text_and_ground(style, theme, bright_grounds=console != "linux")
        assert contrast(text, ground) >= 3, style
        assert dist(ground, theme[17]) > 120, style


# What tmux 3.3a and screen 4.9 made of colours 0 to 255 under TERM=xterm, a hex digit for each.
REDUCED = {
    "tmux": "0123456701234567044444264444226444222644222264222226154444304444226444222644222264"
    "222226115444115444330444222644222264222226111544111544111544333744222264222226111154111154"
    "111154111154333374222226111115111115111115111115111115333337000000000000777777777777",
    "screen": "0123456789abcdef0444cc2644cc2264cc2226ccaaaaecaaaaae1544cc3844cc2264cc2226ccaaaaec"
    "aaaaae1154cc1154cc3384cc2226ccaaaaecaaaaae1115cc1115cc1115cc3337ccaaaaecaaaaae9999dc9999dc"
    "9999dc9999dcbbbb7caaaaae99999d99999d99999d99999d99999dbbbbbf000000888888777777ffffff",
}
XTERM = """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
           7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"""
PUTTY = """000000 bb0000 00bb00 bbbb00 0000bb bb00bb 00bbbb bbbbbb
           555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"""


@pytest.mark.parametrize("colours", [XTERM, PUTTY], ids=["xterm", "putty"])
@pytest.mark.parametrize("program", REDUCED)
def test_every_pair_stays_legible_once_it_is_reduced_to_16_colours(program, colours):
    assert len(REDUCED[program]) == 256
    named = [bytes.fromhex(colour) for colour in colours.split()]

    def reduced(style):
        return [named[int(REDUCED[program][int(n)], 16)] for n in re.findall(r";5;(\d+)", style)]

    for style in own_grounds(FULL):
        assert contrast(*reduced(style)) > 2.7, style
    assert len({reduced(style)[1] for style in FULL.tiles}) == 1  # no glaring chessboard
    grounds = {style: reduced(style)[1] for style in [*FULL.highlights.values(), FULL.tiles[0]]}
    assert len(set(grounds.values())) == len(grounds)  # each role can still be told from the rest

"""Draw the README's picture from the real program's screen: python tests/picture.py"""

import sys
import tempfile
from contextlib import closing
from html import escape
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # this checkout, and not an installed copy

from helpers.playing import board_in
from helpers.pseudo_terminal import Player
from minesweeper.terminal import Console

PATH = ROOT / ".pictures" / "cursor.svg"
OPTIONS = ["--cursor", "--level", "intermediate", "--seed", "44", "--lang", "en"]
WIDTH, HEIGHT, MARGIN = 9, 19, 12  # of a character, and around them all, in pixels
TEXT, GROUND = "e4e4e4", "1c1c1c"


def screen_with_a_hint():
    """Follow the hints, flagging the mines that they name, until one is the 1-2 pattern."""
    with (
        tempfile.TemporaryDirectory() as state,
        patch.object(Console, "clock", lambda _: 0),
        closing(Player(OPTIONS, XDG_STATE_HOME=state, TERM="xterm", NO_COLOR="")) as player,
    ):
        player.sees("q quit")
        while "1-2 pattern" not in player.send("i").sees("Hint:").words:
            clicks = ""
            for row, cells in enumerate(board_in(player.text)):
                for col, cell in enumerate(cells):
                    if cell.islower() and "already has its" in player.words:
                        clicks += f"\x1b[<2;{5 + 2 * col};{4 + row}M\x1b[<2;1;1m"
            player.send(" ").until(lambda: "Hint:" not in player.text)
            player.send(clicks)
        return player.screen, len(player.text.rstrip().splitlines())


def draw():
    screen, lines = screen_with_a_hint()
    size = f'width="{screen.columns * WIDTH + 2 * MARGIN}" height="{lines * HEIGHT + 2 * MARGIN}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>']
    parts.append(f'<rect {size} rx="6" fill="#{GROUND}"/>')
    for line in range(lines):
        chars, top = screen.buffer[line], MARGIN + line * HEIGHT
        for ground, run in groupby(range(screen.columns), key=lambda x, chars=chars: chars[x].bg):
            if ground != "default":
                first, *rest = run
                place = f'x="{MARGIN + first * WIDTH}" y="{top}" width="{(1 + len(rest)) * WIDTH}"'
                parts.append(f'<rect {place} height="{HEIGHT}" fill="#{ground}"/>')
        # Each character is placed by itself, so the columns line up in any font.
        inked = [x for x in range(screen.columns) if chars[x].data != " "]
        for colour, run in groupby(inked, key=lambda x, chars=chars: chars[x].fg):
            fill = TEXT if colour == "default" else colour
            spans = "".join(
                f'<tspan x="{MARGIN + x * WIDTH}">{escape(chars[x].data)}</tspan>' for x in run
            )
            parts.append(f'<text y="{top + 14}" fill="#{fill}">{spans}</text>')
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    PATH.parent.mkdir(exist_ok=True)
    PATH.write_text(draw(), "utf-8")

"""The colour of each symbol and each role.

A terminal's 16 named colours belong to its theme, so no two of them are sure to contrast. Colours
16 to 255 are the same in every theme, and we use those wherever they exist.

Under TERM=xterm, tmux and screen turn each of those into the nearest named colour. So text and its
ground are chosen to stay apart then too: white on grey, for one, would become white on white.
"""

from typing import NamedTuple

from minesweeper.words.message import Role

# colorama has names for these, but importing it takes a tenth of the game's start-up. Only Windows
# needs it, to make the codes work on a legacy console.
BOLD, RESET = "\x1b[1m", "\x1b[0m"
NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]


class Palette(NamedTuple):
    """A style is the escape codes to write before some text."""

    symbols: dict[str, str]  # on the theme's own background
    highlights: dict[Role | None, str]
    tiles: tuple[str, str]  # for hidden cells under --cursor, by turns like a chessboard
    flag_tile: str

    def paint(self, text: str, role: Role | None = None) -> str:
        style = self.highlights.get(role, self.symbols.get(text))
        return style + text + RESET if style else text

    def paint_tile(self, symbol: str, gap: str, role: Role | None, shade: int) -> str:
        """A cell and the gap after it, as one."""
        if symbol == "F" and role is Role.LAST_MOVE:
            role = None  # a new flag is to look like a flag
        tile = self.tiles[shade] if symbol == "." else self.flag_tile if symbol == "F" else None
        if style := self.highlights.get(role, tile):
            return style + symbol + gap + RESET
        return self.paint(symbol, role) + self.paint(gap)


def _fixed(text: int, ground: int | None = None) -> str:
    """A style from the 256 numbered colours."""
    return f"\x1b[38;5;{text};48;5;{ground}m" if ground else f"\x1b[38;5;{text}m"


def _named(text: str, ground: str | None = None) -> str:
    """A style from the 16 named colours. Their codes start at 30, or at 90 for the bright ones."""

    def code(name: str) -> int:
        return (90 if name.startswith("bright ") else 30) + NAMES.index(name.split()[-1])

    return f"\x1b[{code(text)};{code(ground) + 10}m" if ground else f"\x1b[{code(text)}m"


BLACK, WHITE, GREY, RED = 16, 231, 244, 196
FULL = Palette(
    # Each is halfway in brightness, so that it shows on both dark and light backgrounds.
    symbols={
        "1": _fixed(33),  # blue
        "2": _fixed(64),  # green
        "3": _fixed(RED),
        "4": _fixed(133),  # purple, since the classic navy is lost on black
        "5": _fixed(166),  # brown
        "6": _fixed(30),  # teal
        **dict.fromkeys("7#", BOLD),
        **dict.fromkeys("8:", _fixed(GREY)),
        **dict.fromkeys("FX", _fixed(RED) + BOLD),
    },
    highlights={
        Role.LAST_MOVE: _fixed(BLACK, 184),  # on yellow
        Role.EXPLODED: _fixed(WHITE, 160),  # on red
        **dict.fromkeys([Role.SAFE, Role.ALSO_SAFE], _fixed(BLACK, 77)),  # on green
        Role.GUESS: _fixed(WHITE, 27),  # on blue
        Role.REASON: _fixed(BLACK, 80),  # on cyan
        **dict.fromkeys([Role.MINE, Role.KNOWN_MINE], _fixed(WHITE, 127)),  # on magenta
    },
    tiles=(_fixed(BLACK, 246), _fixed(BLACK, GREY)),
    flag_tile=_fixed(WHITE, 160),
)
# For the legacy Windows console and the Linux console, which have no themes and only 16 colours.
# PowerShell draws plain magenta as its background, and Linux draws a bright black ground as black.
BASIC = Palette(
    symbols={
        "1": _named("bright blue"),
        "2": _named("green"),
        "3": _named("bright red"),
        "4": _named("bright magenta"),
        "5": _named("red"),
        "6": _named("cyan"),
        ":": _named("bright black"),
        **dict.fromkeys("7#", BOLD),
        **dict.fromkeys("FX", _named("red") + BOLD),
    },
    highlights={
        Role.LAST_MOVE: _named("black", "yellow"),
        Role.EXPLODED: _named("bright white", "red"),
        **dict.fromkeys([Role.SAFE, Role.ALSO_SAFE], _named("black", "green")),
        Role.GUESS: _named("bright white", "bright blue"),
        Role.REASON: _named("black", "cyan"),
        **dict.fromkeys([Role.MINE, Role.KNOWN_MINE], _named("bright white", "bright magenta")),
    },
    tiles=(_named("black", "white"), _named("black", "bright white")),
    flag_tile=_named("bright white", "red"),
)

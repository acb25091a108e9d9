"""The colour of each symbol and each role.

A terminal's 16 named colours belong to its theme, so no two of them are sure to contrast. Colours
16 to 255 are the same in every theme, and we use those wherever they exist.

Under TERM=xterm, tmux and screen turn each of those into the nearest named colour. So text and its
ground are chosen to stay apart then too: white on grey, for one, would become white on white.
"""

from typing import NamedTuple

from colorama import Back, Fore, Style

from minesweeper.words.message import Role


class Palette(NamedTuple):
    """A style is the escape codes to write before some text."""

    symbols: dict[str, str]  # on the theme's own background
    highlights: dict[Role | None, str]
    tiles: tuple[str, str]  # for hidden cells under --cursor, by turns like a chessboard
    flag_tile: str

    def style(self, symbol: str, role: Role | None = None) -> str | None:
        return self.highlights.get(role, self.symbols.get(symbol))

    def tile(self, symbol: str, role: Role | None, shade: int) -> str | None:
        """The style of a cell and the gap after it, if they are to look like one square."""
        if symbol == "F" and role is Role.LAST_MOVE:
            role = None  # a new flag is to look like a flag
        return self.highlights.get(role, {".": self.tiles[shade], "F": self.flag_tile}.get(symbol))

    @staticmethod
    def paint(text: str, style: str | None) -> str:
        return style + text + Style.RESET_ALL if style else text


def _fixed(text: int, ground: int | None = None) -> str:
    """A style from the 256 numbered colours, which colorama has no names for."""
    return f"\x1b[38;5;{text};48;5;{ground}m" if ground else f"\x1b[38;5;{text}m"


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
        **dict.fromkeys("7#", Style.BRIGHT),
        **dict.fromkeys("8:", _fixed(GREY)),
        **dict.fromkeys("FX", _fixed(RED) + Style.BRIGHT),
    },
    highlights={
        **dict.fromkeys([Role.LAST_MOVE, Role.SUPPOSED_MINE], _fixed(BLACK, 184)),  # on yellow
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
        "1": Fore.LIGHTBLUE_EX,
        "2": Fore.GREEN,
        "3": Fore.LIGHTRED_EX,
        "4": Fore.LIGHTMAGENTA_EX,
        "5": Fore.RED,
        "6": Fore.CYAN,
        ":": Fore.LIGHTBLACK_EX,
        **dict.fromkeys("7#", Style.BRIGHT),
        **dict.fromkeys("FX", Fore.RED + Style.BRIGHT),
    },
    highlights={
        **dict.fromkeys([Role.LAST_MOVE, Role.SUPPOSED_MINE], Fore.BLACK + Back.YELLOW),
        Role.EXPLODED: Fore.LIGHTWHITE_EX + Back.RED,
        **dict.fromkeys([Role.SAFE, Role.ALSO_SAFE], Fore.BLACK + Back.GREEN),
        Role.GUESS: Fore.LIGHTWHITE_EX + Back.LIGHTBLUE_EX,
        Role.REASON: Fore.BLACK + Back.CYAN,
        **dict.fromkeys([Role.MINE, Role.KNOWN_MINE], Fore.LIGHTWHITE_EX + Back.LIGHTMAGENTA_EX),
    },
    tiles=(Fore.BLACK + Back.WHITE, Fore.BLACK + Back.LIGHTWHITE_EX),
    flag_tile=Fore.LIGHTWHITE_EX + Back.RED,
)

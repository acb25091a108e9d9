"""The colour of each symbol and each role."""

from colorama import Back, Fore, Style

from minesweeper.display.scene import Role

# Only the 16 colours that a legacy Windows console has. The classic navy 4 can't be read on a
# dark background, and Windows PowerShell draws plain magenta as its background, so it is bright
# magenta. Dimming hides the darker colours there, so what is to fade is grey instead.
FAINT = Fore.LIGHTBLACK_EX
COLOURS = {
    "1": Fore.LIGHTBLUE_EX,
    "2": Fore.GREEN,
    "3": Fore.LIGHTRED_EX,
    "4": Fore.LIGHTMAGENTA_EX,
    "5": Fore.RED,
    "6": Fore.CYAN,
    "7": Style.BRIGHT,
    "8": FAINT,
    ":": FAINT,
    "#": Style.BRIGHT,
    "F": Fore.RED + Style.BRIGHT,
    "X": Fore.RED + Style.BRIGHT,
}
HIGHLIGHTS: dict[Role | None, str] = {
    Role.LAST_MOVE: Back.YELLOW + Fore.BLACK,
    Role.EXPLODED: Back.RED + Fore.LIGHTWHITE_EX,
    Role.SAFE: Back.GREEN + Fore.BLACK,
    Role.GUESS: Back.LIGHTBLUE_EX + Fore.LIGHTWHITE_EX,
    Role.MINE: Back.LIGHTMAGENTA_EX + Fore.LIGHTWHITE_EX,
    Role.REASON: Back.CYAN + Fore.BLACK,
}

TILES = {".": Back.LIGHTBLACK_EX + Fore.LIGHTWHITE_EX, "F": Back.RED + Fore.LIGHTWHITE_EX}


def paint(text: str, role: Role | None = None) -> str:
    colour = HIGHLIGHTS.get(role, COLOURS.get(text))
    if role is Role.UNOPENED and text.isdigit():
        colour = FAINT
    return colour + text + Style.RESET_ALL if colour else text


def paint_tile(symbol: str, gap: str, role: Role | None) -> str:
    """A cell and the gap after it, as one."""
    if symbol == "F" and role is Role.LAST_MOVE:
        role = None  # a new flag is to look like a flag
    shade = HIGHLIGHTS.get(role, TILES.get(symbol))
    return shade + symbol + gap + Style.RESET_ALL if shade else paint(symbol, role) + gap

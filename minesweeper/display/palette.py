"""The colour of each symbol and each role."""

from colorama import Back, Fore, Style

from minesweeper.words.message import Role

RESET = Style.RESET_ALL
FAINT = Fore.LIGHTBLACK_EX  # Style.DIM would hide the darker colours on a blue console
COLOURS = {
    "1": Fore.LIGHTBLUE_EX,
    "2": Fore.GREEN,
    "3": Fore.LIGHTRED_EX,
    # The classic navy is lost on black, and PowerShell draws plain magenta as its background.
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
    Role.LAST_MOVE: Fore.BLACK + Back.YELLOW,
    Role.EXPLODED: Fore.LIGHTWHITE_EX + Back.RED,
    Role.SAFE: Fore.BLACK + Back.GREEN,
    Role.GUESS: Fore.LIGHTWHITE_EX + Back.LIGHTBLUE_EX,
    Role.MINE: Fore.LIGHTWHITE_EX + Back.LIGHTMAGENTA_EX,
    Role.KNOWN_MINE: Fore.LIGHTWHITE_EX + Back.LIGHTMAGENTA_EX,
    Role.REASON: Fore.BLACK + Back.CYAN,
}
TILES = {".": Fore.LIGHTWHITE_EX + Back.LIGHTBLACK_EX, "F": Fore.LIGHTWHITE_EX + Back.RED}


def paint(text: str, role: Role | None = None) -> str:
    colour = HIGHLIGHTS.get(role, COLOURS.get(text))
    if role is Role.UNOPENED and text.isdigit():
        colour = FAINT
    return colour + text + RESET if colour else text


def paint_tile(symbol: str, gap: str, role: Role | None) -> str:
    """A cell and the gap after it, as one."""
    if symbol == "F" and role is Role.LAST_MOVE:
        role = None  # a new flag is to look like a flag
    shade = HIGHLIGHTS.get(role, TILES.get(symbol))
    return shade + symbol + gap + RESET if shade else paint(symbol, role) + gap

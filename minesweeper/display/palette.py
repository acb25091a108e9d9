"""The colour of each symbol and each role."""

from colorama import Back, Fore, Style

from minesweeper.display.scene import Role

# Only the 16 colours that a legacy Windows console has. The classic navy 4 can't be read on a
# dark background, so it is magenta.
FAINT = Fore.LIGHTBLACK_EX
COLOURS = {
    "1": Fore.LIGHTBLUE_EX,
    "2": Fore.GREEN,
    "3": Fore.LIGHTRED_EX,
    "4": Fore.MAGENTA,
    "5": Fore.RED,
    "6": Fore.CYAN,
    "7": Style.BRIGHT,
    "8": FAINT,
    ":": FAINT,
    "#": Style.BRIGHT,
    "F": Fore.RED + Style.BRIGHT,
    "X": Fore.RED + Style.BRIGHT,
}
HIGHLIGHTS = {
    Role.LAST_MOVE: Back.YELLOW + Fore.BLACK,
    Role.EXPLODED: Back.RED + Fore.LIGHTWHITE_EX,
    Role.SAFE: Back.GREEN + Fore.BLACK,
    Role.GUESS: Back.BLUE + Fore.LIGHTWHITE_EX,
    Role.MINE: Back.MAGENTA + Fore.LIGHTWHITE_EX,
    Role.REASON: Back.CYAN + Fore.BLACK,
    Role.SUPPORT: Back.WHITE + Fore.BLACK,
}


def paint(text: str, role: Role | None = None) -> str:
    colour = COLOURS.get(text, "")
    if role is Role.UNOPENED:
        colour = Style.DIM + colour if text.isdigit() else colour
    elif role:
        colour = HIGHLIGHTS[role]
    return colour + text + Style.RESET_ALL if colour else text

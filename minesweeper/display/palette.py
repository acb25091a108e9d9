"""The colour of each symbol and each role."""

from minesweeper.display.scene import Role

# Only the 16 colours that a legacy Windows console has, by their ANSI codes. colorama has names for
# them, but it takes a tenth of the start-up to import, and only Windows needs the rest of it.
BOLD, BRIGHT, ON = 1, 60, 10  # the last two are added to a colour; ON makes it the background
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(30, 38)
GREY = BRIGHT + BLACK


def _style(*codes: int) -> str:
    return "".join(f"\x1b[{code}m" for code in codes)


RESET, FAINT = _style(0), _style(GREY)  # real dimming hides the darker colours on a blue console
COLOURS = {
    "1": _style(BRIGHT + BLUE),
    "2": _style(GREEN),
    "3": _style(BRIGHT + RED),
    # The classic navy is lost on black, and PowerShell draws plain magenta as its background.
    "4": _style(BRIGHT + MAGENTA),
    "5": _style(RED),
    "6": _style(CYAN),
    "7": _style(BOLD),
    "8": FAINT,
    ":": FAINT,
    "#": _style(BOLD),
    "F": _style(RED, BOLD),
    "X": _style(RED, BOLD),
}
HIGHLIGHTS: dict[Role | None, str] = {
    Role.LAST_MOVE: _style(BLACK, ON + YELLOW),
    Role.EXPLODED: _style(BRIGHT + WHITE, ON + RED),
    Role.SAFE: _style(BLACK, ON + GREEN),
    Role.GUESS: _style(BRIGHT + WHITE, ON + BRIGHT + BLUE),
    Role.MINE: _style(BRIGHT + WHITE, ON + BRIGHT + MAGENTA),
    Role.REASON: _style(BLACK, ON + CYAN),
}
TILES = {".": _style(BRIGHT + WHITE, ON + GREY), "F": _style(BRIGHT + WHITE, ON + RED)}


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

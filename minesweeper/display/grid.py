"""The board as lines of text: the original's `vprint`."""

from itertools import pairwise
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.display.palette import Palette
from minesweeper.display.scene import Look, Scene
from minesweeper.levels import Level
from minesweeper.terminal import Window

GUIDE_EVERY = 5
FRAME_LINES = 2
LEFT_MARGIN = {False: len("0 |"), True: len("00 |")}  # by whether the board is big


class Region(NamedTuple):
    rows: range
    cols: range


class Picture(NamedTuple):
    header: list[str]
    frame: str  # goes above and below the rows
    rows: list[str]

    def lines(self, room: int | None = None) -> list[str]:
        """If `room` is too few lines, drop the bottom of the frame, and then the top."""
        spare = FRAME_LINES if room is None else room - len(self.header) - len(self.rows)
        top = ["x" + self.frame[1:]] if spare >= 1 else []
        bottom = [self.frame] if spare >= 2 else []
        return self.header + top + self.rows + bottom


def size_of(level: Level) -> Window:
    """The room that the whole picture takes."""
    if level.big:
        return Window(len("00 || 00 <") + 2 * level.cols - 1, level.rows + 4)
    return Window(len("0 ||") + 2 * level.cols - 1, level.rows + 3)


# What the screen shows for each symbol of a view. Keep each one column wide.
DRAWN = {
    ".": ".",  # hidden
    "0": " ",  # open, with no mine around it
    "#": "#",  # a mine
    "F": "F",  # a flag
    "X": "X",  # a wrong flag, at the end
}


def draw_board(
    scene: Scene, look: Look, focus: Cell | None, region: Region | None = None
) -> Picture:
    """The board in its frame. On a big board, the margins point at `focus`.

    With a `region`, only that part is drawn, and `focus` is a cursor, shown in brackets. With
    colour too, hidden cells are tiles.
    """
    level = scene.level
    rows, cols = region or (range(level.rows), range(level.cols))
    # Guides and pointers are for eyes, so on a pipe the rows go without them.
    has_aids = level.big and look.window is not None
    guides = [level.big and (col + 1) % GUIDE_EVERY == 0 for col in cols[:-1]]
    gaps = [":" if guided and has_aids else " " for guided in guides]
    focus_row, focus_col = focus or (None, None)

    lines = []
    for row in rows:
        has_cursor = region and row == focus_row
        gaps_here = _with_brackets(gaps, cols, focus_col) if has_cursor else gaps
        inside = _draw_row(scene, row, cols, gaps_here, look.palette, as_tiles=bool(region))
        pointer = " <" if has_aids and row == focus_row else ""
        lines.append(f"{row:02} |{inside}| {row:02}{pointer}" if level.big else f"{row} |{inside}|")

    edges = ["v" if has_aids and col == focus_col else "-" for col in cols]
    ticks = ["+" if guided else "-" for guided in guides]
    frame = "".join(tick + edge for tick, edge in zip(["+", *ticks], edges, strict=True)) + "+"
    return Picture(_header(cols, level.big), " " * (LEFT_MARGIN[level.big] - 1) + frame, lines)


def _draw_row(
    scene: Scene, row: int, cols: range, gaps: list[str], palette: Palette | None, *, as_tiles: bool
) -> str:
    """What stands between the bars: each cell, and then its gap. The last cell has none."""
    text = ""
    for col, gap in zip(cols, [*gaps, ""], strict=True):
        symbol, role = scene.view[row][col], scene.marks.get((row, col))
        drawn = DRAWN.get(symbol, symbol)
        if not palette:
            text += drawn + gap
        elif as_tiles and (tile := palette.tile(symbol, role, shade=(row + col) % 2)):
            text += palette.paint(drawn + gap, tile)
        else:
            text += palette.paint(drawn, palette.style(symbol, role))
            text += palette.paint(gap, palette.style(gap))
    return text


def _with_brackets(gaps: list[str], cols: range, cursor: int | None) -> list[str]:
    """Each gap lies between two columns. At the edge, the frame serves as one bracket."""
    return [
        "[" if right == cursor else "]" if left == cursor else gap
        for gap, (left, right) in zip(gaps, pairwise(cols), strict=True)
    ]


def _header(cols: range, big: bool) -> list[str]:
    units = " ".join(str(col % 10) for col in cols)
    if not big:
        return [" y " + units]
    # A cell is one column wide, so a two-digit label reads downward.
    return ["  y " + " ".join(str(col // 10) for col in cols), "    " + units]

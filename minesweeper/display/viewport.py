"""The --cursor screen: which part of the board shows, and which cell is under a click."""

from typing import Literal

from minesweeper.board import Cell, Status
from minesweeper.display import grid, screen
from minesweeper.display.grid import Region
from minesweeper.display.scene import Look, Scene
from minesweeper.terminal import Window
from minesweeper.words import screen as say

MARGIN = 2  # cells kept in sight beyond the cursor, so that its neighbours can be read
FEWEST_ROWS = 3  # in a tiny window, the text is cut rather than the board's last rows


Target = Cell | Literal["prompt"] | None


class Viewport:
    def __init__(self) -> None:
        self._region = Region(range(0), range(0))
        self._origin = 0, 0  # the screen line and column of the region's first cell
        self._prompt_lines = range(0)

    def draw(self, scene: Scene, look: Look, cursor: Cell, margin: int = MARGIN) -> list[str]:
        """Scroll as little as keeps the cursor in sight, and return the screen's lines."""
        game, window = scene.attempt.game, look.window or Window(80, 24)
        level, note = game.level, scene.note
        scene = scene._replace(note=note._replace(text=note.cursor_text or note.text))
        text = screen.footer(scene, look)
        if note.is_pause:
            return text[: window.lines]
        playing = game.status is Status.PLAYING
        prompt = screen.fit(say.CURSOR_KEYS if playing else say.CURSOR_PAUSE, look)
        if playing and len(prompt) > 1:
            prompt = screen.fit(say.FEWEST_KEYS, look)
        whole = grid.size_of(game)
        header = whole.lines - level.rows - grid.FRAME_LINES
        border = whole.columns - 2 * level.cols

        # The frame gives way to a long message before any row does.
        below = max(len(text + prompt), screen.FOOTER_LINES + grid.FRAME_LINES)
        height = max(window.lines - header - below, min(FEWEST_ROWS, window.lines - header), 1)
        width = max((window.columns - 1 - border) // 2, 1)
        self._region = rows, cols = Region(
            _scroll(self._region.rows, height, level.rows, cursor[0], margin),
            _scroll(self._region.cols, width, level.cols, cursor[1], margin),
        )

        # A frame looks like the board's edge, so say where it isn't. It is the last text to be cut.
        cut = rows.start, level.rows - rows.stop, cols.start, level.cols - cols.stop
        if arrows := " ".join(arrow for arrow, cells in zip("^v<>", cut, strict=True) if cells):
            more = say.MORE(directions=arrows).say(look.language)
            joined = screen.fit_text(f"{text[0]}   {more}", look)
            text[:1] = joined if len(joined) == 1 else [*screen.fit_text(more, look), text[0]]

        picture = grid.draw_board(game, look, screen.marks(scene), cursor, self._region)
        board = picture.lines(window.lines - len(text + prompt))
        self._origin = board.index(picture.rows[0]), grid.LEFT_MARGIN[level.big]
        lines = board + text[: max(window.lines - len(board + prompt), 1)] + prompt
        self._prompt_lines = range(len(lines) - len(prompt), len(lines))
        return lines[: window.lines]

    def place_of(self, cell: Cell) -> tuple[int, int]:
        """The screen line and column of a cell, from 0."""
        (line, column), (rows, cols) = self._origin, self._region
        return line + cell[0] - rows.start, column + 2 * (cell[1] - cols.start)

    def target_at(self, line: int, column: int) -> Target:
        """A cell is two columns wide: its symbol, and the gap after it."""
        (top, left), (rows, cols) = self._origin, self._region
        row, col = rows.start + line - top, cols.start + (column - left) // 2
        if row in rows and col in cols:
            return row, col
        return "prompt" if line in self._prompt_lines else None


def _scroll(shown: range, room: int, length: int, cursor: int, margin: int) -> range:
    room = min(room, length)
    start = shown.start if cursor in shown else cursor - room // 2  # a jump lands mid-screen
    margin = min(margin, (room - 1) // 2)
    start = min(max(start, cursor + margin + 1 - room), cursor - margin)
    start = max(min(start, length - room), 0)
    return range(start, start + room)

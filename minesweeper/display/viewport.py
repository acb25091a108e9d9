"""The --cursor screen: which part of the board shows, and which cell is under a click."""

from minesweeper.board import Cell, Status
from minesweeper.display import grid, screen
from minesweeper.display.grid import Region
from minesweeper.display.scene import Look, Scene
from minesweeper.terminal import Window
from minesweeper.words import screen as say

MARGIN = 2  # cells kept in sight beyond the cursor, so that its neighbours can be read
FEWEST_ROWS = 3  # in a tiny window, the text is cut rather than the board's last rows


class Viewport:
    def __init__(self) -> None:
        self._region = Region(range(0), range(0))
        self._origin = 0, 0  # the screen line and column of the region's first cell

    def draw(self, scene: Scene, look: Look, cursor: Cell, margin: int = MARGIN) -> list[str]:
        """Scroll as little as keeps the cursor in sight, and return the screen's lines."""
        game, window = scene.attempt.game, look.window or Window(80, 24)
        level, note = game.level, scene.note
        scene = scene._replace(note=note._replace(text=note.cursor_text or note.text))
        if note.is_pause:
            return screen.footer(scene, look, [])[: window.lines]
        playing = game.status is Status.PLAYING
        prompt = screen.fit(say.CURSOR_KEYS if playing else say.CURSOR_PAUSE, look)
        whole = grid.size_of(game)
        header = whole.lines - level.rows - grid.FRAME_LINES
        border = whole.columns - 2 * level.cols

        # The frame gives way to a long message before any row does.
        text = screen.footer(scene, look, prompt)
        below = max(len(text + prompt), screen.FOOTER_LINES + grid.FRAME_LINES)
        height = max(window.lines - header - below, min(FEWEST_ROWS, window.lines - header), 1)
        width = max((window.columns - 1 - border) // 2, 1)
        self._region = rows, cols = Region(
            _scroll(self._region.rows, height, level.rows, cursor[0], margin),
            _scroll(self._region.cols, width, level.cols, cursor[1], margin),
        )

        picture = grid.draw_board(game, look, screen.marks(scene), cursor, self._region)
        board = picture.lines(window.lines - len(text + prompt))
        self._origin = board.index(picture.rows[0]), grid.LEFT_MARGIN[level.big]

        # A frame looks like the board's edge, so say where it isn't.
        cut = rows.start, level.rows - rows.stop, cols.start, level.cols - cols.stop
        if more := " ".join(arrow for arrow, cells in zip("^v<>", cut, strict=True) if cells):
            line = f"{text[0]}   {say.MORE(directions=more).say(look.language)}"
            text[0] = screen.fit_text(line, look)[0]
        return (board + text + prompt)[: window.lines]

    def place_of(self, cell: Cell) -> tuple[int, int]:
        """The screen line and column of a cell, from 0."""
        (line, column), (rows, cols) = self._origin, self._region
        return line + cell[0] - rows.start, column + 2 * (cell[1] - cols.start)

    def cell_at(self, line: int, column: int) -> Cell | None:
        """None off the board, and in a gap, where either neighbour might be meant."""
        rows, cols = self._region
        across, in_gap = divmod(column - self._origin[1], 2)
        row, col = rows.start + line - self._origin[0], cols.start + across
        return (row, col) if row in rows and col in cols and not in_gap else None


def _scroll(shown: range, room: int, length: int, cursor: int, margin: int) -> range:
    room = min(room, length)
    start = shown.start if cursor in shown else cursor - room // 2  # a jump lands mid-screen
    margin = min(margin, (room - 1) // 2)
    start = min(max(start, cursor + margin + 1 - room), cursor - margin)
    start = max(min(start, length - room), 0)
    return range(start, start + room)

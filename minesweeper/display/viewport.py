"""The --cursor screen: which part of the board shows, and which cell is under a click."""

from functools import partial
from typing import Literal

from minesweeper.board import Cell
from minesweeper.display import footer, grid
from minesweeper.display.grid import Region
from minesweeper.display.scene import Look, Mode, Scene
from minesweeper.terminal import Window
from minesweeper.words import play as words
from minesweeper.words.message import COMMA, Role

MARGIN = 2  # cells kept in sight beyond the cursor, so that its neighbours can be read
FEWEST_ROWS = 3  # in a tiny window, unless an answer needs their room


Target = Cell | Literal["prompt"] | None


class Viewport:
    def __init__(self) -> None:
        self._region = Region(range(0), range(0))
        self._origin = 0, 0  # the screen line and column of the region's first cell
        self._prompt_lines = range(0)
        self._mentioned: set[int] = set()  # the rows of the answer on show
        self.cursor_is_on_advice = False  # then the terminal's own would cover half of the colour

    def draw(self, scene: Scene, look: Look, cursor: Cell, margin: int = MARGIN) -> list[str]:
        """Scroll as little as keeps the cursor in sight, and return the screen's lines."""
        level, window = scene.level, look.window or Window(80, 24)
        fit = partial(footer.fit, look=look)
        prompt = fit(scene.prompt)
        scene, text = footer.with_footer(scene, look)
        is_advised = scene.marks.get(cursor, Role.LAST_MOVE) is not Role.LAST_MOVE
        self.cursor_is_on_advice = is_advised and look.palette is not None
        if scene.mode is Mode.PAUSED:
            return text[: window.lines]
        if scene.mode is Mode.PATTERNS:  # this page leaves no room for the board
            return (text + fit(words.ANY_KEY_FOR_BOARD))[: window.lines]
        if len(prompt) > 1 and not scene.is_over:
            prompt = fit(words.FEWEST_KEYS)
        whole = grid.size_of(level)
        header = whole.lines - level.rows - grid.FRAME_LINES
        border = whole.columns - 2 * level.cols

        room, below = window.lines - header, len(text + prompt)
        # The frame's lines count as room for text, so a long note hides the frame before any row.
        comfortable = room - max(below, footer.FOOTER_LINES + grid.FRAME_LINES)
        most = room if scene.mode is Mode.HELP else room - below  # only the help may be cut short
        fewest = max(min(FEWEST_ROWS, most), 1)
        height = max(comfortable, fewest)
        width = max((window.columns - 1 - border) // 2, 1)
        rows = self._region.rows
        if (mentioned := scene.mentioned_rows) and mentioned != self._mentioned:
            # Once for each answer, make sure that it is the other rows which give way.
            start = min(max(rows.start, max(mentioned) + 1 - height), min(mentioned))
            rows = range(start, start + height)
        self._mentioned = mentioned
        self._region = Region(
            _scroll(rows, height, level.rows, cursor[0], margin),
            _scroll(self._region.cols, width, level.cols, cursor[1], margin),
        )

        text = _saying_where_there_is_more(text, scene, self._region, look)

        picture = grid.draw_board(scene, look, cursor, self._region)
        board = picture.lines(window.lines - len(text + prompt))
        if scene.mode is Mode.HELP:
            text = text[: max(window.lines - len(board + prompt), 1)]
        # An answer is never cut. If it is too tall even so, it pushes the board's top out of sight.
        lost = max(len(board + text + prompt) - window.lines, 0)
        lines = (board + text + prompt)[lost:]
        self._origin = board.index(picture.rows[0]) - lost, grid.LEFT_MARGIN[level.big]
        self._prompt_lines = range(len(lines) - len(prompt), len(lines))
        return lines

    def place_of(self, cell: Cell) -> tuple[int, int]:
        """The screen line and column of a cell, from 0."""
        (line, column), (rows, cols) = self._origin, self._region
        return max(line + cell[0] - rows.start, 0), column + 2 * (cell[1] - cols.start)

    def target_at(self, line: int, column: int) -> Target:
        """A cell is two columns wide: its symbol, and the gap after it."""
        (top, left), (rows, cols) = self._origin, self._region
        row, col = rows.start + line - top, cols.start + (column - left) // 2
        if row in rows and col in cols:
            return row, col
        return "prompt" if line in self._prompt_lines else None


def _saying_where_there_is_more(
    text: list[str], scene: Scene, shown: Region, look: Look
) -> list[str]:
    """Add that to the status line, which starts `text`, or a part would pass for the whole."""
    sides = [
        (words.ABOVE, shown.rows.start > 0),
        (words.BELOW, shown.rows.stop < scene.level.rows),
        (words.TO_THE_LEFT, shown.cols.start > 0),
        (words.TO_THE_RIGHT, shown.cols.stop < scene.level.cols),
    ]
    directions = [direction for direction, has_more in sides if has_more]
    if not directions:
        return text
    more = words.MORE(directions=COMMA.join(directions))
    status = footer.fit(scene.status, look)
    side_by_side = footer.fit(words.GAP.join([scene.status, more]), look)
    heading = side_by_side if len(side_by_side) == 1 else footer.fit(more, look) + status
    return heading + text[len(status) :]


def _scroll(shown: range, room: int, length: int, cursor: int, margin: int) -> range:
    room = min(room, length)
    start = shown.start if cursor in shown else cursor - room // 2  # a jump lands mid-screen
    margin = min(margin, (room - 1) // 2)
    start = min(max(start, cursor + margin + 1 - room), cursor - margin)
    start = max(min(start, length - room), 0)
    return range(start, start + room)

"""The --cursor screen: which part of the board shows, and which cell is under a click."""

from typing import Literal

from minesweeper.board import Cell
from minesweeper.display import footer, grid
from minesweeper.display.grid import Region
from minesweeper.display.scene import Look, Mode, Scene
from minesweeper.display.screen import without_board
from minesweeper.levels import Level
from minesweeper.words import play as words
from minesweeper.words.message import COMMA, Role

MARGIN = 2  # cells kept in sight beyond the cursor, so that its neighbours can be read
FEWEST_ROWS = 3  # in a tiny window, unless an answer needs their room
FOOTER_LINES = 4  # the status, two lines of notes, the prompt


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
        assert look.window
        level, window = scene.level, look.window
        prompt = _prompt_of(scene, look)
        scene, answer = footer.with_footer(scene, look)
        is_advised = scene.marks.get(cursor, Role.LAST_MOVE) is not Role.LAST_MOVE
        self.cursor_is_on_advice = is_advised and look.palette is not None
        border = grid.size_of(level).columns - 2 * level.cols
        width = max((window.columns - 1 - border) // 2, 1)
        cols = _scroll(self._region.cols, width, level.cols, cursor[1], margin)

        # Long words take their room from the bottom, so that the board stands still: first from the
        # frame, and then from the last rows.
        room = window.lines - _lines_above_the_rows(level)
        usual_height = min(max(room - 1 - FOOTER_LINES, FEWEST_ROWS), level.rows)
        if scene.mode is Mode.HELP:  # it points at no cell, so it may have the frame's top line too
            room += 1
        for height in range(usual_height, 0, -1):
            is_short_of_rows = height < usual_height and scene.mentioned_rows
            spare = min(margin, 1) if is_short_of_rows else margin
            rows = _scroll(self._rows_for(scene, height), height, level.rows, cursor[0], spare)
            text = _saying_where_there_is_more(answer, scene, Region(rows, cols), look)
            if height + len(text + prompt) <= room:
                break
        self._region, self._mentioned = Region(rows, cols), scene.mentioned_rows

        picture = grid.draw_board(scene, look, cursor, self._region)
        board = picture.lines(window.lines - len(text + prompt))
        # An answer is never cut. If it is too tall even so, it pushes the board's top out of sight.
        lost = max(len(board + text + prompt) - window.lines, 0)
        lines = (board + text + prompt)[lost:]
        self._origin = board.index(picture.rows[0]) - lost, grid.LEFT_MARGIN[level.big]
        self._prompt_lines = range(len(lines) - len(prompt), len(lines))
        return lines

    def _rows_for(self, scene: Scene, height: int) -> range:
        """Once for each answer, make sure that it is the other rows which give way."""
        shown, mentioned = self._region.rows, scene.mentioned_rows
        if not mentioned or mentioned == self._mentioned:
            return shown
        start = min(max(shown.start, max(mentioned) + 1 - height), min(mentioned))
        return range(start, start + height)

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


def pages_in_the_boards_place(scene: Scene, look: Look) -> list[list[str]]:
    """Those of a pause, or of a help that leaves the board no room. Otherwise there are none."""
    assert look.window
    if scene.mode is Mode.PLAYING:
        return []
    _, text = footer.with_footer(scene, look)
    if scene.mode is Mode.PAUSED:
        return [text]
    smallest_board = _lines_above_the_rows(scene.level) + min(FEWEST_ROWS, scene.level.rows)
    fits = smallest_board + len(text + _prompt_of(scene, look)) <= look.window.lines
    if scene.mode is Mode.HELP and fits:
        return []
    return without_board(scene._replace(prompt=words.ANY_KEY_FOR_BOARD), look)


def _lines_above_the_rows(level: Level) -> int:
    """The column labels, and the top of the frame."""
    return grid.size_of(level).lines - level.rows - 1


def _prompt_of(scene: Scene, look: Look) -> list[str]:
    prompt = footer.fit(scene.prompt, look)
    return prompt if len(prompt) == 1 or scene.is_over else footer.fit(words.FEWEST_KEYS, look)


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

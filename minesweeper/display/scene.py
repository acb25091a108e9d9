"""What there is to show, and what it will be shown on."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.board import Cell, View
from minesweeper.display.palette import BASIC, FULL, Palette
from minesweeper.levels import Level
from minesweeper.terminal import Console, Window
from minesweeper.words.message import Advice, Circumstance, Language, Message, Role

Note = Message | Advice

USUAL_COLUMNS = 80  # the help is laid out for this width


class Mode(Enum):
    PLAYING = auto()
    HELP = auto()
    PATTERNS = auto()  # the help's second page
    PAUSED = auto()


class Scene(NamedTuple):
    """Everything there is to show at one moment."""

    level: Level
    view: View  # as Board.view gives it, with F for a flag and X for a wrong one
    marks: Mapping[Cell, Role]
    focus: Cell | None  # the cell that a big board's margins point at
    status: Message
    notes: Sequence[Note]
    prompt: Message
    mode: Mode = Mode.PLAYING
    is_over: bool = False
    safe: frozenset[Cell] = frozenset()  # to be marked with a +, on a terminal
    lesson: Sequence[Message] = ()  # stands above the notes
    task: Sequence[Message] = ()  # stands below them: what to do next, and a reminder of the keys
    has_an_answer: bool = False  # whether the notes have one that the player asked for

    @property
    def mentioned_rows(self) -> set[int]:
        """Known mines are left out, since counting marks them all over the board."""
        passive = Role.KNOWN_MINE, Role.LAST_MOVE
        return {row for (row, _), role in self.marks.items() if role not in passive}


class Look(NamedTuple):
    """What the output can show, and how the player answers."""

    language: Language = "en"
    palette: Palette | None = None
    window: Window | None = None  # None on a pipe, where a bot or a screen reader may be reading
    keyboard: bool = True
    cursor: bool = False

    @staticmethod
    def of(console: Console, language: Language, *, cursor: bool = False) -> "Look":
        palette = {256: FULL, 16: BASIC}.get(console.colours)
        return Look(language, palette, console.window(), console.has_keyboard, cursor)

    def pieces(self, message: Message) -> list[object]:
        """Those of the wording that suits this output."""
        holds: dict[Circumstance, bool] = {
            "window": self.window is not None,
            "narrow": self.window is not None and self.window.columns < USUAL_COLUMNS,
            "keyboard": self.keyboard,
            "cursor": self.cursor,
        }
        return list(message.pieces(self.language, [each for each in holds if holds[each]]))


def marks_and_focus(
    notes: Sequence[Note], last_move: Cell | None, role: Role
) -> tuple[dict[Cell, Role], Cell | None]:
    """Those of the advice on show, if it has any, and otherwise the last move in this role."""
    for note in notes:
        if isinstance(note, Advice) and note.marks:
            return dict(note.marks), note.cell
    return {last_move: role} if last_move else {}, last_move


def with_symbols(view: View, symbols: Mapping[Cell, str]) -> View:
    rows = [list(row) for row in view]
    for (row, col), symbol in symbols.items():
        rows[row][col] = symbol
    return tuple(map("".join, rows))

"""How cells and boards are written, so that a player can type them back."""

from collections.abc import Iterable

from minesweeper.board import Cell
from minesweeper.levels import Level, Size
from minesweeper.words.message import Mention, Message

CHINESE_NAMES = {"classic": "经典", "beginner": "初级", "intermediate": "中级", "expert": "高级"}
DRILLS = ("basic", "1-1", "1-2", "1-2-1", "1-2-2-1", "count", "hard")  # the easiest first
COURSE = DRILLS[: DRILLS.index("count") + 1]  # `hard` comes up only in the mix at its end
NO_GUESS = Message("{name} no-guess", "{name} 无猜")


def level_name(level: Level) -> Message:
    name = level._replace(no_guess=False).key
    plain = Message(name, CHINESE_NAMES.get(name, name))
    return NO_GUESS(name=plain) if level.no_guess else plain


def way_name(drill: str) -> Message:
    """The way to a safe cell that a drill teaches."""
    return {
        "basic": Message("single numbers", "单个数字"),
        "count": Message("counting the mines left", "数雷"),
        "hard": Message("three numbers or more", "三个以上的数字"),
    }.get(drill, Message("the {drill} pattern", "{drill} 定式")(drill=drill))


def cell_name(cell: Cell, size: Size) -> str:
    """A cell as one would type it."""
    return f"{cell[0]:02}{cell[1]:02}" if size.big else f"{cell[0]}{cell[1]}"


def as_typed(moves: Iterable[tuple[Cell, bool]], size: Size) -> str:
    """The line that makes these moves, such as `34 f56`. Each is a cell, and whether to flag it."""
    return " ".join(("f" if is_flag else "") + cell_name(cell, size) for cell, is_flag in moves)


def typed_mention(cell: Cell, size: Size) -> Mention:
    """For a sentence that names a cell as one would type it, in the colour that it has."""
    return Mention(cell, written=cell_name(cell, size))


def about(message: Message, cell: Cell, size: Size, **values: object) -> Message:
    """Fill in a message's {cell}, {row} and {col}."""
    return message(cell=cell_name(cell, size), row=cell[0], col=cell[1], **values)


def example_cell(size: Size) -> Cell:
    """A cell to show in help, which is on this board."""
    row, col = (12, 7) if size.big else (3, 4)
    return min(row, size.rows - 1), min(col, size.cols - 1)

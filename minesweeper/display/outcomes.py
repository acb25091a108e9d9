"""What a line of moves has done, in words. A game and a puzzle go by the same rule."""

from minesweeper.coach.phrases import listed
from minesweeper.game import Outcome, Played
from minesweeper.levels import Size
from minesweeper.words.message import SPACE, Message, Symbol, plural
from minesweeper.words.naming import about, cell_name

ALREADY_OPEN = Message("{cell} is already open.", "{cell} 已经翻开了。")
FLAGS_TAKEN_OFF = Message("Took the flag{s} off {cells}.", "已拔掉 {cells} 的旗。")
OUTCOMES = {
    Outcome.OPENED: Message(
        "Opened {cell} (row {row}, column {col}).", "已翻开 {cell}（第 {row} 行第 {col} 列）。"
    ),
    Outcome.CHORDED: Message("Opened the cells around {cell}.", "已翻开 {cell} 周围的格子。"),
    Outcome.FLAGGED: Message(
        "Flagged {cell} (row {row}, column {col}).", "已在 {cell} 插旗（第 {row} 行第 {col} 列）。"
    ),
    Outcome.ALREADY_OPEN: ALREADY_OPEN,
    Outcome.UNDER_FLAG: Message(
        "{cell} has a flag; take it off first.", "{cell} 插着旗，请先拔旗。"
    ),
    Outcome.FLAGS_DIFFER: Message(
        "To chord {cell}, the flags around it must equal its number.",
        "{cell} 周围的旗数与它的数字不同，不能快速翻开。",
    ),
    Outcome.TOO_DENSE: Message(
        "Found no no-guess board that starts at {cell}. Try another cell, or fewer mines.",
        "没有找到从 {cell} 开始的无猜局。请换一格，或减少雷数。",
    ),
}


def outcome_of(line: Played, size: Size, if_open: Message = ALREADY_OPEN) -> Message:
    """What the last move did, and what the player might not expect of the earlier ones.

    That is the first of them that did nothing, and every flag that came off. `if_open` is for a
    last move on a cell that is open already.
    """
    *earlier, (last_move, last_outcome) = line
    idle = [(move, outcome) for move, outcome in earlier if not outcome.is_change]
    sentences = [about(OUTCOMES[outcome], move.cell, size) for move, outcome in idle[:1]]
    sentences += flags_taken_off(line, size)
    if last_outcome is not Outcome.UNFLAGGED:  # or it has just been named
        text = if_open if last_outcome is Outcome.ALREADY_OPEN else OUTCOMES[last_outcome]
        sentences.append(about(text, last_move.cell, size, hidden=Symbol(".")))
    return SPACE.join(sentences)


def flags_taken_off(line: Played, size: Size) -> list[Message]:
    """One sentence, or none. It leaves out a flag that the same line has put back."""
    latest = {move.cell: outcome for move, outcome in line if move.flag and outcome.is_change}
    names = [cell_name(cell, size) for cell in latest if latest[cell] is Outcome.UNFLAGGED]
    if not names:
        return []
    return [FLAGS_TAKEN_OFF(cells=listed(names, most=len(names)), s=plural(len(names)))]

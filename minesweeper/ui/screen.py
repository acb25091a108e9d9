"""A whole screen: the board, the status, the outcome of the last input, and the prompt."""

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.board import Cell, Status
from minesweeper.game import Game
from minesweeper.layouts import three_bv
from minesweeper.ui import messages, render
from minesweeper.ui.commands import about
from minesweeper.ui.render import Look
from minesweeper.ui.text import Message, wrap

FOOTER_LINES = 4  # the status, two lines of message, the prompt


class Note(NamedTuple):
    """The outcome of the last input."""

    text: Message
    brief: Message | None = None  # for when `text` would push the board off the window
    cell: Cell | None = None  # what a hint points to
    marks: Mapping[Cell, str] = {}
    is_help: bool = False


class Scene(NamedTuple):
    """Everything there is to show, at one moment."""

    game: Game
    seconds: float
    note: Note
    replay: Message
    notices: list[Message]  # about the saved game and the scores


def typed_screen(scene: Scene, look: Look, single_key: bool) -> list[str]:
    """The lines to print. The last is what the player types after, and may be empty."""
    game, window = scene.game, look.window
    picture = render.draw_board(game, look, marks(scene), focus(scene))
    prompt = _prompt(game, look, single_key)
    text = footer(scene, look, prompt)
    if window is None:
        return picture.lines() + text + prompt

    board = render.size_of(game)
    needed = board._replace(lines=board.lines + FOOTER_LINES)
    if scene.note.is_help and board.lines + len(text + prompt) > window.lines:
        return text + fit(messages.BACK_TO_BOARD, look) + prompt
    if window.columns < needed.columns or window.lines < needed.lines:
        have, need = (f"{size.columns}x{size.lines}" for size in (window, needed))
        text += fit(messages.TOO_SMALL(have=have, need=need), look)
    return picture.lines(room=window.lines - len(text + prompt)) + text + prompt


def footer(scene: Scene, look: Look, prompt: list[str]) -> list[str]:
    """The text between the board and the prompt."""
    game, note = scene.game, scene.note
    above, text = fit(_status(scene, look), look), fit(note.text, look)
    after = scene.notices if game.status is Status.PLAYING else [scene.replay, *scene.notices]
    below = [line for message in after for line in fit(message, look)]
    if note.brief and look.window:
        # A board too tall for the window is in part off it anyway, so it counts as a fitting one.
        board = min(render.size_of(game).lines, look.window.lines - FOOTER_LINES)
        if board - render.FRAME_LINES + len(above + text + below + prompt) > look.window.lines:
            text = fit(note.brief, look)
    return above + text + below


def fit(message: Message, look: Look) -> list[str]:
    return fit_text(message.say(look.language), look)


def fit_text(text: str, look: Look) -> list[str]:
    # The last column stays empty, because consoles disagree on when a full line wraps.
    return wrap(text, look.window.columns - 1) if look.window else text.split("\n")


def focus(scene: Scene) -> Cell | None:
    """The cell that the note is about."""
    game = scene.game
    return game.board.exploded or scene.note.cell or (game.moves[-1].cell if game.moves else None)


def marks(scene: Scene) -> dict[Cell, str]:
    game = scene.game
    colours = {}
    if game.status is Status.LOST:  # a verdict speaks of hidden cells, so show which they were
        colours = render.dimmed_where_unopened(game)
    colours |= scene.note.marks or {move.cell: render.LAST_MOVE for move in game.moves[-1:]}
    if game.board.exploded:
        colours[game.board.exploded] = render.EXPLODED
    return colours


def _status(scene: Scene, look: Look) -> Message:
    game = scene.game
    if game.status is Status.PLAYING:
        parts = [messages.MINES_LEFT(count=game.mines_left)]
        seconds = str(int(scene.seconds))
    else:
        parts = [messages.WON if game.status is Status.WON else messages.LOST]
        parts.append(messages.THREE_BV(clicks=three_bv(game.board)))
        if game.board.exploded:
            parts.append(about(messages.HIT, game.board.exploded, game.level))
        seconds = f"{scene.seconds:.1f}"
    if look.window:  # a piped game prints the same bytes on every run
        parts.insert(1, messages.TIME(seconds=seconds))
    return messages.GAP.join(parts)


def _prompt(game: Game, look: Look, single_key: bool) -> list[str]:
    if game.status is not Status.PLAYING:
        return fit(messages.PAUSE if single_key else messages.LINE_PAUSE, look)
    if game.level.big:  # on the prompt's own line, or expert would not fit in 24
        return [messages.BIG_PROMPT.say(look.language)]
    return [*fit(messages.PROMPT, look), ""]

"""A whole screen: the board, the status, the outcome of the last input, and the prompt."""

import re
from itertools import product

from minesweeper.attempt import Attempt
from minesweeper.board import Cell, Status
from minesweeper.display import grid
from minesweeper.display.palette import paint
from minesweeper.display.scene import ADVICE_COLUMNS, Look, Role, Scene
from minesweeper.game import Game
from minesweeper.layouts import three_bv
from minesweeper.words import screen as say
from minesweeper.words.message import Message
from minesweeper.words.naming import about, cell_name, coordinates, replay_options
from minesweeper.words.wrapping import wrap

_CELL_IN_WORDS = r"\(\d+,\d+\)|(?:(?<=^Hint: )|(?<=^Cell )|(?<=^提示: )|(?<=^格子 ))\d+"
FOOTER_LINES = 4  # the status, two lines of message, the prompt


def typed_screen(scene: Scene, look: Look, single_key: bool) -> list[str]:
    """The lines to print. The last is what the player types after, and may be empty."""
    game, window = scene.attempt.game, look.window
    if scene.note.is_pause:
        return [*footer(scene, look), ""]
    picture = grid.draw_board(game, look, marks(scene), focus(scene))
    prompt = _prompt(game, look, single_key)
    text = footer(scene, look)
    if window is None:
        return picture.lines() + text + prompt

    board = grid.size_of(game)
    needed = board._replace(lines=board.lines + FOOTER_LINES)
    if scene.note.is_help and board.lines + len(text + prompt) > window.lines:
        return text + fit(say.BACK_TO_BOARD, look) + prompt
    if window.columns < needed.columns or window.lines < needed.lines:
        have, need = (f"{size.columns}x{size.lines}" for size in (window, needed))
        text += fit(say.TOO_SMALL(have=have, need=need), look)
    return picture.lines(room=window.lines - len(text + prompt)) + text + prompt


def footer(scene: Scene, look: Look) -> list[str]:
    """The text between the board and the prompt."""
    after = scene.notices
    if scene.attempt.game.status is not Status.PLAYING:
        after = [_replay(scene.attempt), *after]
    note = _advice(scene, look) if scene.note.is_advice else fit(scene.note.text, look)
    return fit(_status(scene, look), look) + note + [line for m in after for line in fit(m, look)]


def fit(message: Message, look: Look) -> list[str]:
    return fit_text(message.say(look.language), look)


def fit_text(text: str, look: Look) -> list[str]:
    # The last column stays empty, because consoles disagree on when a full line wraps.
    return wrap(text, look.window.columns - 1) if look.window else text.split("\n")


def focus(scene: Scene) -> Cell | None:
    """The cell that the note is about."""
    game = scene.attempt.game
    return game.board.exploded or scene.note.cell or (game.moves[-1].cell if game.moves else None)


def marks(scene: Scene) -> dict[Cell, Role]:
    game = scene.attempt.game
    roles = {}
    if game.status is Status.LOST:  # a verdict speaks of hidden cells, so show which they were
        cells = product(range(game.level.rows), range(game.level.cols))
        roles = {cell: Role.UNOPENED for cell in cells if not game.is_open(cell)}
    roles |= scene.note.marks or {move.cell: Role.LAST_MOVE for move in game.moves[-1:]}
    if game.board.exploded:
        roles[game.board.exploded] = Role.EXPLODED
    return roles


def _advice(scene: Scene, look: Look) -> list[str]:
    """With colour, the words that name a cell wear that cell's highlight."""
    columns = min(look.window.columns - 1, ADVICE_COLUMNS) if look.window else ADVICE_COLUMNS
    lines = wrap(scene.note.text.say(look.language), columns)
    if not look.colour:
        return lines
    roles, names = marks(scene), {coordinates(cell): cell for cell in scene.note.marks}
    if cell := scene.note.cell:
        names[cell_name(cell, scene.attempt.game.level)] = cell

    def painted(name: re.Match[str]) -> str:
        return paint(name[0], roles[names[name[0]]]) if name[0] in names else name[0]

    return [re.sub(_CELL_IN_WORDS, painted, line) for line in lines]


def _replay(attempt: Attempt) -> Message:
    game = attempt.game
    replay = say.REPLAY(options=replay_options(game.level, game.seed, attempt.setup.board_file))
    return about(say.REPLAY_FROM, game.start, game.level, replay=replay) if game.start else replay


def _status(scene: Scene, look: Look) -> Message:
    game, seconds = scene.attempt.game, scene.attempt.seconds
    timed = look.window is not None  # a piped game prints the same bytes on every run
    if game.status is Status.PLAYING:
        parts = [say.MINES_LEFT(count=game.mines_left), say.TIME(seconds=int(seconds))]
        return say.GAP.join(parts if timed else parts[:1])

    clicks, done = three_bv(game.board)
    parts = [say.THREE_BV(clicks=clicks)]
    time = say.TIME(seconds=f"{seconds:.1f}")
    if mine := game.board.exploded:
        if timed:
            parts = [time, say.CLEARED(done=done, clicks=clicks)]
        return say.GAP.join([say.LOST, *parts, about(say.HIT, mine, game.level)])
    if timed:
        speed = f"{clicks / seconds:.2f}" if round(seconds, 1) else "-"
        parts = [time, *parts, say.SPEED(speed=speed)]
    return say.GAP.join([say.WON, *parts])


def _prompt(game: Game, look: Look, single_key: bool) -> list[str]:
    if game.status is not Status.PLAYING:
        return fit(say.PAUSE if single_key else say.LINE_PAUSE, look)
    if game.level.big:  # on the prompt's own line, or expert would not fit in 24
        return [say.BIG_PROMPT.say(look.language)]
    return [*fit(say.PROMPT, look), ""]

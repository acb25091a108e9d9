"""A whole screen as lines of text: the board, the status, the notes and the prompt."""

from itertools import groupby

from minesweeper.board import Cell
from minesweeper.display import grid
from minesweeper.display.palette import Palette
from minesweeper.display.scene import Look, Mode, Scene, with_symbols
from minesweeper.layouts import LEVELS, Level
from minesweeper.records.formats import Score
from minesweeper.words import play as words
from minesweeper.words.message import Advice, Language, Mention, Message, Role
from minesweeper.words.naming import level_name
from minesweeper.words.text import width, wrap

FOOTER_LINES = 4  # the status, two lines of notes, the prompt
ADVICE_LINES, ADVICE_COLUMNS = 2, 79  # in any wider window too, and through a pipe
# On a terminal, the hidden cells of an argument are lettered on the board and in its words.
LETTERS, KNOWN_MINE = "abcdefghijklnopqrstuvwxyz", "m"
SCORE_COLUMN_ENDS = (29, 37, 53, 63)


def typed_screen(scene: Scene, look: Look) -> list[str]:
    """The lines to print. The last is what the player types after, and may be empty."""
    scene, text = with_footer(scene, look)
    prompt, window = fit(scene.prompt, scene, look), look.window
    if scene.mode is Mode.PAUSED:
        return [*text, ""]
    picture = grid.draw_board(scene, look, scene.focus)
    if window is None:
        return picture.lines() + text + prompt

    board = grid.size_of(scene.level)
    needed = board._replace(lines=board.lines + FOOTER_LINES)
    if scene.mode is not Mode.PLAYING and board.lines + len(text + prompt) > window.lines:
        return text + fit(words.BACK_TO_BOARD, scene, look) + prompt
    if window.columns < needed.columns or window.lines < needed.lines:
        have, need = (f"{size.columns}x{size.lines}" for size in (window, needed))
        text += fit(words.TOO_SMALL(have=have, need=need), scene, look)
    return picture.lines(room=window.lines - len(text + prompt)) + text + prompt


def with_footer(scene: Scene, look: Look) -> tuple[Scene, list[str]]:
    """The text between the board and the prompt, and the scene with that text's letters on it."""
    lines = []
    for note in (scene.status, *scene.notes):
        if isinstance(note, Message):
            lines += fit(note, scene, look)
            continue
        pieces, letters = _first_that_fits(note, scene, look)
        columns = min(look.window.columns - 1, ADVICE_COLUMNS) if look.window else ADVICE_COLUMNS
        wrapped = wrap(_text(pieces), columns)
        lines += _highlighted(wrapped, pieces, look.palette) if look.palette else wrapped
        named = {piece.cell: piece.role for piece in pieces if isinstance(piece, Mention)}
        scene = scene._replace(
            view=with_symbols(scene.view, letters), marks=named | dict(scene.marks)
        )
    return scene, lines


def fit(message: Message, scene: Scene, look: Look) -> list[str]:
    """The last column stays empty, because consoles disagree on when a full line wraps."""
    text = message.say(look.language, look.circumstances(scene))
    return wrap(text, look.window.columns - 1) if look.window else text.split("\n")


def _first_that_fits(
    advice: Advice, scene: Scene, look: Look
) -> tuple[list[object], dict[Cell, str]]:
    """The pieces of a wording, and the letters that it puts on the board."""
    now = look.circumstances(scene)

    def takes_letter(cell: Cell) -> bool:
        return "letters" in now and scene.view[cell[0]][cell[1]] == "."

    for wording in advice.wordings:
        pieces = list(wording.pieces(look.language, now))
        named = [piece.cell for piece in pieces if isinstance(piece, Mention) and piece.is_argued]
        letters = dict(zip(dict.fromkeys(filter(takes_letter, named)), LETTERS, strict=False))
        pieces = [
            p._replace(written=letters.get(p.cell, ""))
            if isinstance(p, Mention) and p.is_argued
            else p
            for p in pieces
        ]
        if len(wrap(_text(pieces), ADVICE_COLUMNS)) <= ADVICE_LINES:
            break
    known = [
        cell
        for cell, role in advice.marks.items()
        if role is Role.KNOWN_MINE and takes_letter(cell)
    ]
    return pieces, dict.fromkeys(known, KNOWN_MINE) | letters


def _text(pieces: list[object]) -> str:
    return "".join(map(str, pieces)).rstrip()


def _highlighted(lines: list[str], pieces: list[object], palette: Palette) -> list[str]:
    """Give the words that name a cell that cell's highlight.

    Wrapping moves only spaces, so the other characters come in the same order as in the pieces.
    """
    roles = (
        piece.role if isinstance(piece, Mention) else None
        for piece in pieces
        for char in str(piece)
        if not char.isspace()
    )
    painted = []
    for line in lines:
        runs = groupby(line, key=lambda char: None if char.isspace() else next(roles))
        texts = (("".join(chars), role) for role, chars in runs)
        painted.append("".join(palette.paint(text, role) if role else text for text, role in texts))
    return painted


def score_table(scores: dict[Level, Score], language: Language) -> list[str]:
    """What --scores prints: the standard levels in order, and then custom boards."""
    if not scores:
        return [words.NO_SCORES.say(language)]
    order = [*LEVELS, None]
    rows = [[heading.say(language) for heading in words.HEADINGS]]
    for level in sorted(scores, key=lambda level: (order.index(level.name), level.key)):
        wins, losses, best = scores[level]
        name = level_name(level).say(language)
        time, rate = "-" if best is None else f"{best:.1f}", f"{wins / max(wins + losses, 1):.0%}"
        rows.append([name, str(wins), str(losses), time, rate])
    return [_aligned(*row) for row in rows]


def _aligned(line: str, *figures: str) -> str:
    for figure, end in zip(figures, SCORE_COLUMN_ENDS, strict=True):
        line += " " * max(end - width(line + figure), 1) + figure
    return line

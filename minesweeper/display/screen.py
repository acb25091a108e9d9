"""A whole screen as lines of text: the board, the status, the notes and the prompt."""

from collections.abc import Mapping
from itertools import groupby

from minesweeper.board import Cell
from minesweeper.display import grid
from minesweeper.display.palette import Palette
from minesweeper.display.scene import Look, Mode, Scene, with_symbols
from minesweeper.levels import LEVELS, Level
from minesweeper.records.formats import Score
from minesweeper.words import play as words
from minesweeper.words.message import Advice, Language, Mention, Message, Role, Symbol
from minesweeper.words.naming import level_name
from minesweeper.words.text import width, wrap

FOOTER_LINES = 4  # the status, two lines of notes, the prompt
# On a terminal, the hidden cells of an argument are lettered on the board and in its words.
LETTERS = "abcdefghijklnopqrstuvwxyz"
KNOWN_MINE, SAFE = "m", "+"
SCORE_COLUMN_ENDS = (29, 37, 53, 63)


def typed_screen(scene: Scene, look: Look) -> list[str]:
    """The lines to print. The last is what the player types after, and may be empty."""
    scene, text = with_footer(scene, look)
    prompt, window = fit(scene.prompt, look), look.window
    if scene.mode is Mode.PAUSED:
        return [*text, ""]
    picture = grid.draw_board(scene, look, scene.focus)
    if window is None:
        return picture.lines() + text + prompt

    board = grid.size_of(scene.level)
    needed = board._replace(lines=board.lines + FOOTER_LINES)
    is_too_tall = len(picture.header + picture.rows + text + prompt) > window.lines
    if is_too_tall and scene.mode is not Mode.PLAYING:  # the help takes the board's place
        return text + ([] if scene.is_over else fit(words.BACK_TO_BOARD, look)) + prompt
    if window.columns < needed.columns or window.lines < needed.lines:
        have, need = (f"{size.columns}x{size.lines}" for size in (window, needed))
        text += fit(words.TOO_SMALL(have=have, need=need), look)
        return picture.lines(room=window.lines - len(text + prompt)) + text + prompt

    # An answer is never cut. The frame makes room for it, and then rows, but never the labels.
    rows, footer = list(range(scene.level.rows)), text + prompt
    for row in _least_needed_rows(scene)[:-1]:
        if len(picture.header + footer) + len(rows) <= window.lines:
            break
        rows.remove(row)
        cut = {"^": rows[0], "v": scene.level.rows - rows[0] - len(rows)}
        footer = with_arrows(text, scene.status, cut, look) + prompt
    picture = picture._replace(rows=[picture.rows[row] for row in rows])
    return picture.lines(room=window.lines - len(footer)) + footer


def with_arrows(text: list[str], status: Message, cut: dict[str, int], look: Look) -> list[str]:
    """Say in the status line which ways cells are `cut` off, or a part would pass for the whole."""
    if not (arrows := [arrow for arrow, cells in cut.items() if cells]):
        return text
    more, plain = words.MORE(directions=" ".join(arrows)), fit(status, look)
    joined = fit(words.GAP.join([status, more]), look)
    return (joined if len(joined) == 1 else fit(more, look) + plain) + text[len(plain) :]


def _least_needed_rows(scene: Scene) -> list[int]:
    """The farthest from anything that the answer mentions come first."""
    mentioned, focus = scene.mentioned_rows or {0}, scene.focus[0] if scene.focus else 0

    def distance(row: int) -> tuple[int, int]:
        return min(abs(row - other) for other in mentioned), abs(row - focus)

    return sorted(range(scene.level.rows), key=distance, reverse=True)


def with_footer(scene: Scene, look: Look) -> tuple[Scene, list[str]]:
    """The text between the board and the prompt, and the scene with that text's letters on it."""
    lines = []
    scene = scene._replace(marks=dict.fromkeys(scene.safe, Role.ALSO_SAFE) | dict(scene.marks))
    for note in (scene.status, *scene.notes):
        text = note.text if isinstance(note, Advice) else note
        pieces = _pieces(text, look)
        named = {piece.cell: piece.role for piece in pieces if isinstance(piece, Mention)}
        scene = scene._replace(marks=named | dict(scene.marks))
        if look.window and isinstance(note, Advice):
            scene, pieces = _with_letters(scene, pieces)
        wrapped = _wrapped("".join(map(str, pieces)), look)
        if look.palette and named:
            wrapped = _highlighted(wrapped, pieces, scene.marks, look.palette)
        lines += wrapped
    return _drawn_on(scene, dict.fromkeys(scene.safe if look.window else (), SAFE)), lines


def fit(message: Message, look: Look) -> list[str]:
    return _wrapped("".join(map(str, _pieces(message, look))), look)


def _pieces(message: Message, look: Look) -> list[object]:
    """The wording that suits this output, with each Symbol as the board draws it."""

    def drawn(symbol: Symbol) -> str:
        return grid.DRAWN[symbol.in_view].strip() or words.BLANK.say(look.language)

    return [drawn(piece) if isinstance(piece, Symbol) else piece for piece in look.pieces(message)]


def _wrapped(text: str, look: Look) -> list[str]:
    """The last column stays empty, because consoles disagree on when a full line wraps."""
    return wrap(text, look.window.columns - 1) if look.window else text.split("\n")


def _with_letters(scene: Scene, pieces: list[object]) -> tuple[Scene, list[object]]:
    """Give each hidden cell of an argument a letter, on the board and in the words."""
    argued = [piece.cell for piece in pieces if isinstance(piece, Mention) and piece.is_argued]
    hidden = [cell for cell in dict.fromkeys(argued) if _is_bare(scene, cell)]
    letters = dict(zip(hidden, LETTERS, strict=False))
    pieces = [
        piece._replace(written=letters.get(piece.cell, ""))
        if isinstance(piece, Mention) and piece.is_argued
        else piece
        for piece in pieces
    ]
    known = {cell: KNOWN_MINE for cell, role in scene.marks.items() if role is Role.KNOWN_MINE}
    return _drawn_on(scene, known | letters), pieces


def _drawn_on(scene: Scene, symbols: Mapping[Cell, str]) -> Scene:
    fitting = {cell: symbol for cell, symbol in symbols.items() if _is_bare(scene, cell)}
    return scene._replace(view=with_symbols(scene.view, fitting))


def _is_bare(scene: Scene, cell: Cell) -> bool:
    """Nothing is drawn over a flag, or a copy of the screen would give a wrong mine total."""
    return scene.view[cell[0]][cell[1]] == "."


def _highlighted(
    lines: list[str], pieces: list[object], marks: Mapping[Cell, Role], palette: Palette
) -> list[str]:
    """Give the words that name a cell the highlight that it has on the board.

    Wrapping moves only spaces, so the other characters come in the same order as in the pieces.
    """
    roles = (
        marks[piece.cell] if isinstance(piece, Mention) else None
        for piece in pieces
        for char in str(piece)
        if not char.isspace()
    )
    painted = []
    for line in lines:
        runs = groupby(line, key=lambda char: None if char.isspace() else next(roles))
        texts = (("".join(chars), palette.highlights.get(role)) for role, chars in runs)
        painted.append("".join(palette.paint(text, style) for text, style in texts))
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

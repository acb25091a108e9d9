"""The words under the board, and the letters and colours that tie them to its cells."""

from collections.abc import Mapping, Sequence
from itertools import groupby, islice

from minesweeper.board import Cell
from minesweeper.display import grid
from minesweeper.display.palette import Palette
from minesweeper.display.scene import Look, Note, Scene, with_symbols
from minesweeper.words import play as words
from minesweeper.words.message import Advice, Mention, Message, Role, Symbol
from minesweeper.words.text import paginate, wrap

# On a terminal, the hidden cells of an argument are lettered on the board and in its words.
LETTERS = "abcdefghijknopqrstuvwxyz"  # l looks like a 1, and m is taken
KNOWN_MINE, SAFE = "m", "+"

Pieces = list[object]  # plain text and Mentions, in reading order


def with_footer(scene: Scene, look: Look) -> tuple[Scene, list[str]]:
    """The text between the board and the prompt, and the scene with that text's letters on it."""
    notes = [scene.status, *scene.lesson, *scene.notes, *scene.task]
    scene, pieces = _spelled_out(notes, scene, look)
    lines = _wrapped(_text_of(pieces), look)
    return scene, _highlighted(lines, pieces, scene.marks, look.palette)


def in_pages(scene: Scene, look: Look, room: int) -> list[list[str]]:
    """All that stands under the board, as pages of `room` lines. No page, if that is too few."""
    assert look.window
    status, longest_prompt = _around_a_page(scene, look)
    if len(status + longest_prompt) >= room:  # in a narrow window, each takes several lines
        status = []
    height = room - len(status + longest_prompt)
    if height < 1:
        return []

    # A player who has asked for advice has read the lesson already, so the advice comes first.
    notes = [*scene.notes, *scene.lesson] if scene.has_an_answer else [*scene.lesson, *scene.notes]
    scene, pieces = _spelled_out(notes, scene, look)
    text, columns = _text_of(pieces), look.window.columns - 1
    pages = paginate(text, columns, height) if text else []

    # The reminder of the keys comes after the words are laid out, so it pushes none of them on.
    reminder = [line for message in scene.task for line in fit(message, look)]
    if pages and len(pages[-1] + reminder) <= height:
        pages[-1] += reminder
    elif not scene.has_an_answer:  # after an answer, it is not worth the turn of a page
        pages += paginate("\n".join(reminder), columns, height)
    all_lines = [line for page in pages for line in page]
    painted = iter(_highlighted(all_lines, pieces, scene.marks, look.palette))

    footers = []
    for number, page in enumerate(pages, start=1):
        if number < len(pages):
            prompt = _next_page(number, len(pages), look)
        else:
            prompt = fit(scene.prompt, look)
        footers.append([*status, *islice(painted, len(page)), *prompt])
    return footers


def shortest_page(scene: Scene, look: Look) -> int:
    """The lines that it takes to leave nothing out: the status, one line of words, the prompt."""
    status, longest_prompt = _around_a_page(scene, look)
    return len(status) + 1 + len(longest_prompt)


def _around_a_page(scene: Scene, look: Look) -> tuple[list[str], list[str]]:
    """The status, and the longest prompt that a page may have."""
    _, status = with_footer(scene._replace(lesson=(), notes=(), task=()), look)
    return status, max(fit(scene.prompt, look), _next_page(99, 99, look), key=len)


def _next_page(page: int, pages: int, look: Look) -> list[str]:
    prompt = words.CURSOR_NEXT_PAGE if look.cursor else words.NEXT_PAGE
    return fit(prompt(page=page, pages=pages), look)


def _spelled_out(notes: Sequence[Note], scene: Scene, look: Look) -> tuple[Scene, Pieces]:
    """The pieces of these notes, each on a new line, and the scene with their marks and letters."""
    scene = scene._replace(marks=dict.fromkeys(scene.safe, Role.ALSO_SAFE) | dict(scene.marks))
    all_pieces: Pieces = []
    for note in notes:
        pieces = _pieces(note.text if isinstance(note, Advice) else note, look)
        named = {piece.cell: piece.role for piece in pieces if isinstance(piece, Mention)}
        scene = scene._replace(marks=named | dict(scene.marks))
        if look.window and isinstance(note, Advice):
            scene, pieces = _with_letters(scene, pieces)
        all_pieces += ["\n", *pieces] if all_pieces else pieces
    return _drawn_on(scene, dict.fromkeys(scene.safe if look.window else (), SAFE)), all_pieces


def _text_of(pieces: Pieces) -> str:
    return "".join(map(str, pieces))


def fit(message: Message, look: Look) -> list[str]:
    return _wrapped(_text_of(_pieces(message, look)), look)


def _pieces(message: Message, look: Look) -> Pieces:
    """The wording that suits this output, with each Symbol as the board draws it."""

    def drawn(symbol: Symbol) -> str:
        return grid.DRAWN[symbol.in_view].strip() or words.BLANK.say(look.language)

    return [drawn(piece) if isinstance(piece, Symbol) else piece for piece in look.pieces(message)]


def _wrapped(text: str, look: Look) -> list[str]:
    """The last column stays empty, because consoles disagree on when a full line wraps."""
    return wrap(text, look.window.columns - 1) if look.window else text.split("\n")


def _with_letters(scene: Scene, pieces: Pieces) -> tuple[Scene, Pieces]:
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
    lines: list[str], pieces: Pieces, marks: Mapping[Cell, Role], palette: Palette | None
) -> list[str]:
    """Give the words that name a cell the highlight that it has on the board.

    Wrapping moves only spaces, so the other characters come in the same order as in the pieces.
    """
    names_a_cell = any(isinstance(piece, Mention) for piece in pieces)
    if not (palette and names_a_cell):
        return lines
    roles = (
        marks[piece.cell] if isinstance(piece, Mention) else None
        for piece in pieces
        for char in str(piece)
        if not char.isspace()
    )
    painted = []
    for line in lines:
        runs = groupby(line, key=lambda char: None if char.isspace() else next(roles, None))
        texts = (("".join(chars), palette.highlights.get(role)) for role, chars in runs)
        painted.append("".join(palette.paint(text, style) for text, style in texts))
    return painted

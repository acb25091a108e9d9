"""The typed game's whole screen as lines of text, and the table of scores."""

from minesweeper.display import footer, grid
from minesweeper.display.footer import fit
from minesweeper.display.scene import Look, Mode, Scene
from minesweeper.levels import LEVELS, Level
from minesweeper.records.formats import Score
from minesweeper.words import play as words
from minesweeper.words.message import LINE_BREAK, SPACE, Language
from minesweeper.words.naming import level_name
from minesweeper.words.text import width

SCORE_COLUMN_ENDS = (29, 37, 53, 63)


def typed_pages(scene: Scene, look: Look) -> list[list[str]]:
    """The lines to print, for each page. If the words fit the window, there is just one.

    Every page of an answer has the whole board. A page's last line is what the player types after,
    and may be empty.
    """
    lettered, text = footer.with_footer(scene, look)
    prompt, window = fit(scene.prompt, look), look.window
    if scene.mode is Mode.PAUSED:
        return [[*text, ""]]
    picture = grid.draw_board(lettered, look, scene.focus)
    if window is None:
        return [picture.lines() + text + prompt]

    board_lines = len(picture.header + picture.rows)  # the frame gives way, but no row does
    room = window.lines - board_lines
    if len(text + prompt) > room and scene.mode is not Mode.PLAYING:
        way_back = [] if scene.is_over else [words.BACK_TO_BOARD]
        return without_board(
            scene._replace(prompt=LINE_BREAK.join([*way_back, scene.prompt])), look
        )

    columns_needed = grid.size_of(scene.level).columns
    lines_needed = board_lines + footer.shortest_page(scene, look)
    is_too_narrow = window.columns < columns_needed
    lacks = []
    if is_too_narrow:
        lacks.append(words.TOO_NARROW(have=window.columns, need=columns_needed))
    if len(text + prompt) > room and window.lines < lines_needed:
        lacks.append(words.TOO_SHORT(have=window.lines, need=lines_needed))
    if lacks:
        warning = SPACE.join([*lacks, words.ENLARGE_IT])
        scene = scene._replace(notes=[*scene.notes, warning])
        text += fit(warning, look)

    footers = [text + prompt]
    if len(text + prompt) > room and not is_too_narrow:
        footers = footer.in_pages(scene, look, room) or footers
    drawn = picture.lines(room=window.lines - max(map(len, footers)))  # so that it stands still
    return [drawn + each for each in footers]


def without_board(scene: Scene, look: Look) -> list[list[str]]:
    """The pages of a help that takes the board's place. --cursor has them too."""
    assert look.window
    _, text = footer.with_footer(scene, look)
    whole = text + fit(scene.prompt, look)
    if len(whole) <= look.window.lines:
        return [whole]
    return footer.in_pages(scene, look, look.window.lines) or [whole]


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

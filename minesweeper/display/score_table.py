"""What --scores prints."""

from minesweeper.layouts import LEVELS
from minesweeper.records.formats import Score
from minesweeper.words import screen as say
from minesweeper.words.cleaning import printable
from minesweeper.words.message import Language
from minesweeper.words.naming import level_name
from minesweeper.words.wrapping import width

COLUMN_ENDS = (29, 37, 53)


def score_table(scores: dict[str, Score], language: Language) -> str:
    """The standard levels in order, then custom boards."""
    if not scores:
        return say.NO_SCORES.say(language) + "\n"
    rank = {name: place for place, name in enumerate(LEVELS)}
    keys = sorted(scores, key=lambda key: (rank.get(key.partition(" ")[0], len(rank)), key))
    rows = [say.HEADINGS.say(language).split("|")]
    for key in keys:
        wins, losses, best = scores[key]
        name = level_name(printable(key)).say(language)
        rows.append([name, str(wins), str(losses), "-" if best is None else f"{best:.1f}"])
    return "".join(_line(*row) for row in rows)


def _line(name: str, *figures: str) -> str:
    for figure, end in zip(figures, COLUMN_ENDS, strict=True):
        name += " " * max(end - width(name + figure), 1) + figure
    return name + "\n"

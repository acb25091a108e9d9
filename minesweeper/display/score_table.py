"""What --scores prints."""

from minesweeper.layouts import LEVELS
from minesweeper.records.formats import Score
from minesweeper.words import screen as say
from minesweeper.words.cleaning import printable
from minesweeper.words.message import Language
from minesweeper.words.wrapping import width


def score_table(scores: dict[str, Score], language: Language) -> str:
    """The standard levels in order, then custom boards."""
    if not scores:
        return say.NO_SCORES.say(language) + "\n"
    rank = {name: place for place, name in enumerate(LEVELS)}
    keys = sorted(scores, key=lambda key: (rank.get(key.partition(" ")[0], len(rank)), key))
    rows = [say.HEADINGS.say(language).split("|")]
    rows += [[printable(key), str(scores[key].wins), f"{scores[key].best:.1f}"] for key in keys]
    return "".join(
        f"{name}{' ' * (28 - width(name + wins))} {wins}{' ' * (16 - width(best))}{best}\n"
        for name, wins, best in rows
    )

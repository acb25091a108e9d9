"""What --scores prints."""

from minesweeper.layouts import LEVELS
from minesweeper.records.formats import Score
from minesweeper.ui.text import Language, Message, printable, width

NO_SCORES = Message("No games won yet.", "还没有获胜的记录。")
HEADINGS = Message("Level|Won|Best time (s)", "难度|获胜|最快用时（秒）")


def score_table(scores: dict[str, Score], language: Language) -> str:
    """The standard levels in order, then custom boards."""
    if not scores:
        return NO_SCORES.say(language) + "\n"
    rank = {name: place for place, name in enumerate(LEVELS)}
    keys = sorted(scores, key=lambda key: (rank.get(key.partition(" ")[0], len(rank)), key))
    rows = [HEADINGS.say(language).split("|")]
    rows += [[printable(key), str(scores[key].wins), f"{scores[key].best:.1f}"] for key in keys]
    return "".join(
        f"{name}{' ' * (28 - width(name + wins))} {wins}{' ' * (16 - width(best))}{best}\n"
        for name, wins, best in rows
    )

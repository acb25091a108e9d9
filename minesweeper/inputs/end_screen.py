"""The key that ends the pause after a game, and the line that follows it.

Any key starts a new game, so a player who has not noticed the end and types `34` starts one with
the 3. The 4 that is left would be a move of its own, 04.
"""

from minesweeper.inputs.commands import Action, Command
from minesweeper.inputs.typed import ACTIONS, parse
from minesweeper.layouts import LONGEST_SIDE, Level
from minesweeper.words import refusals as say
from minesweeper.words.cleaning import narrow, quoted
from minesweeper.words.message import InputError


class Typist:
    """Parses lines, and remembers what was typed at the pause until the next one is read."""

    def __init__(self) -> None:
        self._heads: list[str] = []

    def parse_pause(self, typed_ahead: str, key: str) -> Action | None:
        """`key` may be a whole word, from an input method or a pipe, and may end with Enter."""
        word, enter, _ = key.partition("\n")
        self._heads = [] if enter else [typed_ahead + word, word]
        return ACTIONS.get(narrow(word))

    def parse(self, line: str, level: Level) -> Command:
        heads, self._heads = self._heads, []
        for head in heads:
            if not (narrow(head) and narrow(line)):
                continue
            if action := ACTIONS.get(narrow(head + line)):
                return [] if action is ACTIONS.get(narrow(head)) else action  # `u`, then `ndo`
            if _looks_like_moves(head + line, level):
                raise InputError(say.TAIL(text=quoted(head + line)))
        return parse(line, level)


def _looks_like_moves(line: str, level: Level) -> bool:
    """Even moves off the board: the tail of `94` is no more meant than that of `34`."""
    side = LONGEST_SIDE if level.big else 10
    try:
        return bool(parse(line, Level(side, side, 0)))
    except InputError:
        return False

"""The note that tells a player what a move or a command did."""

from minesweeper.attempt import Aid, Setup
from minesweeper.display.scene import Note
from minesweeper.game import Game, Move, Outcome
from minesweeper.layouts import Level
from minesweeper.words import help as teach
from minesweeper.words import play as say
from minesweeper.words.cleaning import printable
from minesweeper.words.message import NOTHING, SPACE, Message
from minesweeper.words.naming import about, cell_name, example, level_name

_OUTCOMES = {
    Outcome.OPENED: say.OPENED,
    Outcome.CHORDED: say.CHORDED,
    Outcome.FLAGGED: say.FLAGGED,
    Outcome.UNFLAGGED: say.UNFLAGGED,
    Outcome.ALREADY_OPEN: say.ALREADY_OPEN,
    Outcome.UNDER_FLAG: say.UNDER_FLAG,
    Outcome.FLAGS_DIFFER: say.FLAGS_DIFFER,
    Outcome.TOO_DENSE: say.TOO_DENSE,
}


def welcome(level: Level) -> Note:
    return Note(about(teach.WELCOME, example(level), level), teach.CURSOR_WELCOME)


def how_to_play(level: Level) -> Note:
    controls = about(teach.HELP, example(level), level), teach.CURSOR_HELP
    typed, pointed = (Message("\n", "\n").join([teach.RULES, text]) for text in controls)
    return Note(typed, pointed, is_help=True)


def played(moves: list[tuple[Move, Outcome]], level: Level) -> Note:
    """The last move, and the first before it that did nothing, lest that go unnoticed."""
    idle = [(move, outcome) for move, outcome in moves[:-1] if not outcome.is_change]
    told = [*idle[:1], moves[-1]]
    text = SPACE.join(about(_OUTCOMES[outcome], move.cell, level) for move, outcome in told)
    return Note(text, NOTHING if moves[-1][1].is_change else text)  # a cursor shows it already


def undone(move: Move, level: Level) -> Note:
    return Note(say.UNDONE(move="f" * move.flag + cell_name(move.cell, level)))


def retrying(game: Game) -> Note:
    return Note(about(say.RETRYING_FROM, game.start, game.level) if game.start else say.RETRYING)


def resumed(setup: Setup) -> Note:
    name = printable(setup.board_file) if setup.board_file else level_name(setup.level.key)
    return Note(say.RESUMED(name=name))


def not_counted(aid: Aid | None, folder: str | None) -> Note:
    """With no aid to blame, it is the folder, or else a game that has none."""
    why = say.UNWRITABLE(folder=printable(folder)) if folder else say.PIPED
    return Note(say.NOT_COUNTED(why=say.AIDS[aid] if aid else why))

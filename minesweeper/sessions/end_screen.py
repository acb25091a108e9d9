"""What a key does on the end screen. Both loops ask here, and each sees to its own timing."""

from minesweeper.display.scene import Look, Mode
from minesweeper.inputs.commands import Action, Command, Press, Question
from minesweeper.levels import Level
from minesweeper.sessions.session import Session

ALWAYS_WORK = (Action.UNDO, Action.RETRY, Action.REVIEW, Action.QUIT)


def meaning_of(key: Command, session: Session, look: Look) -> Command:
    """`key` is what it would ask for during a game."""
    if key in ALWAYS_WORK:
        return key
    if look.keyboard:  # through a pipe, these two are like any other line
        if key is Action.HELP:
            return key
        is_advice = key in (Action.TIP, Action.HINT) or isinstance(key, Question)
        if is_advice and session.is_lost:
            return Action.UNDO  # which shows what could have been known
    if look.cursor:  # the player's fingers are on the keys, so a stray one must do nothing
        if key is Press.ENTER:
            return Action.NEW
        return key if starts_a_game(key) else Press.IGNORED
    is_help_up = session.mode is not Mode.PLAYING
    return Press.IGNORED if is_help_up else Action.NEW  # "any key", as in the original


def starts_a_game(command: Command) -> bool:
    return command is Action.NEW or isinstance(command, Level)

"""What each key does under --cursor."""

from minesweeper.inputs.commands import Action
from minesweeper.terminal import END_OF_INPUT

STEPS = {
    **dict.fromkeys(["up", "w", "k"], (-1, 0)),
    **dict.fromkeys(["down", "s", "j"], (1, 0)),
    **dict.fromkeys(["left", "a", "h"], (0, -1)),
    **dict.fromkeys(["right", "d", "l"], (0, 1)),
}
OPEN_KEYS = (" ", "\n", "\r")
ACTIONS = {
    "u": Action.UNDO,
    "r": Action.RETRY,
    "n": Action.NEW,
    "i": Action.HINT,
    "p": Action.PAUSE,
    "?": Action.HELP,
    "q": Action.QUIT,
    END_OF_INPUT: Action.QUIT,
}

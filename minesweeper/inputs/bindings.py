"""What each key does under --cursor."""

from minesweeper.inputs.commands import Action
from minesweeper.layouts import LEVELS, LONGEST_SIDE
from minesweeper.terminal import END_OF_INPUT

STRIDE = 5  # cells, with Shift or Ctrl

STEPS = {
    key: (rows * cells, cols * cells)
    for rows, cols, arrow, letters, edge in [
        (-1, 0, "up", "wk", "page up"),
        (1, 0, "down", "sj", "page down"),
        (0, -1, "left", "ah", "home"),
        (0, 1, "right", "dl", "end"),
    ]
    for keys, cells in [([arrow, *letters], 1), ([f"far {arrow}"], STRIDE), ([edge], LONGEST_SIDE)]
    for key in keys
}
OPEN_KEYS = (" ", "\n", "\r")
LEVEL_KEYS = {"1": LEVELS["beginner"], "2": LEVELS["intermediate"], "3": LEVELS["expert"]}
ACTIONS = {
    "u": Action.UNDO,
    "r": Action.RETRY,
    "n": Action.NEW,
    "t": Action.TIP,
    "i": Action.HINT,
    "p": Action.PAUSE,
    "?": Action.HELP,
    "q": Action.QUIT,
    END_OF_INPUT: Action.QUIT,
}

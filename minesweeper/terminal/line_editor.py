"""Editing a line, with history. No input or output happens here.

`readline` would do this, but on macOS it is usually libedit, which spins for ever once the window
closes and loses track of the line at Ctrl-Z.
"""

from minesweeper.terminal.keys import END_OF_INPUT, Key
from minesweeper.terminal.streams import LONGEST_LINE

# Ctrl-A, E, U, K and W, as in a shell.
_NAMES = {"\x01": "home", "\x05": "end", "\x15": "cut back", "\x0b": "cut on", "\x17": "cut word"}


class LineEditor:
    def __init__(self) -> None:
        self._before = self._after = ""  # the line, on each side of the cursor
        self._history: list[str] = []
        self._back = 0  # how many lines into the history Up has gone

    def press(self, key: Key) -> str | None:
        """Returns the line once it is entered. Ctrl-D on an empty line raises EOFError."""
        before, after, entered = self._before, self._after, None
        match _NAMES.get(str(key), key):
            case "\n" | "\r":
                entered, before, after, self._back = before + after, "", "", 0
                self._history += [entered] if entered else []
            case "\x7f" | "\b":
                before = before[:-1]
            case _ if key == END_OF_INPUT and not before + after:
                raise EOFError
            case "delete":
                after = after[1:]
            case "left" | "right" | "home" | "end" as way:
                line, at = before + after, len(before)
                at = {"left": max(at - 1, 0), "right": at + 1, "home": 0, "end": len(line)}[way]
                before, after = line[:at], line[at:]
            case "up" | "down":
                step = 1 if key == "up" else -1
                self._back = max(min(self._back + step, len(self._history)), 0)
                before, after = self._history[-self._back] if self._back else "", ""
            case "cut back":
                before = ""
            case "cut word":
                before = before[: before.rstrip().rfind(" ") + 1]
            case "cut on":
                after = ""
            case str(char) if len(char) == 1 and len(before + after) <= LONGEST_LINE:
                # A tab stays one, since in a pasted spreadsheet it parts the cells.
                before += char if char.isprintable() or char == "\t" else " " * char.isspace()
        self._before, self._after = before, after
        return entered

    def drawn(self, prompt: str, columns: int) -> str:
        """What to write to show the line. A long one slides, so that it never wraps."""
        # Any character beyond ASCII may take two columns.
        prompt_width = sum(1 if char.isascii() else 2 for char in prompt)
        char_width = 1 if (self._before + self._after).isascii() else 2
        room = max((columns - 1 - prompt_width) // char_width, 1)
        before = self._before[-room:]
        line = f"\r{prompt}{before}{self._after[: room - len(before)]}\x1b[K\r{prompt}{before}"
        return line.replace("\t", " ")

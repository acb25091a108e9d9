"""Running the real program, and reading boards off what it prints."""

import os
import re
import subprocess
import sys

COMMAND = [sys.executable, "-m", "minesweeper"]

# Every test finds this in board.txt. Opening 00 and then 88 wins, and 77 loses.
BOARD = [
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
    "......***",
    "......**.",
]
ON_BOARD = ("--board", "board.txt")
UNOPENED = ("." * 9,) * 9


def run(*arguments, typed="", **environment):
    """Play through pipes. The result's stdout and stderr are text."""
    result = subprocess.run(
        [*COMMAND, *arguments],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env=os.environ | environment,
        timeout=60,
    )
    encoding = environment.get("PYTHONIOENCODING", "utf-8")
    result.stdout = result.stdout.decode(encoding).replace("\r\n", "\n")
    result.stderr = result.stderr.decode(encoding)
    assert "Traceback" not in result.stderr
    return result


def screens(*arguments, **settings):
    """Each screen of a piped game that ends well."""
    result = run(*arguments, **settings)
    assert (result.returncode, result.stderr) == (0, "")
    return re.split(r"(?m)^(?= +y 0)", result.stdout)[1:]


def board_in(screen):
    """The rows on a screen, spelled as `Board.view` spells them."""
    rows = re.findall(r"(?m)^\d+ \|(.*)\|", screen)
    return tuple(row[::2].replace(" ", "0") for row in rows)


def modes_left_on(output):
    """The private modes that are not as a shell expects them."""
    last = dict(re.findall(rb"\x1b\[\?(25|1049|1000|1006|2004)([hl])", output))
    return {int(mode) for mode, state in last.items() if (state == b"h") != (mode == b"25")}

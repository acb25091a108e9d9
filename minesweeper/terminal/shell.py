"""What to type in the shell that started us, where `minesweeper` is often not on the PATH."""

import os
import re
import shlex
import sys
from contextlib import suppress
from functools import cache


@cache
def command_for(package: str) -> str:
    """The script that pip put beside this Python or, if there is none, `python -m`."""
    script = os.path.join(os.path.dirname(sys.executable), package + ".exe" * (os.name == "nt"))
    if os.path.isfile(script):
        return _shortest(script)
    return f"{_shortest(sys.executable)} -m {package}"


def as_one_word(text: str) -> str:
    if re.fullmatch(r"[\w./:-]+", text.replace(os.sep, "/")):
        return text
    return f'"{text}"' if os.name == "nt" else shlex.quote(text)


def _shortest(program: str) -> str:
    folder, name = os.path.split(re.sub(r"(?i)\.exe$", "", program))
    with suppress(OSError):  # the folder that we were started in may be gone
        # shutil.which would find it, but importing shutil would slow every start.
        places = (os.path.join(each, os.path.basename(program)) for each in os.get_exec_path())
        found = next(filter(os.path.isfile, places), "")
        same = [os.path.normcase(path) for path in (found, os.path.realpath(found))]
        # uvx puts a folder of its own on our PATH, which the shell does not have.
        if os.path.normcase(program) in same and "UV" not in os.environ:
            return name
        folder = folder.removeprefix(os.getcwd() + os.sep)
    return as_one_word(os.path.join(folder, name))

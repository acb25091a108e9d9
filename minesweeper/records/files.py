"""Versioned JSON files that survive a crash, and a second game running at the same time."""

import itertools
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

if sys.platform == "win32":
    import errno
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # Wine reports a held lock without an error number
            number = error.errno or errno.EACCES
            raise OSError(number, os.strerror(number)) from None
else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


VERSION = 2
LARGEST_FILE = 20_000_000
PATIENCE = 3.0  # seconds to wait for another game to let go of a file
# Private, except on Windows. There, a private folder that an elevated prompt has made is shut to
# the same person's ordinary runs.
FOLDER_MODE = 0o777 if sys.platform == "win32" else 0o700

Json = dict[str, Any]


class NewerFileError(Exception):
    """A later release wrote this file, so it is not ours to change."""


def state_folder() -> str:
    base = os.environ.get("XDG_STATE_HOME", "")
    if not os.path.isabs(os.path.expanduser(base)):  # XDG says to ignore a relative path
        base = {
            "win32": os.environ.get("LOCALAPPDATA") or r"~\AppData\Local",
            "darwin": "~/Library/Application Support",
        }.get(sys.platform, "~/.local/state")
    base = os.path.expanduser(base)
    if base.startswith("~"):  # no home: fail to save, rather than make a folder called "~"
        base = os.devnull
    return os.path.join(base, "minesweeper")


def read(path: str) -> Json | None:
    """The file's object, or None if there is no file. A damaged one raises ValueError."""
    if not os.path.exists(path):
        return None
    if not os.path.isfile(path) or os.path.getsize(path) > LARGEST_FILE:
        raise ValueError("not a state file")
    try:
        with open(path, "rb") as file:
            data = json.loads(file.read())  # from bytes, it copes with an editor's BOM
    except FileNotFoundError:  # another game has just moved it
        return None
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(data, dict) or type(data.get("version")) is not int or data["version"] < 1:
        raise ValueError("no version")
    if data["version"] > VERSION:
        raise NewerFileError(path)
    return data


def write(path: str, data: Json, *, durable: bool = False) -> None:
    """Replace a file in one step, so that it is never half written. Hold the lock for this.

    `durable` also waits for the disk, which is too slow to do after every move.
    """
    draft = os.path.join(os.path.dirname(path), "draft.tmp")  # one name, so kills leave no litter
    try:
        with open(draft, "w", encoding="ascii") as file:
            file.write(json.dumps({"version": VERSION, **data}) + "\n")
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _when_free(lambda: os.replace(draft, path))
    except BaseException:
        with suppress(OSError):
            os.remove(draft)
        raise


def rename(path: str, new_path: str) -> None:
    """Like `remove`, this is content if another game has got there first."""
    with suppress(FileNotFoundError):
        _when_free(lambda: os.replace(path, new_path))


def remove(path: str) -> None:
    with suppress(FileNotFoundError):
        _when_free(lambda: os.remove(path))


def set_aside(path: str) -> str:
    """Rename a damaged file, without overwriting an earlier one, and return the new path."""
    names = (f"{path}.damaged-{n}" for n in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    os.rename(path, aside)
    return aside


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Keep other games out between a read and a write. The system lets go if we are killed."""
    os.makedirs(folder, FOLDER_MODE, exist_ok=True)
    with open(os.path.join(folder, "lock"), "ab") as file:
        _when_free(lambda: _try_lock(file.fileno()))
        yield


def _when_free(attempt: Callable[[], None]) -> None:
    """Wait out a held lock, and on Windows a file that a scanner or another game has open."""
    busy = PermissionError if sys.platform == "win32" else BlockingIOError
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(busy):
            return attempt()
        time.sleep(0.01)
    return attempt()

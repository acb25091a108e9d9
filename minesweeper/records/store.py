"""Loading and saving. Trouble becomes a notice, given once, and never stops the game.

Each unfinished game is a file, named like `12-expert-9f3a61c0.json`. The number says which game is
the latest, and the level which ones to keep, so neither needs a file to be read. The last part is
new at every save, and a window replaces only the file that it last saw. So if two windows go on
from the same save, both of their games are kept.
"""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from minesweeper.attempt import Attempt, Setup
from minesweeper.board import Status
from minesweeper.levels import Level
from minesweeper.records import files, formats
from minesweeper.records.formats import Score
from minesweeper.words import play as words
from minesweeper.words.message import Message
from minesweeper.words.text import printable

T = TypeVar("T")

MOST_GAMES = 20
CUSTOM, UNOPENED = "custom", "-unopened"  # in a file's name


class Store:
    def __init__(self, folder: str, *, writable: bool) -> None:
        self.folder, self.writable = folder, writable
        self._scores_file = os.path.join(folder, "scores.json")
        self._paths: dict[str, str] = {}  # by id, where this window last saw each of its games
        self._notices: list[Message] = []
        self._told: set[str] = set()

    def take_notices(self) -> list[Message]:
        notices, self._notices = self._notices, []
        return notices

    def latest_game(self, is_wanted: Callable[[Setup], bool]) -> Attempt | None:
        """The latest that has an open cell. Failing that, the latest that has only flags."""
        chosen = None
        for saved, path in self._saved_games():
            if not is_wanted(saved.setup):
                continue
            if not saved.game.untouched:
                chosen = saved, path
                break
            chosen = chosen or (saved, path)
        if not chosen:
            return None
        saved, path = chosen
        self._paths[saved.id] = path
        return saved

    def make_latest(self, is_wanted: Callable[[Attempt], bool]) -> bool:
        """Give a saved game the highest number. Returns whether there is such a game."""
        for saved, path in self._saved_games():
            if is_wanted(saved):
                with self._noting_trouble(), files.locked(self.folder):
                    files.rename(path, _new_path(self.folder, saved))
                return True
        return False

    def keep(self, attempt: Attempt) -> None:
        """Save a game in progress, or forget one that has ended."""
        if not self.writable or self._would_replace_progress(attempt):
            return
        with self._noting_trouble(), files.locked(self.folder):
            if attempt.game.status is Status.PLAYING:
                self._save(attempt)
            elif attempt.id in self._paths:
                files.remove(self._paths.pop(attempt.id))

    def keep_time(self, attempt: Attempt) -> None:
        """Not the moves, since Ctrl-C may have caught the game halfway through one.

        Any help is noted again, so that a hint whose save failed does not go uncounted.
        """
        if not (self.writable and (path := self._paths.get(attempt.id))) or attempt.game.untouched:
            return
        with self._noting_trouble(), files.locked(self.folder):
            if data := self._load(path, dict):
                data["seconds"] = round(attempt.seconds, 3)
                if attempt.aid:
                    data["aid"] = attempt.aid.value
                files.write(path, data)

    def scores(self) -> dict[Level, Score]:
        with self._noting_trouble():
            return self._load(self._scores_file, formats.scores_from_json) or {}
        return {}

    def add_result(self, attempt: Attempt) -> Score | None:
        """Count a finished game. Returns its level's score before it, or None if that failed."""
        if not self.writable:
            return None
        with self._noting_trouble(), files.locked(self.folder):
            scores = self._load(self._scores_file, formats.scores_from_json) or {}
            level = attempt.game.level
            before = scores.get(level, Score())
            scores[level] = before.after(attempt.game.status, attempt.seconds)
            files.write(self._scores_file, formats.scores_to_json(scores), durable=True)
            return before
        return None

    def _would_replace_progress(self, attempt: Attempt) -> bool:
        """A retry takes over its game's save, but not until it has an open cell of its own."""
        path = self._paths.get(attempt.id)
        if path is None:
            return False
        save_has_an_open_cell = UNOPENED not in os.path.basename(path)
        return save_has_an_open_cell and attempt.game.retried and attempt.game.untouched

    def _saved_games(self) -> Iterator[tuple[Attempt, str]]:
        """Each game with its path, the latest first. A file is read only when its turn comes."""
        paths = []
        with self._noting_trouble():
            paths = [slot.path for slot in _slots(self.folder)]
        # Version 1 kept one game, in game.json. It gets a new name when it is next saved.
        for path in [*paths, os.path.join(self.folder, "game.json")]:
            saved = None
            with self._noting_trouble():
                saved = self._load(path, formats.game_from_json)
            if saved:  # outside the `with`, whose end could run in a finaliser and lose a Ctrl-C
                yield saved, path

    def _save(self, attempt: Attempt) -> None:
        # Renamed and then rewritten, so that a kill at any moment leaves exactly one whole copy.
        path = _new_path(self.folder, attempt)
        if attempt.id in self._paths:
            files.rename(self._paths[attempt.id], path)
        self._paths[attempt.id] = path
        files.write(path, formats.game_to_json(attempt))
        for old in _surplus(self.folder):
            if self._load(old, dict):  # a newer version's file is not ours to drop
                files.remove(old)
                if old != path:
                    self._tell(old, words.DROPPED(most=MOST_GAMES))

    def _load(self, path: str, parse: Callable[[files.Json], T]) -> T | None:
        try:
            data = files.read(path)
            return None if data is None else parse(data)
        except ValueError:
            self._set_aside(path)
            return None

    def _set_aside(self, path: str) -> None:
        name, notice = "", words.DAMAGED(path=printable(path))
        try:
            if self.writable:  # if this fails, the error keeps a save from overwriting the file
                name = os.path.basename(files.set_aside(path))
                notice = words.SET_ASIDE(path=printable(path), name=name)
        finally:
            self._tell(path + name, notice)

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except files.NewerFileError as error:
            self._tell(str(error), words.NEWER(path=printable(str(error))))
        except OSError as error:
            notice = words.UNUSABLE(folder=printable(self.folder), cause=error.strerror)
            self._tell(self.folder, notice)

    def _tell(self, subject: str, notice: Message) -> None:
        if subject not in self._told:
            self._told.add(subject)
            self._notices.append(notice)


class Slot(NamedTuple):
    number: int
    kind: str
    path: str


def _slots(folder: str) -> list[Slot]:
    """Latest first."""
    names = os.listdir(folder) if os.path.isdir(folder) else []
    found = filter(None, (re.fullmatch(r"([0-9]+)-(.+)-\w+\.json", name) for name in names))
    return sorted((Slot(int(m[1]), m[2], os.path.join(folder, m[0])) for m in found), reverse=True)


def _new_path(folder: str, attempt: Attempt) -> str:
    setup = attempt.setup
    number = 1 + max((slot.number for slot in _slots(folder)), default=0)
    is_standard = setup.level.name and setup.board_file is None
    kind = setup.level.key.replace(" ", "-") if is_standard else CUSTOM
    kind += UNOPENED if attempt.game.untouched else ""
    return os.path.join(folder, f"{number}-{kind}-{os.urandom(4).hex()}.json")


def _surplus(folder: str) -> list[str]:
    """The games beyond the cap: first those with no open cell, then the oldest, and never the
    latest of a standard level."""
    every = _slots(folder)
    latest = {slot.kind: slot for slot in reversed(every) if not slot.kind.startswith(CUSTOM)}
    every.sort(key=lambda slot: (slot.kind.endswith(UNOPENED), slot not in latest.values()))
    return [slot.path for slot in every[MOST_GAMES:]]

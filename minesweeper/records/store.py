"""Loading and saving. Trouble becomes a notice, given once, and never stops the game."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from minesweeper.attempt import Attempt, Setup
from minesweeper.board import Status
from minesweeper.records import files, formats, shelf
from minesweeper.records.formats import Score
from minesweeper.words import storage as say
from minesweeper.words.cleaning import printable
from minesweeper.words.message import Message

T = TypeVar("T")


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
        paths = []
        with self._noting_trouble():
            paths = [slot.path for slot in shelf.slots(self.folder)]
        # Version 1 had the one slot. Its game moves to the shelf when it is next saved.
        for path in [*paths, os.path.join(self.folder, "game.json")]:
            with self._noting_trouble():
                saved = self._load(path, formats.game_from_json)
                if saved and is_wanted(saved.setup):
                    self._paths[saved.id] = path
                    return saved
        return None

    def keep(self, attempt: Attempt) -> None:
        """Save a game in progress, or forget one that has ended."""
        if not self.writable:
            return
        with self._noting_trouble(), files.locked(self.folder):
            if attempt.game.status is Status.PLAYING:
                self._shelve(attempt)
            elif attempt.id in self._paths:
                files.remove(self._paths[attempt.id])

    def keep_time(self, attempt: Attempt) -> None:
        """Only the time, since Ctrl-C may have caught the game itself halfway through a move."""
        if not (self.writable and attempt.game.moves and (path := self._paths.get(attempt.id))):
            return
        with self._noting_trouble(), files.locked(self.folder):
            if data := self._load(path, dict):
                files.write(path, data | {"seconds": round(attempt.seconds, 3)})

    def scores(self) -> dict[str, Score]:
        with self._noting_trouble():
            return self._load(self._scores_file, formats.scores_from_json) or {}
        return {}

    def add_result(self, attempt: Attempt) -> Score | None:
        """Count a finished game. Returns its level's score before it, or None if that failed."""
        if not self.writable:
            return None
        with self._noting_trouble(), files.locked(self.folder):
            scores = self._load(self._scores_file, formats.scores_from_json) or {}
            key = attempt.game.level.key
            before = scores.get(key, Score())
            scores[key] = before.after(attempt.game.status, attempt.seconds)
            files.write(self._scores_file, formats.scores_to_json(scores), durable=True)
            return before
        return None

    def _shelve(self, attempt: Attempt) -> None:
        # Renamed and then rewritten, so that a kill at any moment leaves exactly one whole copy.
        path = shelf.new_path(self.folder, attempt.setup)
        if attempt.id in self._paths:
            files.rename(self._paths[attempt.id], path)
        self._paths[attempt.id] = path
        files.write(path, formats.game_to_json(attempt))
        for old in shelf.surplus(self.folder):
            if self._load(old, dict):  # a newer version's file is not ours to drop
                files.remove(old)
                self._tell(old, say.DROPPED(most=shelf.MOST_GAMES))

    def _load(self, path: str, parse: Callable[[files.Json], T]) -> T | None:
        try:
            data = files.read(path)
            return None if data is None else parse(data)
        except ValueError:
            self._set_aside(path)
            return None

    def _set_aside(self, path: str) -> None:
        notice = say.DAMAGED(path=printable(path))
        try:
            if self.writable:  # if this fails, the error keeps a save from overwriting the file
                name = os.path.basename(files.set_aside(path))
                notice = say.SET_ASIDE(path=printable(path), name=name)
        finally:
            self._tell(notice.en, notice)

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except files.NewerFileError as error:
            self._tell(str(error), say.NEWER(path=printable(str(error))))
        except OSError as error:
            notice = say.UNUSABLE(folder=printable(self.folder), cause=error.strerror)
            self._tell(self.folder, notice)

    def _tell(self, subject: str, notice: Message) -> None:
        if subject not in self._told:
            self._told.add(subject)
            self._notices.append(notice)

"""Loading and saving. Trouble becomes a notice, given once, and never stops the game."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from minesweeper.attempt import Attempt
from minesweeper.board import Status
from minesweeper.layouts import Level
from minesweeper.records import files, formats
from minesweeper.records.formats import Score
from minesweeper.words import storage as say
from minesweeper.words.cleaning import printable
from minesweeper.words.message import Message

T = TypeVar("T")


class Store:
    def __init__(self, folder: str, *, writable: bool) -> None:
        self._writable = writable
        self._folder = folder
        self._game_file = os.path.join(self._folder, "game.json")
        self._scores_file = os.path.join(self._folder, "scores.json")
        self._notices: list[Message] = []
        self._told: set[str] = set()

    def take_notices(self) -> list[Message]:
        notices, self._notices = self._notices, []
        return notices

    def unfinished_game(self) -> Attempt | None:
        with self._noting_trouble():
            return self._load(self._game_file, formats.game_from_json)
        return None

    def keep(self, saved: Attempt, *, over_another: bool) -> None:
        """Save a game in progress, or forget one that has ended."""
        if not self._writable or not (over_another or os.path.exists(self._game_file)):
            return
        with self._noting_trouble(), files.locked(self._folder):
            is_this_game = self._load(self._game_file, lambda data: data.get("id")) == saved.id
            if saved.game.status is not Status.PLAYING:
                if is_this_game:
                    os.remove(self._game_file)
            elif is_this_game or over_another:
                files.write(self._game_file, formats.game_to_json(saved))

    def keep_time(self, game_id: str, seconds: float) -> None:
        if not self._writable or not os.path.exists(self._game_file):
            return
        with self._noting_trouble(), files.locked(self._folder):
            data = self._load(self._game_file, dict)
            if data and data.get("id") == game_id:
                files.write(self._game_file, data | {"seconds": round(seconds, 3)})

    def scores(self) -> dict[str, Score]:
        with self._noting_trouble():
            return self._load(self._scores_file, formats.scores_from_json) or {}
        return {}

    def add_win(self, level: Level, seconds: float) -> bool:
        """Count a win, and tell whether it was stored as the best time."""
        if not self._writable:
            return False
        with self._noting_trouble(), files.locked(self._folder):
            scores = self._load(self._scores_file, formats.scores_from_json) or {}
            key, seconds = formats.score_key(level), round(seconds, 3)
            old = scores.get(key, Score(0, float("inf")))
            scores[key] = Score(old.wins + 1, min(old.best, seconds))
            files.write(self._scores_file, formats.scores_to_json(scores), durable=True)
            return seconds < old.best
        return False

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
            if self._writable:  # if this fails, the error keeps a save from overwriting the file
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
            notice = say.UNUSABLE(folder=printable(self._folder), cause=error.strerror)
            self._tell(self._folder, notice)

    def _tell(self, subject: str, notice: Message) -> None:
        if subject not in self._told:
            self._told.add(subject)
            self._notices.append(notice)

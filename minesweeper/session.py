"""A sitting of games, one after another: what each command does, for both front ends."""

from collections.abc import Callable, Iterator

from minesweeper.attempt import Aid, Attempt, Setup
from minesweeper.board import Status
from minesweeper.display import notes
from minesweeper.display.scene import Note, Scene
from minesweeper.game import Game, Move
from minesweeper.inputs.commands import END_SCREEN_ACTIONS, Action, Command, Question
from minesweeper.layouts import Level
from minesweeper.records.store import Store
from minesweeper.words import play as say
from minesweeper.words.message import Message
from minesweeper.words.naming import about, level_name


class Quit(Exception):  # noqa: N818 (it is no error)
    """The player has asked to stop."""


class Session:
    attempt: Attempt
    note: Note
    _covered: Note  # by the help or a pause

    def __init__(
        self, first: Setup | Attempt, store: Store, clock: Callable[[], float], seeds: Iterator[int]
    ) -> None:
        """Begin with a new game of some kind, or with a saved one."""
        self._store, self._clock, self._seeds = store, clock, seeds
        self._left: tuple[Attempt, Note] | None = None  # what undo can bring back
        self.notices = store.take_notices()
        if isinstance(first, Attempt):
            self.attempt, self.note = first, notes.resumed(first.setup)
        else:
            self.attempt, self.note = self._new_attempt(first), notes.welcome(first.level)
        self._tick()

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def is_playing(self) -> bool:
        return self.game.status is Status.PLAYING

    def scene(self) -> Scene:
        self._tick()
        return Scene(self.attempt, self.note, self.notices)

    def perform(self, command: Command) -> None:
        match command:
            case Action.QUIT:
                raise Quit
            case _ if self.note.is_pause or not command:  # nothing is played on a hidden board
                self.show_board()
                return
            case list():
                self._play(command)
            case Action.UNDO:
                self._undo()
            case Action.RETRY:
                self._leave_for(self.attempt.retry(), notes.retrying(self.game))
            case Action.NEW:
                self._start(self.attempt.setup)
            case Level():
                level = command._replace(no_guess=self.game.level.no_guess)
                self._start(self.attempt.setup._replace(level=level, board_file=None, layout=None))
            case Action.TIP | Action.HINT | Question():
                self._advise(command)
            case Action.PAUSE:
                self._cover(Note(say.PAUSED, is_pause=True))
            case Action.HELP:
                self._cover(notes.how_to_play(self.game.level))
        self._tick()
        self.notices = self._store.take_notices()

    def leave_end_screen(self, action: Action | None) -> None:
        """Anything but quit, retry or undo starts the next game."""
        self.perform(action if action and action in END_SCREEN_ACTIONS else Action.NEW)

    def refuse(self, reason: Message) -> None:
        self.note = Note(reason)
        self._tick()

    def show_board(self) -> None:
        """Close the help, or end the pause."""
        if self.note.is_help or self.note.is_pause:
            self.note = self._covered
        self._tick()

    def close(self) -> None:
        """Stop the clock, and save the time spent since the last move."""
        self.attempt.tick(self._clock(), in_view=False)
        self._store.keep_time(self.attempt)

    def _tick(self) -> None:
        self.attempt.tick(self._clock(), in_view=not self.note.is_pause)

    def _cover(self, note: Note) -> None:
        self.show_board()
        self._covered, self.note = self.note, note

    def _new_attempt(self, setup: Setup) -> Attempt:
        return Attempt(setup, Game(setup.level, next(self._seeds), setup.layout))

    def _start(self, setup: Setup) -> None:
        self._leave_for(self._new_attempt(setup), notes.welcome(setup.level))

    def _leave_for(self, attempt: Attempt, note: Note) -> None:
        self.close()
        if self.game.moves:  # so that a second stray key doesn't bury the game that matters
            self._left = self.attempt, Note(say.BROUGHT_BACK) if self.is_playing else self.note
        self.attempt, self.note = attempt, note

    def _play(self, moves: list[Move]) -> None:
        played = self.game.play_line(moves)
        self.note = notes.played(played, self.game.level)
        self._tick()
        if any(outcome.is_change for _, outcome in played):
            self._left = None
            if not self.is_playing:
                self._count_result()  # before the save goes, so that a kill can't take both
            self._store.keep(self.attempt)
            if self.game.status is Status.LOST:
                self.note = self._coach()

    def _count_result(self) -> None:
        attempt, store = self.attempt, self._store
        before = None if attempt.aid else store.add_result(attempt)
        if before is None:
            self.note = notes.not_counted(attempt.aid, store.folder if store.writable else None)
        elif before.is_beaten_by(attempt.seconds):
            self.note = Note(say.NEW_BEST(name=level_name(self.game.level.key)))

    def _advise(self, wish: Action | Question) -> None:
        if isinstance(wish, Question) and self.game.is_open(wish.cell):
            self.note = Note(about(say.ASKED_OF_OPEN, wish.cell, self.game.level))
            return
        self.attempt.use(Aid.HINT)
        if self.game.moves:
            self._tick()
            self._store.keep(self.attempt)
        self.note = self._coach(wish)

    def _coach(self, wish: Action | Question | None = None) -> Note:
        """With no wish, the verdict on a loss."""
        from minesweeper import coach  # the plain game starts without the solver
        from minesweeper.display import advice

        if isinstance(wish, Question):
            return advice.note(coach.ask(self.game, wish.cell), self.game)
        answer = {Action.TIP: coach.tip, Action.HINT: coach.hint, None: coach.verdict}[wish]
        return advice.note(answer(self.game), self.game)

    def _undo(self) -> None:
        if self.game.moves:
            self.note = notes.undone(self.attempt.undo(), self.game.level)
            self._tick()
            self._store.keep(self.attempt)
        elif self._left:
            (self.attempt, self.note), self._left = self._left, None
        else:
            self.note = Note(say.NOTHING_TO_UNDO)

"""A sitting of games, one after another: what each command does, for both front ends."""

from collections.abc import Callable, Iterator

from minesweeper.attempt import Attempt, Setup
from minesweeper.board import Status
from minesweeper.display import notes
from minesweeper.display.scene import Note, Scene
from minesweeper.game import Game, Move
from minesweeper.inputs.commands import Action, Command, after_game
from minesweeper.records.formats import score_key
from minesweeper.records.store import Store
from minesweeper.words import play as say
from minesweeper.words.message import Message


class Quit(Exception):  # noqa: N818 (it is no error)
    """The player has asked to stop."""


class Session:
    attempt: Attempt
    note: Note

    def __init__(
        self, setup: Setup, store: Store, clock: Callable[[], float], seeds: Iterator[int]
    ) -> None:
        self._store, self._clock, self._seeds = store, clock, seeds
        self._left: Attempt | None = None  # what undo can bring back
        self._notices: list[Message] = []
        self._start(setup)

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def is_playing(self) -> bool:
        return self.game.status is Status.PLAYING

    def scene(self) -> Scene:
        self.attempt.tick(self._clock())
        return Scene(self.attempt, self.note, self._notices)

    def offer(self, saved: Attempt | None, *, resume: bool) -> None:
        """Take up the saved game, or say that there is one."""
        self._notices = self._store.take_notices()
        if saved and resume:
            self.attempt, self.note = saved, Note(say.RESUMED)
        elif saved or resume:
            self._notices.append(say.UNFINISHED if saved else say.NOTHING_TO_RESUME)

    def perform(self, command: Command) -> None:
        match command:
            case Action.QUIT:
                raise Quit
            case []:
                self.close_help()
                return
            case list():
                self._play(command)
            case Action.UNDO:
                self._undo()
            case Action.RETRY:
                self.attempt = self.attempt.retry()
                self.note = notes.retrying(self.game)
            case Action.NEW:
                self._start(self.attempt.setup)
            case Action.HINT:
                self.attempt.ranked = False
                self._advise()
            case Action.HELP:
                self.note = notes.how_to_play(self.game.level)
        self.attempt.tick(self._clock())
        self._store.keep(self.attempt, over_another=bool(self.game.moves))
        self._notices = self._store.take_notices()

    def leave_end_screen(self, action: Action | None) -> None:
        self.perform(after_game(action))

    def remember(self) -> None:
        """Let undo bring this game back, if the next command leaves it."""
        if self.game.moves:
            self.attempt.tick(self._clock(), in_view=False)
            self._left = self.attempt

    def refuse(self, reason: Message) -> None:
        self.note = Note(reason)

    def close_help(self) -> None:
        if self.note.is_help:
            self.note = notes.welcome(self.game.level)

    def close(self) -> None:
        """Save the time spent since the last move."""
        # Only the time: Ctrl-C may have caught the game itself halfway through a move.
        self.attempt.tick(self._clock())
        self._store.keep_time(self.attempt.id, self.attempt.seconds)

    def _start(self, setup: Setup) -> None:
        self.attempt = Attempt(setup, Game(setup.level, next(self._seeds), setup.layout))
        self.note = notes.welcome(setup.level)

    def _play(self, moves: list[Move]) -> None:
        attempt, level = self.attempt, self.game.level
        played = self.game.play_line(moves)
        attempt.tick(self._clock())
        if any(outcome.is_change for _, outcome in played):
            self._left = None
        self.note = notes.played(played, level)
        if self.game.status is Status.LOST:
            self._advise()
        elif not self.is_playing and attempt.ranked and self._store.add_win(level, attempt.seconds):
            self.note = Note(say.NEW_BEST(level=score_key(level)))

    def _advise(self) -> None:
        from minesweeper import coach  # the plain game starts without the solver
        from minesweeper.display import advice

        word = advice.hint_note if self.is_playing else advice.verdict_note
        self.note = word(self.game, coach.judge(self.game))

    def _undo(self) -> None:
        if self.game.moves:
            self.note = notes.undone(self.game.undo(), self.game.level)
        elif self._left:
            self.attempt, self._left = self._left, None
            self.note = Note(say.BROUGHT_BACK)
        else:
            self.note = Note(say.NOTHING_TO_UNDO)
            return
        self.attempt.ranked = False

"""A sitting of games, one after another: the clock, and what each command does and says."""

import time
from random import Random

from minesweeper.board import Status
from minesweeper.game import Game, Move, Outcome
from minesweeper.options import Options, replay_options
from minesweeper.ui import messages
from minesweeper.ui.commands import Action, Command, about, cell_name, example
from minesweeper.ui.screen import Note, Scene
from minesweeper.ui.text import Message

FRESH_SEEDS = 10**9  # few enough digits to type back in

_OUTCOMES = {
    Outcome.OPENED: messages.OPENED,
    Outcome.CHORDED: messages.CHORDED,
    Outcome.FLAGGED: messages.FLAGGED,
    Outcome.UNFLAGGED: messages.UNFLAGGED,
    Outcome.ALREADY_OPEN: messages.ALREADY_OPEN,
    Outcome.UNDER_FLAG: messages.UNDER_FLAG,
    Outcome.FLAGS_DIFFER: messages.FLAGS_DIFFER,
    Outcome.TOO_DENSE: messages.TOO_DENSE,
}


class Clock:
    def __init__(self, seconds: float = 0.0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else time.monotonic() - self._since)

    def set_running(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = time.monotonic() if running else None


class Session:
    game: Game
    note: Note

    def __init__(self, options: Options) -> None:
        self.options = options
        self._next_seed = options.seed
        self._new_game()

    def scene(self) -> Scene:
        return Scene(self.game, self._clock.seconds, self.note, self._replay())

    def perform(self, command: Command) -> None:
        """Carry out anything but quitting, which is the front end's to do."""
        match command:
            case []:
                if self.note.is_help:
                    self.note = Note(self._with_example(messages.WELCOME))
            case list():
                self._play(command)
            case Action.UNDO:
                self._undo()
            case Action.RETRY:
                self._retry()
            case Action.NEW:
                self._new_game()
            case Action.HINT:
                self._advise()
            case Action.HELP:
                self.note = Note(self._with_example(messages.HELP), is_help=True)

    def refuse(self, reason: Message) -> None:
        self.note = Note(reason)

    def _new_game(self) -> None:
        if self._next_seed is None:
            seed = Random().randrange(FRESH_SEEDS)
        else:  # counting up keeps a whole seeded sitting repeatable
            seed, self._next_seed = self._next_seed, self._next_seed + 1
        self.game = Game(self.options.level, seed, self.options.layout)
        self._clock = Clock()
        self.note = Note(self._with_example(messages.WELCOME))

    def _play(self, moves: list[Move]) -> None:
        game = self.game
        played: list[tuple[Move, Outcome]] = []
        for move in moves:
            outcome = game.play(move)
            played.append((move, outcome))
            if game.status is not Status.PLAYING or outcome is Outcome.TOO_DENSE:
                break  # the rest of the line was meant for a game that goes on
        if any(outcome.is_change for _, outcome in played):
            self._clock.set_running(game.status is Status.PLAYING)

        # Echo the last move, and the first before it that did nothing, lest that go unnoticed.
        idle = [(move, outcome) for move, outcome in played[:-1] if not outcome.is_change]
        self.note = Note(
            messages.SPACE.join(
                about(_OUTCOMES[outcome], move.cell, game.level)
                for move, outcome in [*idle[:1], played[-1]]
            )
        )
        if game.board.exploded:
            self._advise()

    def _advise(self) -> None:
        from minesweeper.ui import advice  # the plain game starts without the solver

        exploded = self.game.board.exploded
        self.note = (
            advice.verdict_note(self.game, exploded) if exploded else advice.hint_note(self.game)
        )

    def _undo(self) -> None:
        if not self.game.moves:
            self.note = Note(messages.NOTHING_TO_UNDO)
            return
        move = self.game.undo()
        self._clock.set_running(True)
        name = "f" * move.flag + cell_name(move.cell, self.game.level)
        self.note = Note(messages.UNDONE(move=name))

    def _retry(self) -> None:
        game = self.game
        game.retry()
        self._clock = Clock()
        self.note = Note(messages.RETRYING)
        if game.layout and game.layout.start:
            self.note = Note(about(messages.RETRYING_FROM, game.layout.start, game.level))

    def _replay(self) -> Message:
        game = self.game
        options = replay_options(game.level, game.seed, self.options.board_file)
        replay = messages.REPLAY(options=options)
        if game.layout and game.layout.start:
            return about(messages.REPLAY_FROM, game.layout.start, game.level, replay=replay)
        return replay

    def _with_example(self, message: Message) -> Message:
        return about(message, example(self.game.level), self.game.level)

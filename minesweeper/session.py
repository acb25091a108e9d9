"""A sitting of games, one after another: what each command does and says, for both front ends."""

import os
from random import Random

from minesweeper.board import Status
from minesweeper.clock import Clock
from minesweeper.game import Game, Move, Outcome
from minesweeper.options import Options, replay_options
from minesweeper.records.formats import SavedGame, score_key
from minesweeper.records.store import Store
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


class Session:
    game: Game
    clock: Clock
    note: Note

    def __init__(self, options: Options, *, stored: bool) -> None:
        """Only a `stored` session writes to the state folder."""
        self._options = options
        self._next_seed = options.seed
        self._store = Store(writable=stored)
        self._abandoned: SavedGame | None = None
        self._new_game()

        unfinished = self._store.unfinished_game() if stored or options.resume else None
        self._notices = self._store.take_notices()
        if unfinished and options.resume:
            self._resume(unfinished)
        elif unfinished:
            self._notices.append(messages.UNFINISHED)
        elif options.resume:
            self._notices.append(messages.NOTHING_TO_RESUME)

    def scene(self) -> Scene:
        return Scene(self.game, self.clock.seconds, self.note, self._replay(), self._notices)

    def perform(self, command: Command) -> None:
        """Carry out anything but quitting, which is the front end's to do."""
        match command:
            case []:
                self.close_help()
                return
            case list():
                self._play(command)
            case Action.UNDO:
                self._undo()
            case Action.RETRY:
                self._retry()
            case Action.NEW:
                self._abandon()
                self._new_game()
            case Action.HINT:
                self._ranked = False
                self._advise()
            case Action.HELP:
                text = messages.CURSOR_HELP if self._options.cursor else messages.HELP
                self.note = Note(self._with_example(text), is_help=True)
        self._store.keep(self._snapshot(), over_another=bool(self.game.moves))
        self._notices = self._store.take_notices()

    def refuse(self, reason: Message) -> None:
        self.note = Note(reason)

    def close_help(self) -> None:
        if self.note.is_help:
            self._welcome()

    def close(self) -> None:
        """Save the time spent since the last move."""
        # Only the time: Ctrl-C may have caught the game itself halfway through a move.
        self._store.keep_time(self._id, self.clock.seconds)

    def _new_game(self) -> None:
        options = self._options
        if self._next_seed is None:
            seed = Random().randrange(FRESH_SEEDS)
        else:  # counting up keeps a whole seeded sitting repeatable
            seed, self._next_seed = self._next_seed, self._next_seed + 1
        game = Game(options.level, seed, options.layout)
        ranked = options.seed is None and options.board_file is None
        self._take_up(SavedGame(os.urandom(8).hex(), game, 0.0, ranked, options.board_file))
        self._welcome()

    def _resume(self, saved: SavedGame) -> None:
        """Continue a game, and let the games after it be of its kind."""
        layout = None if saved.board_file is None else saved.game.layout
        self._options = self._options._replace(
            level=saved.game.level, board_file=saved.board_file, layout=layout
        )
        self._take_up(saved)
        self.note = Note(messages.RESUMED)

    def _take_up(self, saved: SavedGame) -> None:
        self._id, self.game, self._ranked = saved.id, saved.game, saved.ranked
        self.clock = Clock(saved.seconds)
        self.clock.set_running(bool(self.game.moves) and self.game.status is Status.PLAYING)

    def _snapshot(self) -> SavedGame:
        board_file = self._options.board_file
        return SavedGame(self._id, self.game, self.clock.seconds, self._ranked, board_file)

    def _abandon(self) -> None:
        # Where one stray key can do this, undo can take it back.
        game = self.game
        if self._options.cursor and game.moves:
            copy = Game(game.level, game.seed, game.layout, game.moves, game.retried)
            self._abandoned = self._snapshot()._replace(game=copy, ranked=False)

    def _play(self, moves: list[Move]) -> None:
        game = self.game
        played: list[tuple[Move, Outcome]] = []
        for move in moves:
            outcome = game.play(move)
            played.append((move, outcome))
            if game.status is not Status.PLAYING or outcome is Outcome.TOO_DENSE:
                break  # the rest of the line was meant for a game that goes on
        if any(outcome.is_change for _, outcome in played):
            self.clock.set_running(game.status is Status.PLAYING)
            self._abandoned = None

        # Echo the last move, and the first before it that did nothing, lest that go unnoticed.
        idle = [(move, outcome) for move, outcome in played[:-1] if not outcome.is_change]
        self.note = Note(
            messages.SPACE.join(
                about(_OUTCOMES[outcome], move.cell, game.level)
                for move, outcome in [*idle[:1], played[-1]]
            )
        )
        if game.status is Status.LOST:
            self._advise()
        elif game.status is Status.WON and self._ranked:
            self._record_win()

    def _record_win(self) -> None:
        if self._store.add_win(self.game.level, self.clock.seconds):
            self.note = Note(messages.NEW_BEST(level=score_key(self.game.level)))

    def _advise(self) -> None:
        from minesweeper.ui import advice  # the plain game starts without the solver

        game, exploded = self.game, self.game.board.exploded
        self.note = advice.verdict_note(game, exploded) if exploded else advice.hint_note(game)

    def _undo(self) -> None:
        if self.game.moves:
            move = self.game.undo()
            self._ranked = False
            self.clock.set_running(True)
            name = "f" * move.flag + cell_name(move.cell, self.game.level)
            self.note = Note(messages.UNDONE(move=name))
        elif self._abandoned:
            self._take_up(self._abandoned)
            self._abandoned = None
            self.note = Note(messages.BROUGHT_BACK)
        else:
            self.note = Note(messages.NOTHING_TO_UNDO)

    def _retry(self) -> None:
        self._abandon()
        game = self.game
        game.retry()
        self._ranked = False
        self.clock = Clock()
        self.note = Note(messages.RETRYING)
        if game.start:
            self.note = Note(about(messages.RETRYING_FROM, game.start, game.level))

    def _welcome(self) -> None:
        text = messages.CURSOR_WELCOME if self._options.cursor else messages.WELCOME
        self.note = Note(self._with_example(text))

    def _replay(self) -> Message:
        game = self.game
        options = replay_options(game.level, game.seed, self._options.board_file)
        replay = messages.REPLAY(options=options)
        if game.start:
            return about(messages.REPLAY_FROM, game.start, game.level, replay=replay)
        return replay

    def _with_example(self, message: Message) -> Message:
        return about(message, example(self.game.level), self.game.level)

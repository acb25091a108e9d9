"""A sitting of games, one after another: what each command does to them."""

from collections.abc import Callable, Iterator

from minesweeper.attempt import Aid, Attempt, Setup
from minesweeper.board import Status
from minesweeper.display import game_scene
from minesweeper.display.scene import Mode, Note, Scene
from minesweeper.game import Game, Move, Outcome
from minesweeper.inputs.commands import Action, Command, Question, Refusal
from minesweeper.layouts import Level
from minesweeper.records.store import Store
from minesweeper.session import Session
from minesweeper.words import play as words
from minesweeper.words.message import SPACE, Advice, Message
from minesweeper.words.naming import level_name

PROGRESS_EVERY = 0.5  # seconds, while a long game is searched for its needless guesses


class Games(Session):
    def __init__(
        self, first: Setup | Attempt, store: Store, clock: Callable[[], float], seeds: Iterator[int]
    ) -> None:
        """Begin with a new game of some kind, or with a saved one."""
        super().__init__()
        self._store, self._clock, self._seeds = store, clock, seeds
        # The game before this one, and its notes, for as long as undo can bring it back.
        self._previous: tuple[Attempt, list[Note]] | None = None
        self.show_progress: Callable[[Message], None] = lambda _: None
        self.notices = store.take_notices()  # about the saved games and the scores
        if isinstance(first, Attempt):
            self.attempt, self.notes = first, [game_scene.resumed(first.setup)]
        else:
            self.attempt, self.notes = self._new_attempt(first), [game_scene.welcome(first.level)]
        self._tick()

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def level(self) -> Level:
        return self.game.level

    @property
    def subject(self) -> Game:
        return self.game

    @property
    def is_over(self) -> bool:
        return self.game.board.status is not Status.PLAYING

    def scene(self) -> Scene:
        self._tick()
        notes = [*self._notes_on_show(), *self.notices]
        if self.is_over:
            scene = game_scene.end_screen(self.attempt, notes)
        else:
            scene = game_scene.game_in_play(self.attempt, notes, keeps_score=self._store.writable)
        return scene._replace(mode=self.mode)

    def perform(self, command: Command) -> Session:
        was_paused = self.mode is Mode.PAUSED
        super().perform(command)
        match command:
            case _ if was_paused or not command:  # nothing is played on a hidden board
                self._tick()
                return self
            case list():
                self._after_moves(self.game.play_line(command))
            case Action.UNDO:
                self._undo()
            case Action.REVIEW if self.is_over:
                return self._review()
            case Action.REVIEW:
                self.notes = [words.NOTHING_TO_REVIEW]
            case Action.RETRY:
                self._leave_for(self.attempt.retry(), game_scene.retrying(self.game))
            case Action.NEW:
                self._start(self.attempt.setup)
            case Level():
                level = command._replace(no_guess=self.level.no_guess)
                self._start(self.attempt.setup._replace(level=level, board_file=None, layout=None))
            case Action.TIP | Action.HINT | Question():
                self._advise(command)
        self._tick()
        if not isinstance(command, Refusal):
            self.notices = self._store.take_notices()
        return self

    def close(self) -> None:
        """Stop the clock, and save the time spent since the last move."""
        self.attempt.tick(self._clock(), in_view=False)
        self._store.keep_time(self.attempt)

    def _tick(self) -> None:
        self.attempt.tick(self._clock(), in_view=self.mode is not Mode.PAUSED)

    def _save(self) -> None:
        self._tick()
        self._store.keep(self.attempt)

    def _new_attempt(self, setup: Setup) -> Attempt:
        return Attempt(setup, Game(setup.level, next(self._seeds), setup.layout))

    def _start(self, setup: Setup) -> None:
        self._leave_for(self._new_attempt(setup), game_scene.welcome(setup.level))

    def _leave_for(self, attempt: Attempt, note: Note) -> None:
        self.close()
        if self.game.moves:  # so that after `n` and `n` again, undo still finds the real game
            self._previous = self.attempt, self.notes if self.is_over else [words.BROUGHT_BACK]
        self.attempt, self.notes = attempt, [note]

    def _after_moves(self, played: list[tuple[Move, Outcome]]) -> None:
        self.notes = [game_scene.played(played, self.level)]
        if not any(outcome.is_change for _, outcome in played):
            return
        self._previous = None
        if self.is_over:
            self._count_result()  # first, so that a kill can't lose both the result and the save
        self._save()
        if self.is_over:
            from minesweeper.coach import in_game  # only now, for a quick start-up

            outcome = in_game.verdict(self.game) if self.game.board.exploded else self.notes[0]
            offer = in_game.offer_of_review(self.game)
            if isinstance(outcome, Advice) and len(outcome.marks) > 1:  # it has an argument
                offer = SPACE.join([offer, words.LOOK_BACK])
            self.notes = [outcome, game_scene.how_to_replay(self.attempt), offer]

    def _review(self) -> Session:
        from minesweeper.coach.puzzles import Review  # only now, for a quick start-up
        from minesweeper.practice import Practice
        from minesweeper.solver.budget import Budget

        reported_at = self._clock()

        def budget_for(move: int) -> Budget:
            nonlocal reported_at
            if self._clock() > reported_at + PROGRESS_EVERY:
                reported_at = self._clock()
                self.show_progress(words.REVIEWING(move=move, moves=len(self.game.moves)))
            return Budget()

        def back_to_the_end_screen() -> Session:
            self.notes[-1] = review.summary()
            return self

        review = Review(self.game, budget_for)
        return (
            Practice(review, back_to_the_end_screen) if review.count else back_to_the_end_screen()
        )

    def _count_result(self) -> None:
        self._tick()
        attempt, store = self.attempt, self._store
        before = None if attempt.aid else store.add_result(attempt)
        if before is None:
            folder = store.folder if store.writable else None
            self.notes = [game_scene.not_counted(attempt.aid, folder)]
        elif before.is_beaten_by(attempt.seconds):
            self.notes = [words.NEW_BEST(name=level_name(self.level))]

    def _advise(self, wish: Action | Question) -> None:
        from minesweeper.coach import in_game  # only now, for a quick start-up

        if not (isinstance(wish, Question) and self.game.is_open(wish.cell)):  # that tells nothing
            self.attempt.use(Aid.HINT)
        if self.game.moves:
            self._save()
        if isinstance(wish, Question):
            self.notes = [in_game.about(self.game, wish.cell)]
        else:
            self.notes = [in_game.tip(self.game) if wish is Action.TIP else in_game.hint(self.game)]

    def _undo(self) -> None:
        if self.game.moves:
            # The verdict on a loss stays, since it describes the board that now comes back.
            verdict = self.notes[:1] if self.game.status is Status.LOST else []
            self.notes = [game_scene.undone(self.attempt.undo(), self.level), *verdict]
            self._save()
        elif self._previous:
            (self.attempt, self.notes), self._previous = self._previous, None
        else:
            self.notes = [words.NOTHING_TO_UNDO]

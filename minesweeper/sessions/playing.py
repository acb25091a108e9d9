"""A sitting of games, one after another: what each command does to them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from minesweeper.attempt import Aid, Attempt, Setup
from minesweeper.board import Status, View
from minesweeper.coach import in_game
from minesweeper.coach.puzzles import review_of
from minesweeper.display import game_scene
from minesweeper.display.scene import Mode, Note, Scene
from minesweeper.game import Game, Played
from minesweeper.inputs.commands import Action, Command, Numbers, Press, Question, Refusal
from minesweeper.levels import Level
from minesweeper.records.store import Store
from minesweeper.sessions.farewell import about_the_save
from minesweeper.sessions.review import start_review
from minesweeper.sessions.session import Session
from minesweeper.solver.budget import Budget
from minesweeper.words import play as words
from minesweeper.words.help import how_to_play
from minesweeper.words.message import NOTHING, Advice, Message, when
from minesweeper.words.naming import level_name

PROGRESS_EVERY = 0.5  # seconds, while a long game is searched for its needless guesses


class Ending(NamedTuple):
    """What the end screen says. It is worked out once, when a game ends."""

    sentence: Message  # the verdict on a loss, or whether a win counted; later, how the review went
    puzzles: int | None = None  # in the review, if they have been counted
    proof: Advice | None = None  # of the verdict, for when undo brings the board back
    mistake: Message | None = None  # the verdict, if it blames the player


class Games(Session):
    def __init__(
        self,
        first: Setup | Attempt,
        store: Store,
        clock: Callable[[], float],
        seeds: Iterator[int],
        show_progress: Callable[[Message], None],
        introduction: Sequence[Message] = (),
        notices: Sequence[Message] = (),
    ) -> None:
        """Begin with a new game of some kind, or with a saved one.

        The first screen has the `introduction` above its greeting, and the `notices` below.
        """
        super().__init__()
        self._store, self._clock, self._seeds = store, clock, seeds
        self._show_progress = show_progress
        self._previous: Attempt | None = None  # the last game, while undo can bring it back
        self._ending = Ending(NOTHING)  # of the last game that ended
        self._notices = [*store.take_notices(), *notices]  # about files, saved games and scores
        if isinstance(first, Attempt):
            self.attempt, greeting = first, game_scene.resumed(first.setup)
        else:
            self.attempt, greeting = self._new_attempt(first), game_scene.welcome(first.level)
        self.notes = [*introduction, greeting]
        self._tick()

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def level(self) -> Level:
        return self.game.level

    @property
    def view(self) -> View:
        return game_scene.view_with_flags(self.game)

    @property
    def subject(self) -> Game:
        return self.game

    @property
    def is_over(self) -> bool:
        return self.game.board.status is not Status.PLAYING

    @property
    def is_lost(self) -> bool:
        return self.game.board.status is Status.LOST

    def scene(self) -> Scene:
        self._tick()
        if self.is_over:
            ending = self._ending
            notes = self._on_show([ending.sentence, *game_scene.how_to_replay(self.attempt)])
            scene = game_scene.end_screen(self.attempt, [*notes, *self._notices], ending.puzzles)
            if self.mode is not Mode.PLAYING:
                scene = scene._replace(prompt=when("cursor", scene.prompt, words.ANY_KEY_FOR_BOARD))
        else:
            notes = [*self._on_show(self.notes), *self._notices]
            scene = game_scene.game_in_play(self.attempt, notes, keeps_score=self._store.writable)
        return scene._replace(mode=self.mode)

    def perform(self, command: Command) -> Session:
        before = self.mode
        super().perform(command)
        match command:
            case _ if before is Mode.PAUSED or isinstance(command, Press):
                self._tick()  # and nothing more: nothing is played on a hidden board
                return self
            case list():
                self._after_moves(self.game.play_line(command))
            case Action.UNDO:
                self._undo()
            case Action.REVIEW if self.is_over:
                return self._review()
            case Action.REVIEW:
                self.notes = [words.NOTHING_TO_REVIEW]
            case Action.GAME:
                self.notes = [words.ALREADY_A_GAME]
            case Numbers():
                self.notes = [words.ONLY_IN_A_POSITION]
            case Action.RETRY:
                self._leave_for(self.attempt.retry(), game_scene.retrying(self.game))
            case Action.NEW:
                self._start(self.attempt.setup)
            case Level():
                self._change_level(command)
            case Action.TIP | Action.HINT | Question():
                self._advise(command)
        self._tick()
        if not isinstance(command, Refusal):
            self._notices = self._store.take_notices()
        return self

    def close(self) -> None:
        """Stop the clock, and save the time spent since the last move."""
        self.attempt.tick(self._clock(), in_view=False)
        self._store.keep_time(self.attempt)

    def farewell(self) -> Message | None:
        if not (self._store.writable and self.game.moves) or self.is_over:
            return None
        return about_the_save(self.attempt, self._store)

    def _help(self) -> Message:
        return how_to_play(self.level, shows_3bv=self.is_over and not self.attempt.setup.is_classic)

    def _tick(self) -> None:
        self.attempt.tick(self._clock(), in_view=self.mode is not Mode.PAUSED)

    def _save(self) -> None:
        self._tick()
        self._store.keep(self.attempt)

    def _new_attempt(self, setup: Setup) -> Attempt:
        return Attempt(setup, Game(setup.level, next(self._seeds), setup.layout))

    def _start(self, setup: Setup) -> None:
        self._leave_for(self._new_attempt(setup), game_scene.welcome(setup.level))

    def _change_level(self, level: Level) -> None:
        level = level._replace(no_guess=self.level.no_guess)
        self._start(self.attempt.setup._replace(level=level, board_file=None, layout=None))
        # Its key is a digit, which a keypad can send by accident.
        if self._previous and self._previous.game.status is Status.PLAYING:
            self.notes = [words.UNDO_BRINGS_IT_BACK]

    def _leave_for(self, attempt: Attempt, note: Note) -> None:
        self.close()
        if self.game.moves:  # so that after `n` and `n` again, undo still finds the real game
            self._previous = self.attempt
        self.attempt, self.notes = attempt, [note]

    def _after_moves(self, played: Played) -> None:
        note = game_scene.played(played, self.level)
        self.notes = [note]
        if not any(outcome.is_change for _, outcome in played):
            return
        self._previous = None
        if self.is_over:  # counted first, so that a kill can't lose both the result and the save
            note = self._count_result() or note
        self._save()
        if self.is_over:
            self._ending = self._work_out_the_ending(after_a_win=note)

    def _work_out_the_ending(self, after_a_win: Message) -> Ending:
        puzzles = in_game.puzzles_to_review(self.game)
        if not self.is_lost:
            return Ending(after_a_win, puzzles)
        verdict = in_game.verdict(self.game)
        return Ending(verdict.sentence, puzzles, verdict.proof, verdict.mistake)

    def _review(self) -> Session:
        reported_at = self._clock()

        def before_judging(move: int) -> Budget:
            nonlocal reported_at
            if self._clock() > reported_at + PROGRESS_EVERY:
                reported_at = self._clock()
                self._show_progress(words.REVIEWING(move=move, moves=len(self.game.moves)))
            return Budget()

        def back_to_the_end_screen(summary: Message, puzzles: int) -> Session:
            self._ending = self._ending._replace(sentence=summary, puzzles=puzzles)
            return self

        review = review_of(self.game, budget_for=before_judging)
        return start_review(review, self._ending.mistake, back_to_the_end_screen)

    def _count_result(self) -> Message | None:
        """Returns what there is to say about it, if it is a win."""
        self._tick()
        attempt, store = self.attempt, self._store
        before = None if attempt.aid else store.add_result(attempt)
        if before is None:
            folder = store.folder if store.writable else None
            return game_scene.not_counted(attempt.aid, folder)
        is_best = before.is_beaten_by(attempt.seconds)
        return words.NEW_BEST(name=level_name(self.level)) if is_best else None

    def _advise(self, wish: Action | Question) -> None:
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
            proof = self._ending.proof if self.is_over else None
            self.notes = [game_scene.undone(self.attempt.undo(), self.level)]
            if proof:
                self.notes.append(proof)
            self._save()
        elif self._previous:
            self.attempt, self._previous, self.notes = self._previous, None, [words.BROUGHT_BACK]
        else:
            self.notes = [words.NOTHING_TO_UNDO]

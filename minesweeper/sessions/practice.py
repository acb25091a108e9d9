"""Solving a puzzle, wherever it comes from. Nothing explodes, and nothing is saved."""

from abc import abstractmethod
from collections.abc import Callable, Mapping

from minesweeper.board import Cell, View
from minesweeper.coach.answers import Coach, open_cell
from minesweeper.coach.explainer import explainer_of
from minesweeper.coach.puzzles import Puzzle, Result
from minesweeper.coach.reasons import Reason
from minesweeper.coach.tips import tip
from minesweeper.display.outcomes import flags_taken_off, outcome_of
from minesweeper.display.scene import Mode, Scene, marks_and_focus, with_symbols
from minesweeper.game import Move, Outcome, Played
from minesweeper.inputs.commands import Action, Command, Press, Question, Refusal
from minesweeper.levels import Level
from minesweeper.sessions.session import Session
from minesweeper.words import play as words
from minesweeper.words.help import how_to_practise
from minesweeper.words.message import NOTHING, Advice, Message, Role, when


class Practice(Session):
    """Each kind of puzzle says where its own keys lead, and what follows a right answer."""

    is_a_quiz = True

    def __init__(
        self, first: Puzzle, ways_on: Mapping[Action, Callable[[], Session]], keys: Message
    ) -> None:
        """`keys` lists the `ways_on` under the board."""
        super().__init__()
        self._ways_on, self._keys = ways_on, keys
        self._begin(first)

    def _begin(self, puzzle: Puzzle) -> Session:
        self._puzzle, self._flags = puzzle, set(puzzle.flags)
        self._is_tried = self.awaits_enter = False
        self._if_right = Result.ACED  # what a right answer would count as
        self._answer: Advice | None = None  # the latest that the player asked for
        self.notes = [] if puzzle.story is NOTHING else [puzzle.story]
        return self

    @property
    def level(self) -> Level:
        return Level.of(self._puzzle.view, self._puzzle.total)

    @property
    def view(self) -> View:
        return with_symbols(self._puzzle.view, dict.fromkeys(self._flags, "F"))

    @property
    def subject(self) -> Puzzle:
        return self._puzzle

    def scene(self) -> Scene:
        puzzle, notes, prompt = self._puzzle, self._on_show(self.notes), words.GO_ON
        if not self.awaits_enter:
            typed_prompt = words.BIG_PROMPT if self.level.big else words.PROMPT
            keys = words.PUZZLE_KEYS(space=words.ANSWER if self.is_a_quiz else words.CHECK)
            prompt = when("cursor", keys, typed_prompt)
        status = self._status(words.MINES_LEFT(count=puzzle.total - len(self._flags)))
        marks, focus = marks_and_focus(notes, puzzle.played, Role.GUESS)
        scene = Scene(self.level, self.view, marks, focus, status, notes, prompt, self.mode)
        scene = scene._replace(has_an_answer=self._answer in notes)
        if self.mode is not Mode.PLAYING or self.awaits_enter:
            return scene
        tip_key = words.TIP_KEY if self.is_a_quiz else NOTHING
        parts = {"task": self._task(), "tip": tip_key, "keys": self._keys}
        task = when("cursor", words.CURSOR_TASK(**parts), words.TYPED_TASK(**parts))
        return scene._replace(lesson=self._lesson(), task=[task])

    def perform(self, command: Command) -> Session:
        before = self.mode
        super().perform(command)
        match command:
            case _ if before is Mode.PAUSED:
                pass
            case Press.ENTER if self.awaits_enter and before is Mode.PLAYING:
                return self._ways_on[Action.NEW]()
            case list():
                self._play(command)
            case Question(cell) if self._is_open(cell):
                self._show_answer(open_cell(self._puzzle.view, cell, self._flags))
            case Question(cell):
                self._advise(self._coach().about(cell))
            case Action.TIP:
                self._show_answer(self._advice_for(command))
                self._if_right = Result.AFTER_A_TIP
            case Action.HINT:
                self._advise(self._advice_for(command))
            case Action() if command in self._ways_on:
                return self._ways_on[command]()
            case Action.HELP | Action.PAUSE | Action.BACK | Press() | Refusal():
                pass  # Session has done all that these need
            case _:
                self.notes = [words.NOT_IN_PRACTICE]
        return self

    @abstractmethod
    def _status(self, mines_left: Message) -> Message: ...

    @abstractmethod
    def _key_help(self) -> Message:
        """Explains the keys that only this kind of puzzle has."""

    def _lesson(self) -> list[Message]:
        """What the puzzle teaches."""
        return []

    def _record(self, result: Result) -> None:
        """Called for the first try at each puzzle."""

    def _solved(self, reason: Reason) -> None:
        """Called once the right answer is on show."""

    def _advice_for(self, wish: Action) -> Advice:
        return tip(self._coach()) if wish is Action.TIP else self._coach().hint()

    def _task(self) -> Message:
        """What stays on the screen until the puzzle is solved."""
        return words.TASK

    def _help(self) -> Message:
        return how_to_practise(self.level, self._key_help(), is_a_quiz=self.is_a_quiz)

    def _coach(self) -> Coach:
        explainer = explainer_of(self._puzzle.view, self._puzzle.total)
        return Coach(explainer, self._flags, self._puzzle.drill, self._puzzle.model)

    def _is_open(self, cell: Cell) -> bool:
        return self._puzzle.view[cell[0]][cell[1]] != "."

    def _show_answer(self, advice: Advice) -> None:
        self._answer, self.notes = advice, [advice]

    def _advise(self, advice: Advice) -> None:
        self._show_answer(advice)
        self._count_try(Result.MISSED)

    def _play(self, moves: list[Move]) -> None:
        """The first hidden cell that is named is the answer, and ends the line.

        Flags are notes. They go down first, so that `56 f34` loses nothing.
        """
        line: Played = []
        for move in sorted(moves, key=lambda move: not move.flag):
            if self._is_open(move.cell):
                line.append((move, Outcome.ALREADY_OPEN))
            elif move.flag:
                self._flags ^= {move.cell}
                has_a_flag = move.cell in self._flags
                line.append((move, Outcome.FLAGGED if has_a_flag else Outcome.UNFLAGGED))
            else:
                self._judge(move.cell)
                self.notes = [*flags_taken_off(line, self.level.size), *self.notes]
                return
        self.notes = [outcome_of(line, self.level.size, if_open=words.OPEN_IN_PUZZLE)]

    def _judge(self, cell: Cell) -> None:
        explainer = self._coach().explainer
        if cell not in explainer.safe:
            self._advise(self._coach().about(cell, words.NOT_YET))
            return
        self._flags.discard(cell)
        reason = explainer.why(cell, self._flags)
        assert reason
        self._show_answer(self._coach().explain(reason, words.RIGHT))
        self._count_try(self._if_right)
        self._solved(reason)

    def _count_try(self, result: Result) -> None:
        """Only the first try counts. A hint or a skip is a try, and a tip is not."""
        if not self._is_tried:
            self._record(result)
        self._is_tried = True

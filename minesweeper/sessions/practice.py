"""Solving puzzles, wherever they come from. Nothing explodes, and nothing is saved."""

from collections.abc import Callable
from functools import partial

from minesweeper.board import Cell
from minesweeper.board_files.position import parse_position
from minesweeper.board_files.reader import read
from minesweeper.coach.answers import Coach, open_cell
from minesweeper.coach.drills import Drill
from minesweeper.coach.explainer import explainer_of
from minesweeper.coach.puzzles import Pasted, Puzzle, Review, Source
from minesweeper.coach.tips import tip
from minesweeper.display.scene import Mode, Note, Scene, marks_and_focus, with_symbols
from minesweeper.game import Game, Move
from minesweeper.inputs.commands import Action, Command, Question
from minesweeper.inputs.options import Options
from minesweeper.levels import Level
from minesweeper.sessions.session import Session
from minesweeper.solver.budget import Budget
from minesweeper.solver.position import NoLayoutError
from minesweeper.words import play as words
from minesweeper.words import refusals
from minesweeper.words.message import InputError, Message, Role, when
from minesweeper.words.naming import about
from minesweeper.words.text import printable


class Practice(Session):
    def __init__(self, source: Source, afterwards: Callable[[], Session] | None = None) -> None:
        """`afterwards` gives the session to go back to. Without it, the puzzles must be endless."""
        super().__init__()
        self._source, self._afterwards, self._number = source, afterwards, 0
        self._deal()

    @property
    def level(self) -> Level:
        return Level.of(self._puzzle.view, self._puzzle.total)

    @property
    def subject(self) -> Puzzle:
        return self._puzzle

    def scene(self) -> Scene:
        puzzle, count = self._puzzle, self._source.count
        task = when("cursor", words.CURSOR_TASK, words.TASK)
        notes = self._on_show(
            self.notes if self.awaits_enter else [puzzle.story, *self.notes, task]
        )
        heading = (words.PUZZLE_OF if count else words.PUZZLE)(number=self._number, count=count)
        status = words.GAP.join([heading, words.MINES_LEFT(count=puzzle.total - len(self._flags))])
        view = with_symbols(puzzle.view, dict.fromkeys(self._flags, "F"))
        marks, focus = marks_and_focus(notes, puzzle.played, Role.GUESS)
        prompt = when(
            "cursor", words.PUZZLE_KEYS, words.BIG_PROMPT if self.level.big else words.PROMPT
        )
        prompt = words.GO_ON if self.awaits_enter else prompt
        return Scene(self.level, view, marks, focus, status, notes, prompt, self.mode)

    def perform(self, command: Command) -> Session:
        before = self.mode
        super().perform(command)
        match command:
            case _ if before is Mode.PAUSED:
                pass
            case [] if self.awaits_enter and before is Mode.PLAYING:
                return self._deal()
            case list():
                self._play(command)
            case Action.NEW:
                self._record(is_aced=False)
                return self._deal()
            case Action.REVIEW if self._afterwards:
                return self._afterwards()
            case Question(cell) if self._is_open(cell):
                self.notes = [open_cell(self._puzzle.view, cell, self._flags)]
            case Action.TIP | Action.HINT | Question():
                self._record(is_aced=False)
                self.notes = [self._advice(command)]
            case Action.UNDO | Action.RETRY | Action.REVIEW | Level():
                self.notes = [words.NOT_IN_REVIEW if self._afterwards else words.NOT_IN_PRACTICE]
        return self

    def _deal(self) -> Session:
        if not (puzzle := next(self._source.puzzles, None)):
            assert self._afterwards
            return self._afterwards()
        self._puzzle, self._explainer = puzzle, explainer_of(puzzle.view, puzzle.total)
        self._flags, self._is_recorded = set(puzzle.flags), False
        self._number = min(self._number + 1, self._source.count or self._number + 1)
        self.notes, self.awaits_enter = [], False
        return self

    def _is_open(self, cell: Cell) -> bool:
        return self._puzzle.view[cell[0]][cell[1]] != "."

    def _advice(self, wish: Action | Question) -> Note:
        coach = Coach(self._explainer, self._flags)
        if isinstance(wish, Question):
            return coach.about(wish.cell)
        return tip(coach) if wish is Action.TIP else coach.hint()

    def _play(self, moves: list[Move]) -> None:
        """Flags are notes. The first hidden cell that is named is the answer, and ends the line."""
        for cell, is_flag in moves:
            if self._is_open(cell):
                self.notes = [about(words.OPEN_IN_PUZZLE, cell, self.level)]
            elif is_flag:
                self._flags ^= {cell}
                note = words.FLAGGED if cell in self._flags else words.UNFLAGGED
                self.notes = [about(note, cell, self.level)]
            else:
                self._judge(cell)
                break

    def _judge(self, cell: Cell) -> None:
        coach, reason = Coach(self._explainer, self._flags), self._explainer.why(cell, self._flags)
        if not reason:
            self.notes = [coach.about(cell, words.NOT_YET)]
        elif reason.is_mine:
            self.notes = [coach.explain(reason, words.NOT_YET)]
        else:
            self._flags.discard(cell)
            advice = Coach(self._explainer, self._flags).explain(reason, words.RIGHT)
            self.notes, self.awaits_enter = [advice, *self._source.remark(reason)], True
        self._record(is_aced=self.awaits_enter)

    def _record(self, *, is_aced: bool) -> None:
        """Only the first try counts, and asking for help or skipping is a try."""
        if not self._is_recorded:
            self._source.results.append((self._puzzle.drill, is_aced))
        self._is_recorded = True


def review(
    game: Game, report: Callable[[int], None], back: Callable[[Message, int | None], Session]
) -> Session:
    """`report` hears of each move as it is judged. `back` leads to the end screen."""

    def budget_for(move: int) -> Budget:
        report(move)
        return Budget()

    def afterwards() -> Session:
        return back(source.summary(), source.count)

    source = Review(game, budget_for)
    return Practice(source, afterwards) if source.count else afterwards()


def open_puzzles(options: Options) -> Source:
    """A position that can't be read, or that no layout fits, raises InputError."""
    if not (path := options.position_file):
        return Drill(options.drill or "", options.seed)
    parse = partial(parse_position, mines=options.position_mines)
    (view, total, flags), title = read(path, parse, refusals.POSITION_EXAMPLE)
    try:
        pasted = Pasted(view, total, flags, refusals.summary(Level.of(view, total), title))
        if "".join(view).count(".") > total:
            return pasted
        cause = refusals.NOTHING_LEFT
    except NoLayoutError as error:
        cause = refusals.no_layout(error.cell, total)
    raise InputError(refusals.IN_FILE(path=printable(path), cause=cause))

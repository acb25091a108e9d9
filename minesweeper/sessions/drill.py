"""A drill or the course, and the way from there to a first game."""

from collections.abc import Callable, Sequence

from minesweeper.coach.course import Course, where_the_pattern_was
from minesweeper.coach.puzzles import Result
from minesweeper.coach.reasons import Reason
from minesweeper.inputs.commands import Action
from minesweeper.inputs.options import Options
from minesweeper.levels import LEVELS
from minesweeper.sessions.practice import Practice
from minesweeper.sessions.session import Session
from minesweeper.words import play as words
from minesweeper.words.message import Message

StartGames = Callable[[Options, Sequence[Message]], Session]  # with words to introduce the first

FIRST_LEVEL = LEVELS["beginner"]._replace(no_guess=True)

KEYS = Message("n skip, g game, ", "n 跳过，g 玩一局，")
KEY_HELP = Message(
    "n skips this puzzle. g leaves the drill for a real game that needs no guess.",
    "n 跳过这一题。g 离开练习，玩一局不用猜的扫雷。",
)
INVITATION = Message(
    "You have finished the course! g starts a real game, and Enter brings a mix.",
    "课程学完了！输入 g 玩一局真正的扫雷，按回车做综合练习。",
)
FIRST_GAME = Message(
    "Now a real game: open every cell that is not a mine. Start anywhere, since the first cell is "
    "always safe. After that, you never need to guess. Opening a mine loses.",
    "现在是真正的一局：翻开所有不是雷的格子。第一步随便选，一定安全；之后只靠推理就够了，踩到雷就输。",
)


class Drill(Practice):
    def __init__(self, options: Options, start_games: StartGames) -> None:
        assert options.drill
        self.course, self._number = Course(options.drill, options.seed), 1
        self._options, self._start_games = options, start_games
        ways_on = {Action.NEW: self._next, Action.GAME: self._play_a_game}
        super().__init__(self.course.next_puzzle(), ways_on, KEYS)

    def farewell(self) -> Message:
        return self.course.farewell()

    def _next(self) -> Session:
        self._count_try(Result.MISSED)  # a skip, unless the puzzle has been tried
        self._number += 1
        return self._begin(self.course.next_puzzle())

    def _play_a_game(self) -> Session:
        return self._start_games(self._options._replace(level=FIRST_LEVEL), [FIRST_GAME])

    def _status(self, mines_left: Message) -> Message:
        return words.GAP.join([words.PUZZLE(number=self._number), mines_left])

    def _key_help(self) -> Message:
        return KEY_HELP

    def _record(self, result: Result) -> None:
        self.course.record(self._puzzle, result)

    def _lesson(self) -> list[Message]:
        return self.course.lesson()

    def _solved(self, reason: Reason) -> None:
        if pointer := where_the_pattern_was(self._puzzle, reason):
            self.notes.append(pointer)
        if self.course.on_the_run:
            self.notes.append(self.course.on_the_run)
        if self.course.is_finished:
            self.notes.append(INVITATION)
        self.awaits_enter = True

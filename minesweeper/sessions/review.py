"""The review: a finished game's needless guesses, one puzzle after another."""

from collections.abc import Callable

from minesweeper.coach.drills import PATTERNS
from minesweeper.coach.puzzles import Result, Review, drill_for
from minesweeper.coach.reasons import Reason
from minesweeper.inputs.commands import Action
from minesweeper.sessions.practice import Practice
from minesweeper.sessions.session import Session
from minesweeper.words import play as words
from minesweeper.words.message import SPACE, Message, plural, when
from minesweeper.words.naming import way_name

Back = Callable[[Message, int], Session]  # to the end screen, with a summary and the puzzle count

KEYS = Message("n skip, v back, ", "n 跳过，v 返回，")
TITLE = Message("Review of your game ({keys} goes back)", "复盘中（{keys} 返回）")
KEY_HELP = Message(
    "n skips this puzzle, and {keys} goes back to the end screen.",
    "n 跳过这一题，{keys} 回到结束画面。",
)
PRACTISE = Message("To practise, start with --drill {drill}", "想多练，请用 --drill {drill} 启动")
BACK_KEYS = when("cursor", Message("v or Esc", "v 或 Esc"), Message("v", "v"))


def start_review(review: Review, mistake: Message | None, back: Back) -> Session:
    """`mistake` is what the verdict blamed."""
    if review.puzzles:
        return Reviewing(review, back)
    if mistake and not review.passed_over:  # such as a sure mine, opened while no cell was safe
        return back(words.NO_PUZZLE(verdict=mistake), 0)
    return back(_summary(review, results=[]), 0)


class Reviewing(Practice):
    def __init__(self, review: Review, back: Back) -> None:
        leave = dict.fromkeys([Action.REVIEW, Action.BACK], self._leave)
        super().__init__(review.puzzles[0], {Action.NEW: self._next, **leave}, KEYS)
        self._review, self._back, self._number = review, back, 1
        self._results: list[Result] = []  # of the puzzles that were tried

    def _next(self) -> Session:
        if self._number == len(self._review.puzzles):
            return self._leave()
        self._number += 1
        return self._begin(self._review.puzzles[self._number - 1])

    def _leave(self) -> Session:
        return self._back(_summary(self._review, self._results), len(self._review.puzzles))

    def _status(self, mines_left: Message) -> Message:
        heading = words.PUZZLE_OF(number=self._number, count=len(self._review.puzzles))
        return words.GAP.join([heading, mines_left, TITLE(keys=BACK_KEYS)])

    def _key_help(self) -> Message:
        return KEY_HELP(keys=BACK_KEYS)

    def _record(self, result: Result) -> None:
        self._results.append(result)

    def _solved(self, reason: Reason) -> None:
        drill = drill_for(reason)
        remark = PRACTISE(drill=drill)
        if not reason.pattern:  # otherwise the answer has just named it
            took = Message("That took {name}.", "这一题的解法：{name}。")
            if drill in PATTERNS:  # whose numbers may not be those on the board, as with a 2-2
                took = Message("That works like {name}.", "这一题的道理和 {name}一样。")
            remark = SPACE.join([took(name=way_name(drill)), remark])
        self.notes, self.awaits_enter = [*self.notes, remark], True


def _summary(review: Review, results: list[Result]) -> Message:
    puzzles, passed_over = review
    if puzzles:
        score = Message(
            "{aced} of {tried} right at the first try", "{tried} 题中有 {aced} 题一次答对"
        )(aced=results.count(Result.ACED), tried=len(results))
        parts = [score if results else Message("no puzzle tried", "还没有答题")]
        if untried := len(puzzles) - len(results):
            remain = Message("{count} remain{s}", "还剩 {count} 题")
            parts.append(remain(count=untried, s="s" if untried == 1 else ""))
        text = Message("Review: {parts}.", "复盘: {parts}。")(parts=Message("; ", "，").join(parts))
    elif passed_over:
        text = Message("The review found no puzzle.", "复盘没有找到题目。")
    else:
        text = Message(
            "Nothing to review: no move ran a risk that the numbers could have spared you.",
            "不用复盘：这一局没有哪次冒险是靠推理就能避开的。",
        )
    tangled = Message("Too tangled to judge: {count} move{s}.", "有 {count} 步太复杂，无法判断。")
    tangled = tangled(count=passed_over, s=plural(passed_over))
    return SPACE.join([text, tangled]) if passed_over else text

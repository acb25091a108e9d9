"""What could have been known about the mine that was hit.

The end screen shows every cell, so an argument about hidden ones can't be followed there. It gets
one sentence. The proof waits until undo brings back the board as it stood.
"""

from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.coach.answers import Coach
from minesweeper.coach.explainer import Explainer, Judgement
from minesweeper.coach.phrases import FULL_STOP, percent
from minesweeper.coach.reasons import Reason, Trial
from minesweeper.solver.guessing import second_opinion
from minesweeper.words.message import NOTHING, SPACE, Advice, Mention, Message, Role

SEE_WHY = Message("u shows why.", "按 u 查看原因。")
WAS_A_GUESS = Message(
    "{mine} was a guess, while {safe} was safe", "{mine} 是猜的，其实 {safe} 是安全的"
)


class Verdict(NamedTuple):
    sentence: Message  # fits on one line
    proof: Advice
    mistake: Message | None  # the sentence again, if the player could have done better

    @staticmethod
    def of(sentence: Message, proof: Advice | None = None, *, blames: bool = False) -> "Verdict":
        """Without a proof, the sentence says all that there is to say."""
        whole = SPACE.join([sentence, SEE_WHY]) if proof else sentence
        return Verdict(whole, proof or Advice(sentence), whole if blames else None)


def verdict(coach: Coach, mine: Cell) -> Verdict:
    explainer, hit = coach.explainer, Mention(mine, Role.MINE)
    judgement = explainer.judge(mine)
    if judgement is Judgement.SURE_MINE and (reason := explainer.why(mine, coach.flags)):
        if isinstance(reason.argument, Trial):
            return _hard_to_see(coach, reason)
        claim = Message("You could have known that {mine} was a mine", "其实可以推出 {mine} 是雷")
        return _mistake(coach, claim(mine=hit), reason)
    if judgement is Judgement.COIN_TOSS:
        sentence = Message(
            "Bad luck: that was a 50/50, and nothing could ever have settled it.",
            "运气不好：这是二选一，怎么走都推不出来。",
        )
        return Verdict.of(sentence)
    if judgement is Judgement.NEEDLESS and (reason := explainer.easiest_safe_cell(coach.flags)):
        return _mistake(coach, WAS_A_GUESS(mine=hit, safe=Mention(reason.cell, Role.SAFE)), reason)
    if not explainer.solution:
        sentence = Message(
            "No number or pair settled {mine}, and the rest was too tangled to count.",
            "一两个数字推不出 {mine}，雷的分布又多得数不完，无法判断。",
        )
        return Verdict.of(sentence(mine=hit))
    return _forced_guess(explainer, mine)


def _mistake(coach: Coach, claim: Message, reason: Reason) -> Verdict:
    return Verdict.of(FULL_STOP(claim=claim), coach.explain(reason, NOTHING, claim), blames=True)


def _hard_to_see(coach: Coach, trial: Reason) -> Verdict:
    """The mine was certain, but we have no argument for it. A safe cell is the better lesson."""
    hit = Mention(trial.cell, Role.MINE)
    safe = coach.explainer.easiest_safe_cell(coach.flags)
    if safe and not isinstance(safe.argument, Trial):
        claim = Message(
            "The mine at {mine} was hard to see, but {safe} was safe",
            "{mine} 的雷很难看出来，不过 {safe} 是安全的",
        )
        return _mistake(coach, claim(mine=hit, safe=Mention(safe.cell, Role.SAFE)), safe)
    claim = Message("{mine} had to be a mine", "{mine} 一定是雷")(mine=hit)
    sentence = Message("{claim}, but that was hard to see.", "{claim}，但很难看出来。")
    return Verdict.of(sentence(claim=claim), coach.explain(trial, NOTHING, claim), blames=True)


def _forced_guess(explainer: Explainer, mine: Cell) -> Verdict:
    """No cell was safe. The guess is blamed only if another was both safer and better."""
    assert explainer.solution
    hit, risk = Mention(mine, Role.MINE), explainer.risk(mine)
    is_safest = risk == explainer.risk(explainer.least_risky())
    best = mine if is_safest else second_opinion(explainer.solution, mine)
    odds = Message("{mine} had a risk of {risk}.", "{mine} 是雷的概率为 {risk}。")
    odds = odds(mine=hit, risk=percent(risk))
    if best is None:  # it would have taken too long to find out
        sentence = Message(
            "Bad luck: nothing was safe, so you had to guess.", "运气不好：当时只能猜。"
        )
    elif explainer.risk(best) < risk:
        sentence = Message(
            "Bad luck: nothing was safe, but {best} was a better guess.",
            "运气不好：当时只能猜，不过猜 {best} 更好。",
        )(best=Mention(best))
        less = Message("{best} had only {risk}.", "{best} 只有 {risk}。")
        odds = SPACE.join([odds, less(best=Mention(best), risk=percent(explainer.risk(best)))])
    else:
        sentence = Message(
            "Bad luck: nothing was safe, and {mine} was a fair guess.",
            "运气不好：当时只能猜，猜 {mine} 也合理。",
        )(mine=hit)
    return Verdict.of(sentence, Advice(SPACE.join([sentence, odds]), {mine: Role.MINE}, mine))

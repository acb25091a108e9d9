"""Choosing a guess by what it could show, and by the move after that.

    a b c 1 d      Two mines fit in five ways: ac, bd, bf, ed and ef. Cell a is safest, but it
    1 e 1 1 f      can only show a 1, so two more guesses follow and we win just one way of the
                   five. Cell b is twice as risky, yet its number singles out ac, and we win two.

So each guess is scored by the live cells that it could bring: the safe ones that touch an undecided
cell, and can therefore tell us something. The best few guesses are then played one move further.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress

from minesweeper.solver.bits import first, indices
from minesweeper.solver.budget import TooComplexError
from minesweeper.solver.frontier import frontiers
from minesweeper.solver.odds import LayoutCounter, Solution

COST_OF_BEING_STUCK = 0.07  # on top of the next guess's own risk, since more guesses may follow
STILL_STUCK = 0.6  # the chance that opening one live cell does not get us going again
ENOUGH_LIVE_CELLS = 4  # to count as not stuck at all
UNSEEN_GUESSES = 4  # tried of the cells that touch no number, which all have the same risk
FINALISTS = 4  # the most guesses that are played a move further
NEARLY_AS_GOOD = 0.95  # the share of the best score that a finalist needs
SECOND_GUESSES = 2  # tried after a guess that brings no live cell
CAUTION = 1.15  # a power that makes a finalist's safety, which is exact, outweigh our estimates
TIE = 1e-9  # scores this close differ only by rounding

Worth = Callable[[Solution, LayoutCounter], float]  # of a position: at most 1, for never stuck


def best_guess(now: Solution, boosts: Mapping[int, float], counter: LayoutCounter) -> int:
    """If the work runs out, it is the best so far. See coin_tosses.py for `boosts`."""
    guesses = _guesses(now, UNSEEN_GUESSES, boosts)
    promise = {index: now.odds.safety(index) * boosts.get(index, 1) for index in guesses}
    queue = sorted(guesses, key=lambda index: (-promise[index], _openness(now, index), index))
    quick, full = {queue[0]: 0.0}, dict[int, float]()
    with suppress(TooComplexError):
        for index in queue:
            to_beat = NEARLY_AS_GOOD * max(quick.values())
            quick[index] = _score(now, index, promise[index], _worth, counter, to_beat)
        ranked = sorted(quick, key=lambda index: -round(quick[index] / TIE))[:FINALISTS]
        finalists = [i for i in ranked if quick[i] >= NEARLY_AS_GOOD * quick[ranked[0]] - TIE]
        for index in finalists if len(finalists) > 1 else []:
            weight = now.odds.safety(index) ** CAUTION * boosts.get(index, 1)
            to_beat = max(full.values(), default=0)
            full[index] = _score(now, index, weight, _worth_after_a_move, counter, to_beat)
    scores = full or quick
    return next(index for index in queue if scores.get(index, -1) >= max(scores.values()) - TIE)


def _score(
    now: Solution, index: int, weight: float, worth: Worth, counter: LayoutCounter, to_beat: float
) -> float:
    """`weight` times the mean `worth` of each number that a cell could show; 0 if too little."""
    opened = now.problem.assuming(safe=1 << index)
    near = now.shape.around(index) & opened.undecided
    unweighed = safe_in = now.odds.layouts - now.odds.mined(index)
    hope, mines = weight, 0  # we hope for a worth of 1, and subtract each number's shortfall
    while unweighed and hope >= to_beat - TIE:
        problem = opened.given((near, mines))
        odds = counter.odds(problem)
        if odds.layouts == safe_in < now.odds.layouts:  # a guess whose number is known can wait
            return 0
        if odds.layouts:
            after = Solution(now.shape, problem, odds)
            hope -= weight * (odds.layouts / safe_in) * (1 - worth(after, counter))
        unweighed, mines = unweighed - odds.layouts, mines + 1
    return 0 if unweighed else hope


def _worth(now: Solution, _counter: LayoutCounter) -> float:
    live = now.live.bit_count()
    if live >= ENOUGH_LIVE_CELLS or not now.undecided:
        return 1
    least_risk = min(filter(None, now.odds.by_risk)) / now.odds.layouts
    return 1 - (COST_OF_BEING_STUCK + least_risk) * STILL_STUCK**live


def _worth_after_a_move(now: Solution, counter: LayoutCounter) -> float:
    if (as_it_stands := _worth(now, counter)) == 1:
        return 1
    moves = indices(now.live) or _guesses(now, most_unseen=1, boosts={})
    moves.sort(key=lambda index: (now.odds.mined(index), _openness(now, index), index))
    best = 0.0
    for index in moves[: 1 if now.live else SECOND_GUESSES]:
        best = max(best, _score(now, index, now.odds.safety(index), _worth, counter, best))
    return best or now.odds.safety(moves[0]) * as_it_stands


def _openness(now: Solution, index: int) -> int:
    """With fewer undecided neighbours, a cell's number is likelier to settle them."""
    return (now.shape.around(index) & now.undecided).bit_count()


def _guesses(now: Solution, most_unseen: int, boosts: Mapping[int, float]) -> list[int]:
    """The cells beside numbers, and the few others that are likeliest to tell something."""
    seen = frontiers(now.problem.clues)[1] & now.undecided
    unseen, ranked = now.undecided & ~seen, dict[tuple[float, ...], int]()
    ones, _, _, eights = now.shape.count_around(unseen)
    inland = ones & eights  # their count is 1 + 8, so all nine cells there are unseen
    one_inland = [first(inland)] if inland else []  # they are all alike, so any one will do
    for index in sorted([*indices(unseen & ~inland), *one_inland]):
        near = now.shape.around(index)
        rank = (near & unseen).bit_count(), (near & seen).bit_count(), -boosts.get(index, 1)
        # Far from every number, one corner is as good as another.
        ranked.setdefault((*rank, index if near & seen else 0), index)
    return indices(seen) + [ranked[rank] for rank in sorted(ranked)[:most_unseen]]

"""A reason in words that a beginner can check against the screen. Each kind has one wording.

A sentence has at most two numbers' needs in it. A count of several groups ends with a sum, unless
none of them needs a mine. An argument ends at the cell that was asked about.
"""

from collections.abc import Iterator

from minesweeper.coach import count_words, phrases
from minesweeper.coach.phrases import cells, counted, number, sentences, sum_of
from minesweeper.coach.reasons import Cells, Chain, Need, Reason, Sharing, Step, SupposedCount
from minesweeper.words.message import NOTHING, Message, plural, when

NOW_COUNT = Message("now count: {count}", "再来数雷：{count}")


def why(reason: Reason, flags: Cells) -> Message:
    """What follows "26 is safe: " or "26 is a mine: ", without its full stop."""
    worked_out = [phrases.remainder(need) for need in reason.remainders]
    match argument := reason.argument:
        case Sharing() if reason.is_one_number:
            return _one_number(argument.target, reason.is_mine)
        case Sharing() if reason.uses_total:
            count = count_words.counting(argument, reason.is_mine, flags)
            return sentences([*worked_out, NOW_COUNT(count=count)]) if worked_out else count
        case SupposedCount():
            return count_words.supposed_count(argument, reason.cell, flags)
        case Sharing() if reason.is_mine:
            return sentences([*worked_out, _too_few_places(argument)])
        case Sharing():
            return _filled(argument, Message("this cell", "这格"))
        case Chain():
            return _chain(argument, reason)
    return _trial(reason)


def _one_number(need: Need, is_mine: bool) -> Message:
    if is_mine:
        text = Message(
            "{number} has only {count} hidden neighbour{s}, {cells}",
            "{number} 周围只剩 {cells} 未翻开",
        )
    elif need.known:
        text = Message(
            "{number} already has its mine{s}, {cells}", "{number} 周围雷已找齐，就是 {cells}"
        )
    else:  # a pasted position may have a 0 whose neighbours were never opened
        text = Message("{number} touches no mine", "{number} 周围没有雷")
    named = cells(need.cells if is_mine else need.known)
    return text(number=number(need), cells=named, **counted(need.shown))


def _filled(sharing: Sharing, cleared: Message) -> Message:
    """The helpers put enough mines beside the target to fill it."""
    target = sharing.target

    def share(helper: Need) -> Message:
        shared, others = helper.cells & target.cells, helper.cells - target.cells
        needs = phrases.remainder(helper) if helper.inner else phrases.needs(helper)
        if not others:
            return needs
        if len(others) == 1:
            even_if = Message("Even if {others} is a mine", "就算 {others} 是雷")
        else:
            even_if = Message("Even if {others} are mines", "就算 {others} 都是雷")
        text = Message(
            "{needs}. {even_if}, at least {count} of {cells} {are} too",
            "{needs}。{even_if}，{cells} 中也至少有 {count} 颗",
        )
        return text(
            needs=needs,
            even_if=even_if(others=cells(others)),
            cells=cells(shared),
            **counted(helper.at_least(target)),
        )

    fills = Message("fills {target}", "这样 {target} 周围雷就齐了")
    if target.has_some:
        fills = Message(
            "fills {target}, which needed only {count} more",
            "{target} 本来只差 {count} 颗，这样雷就齐了",
        )
    end = Message("that {fills}, and so clears {cleared}", "{fills}，排除{cleared}")
    if len(sharing.helpers) > 1:
        end = Message(
            "that makes {count} mines, which {fills}, and so clears {cleared}",
            "合起来是 {count} 颗，{fills}，排除{cleared}",
        )
    counts = counted(target.missing)
    end = end(fills=fills(target=number(target), **counts), cleared=cleared, **counts)
    # A remainder has counts of its own, which should not come between those that we add up.
    remainders_first = sorted(sharing.helpers, key=lambda helper: not helper.inner)
    return sentences([*map(share, remainders_first), end])


def _too_few_places(sharing: Sharing) -> Message:
    """The helpers allow the target so few mines that it needs all of its other cells."""

    def limit(helper: Need) -> Message:
        shared = helper.cells & sharing.target.cells
        if helper.inner:
            return phrases.as_we_saw(helper)
        if not helper.missing:
            return phrases.already_filled(helper, shared)
        if helper.has_some:
            text = Message(
                "{number} allows only {count} more in {cells}",
                "{number} 只容许 {cells} 中再有 {count} 颗",
            )
        else:
            text = Message(
                "{number} allows only {count} in {cells}", "{number} 只容许 {cells} 中有 {count} 颗"
            )
        return text(number=number(helper), cells=cells(shared), **counted(helper.missing))

    first, *others = map(limit, sharing.helpers)
    start = Message("{needs}, but {limit}", "{needs}，但 {limit}")
    clauses = [start(needs=phrases.needs(sharing.target), limit=first), *others]
    allowed = [helper.missing for helper in sharing.helpers if helper.missing]
    if allowed and len(sharing.helpers) > 1:
        end = Message(
            "that makes at most {total} of the {wanted}, so {rest} {are} {mines}",
            "合起来最多 {total}，凑不够 {wanted} 颗，所以 {rest} 一定是雷",
        )
    else:
        end = Message("so {rest} {are} {mines}", "所以 {rest} 一定是雷")
    end = end(
        total=sum_of(allowed),
        wanted=counted(sharing.target.missing)["count"],
        rest=cells(sharing.rest),
        **counted(len(sharing.rest)),
    )
    return sentences([*clauses, end])


def _chain(chain: Chain, reason: Reason) -> Message:
    if reason.is_mine:
        suppose = Message("suppose this cell is safe", "假如这格不是雷")
        so = Message("so this cell is a mine", "所以这格是雷")
    else:
        # The letter marks a supposed mine on the board, so that the reader can count it.
        letter = Message(", and call it {cell}", "，记作 {cell}")(cell=cells([reason.cell]))
        suppose = Message("suppose this cell is a mine{letter}", "假如这格是雷{letter}")
        suppose = suppose(letter=when("window", letter))
        so = Message("so this cell is safe", "所以这格是安全的")
    # What a pair of numbers clears is so whatever we suppose, and therefore comes first.
    facts = [_cleared_by_a_pair(step) for step in chain.steps if step.helper]
    first, *others = *_steps([step for step in chain.steps if not step.helper]), _ending(chain)
    start = Message(". ", "，").join([suppose, first.capitalised()])
    return sentences([*facts, start, *others, so])


def _steps(steps: list[Step]) -> Iterator[Message]:
    before = None
    for step in steps:
        if before is None:
            link = Message("then {step}", "那么 {step}")
        elif before.are_mines == step.are_mines:  # it does not follow from the step before
            link = Message("also, {step}", "另外，{step}")
        else:
            link = Message("then {step}", "于是 {step}")
        yield link(step=_step(step))
        before = step


def _cleared_by_a_pair(step: Step) -> Message:
    assert step.helper
    cleared = Message("cell{s} {cells}", " {cells}")
    return _filled(
        Sharing(step.need, (step.helper,)),
        cleared(cells=cells(step.cells), s=plural(len(step.cells))),
    )


def _step(step: Step) -> Message:
    need = step.need
    if step.are_mines and step.supposed:
        text = Message(
            "{number}, still {count} short even with {supposed}, needs {mines} at {cells}",
            "{number} 算上 {supposed} 还差 {count} 颗，{cells} 只能是雷",
        )
    elif step.are_mines and need.has_some:
        text = Message(
            "{number}, still {count} short, needs {mines} at {cells}",
            "{number} 还差 {count} 颗，{cells} 只能是雷",
        )
    elif step.are_mines:
        return phrases.needs(need._replace(cells=step.cells))
    elif not step.supposed:
        return phrases.already_filled(need, step.cells)
    else:
        text = Message(
            "{number} is filled by {its_mines}, and clears cell{s} {cells}",
            "{number} 有了 {its_mines}，雷就齐了，排除 {cells}",
        )
    named = {
        "supposed": cells(step.supposed),
        "its_mines": phrases.with_known_mines(step.supposed, need.known),
        "cells": cells(step.cells),
    }
    return text(number=number(need), **named, **counted(len(step.cells)))


def _ending(chain: Chain) -> Message:
    """How a number is broken. The count takes in every mine beside it, known or supposed."""
    if chain.mines > chain.broken.shown:
        text = Message(
            "that gives {number} {count} mine{s}{which}, which is too many",
            "这样 {number} 周围就有 {count} 颗雷{which}，多了",
        )
    elif chain.beside:
        text = Message(
            "that leaves {number} with at most {count} mine{s}{which}, which is too few",
            "这样 {number} 周围最多只有 {count} 颗雷{which}，不够",
        )
    elif chain.mines:
        text = Message(
            "that leaves {number} with only its {count} known mine{s}, which is too few",
            "这样 {number} 周围就只有 {count} 颗已知的雷，不够",
        )
    else:
        text = Message(
            "that leaves {number} with no place for a mine",
            "这样 {number} 周围就没有地方放雷了",
        )
    named = phrases.with_known_mines(chain.beside, chain.broken.known)
    # A pipe's cells have brackets of their own, so it goes without this aside.
    which = when("window", Message(" ({named})", "（{named}）")(named=named))
    return text(number=number(chain.broken), which=which, **counted(chain.mines))


def _trial(reason: Reason) -> Message:
    """A trial has no argument to give, so we can only say which numbers it took."""
    if reason.is_mine:
        opposite = Message("if it were safe", "假如这格不是雷")
    else:
        opposite = Message("if it were a mine", "假如这格是雷")
    what = Message("the numbers", "这些数字")
    if reason.numbers:
        what = Message("the numbers at {places}", " {places} 处的数字")(
            places=cells(reason.numbers)
        )
    total = Message(" and the mine total", "和总雷数") if reason.uses_total else NOTHING
    text = Message(
        "{opposite}, no layout would suit {what}{total}",
        "{opposite}，雷怎么摆都满足不了{what}{total}",
    )
    return text(opposite=opposite, what=what, total=total)

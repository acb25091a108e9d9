"""A reason in words that a beginner can check against the screen. Each kind has one wording.

A sentence has at most two numbers' needs in it, and a count of several groups ends with a sum. An
argument ends at the cell that was asked about.
"""

from collections.abc import Iterator

from minesweeper.coach import count_words, phrases
from minesweeper.coach.phrases import cells, counted, number, sentences, sum_of
from minesweeper.coach.reasons import Cells, Chain, Need, Reason, Sharing, Step, SupposedCount
from minesweeper.words.message import NOTHING, Message, plural, when

THIS_CELL = Message("this cell", "这格")


def why(reason: Reason, flags: Cells) -> Message:
    """What follows "26 is safe: " or "26 is a mine: ", without its full stop."""
    worked_out = [phrases.remainder(need) for need in reason.remainders]
    match argument := reason.argument:
        case Sharing() if reason.is_one_number:
            return _one_number(argument.target, reason.is_mine)
        case Sharing() if reason.uses_total:
            return _then_count(worked_out, count_words.counting(argument, reason.is_mine, flags))
        case SupposedCount():
            count = count_words.supposed_count(argument, reason.cell, _in_doubt(reason), flags)
            return _then_count(worked_out, count)
        case Sharing() if reason.is_mine:
            return sentences([*worked_out, _too_few_places(argument)])
        case Sharing():
            return _filled(argument, THIS_CELL)
        case Chain():
            return _chain(argument, reason)
    return _trial(reason)


def _then_count(worked_out: list[Message], count: Message) -> Message:
    if not worked_out:
        return count
    return sentences([*worked_out, Message("now count: {all}", "再来数雷：{all}")(all=count)])


def _in_doubt(reason: Reason) -> Message:
    """The cell that is asked about. If a remainder's words have named it, we keep to that name."""
    if any(reason.cell in need.sources[0].cells for need in reason.remainders):
        return Message("{cell}", " {cell} ")(cell=cells([reason.cell]))
    return THIS_CELL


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
    name = _in_doubt(reason)
    if reason.is_mine:
        suppose = Message("suppose {cell} is safe", "假如{cell}不是雷")
        so = Message("so {cell} is a mine", "所以{cell}是雷")
    else:
        suppose = Message("suppose {cell} is a mine{letter}", "假如{cell}是雷{letter}")
        so = Message("so {cell} is safe", "所以{cell}是安全的")
    # The letter marks a supposed mine on the board, so that the reader can count it.
    letter = Message(", and call it {cell}", "，记作 {cell}")(cell=cells([reason.cell]))
    suppose = suppose(cell=name, letter=NOTHING if name.cells() else when("window", letter))
    # Remainders, and what a pair of numbers clears, are so whatever we suppose. They come first.
    used = dict.fromkeys([*(step.need for step in chain.steps), chain.broken])
    facts = [phrases.remainder(need) for need in used if need.inner]
    facts += [_cleared_by_a_pair(step) for step in chain.steps if step.helper]
    first, *others = *_steps([step for step in chain.steps if not step.helper]), _ending(chain)
    start = Message(". ", "，").join([suppose, first.capitalised()])
    return sentences([*facts, start, *others, so(cell=name)])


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
    known = Cells() if need.inner else need.known  # a remainder's were taken off beforehand
    named = {
        "supposed": cells(step.supposed),
        "its_mines": phrases.with_known_mines(step.supposed, known),
        "cells": cells(step.cells),
    }
    return text(number=number(need), **named, **counted(len(step.cells)))


def _ending(chain: Chain) -> Message:
    """How a number is broken. The count takes in every mine beside it, known or supposed."""
    if chain.broken.inner:
        return Message("but {needs}", "可是 {needs}")(needs=phrases.as_we_saw(chain.broken))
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

"""A reason in words that a beginner can check against the screen. Each kind has one wording.

A sentence has at most two numbers' needs in it, and a count of several groups ends with a sum.
"""

from minesweeper.board import Cell
from minesweeper.coach import phrases
from minesweeper.coach.phrases import AND, OR, cells, counted, number, sentences, sum_of
from minesweeper.coach.reasons import Cells, Chain, Need, Reason, Sharing, Step
from minesweeper.words.message import NOTHING, Mention, Message, when


def why(reason: Reason, flags: Cells) -> Message:
    """What follows "26 is safe: " or "26 is a mine: ", without its full stop."""
    match argument := reason.argument:
        case Sharing() if reason.is_one_number:
            return _one_number(argument.target, reason.is_mine)
        case Sharing() if reason.uses_total:
            return _counting(argument, reason.is_mine, flags)
        case Sharing():
            return _too_few_places(argument) if reason.is_mine else _filled(argument)
        case Chain():
            return _chain(argument, reason.cell, reason.is_mine)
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


def _filled(sharing: Sharing) -> Message:
    """The helpers put enough mines beside the target to fill it."""
    target = sharing.target

    def share(helper: Need) -> Message:
        shared, count = helper.cells & target.cells, helper.at_least(target)
        if shared == helper.cells:
            return phrases.needs(helper)
        others = helper.cells - shared
        if len(others) == 1:
            even_if = Message("Even if {others} is one", "就算 {others} 是雷")
        else:
            even_if = Message("Even if {others} are mines", "就算 {others} 都是雷")
        if count == 1:
            text = Message(
                "{needs}. {even_if}, {cells} is a mine", "{needs}。{even_if}，{cells} 也必有雷"
            )
        else:
            text = Message(
                "{needs}. {even_if}, {count} of {cells} are mines",
                "{needs}。{even_if}，{cells} 中也要有 {count} 颗",
            )
        return text(
            needs=phrases.needs(helper),
            even_if=even_if(others=cells(others)),
            cells=cells(shared, OR if count == 1 else AND),
            **counted(count),
        )

    shares = [share(helper) for helper in sharing.helpers]
    if len(shares) == 1 and target.known:
        fills = Message(
            "that fills {target}, which needed only {count} more",
            "{target} 本来只差 {count} 颗，这样雷就齐了",
        )
    elif len(shares) == 1:
        fills = Message("that fills {target}", "这样 {target} 周围雷就齐了")
    elif target.known:
        fills = Message(
            "that makes {count} mines, and fills {target}, which needed only {count} more",
            "合起来是 {count} 颗，{target} 本来只差 {count} 颗，这样雷就齐了",
        )
    else:
        fills = Message(
            "that makes {count} mines, and fills {target}",
            "合起来是 {count} 颗，这样 {target} 周围雷就齐了",
        )
    return sentences([*shares, fills(target=number(target), **counted(target.missing))])


def _too_few_places(sharing: Sharing) -> Message:
    """The helpers allow the target so few mines that it needs all of its other cells."""

    def limit(helper: Need) -> Message:
        if not helper.missing:
            return _step(Step(helper, helper.cells & sharing.target.cells, are_mines=False))
        if helper.known:
            text = Message(
                "{number} allows only {count} more in {cells}",
                "{number} 只容许 {cells} 中再有 {count} 颗",
            )
        else:
            text = Message(
                "{number} allows only {count} in {cells}", "{number} 只容许 {cells} 中有 {count} 颗"
            )
        shared = cells(helper.cells & sharing.target.cells)
        return text(number=number(helper), cells=shared, **counted(helper.missing))

    first, *others = map(limit, sharing.helpers)
    start = Message("{needs}, but {limit}", "{needs}，但 {limit}")
    clauses = [start(needs=phrases.needs(sharing.target), limit=first), *others]
    allowed = [helper.missing for helper in sharing.helpers if helper.missing]
    if len(allowed) > 1:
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


def _counting(sharing: Sharing, is_mine: bool, flags: Cells) -> Message:
    """The mines left, less those that the helpers need, are the mines in all the other cells."""
    helpers, left = sharing.helpers, phrases.mines_left(sharing.target, flags)
    rest, counts = phrases.first_cells(sorted(sharing.rest)), counted(len(sharing.rest))
    if is_mine and not helpers:
        text = Message("{left}, and only {rest} can take {them}", "{left}，只能在 {rest}")
        return text(left=left, rest=rest, **counts)

    if is_mine:
        end = Message(
            "so the other {count} must be in the only cell{s} left, {rest}",
            "所以余下的 {count} 颗只能在 {rest}",
        )(rest=rest, **counts)
    else:
        end = Message("so none is left for this cell", "所以这格不会再有雷")
    if len(helpers) > 1:
        total = sum_of([helper.missing for helper in helpers])
        text = Message("that makes {total}, {so}", "合起来是 {total}，{so}")
        if is_mine:
            text = Message(
                "that makes {total} of the {wanted}, {so}",
                "合起来是 {total}，不到 {wanted} 颗，{so}",
            )
        end = text(total=total, wanted=counted(sharing.target.missing)["count"], so=end)
    return sentences([left, *map(phrases.needs, helpers), end])


def _chain(chain: Chain, cell: Cell, is_mine: bool) -> Message:
    if is_mine:
        suppose = Message("suppose it is safe", "假如这格不是雷")
    else:  # the letter marks it on the board, so that the reader can count it
        letter = Message(", and call it {cell}", "，记作 {cell}")(cell=cells([cell]))
        text = Message("suppose it is a mine{letter}", "假如这格是雷{letter}")
        suppose = text(letter=when("window", letter))
    # What a pair of numbers clears is so whatever we suppose, and is told first.
    story = [_cleared_by_a_pair(step) for step in chain.steps if step.helper]
    if story:
        back = Message("back to {cell}: {suppose}", "再看 {cell}：{suppose}")
        suppose = back(cell=Mention(cell), suppose=suppose)
    story.append(suppose)

    before = None
    for step in (step for step in chain.steps if not step.helper):
        if before is None:
            link = Message("then {step}", "那么 {step}")
        elif before.are_mines == step.are_mines:  # it does not follow from the step before
            link = Message("also, {step}", "另外，{step}")
        else:
            link = Message("then {step}", "于是 {step}")
        story.append(link(step=_step(step)))
        before = step
    return sentences([*story, _ending(chain)])


def _cleared_by_a_pair(step: Step) -> Message:
    assert step.helper
    text = Message("{filled}, and so clears cell{s} {cells}", "{filled}，排除 {cells}")
    filled = _filled(Sharing(step.need, (step.helper,)))
    return text(filled=filled, cells=cells(step.cells), **counted(len(step.cells)))


def _step(step: Step) -> Message:
    need = step.need
    if step.are_mines and step.supposed:
        text = Message(
            "{number}, still {count} short even with {supposed}, needs {mines} at {cells}",
            "{number} 算上 {supposed} 还差 {count} 颗，{cells} 只能是雷",
        )
    elif step.are_mines and need.known:
        text = Message(
            "{number}, still {count} short, needs {mines} at {cells}",
            "{number} 还差 {count} 颗，{cells} 只能是雷",
        )
    elif step.are_mines:
        text = Message("{number} needs {mines} at {cells}", "{number} 要凑够雷，{cells} 只能是雷")
    elif not step.supposed:
        text = Message(
            "{number} is already filled and clears cell{s} {cells}",
            "{number} 周围雷已找齐，排除 {cells}",
        )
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

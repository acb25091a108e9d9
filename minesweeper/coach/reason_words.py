"""A reason in words that a beginner can check against the screen. Each kind has one wording."""

from itertools import groupby

from minesweeper.board import Cell
from minesweeper.coach import phrases
from minesweeper.coach.phrases import AND, AND_ALSO, OR, cells, counted, number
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

    text = Message("{shares}. That fills {target}", "{shares}。这样 {target} 周围雷就齐了")
    if target.known:
        text = Message(
            "{shares}. That fills {target}, which needed only {count} more",
            "{shares}。{target} 本来只差 {count} 颗，这样雷就齐了",
        )
    shares = AND_ALSO.join(map(share, sharing.helpers))
    return text(shares=shares, target=number(target), **counted(target.missing))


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

    text = Message(
        "{needs}, but {limits}. So {rest} {are} {mines}",
        "{needs}，但 {limits}，所以 {rest} 一定是雷",
    )
    return text(
        needs=phrases.needs(sharing.target),
        limits=AND_ALSO.join(map(limit, sharing.helpers)),
        rest=cells(sharing.rest),
        **counted(len(sharing.rest)),
    )


def _counting(sharing: Sharing, is_mine: bool, flags: Cells) -> Message:
    """The mines left, less those that the helpers need, are the mines in all the other cells."""
    if is_mine:
        text = Message(
            "{facts}. The other {count} must be in the only cell{s} left, {rest}",
            "{facts}。余下的 {count} 颗只能在 {rest}",
        )
        if not sharing.helpers:
            text = Message("{facts}, and only {rest} can take {them}", "{facts}，只能在 {rest}")
    else:
        text = Message("{facts}. So none is left for this cell", "{facts}，所以这格不会再有雷")
    facts = [phrases.mines_left(sharing.target, flags), *map(phrases.needs, sharing.helpers)]
    rest = phrases.first_cells(sorted(sharing.rest))
    return text(facts=AND_ALSO.join(facts), rest=rest, **counted(len(sharing.rest)))


def _chain(chain: Chain, cell: Cell, is_mine: bool) -> Message:
    if is_mine:
        story = [Message("suppose it is safe", "假如这格不是雷")]
    else:  # the letter marks it on the board, so that the reader can count it
        letter = Message(", and call it {cell}", "，记作 {cell}")(cell=cells([cell]))
        story = [Message("suppose it is a mine", "假如这格是雷"), when("window", letter)]
    # What a pair of numbers clears is so whatever we suppose, and is told first.
    if pairs := [_cleared_by_a_pair(step) for step in chain.steps if step.helper]:
        first = Message("{pairs}. Back to {cell}: ", "{pairs}。再看 {cell}：")
        story.insert(
            0, first(pairs=Message(". Also, ", "。另外，").join(pairs), cell=Mention(cell))
        )
    then = Message(". Then {steps}", "，那么 {steps}")
    forced = [step for step in chain.steps if not step.helper]
    for _, alike in groupby(forced, key=lambda step: step.are_mines):  # these share a sentence
        story.append(then(steps=AND_ALSO.join(map(_step, alike))))
        then = Message(". Then {steps}", "。于是 {steps}")
    return NOTHING.join([*story, _ending(chain)])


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
    elif need.known:
        text = Message(
            "{number} is filled once you add {supposed}, and clears cell{s} {cells}",
            "{number} 再加上 {supposed} 雷就齐了，排除 {cells}",
        )
    else:
        text = Message(
            "{number} is filled by {supposed}, and clears cell{s} {cells}",
            "{number} 有了 {supposed} 雷就齐了，排除 {cells}",
        )
    named = {"supposed": cells(step.supposed), "cells": cells(step.cells)}
    return text(number=number(need), **named, **counted(len(step.cells)))


def _ending(chain: Chain) -> Message:
    """How a number is broken. The count takes in every mine beside it, known or supposed."""
    if chain.mines > chain.broken.shown:
        text = Message(
            ". That gives {number} {count} mine{s}, which is too many",
            "。这样 {number} 周围就有 {count} 颗雷，多了",
        )
    elif chain.mines:
        text = Message(
            ". That leaves {number} with at most {count} mine{s}, which is too few",
            "。这样 {number} 周围最多只有 {count} 颗雷，不够",
        )
    else:
        text = Message(
            ". That leaves {number} with no place for a mine",
            "。这样 {number} 周围就没有地方放雷了",
        )
    return text(number=number(chain.broken), **counted(chain.mines))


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

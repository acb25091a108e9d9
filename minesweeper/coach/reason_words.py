"""A reason in words that a beginner can check against the screen. Each kind has one wording."""

from itertools import groupby

from minesweeper.coach import phrases
from minesweeper.coach.phrases import AND, AND_ALSO, OR, cells, counted, number
from minesweeper.coach.reasons import Cells, Chain, Need, Reason, Sharing, Step
from minesweeper.words.message import NOTHING, Message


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
            return _chain(argument, reason.is_mine)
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
        if count == 1:
            text = Message("{needs}, so {cells} is a mine", "{needs}，所以 {cells} 必有雷")
        else:
            text = Message(
                "{needs}, so at least {count} of {cells} are mines",
                "{needs}，所以 {cells} 中至少有 {count} 颗",
            )
        named = cells(shared, OR if count == 1 else AND)
        return text(needs=phrases.needs(helper), cells=named, **counted(count))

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


def _chain(chain: Chain, is_mine: bool) -> Message:
    if is_mine:
        story = [Message("suppose it is safe", "假如这格不是雷")]
    else:
        story = [Message("suppose it is a mine", "假如这格是雷")]
    then = Message(". Then {steps}", "，那么 {steps}")
    # Steps of one kind in a row don't depend on each other, so they share a sentence.
    for _, steps in groupby(chain.steps, key=lambda step: step.are_mines):
        story.append(then(steps=AND_ALSO.join(map(_step, steps))))
        then = Message(". Then {steps}", "。于是 {steps}")
    return NOTHING.join([*story, _ending(chain)])


def _step(step: Step) -> Message:
    need, subject = step.need, number(step.need)
    if step.helper:
        subject = _filled(Sharing(need, (step.helper,)))
        text = Message("{number}, and so clears cell{s} {cells}", "{number}，排除 {cells}")
    elif step.are_mines and need.known:
        text = Message(
            "{number}, still {short} short, needs {mines} at {cells}",
            "{number} 还差 {short} 颗，{cells} 只能是雷",
        )
    elif step.are_mines:
        text = Message("{number} needs {mines} at {cells}", "{number} 要凑够雷，{cells} 只能是雷")
    elif not need.missing:
        text = Message(
            "{number} is already filled and clears cell{s} {cells}",
            "{number} 周围雷已找齐，排除 {cells}",
        )
    elif need.known:
        text = Message(
            "{number} has its last {short} and clears cell{s} {cells}",
            "{number} 补上最后 {short} 颗雷，排除 {cells}",
        )
    else:
        text = Message(
            "{number} is filled and clears cell{s} {cells}", "{number} 周围雷已齐，排除 {cells}"
        )
    short = counted(need.missing)["count"]
    return text(number=subject, short=short, cells=cells(step.cells), **counted(len(step.cells)))


def _ending(chain: Chain) -> Message:
    """How the last step breaks a number."""
    broken, is_too_many = chain.broken, chain.steps[-1].are_mines
    if is_too_many and not broken.known:
        text = Message(", too many for {number}", "，{number} 周围的雷就多了")
    elif is_too_many and broken.missing:
        text = Message(
            ", too many for {number}, which needed only {count} more",
            "，而 {number} 只差 {count} 颗，雷就多了",
        )
    elif is_too_many:
        text = Message(
            ", too many for {number}, which was already filled", "，而 {number} 周围雷早已找齐"
        )
    elif broken.known:
        text = Message(
            ", leaving {number} short of its last {count}",
            "，{number} 就凑不够剩下的 {count} 颗雷了",
        )
    else:
        text = Message(", leaving {number} short", "，{number} 就凑不够雷了")
    return text(number=number(broken), **counted(broken.missing))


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

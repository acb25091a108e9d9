"""A tip is the question that leads to a safe cell. It never says which cell that is."""

from minesweeper.coach import notes, phrases
from minesweeper.coach.answers import Coach
from minesweeper.coach.explainer import Explainer
from minesweeper.coach.phrases import AND_ALSO, FULL_STOP, counted, number
from minesweeper.coach.reasons import Cells, Need, Reason, Sharing, SupposedCount, Trial
from minesweeper.words.message import NOTHING, SPACE, Advice, Message, Role, plural

TIP = Message("Tip: ", "思路: ")


def tip(coach: Coach) -> Advice:
    explainer, flags = coach.explainer, coach.flags
    if not (reason := coach.next_step()):
        return Advice(NOTHING.join([TIP, _time_to_guess(explainer)]))
    # If one number proves the cell, the work lies in finding its mine, so the tip begins there.
    step = reason.rests_on if reason.is_one_number and reason.rests_on else reason
    # A flag is only doubted, and never called wrong, since that would name a safe cell.
    after = list(notes.on_unproved_flags(flags - explainer.mines, step.needs + reason.needs))
    if step.rests_on:
        after.append(FULL_STOP(claim=notes.known_mines(step, flags)))
    question = _by_one_number(reason, coach) if reason.is_one_number else _question(reason, flags)
    after += notes.on_the_kind(step, coach.drill)
    text = notes.with_notes(NOTHING.join([TIP, question]), after)
    marks = notes.marks_of(step) | dict.fromkeys(reason.numbers, Role.REASON)
    return Advice(text, marks, next(iter(step.numbers), None))


def _time_to_guess(explainer: Explainer) -> Message:
    if explainer.solution:
        return Message(
            "no number proves a safe cell, so it is time to guess.", "推不出安全的格子，该猜了。"
        )
    return Message(
        "no number or pair proves a safe cell, so it may be time to guess.",
        "一两个数字推不出安全的格子，可能该猜了。",
    )


def _by_one_number(reason: Reason, coach: Coach) -> Message:
    """A number already has all its mines. Those without a flag have to be found first."""
    (need,), first_step = reason.argument.needs, reason.rests_on
    if not first_step:
        return Message(
            "count the flags around {number}. How many more mines does it need?",
            "数一数 {number} 周围的旗。它还差几颗雷？",
        )(number=number(need))
    # The first step's own known mines are marked on the board, so they need no finding either.
    still_to_find = need.known - coach.flags - first_step.known - _mines_shown_by(first_step)
    if first_step.is_one_number:
        return _after_one_number(first_step, need, len(still_to_find), coach)
    return _after_a_harder_step(first_step, need, len(still_to_find), coach.flags)


def _mines_shown_by(step: Reason) -> Cells:
    """A sharing settles all the rest of its target's cells. Any other step settles one."""
    return step.argument.rest if isinstance(step.argument, Sharing) else Cells([step.cell])


def _after_one_number(step: Reason, need: Need, more_mines: int, coach: Coach) -> Message:
    (first,) = step.argument.needs
    then = Message("What does {number} still need?", "再看 {number}，它还差几颗雷？")
    if more_mines:
        then = Message(
            "Then use other numbers to find {count} more mine{s} beside {number}. "
            "What does the {shown} still need?",
            "再用别的数字，在 {number} 旁边另外找出 {count} 颗雷。这时这个 {shown} 还差几颗雷？",
        )
    then = then(number=number(need), shown=need.shown, **counted(more_mines))
    return Message(
        "{first} has only {count} hidden neighbour{s}{so}. {then}",
        "{first} 周围只剩 {count} 格未翻开，{so}。{then}",
    )(first=number(first), so=_so_they_are_mines(first, coach), then=then, **counted(first.shown))


def _so_they_are_mines(need: Need, coach: Coach) -> Message:
    """To flag a cell that has a flag would take it off, so only the others are to be flagged."""
    flagged, others = need.cells & coach.flags, need.cells - coach.flags
    if flagged:
        which = Message("other", "另一格") if len(others) == 1 else Message("others", "其余几格")
        return Message(
            ", including the flagged one{s}. Flag the {which}",
            "插了旗的也算在内。先给{which}插上旗",
        )(s=plural(len(flagged)), which=which)
    if coach.drill == "basic":  # this learner has not met flags yet
        return Message(", which must be {mines}", "那里一定是雷")(**counted(len(others)))
    return Message(". Flag {them}", "先插上旗")(**counted(len(others)))


def _after_a_harder_step(step: Reason, need: Need, more_mines: int, flags: Cells) -> Message:
    which = Message("Which cell must be a mine? Flag it", "哪一格一定是雷？插上旗")
    if len(_mines_shown_by(step)) > 1:
        which = Message("Which cells must be mines? Flag them", "哪几格一定是雷？插上旗")
    text = Message(
        "{question} {which}, then look at {number}.", "{question}{which}，再看 {number}。"
    )
    text = text(question=_question(step, flags), which=which, number=number(need))
    if not more_mines:
        return text
    more = Message(
        "There {are} {count} more mine{s} to find beside it.",
        "它旁边另外还有 {count} 颗雷要找出来。",
    )
    return SPACE.join([text, more(**counted(more_mines))])


def _question(reason: Reason, flags: Cells) -> Message:
    argument = reason.argument
    last = argument.needs[-1]
    if isinstance(argument, Trial) and not reason.numbers:
        return Message(
            "a cell is safe, but only trying every layout shows which.",
            "有安全的格子，但要试遍所有摆法才知道是哪一个。",
        )
    if isinstance(argument, Trial):
        total = Message(", and the mine total", "以及总雷数") if reason.uses_total else NOTHING
        return Message(
            "try each way to satisfy {places}{total}. Which cell is never a mine?",
            "试遍满足 {places} {total}的所有摆法。哪一格始终不是雷？",
        )(places=phrases.cells(reason.numbers), total=total)
    if reason.remainders:
        return _one_within_another(reason)
    if isinstance(argument, SupposedCount):
        return Message(
            "try counting: {left}. That is too few unless {numbers} share a mine.",
            "试试数雷：{left}。只有 {numbers} 合用一颗雷才够。",
        )(
            left=phrases.mines_left(last, flags),
            numbers=phrases.numbers(argument.beside(reason.cell)),
        )
    if reason.uses_total and not last.missing:  # counting has the whole board as its last need
        return Message(
            "try counting the mines that are certain. How many are left?",
            "数一数已确定的雷。还剩几颗？",
        )
    if reason.uses_total:
        return Message(
            "try counting: {left}. How many do the numbers still need, and how many does that "
            "leave for the other cells?",
            "试试数雷：{left}。各个数字一共还差几颗？其余的格子还能分到几颗？",
        )(left=phrases.mines_left(last, flags))
    if isinstance(argument, Sharing) and reason.is_mine:
        return Message(
            "{needs}. How many can touch {others}?", "{needs}。其中最多几颗能挨着 {others}？"
        )(needs=phrases.needs(last), others=phrases.numbers(argument.helpers))
    if isinstance(argument, Sharing):
        return Message(
            "{needs}. What does that leave for {target}?", "{needs}。这样 {target} 还差几颗？"
        )(needs=AND_ALSO.join(map(phrases.needs, argument.helpers)), target=number(last))
    start = max(argument.needs, key=lambda need: reason.cell in need.cells)  # the first that has it
    return Message(
        "{needs}. Try each way, and check it against {others}. Which way can't work?",
        "{needs}。逐个试一试，对照 {others}，哪种摆法行不通？",
    )(needs=phrases.needs(start), others=phrases.numbers([n for n in reason.needs if n != start]))


def _one_within_another(reason: Reason) -> Message:
    outer, inner = reason.remainders[0].sources
    if reason.uses_total:
        then = Message("Then count the mines that are left", "然后再数剩下的雷")
    else:
        others = [need for need in reason.needs if need not in (outer, inner)]
        then = Message("Use that with {others}", "再结合 {others} 想一想")(
            others=phrases.numbers(others)
        )
    return Message(
        "{inner}. What does that leave for the other cells of {outer}? {then}.",
        "{inner}。这样 {outer} 在其余的格子里还差几颗？{then}。",
    )(inner=phrases.needs(inner), outer=number(outer), then=then)

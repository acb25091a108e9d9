"""What follows an argument, so that a player can check it: flags, known mines, and its name."""

from collections.abc import Collection, Iterable, Iterator

from minesweeper.board import Cell
from minesweeper.coach import phrases
from minesweeper.coach.explainer import Explainer
from minesweeper.coach.reasons import Cells, Chain, Need, Reason, Trial
from minesweeper.words.message import LINE_BREAK, SPACE, Message, Role, plural, when

UNFLAG_FIRST = Message("Take your flag off it first.", "请先拔掉那里的旗。")
WRONG_FLAGS = Message("Your flag{s} at {cells} {are} wrong.", "{cells} 的旗插错了。")
UNPROVED_FLAGS = Message("Don't trust your flag{s} at {cells}.", "{cells} 的旗不可靠。")
IGNORED_FLAGS = Message("This proof ignores your flag{s} at {cells}.", "这里不用 {cells} 的旗。")


def with_notes(argument: Message, notes: Iterable[Message]) -> Message:
    """A terminal wraps the whole. A pipe is promised two lines at most, so it gets one of each."""
    notes = list(notes)
    parts = [argument, SPACE.join(notes)] if notes else [argument]
    return when("window", SPACE.join(parts), LINE_BREAK.join(parts))


def marks_of(reason: Reason) -> dict[Cell, Role]:
    """The numbers and the mines that a reason uses."""
    needs = *reason.needs, *reason.run
    marks = {need.number: Role.REASON for need in needs if need.number}
    if isinstance(reason.argument, Chain):
        forced = (cell for step in reason.argument.steps if step.are_mines for cell in step.cells)
        marks |= dict.fromkeys(forced, Role.SUPPOSED_MINE)
    return marks | dict.fromkeys(reason.known, Role.KNOWN_MINE)


def on_flags(reason: Reason, explainer: Explainer, flags: Cells) -> Iterator[Message]:
    """A player who counted one of these flags would find that the argument does not add up."""
    wrong, flags_in_the_way = flags & explainer.safe, _in_the_way(flags, reason.needs)
    if reason.cell in wrong:
        yield UNFLAG_FIRST

    other_wrong_flags = wrong - {reason.cell}
    if other_wrong_flags:
        wrong_in_the_way = other_wrong_flags & flags_in_the_way
        # If none is in the argument's way, one is enough to warn the player.
        yield _about_flags(WRONG_FLAGS, wrong_in_the_way or [min(other_wrong_flags)])

    yield from on_unproved_flags(flags - explainer.mines - wrong, reason.needs)

    # A mine is proved without flags, even right ones. "It has only two neighbours" needs no excuse.
    right_flags = (flags_in_the_way & explainer.mines) - {reason.cell}
    if right_flags and not reason.is_one_number:
        yield _about_flags(IGNORED_FLAGS, right_flags)


def on_unproved_flags(unproved: Cells, needs: Iterable[Need]) -> Iterator[Message]:
    """One sentence for all that touch these numbers, or none if none does."""
    if flags_in_the_way := _in_the_way(unproved, needs):
        yield _about_flags(UNPROVED_FLAGS, flags_in_the_way)


def _in_the_way(flags: Cells, needs: Iterable[Need]) -> Cells:
    """These needs treat those cells as undecided, though the player has flagged them."""
    return flags & {cell for need in needs for cell in need.cells}


def _about_flags(text: Message, flags: Collection[Cell]) -> Message:
    return text(cells=phrases.cells(flags), **phrases.counted(len(flags)))


def known_mines(reason: Reason, flags: Cells) -> Message:
    """Such as "Each m is a known mine". A pipe has no marks, so it gets a list."""
    unflagged = reason.known - flags
    # Counting leans on every mine found. Those beside its numbers come first, and are never cut.
    beside = {mine for need in reason.needs if need.number for mine in need.known} - flags
    in_order = [phrases.cells([mine]) for mine in sorted(beside) + sorted(unflagged - beside)]
    named = Message("Known mine{s}: {cells}", "已知的雷：{cells}")(
        cells=phrases.listed(in_order, max(phrases.LONGEST_LIST, len(beside))),
        s=plural(len(unflagged)),
    )
    return when("window", Message("Each m is a known mine", "m 是已知的雷"), named)


def on_known_mines(reason: Reason, flags: Cells, name: str) -> Message:
    """Which they are, and how to ask why the hardest is a mine. `name` is that one, as typed."""
    assert reason.rests_on
    behind, mine = reason.rests_on, phrases.cells([reason.rests_on.cell])
    typed = Message("h{name} shows why", "输入 h{name} 查看原因")(name=name)
    if not reason.is_one_number:
        ask = when("cursor", Message("e on it shows why", "在它上面按 e 查看原因"), typed)
        text = Message("{known} ({ask}).", "{known}（{ask}）。")
        return text(known=known_mines(reason, flags), ask=ask)
    # The argument of one number has named its mines already.
    pointed = Message("Press e on {mine} to see why", "在 {mine} 上按 e 查看原因")(mine=mine)
    if behind.is_one_number or behind.uses_total:
        text = Message("{ask} {mine} is a mine.", "{mine} 为什么是雷？{ask}。")
    else:  # after a harder step, name its numbers too, since the tip began at them
        text = Message("For {mine}, see {numbers}. {ask}.", "{mine} 是由 {numbers} 推出的，{ask}。")
    ask = when("cursor", pointed, typed)
    return text(ask=ask, mine=mine, numbers=phrases.numbers(behind.needs))


def on_the_kind(reason: Reason, drill: str) -> Iterator[Message]:
    """The pattern's name, or that there is no pattern to be seen."""
    if isinstance(reason.argument, Trial):
        yield Message("We found no short way to see it.", "这一步没有找到简短的推法。")
    elif reason.pattern and not reason.uses_total and drill in ("", reason.pattern):
        if reason.subtracts_known_mines:
            text = Message(
                "After subtracting known mines, this is the {name} pattern.",
                "减去已知的雷，就是 {name} 定式。",
            )
        elif len(reason.numbers) < len(reason.run):
            text = Message("This is part of the {name} pattern.", "这是 {name} 定式的一部分。")
        else:
            text = Message("This is the {name} pattern.", "这是 {name} 定式。")
        yield text(name=reason.pattern)


def also_safe(cells: Cells, covered: Cells) -> Iterator[Message]:
    """A terminal marks them with +, all but those that are `covered`. A pipe gets a list."""
    text = Message("Also safe: {cells}.", "同样安全的还有：{cells}。")
    marked = [Message("each +", "每个 +")] if cells - covered else []
    on_a_terminal = phrases.listed([*marked, *(phrases.cells([cell]) for cell in sorted(covered))])
    if cells:
        yield text(cells=when("window", on_a_terminal, phrases.cells(cells)))

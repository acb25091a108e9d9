"""The parts that the coach's sentences are made of: cells, numbers, and what a number needs.

Each phrase stands where it is used, in English and then in Chinese. {s} makes an English plural.
"""

from collections.abc import Collection, Sequence
from fractions import Fraction

from minesweeper.board import Cell
from minesweeper.coach.reasons import Cells, Need
from minesweeper.words.message import COMMA, NOTHING, Mention, Message, Role, plural, when

AND = Message(" and ", " 和 ")
AND_ALSO = Message(", and ", "，")  # between clauses
FULL_STOP = Message("{claim}.", "{claim}。")
ENGLISH_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
LONGEST_LIST = 20  # items, where a list could otherwise run to the whole board


def listed(items: Sequence[object], most: int = LONGEST_LIST) -> Message:
    """Such as "a, b and c". A long list ends in "and 12 more"."""
    if len(items) > most:
        text = Message("{first} and {more} more", "{first} 以及另外 {more} 格")
        return text(first=COMMA.join(items[:most]), more=len(items) - most)
    return AND.join([COMMA.join(items[:-1]), items[-1]] if len(items) > 1 else items)


def sentences(clauses: Sequence[Message]) -> Message:
    """Each as a sentence of its own. The first may follow a colon, and the last has no stop yet."""
    first, *others = clauses
    return Message(". ", "。").join([first, *(clause.capitalised() for clause in others)])


def sum_of(counts: Sequence[int]) -> Message:
    """Such as "five (1 + 2 + 1 + 1)". The terms may have been on an earlier page."""
    total = counted(sum(counts))["count"]
    if len(counts) < 4:
        return Message("{total}", "{total} 颗")(total=total)
    text = Message("{total} ({terms})", "{terms} = {total} 颗")
    return text(total=total, terms=" + ".join(map(str, counts)))


def cells(some: Collection[Cell]) -> Message:
    """Such as "a, b and c" on a terminal, and "(0,1), (0,2) and (0,3)" through a pipe."""
    return listed([Mention(cell, Role.GUESS, is_argued=True) for cell in sorted(some)])


def with_known_mines(some: Cells, known: Cells) -> Message:
    """Such as "a, b and one known mine", so that a reader can tick off each mine of a count."""
    items = [cells([cell]) for cell in sorted(some)]
    if known:
        items.append(Message("{count} known mine{s}", "{count} 颗已知的雷")(**counted(len(known))))
    return listed(items)


def number(need: Need) -> Message:
    assert need.number
    text = Message("the {shown} at {place}", "{place} 处的 {shown}")
    return text(shown=need.shown, place=Mention(need.number))


def numbers(some: Sequence[Need]) -> Message:
    return listed([number(need) for need in dict.fromkeys(some) if need.number])


def needs(need: Need, verb: str = "needs") -> Message:
    """A bare 4 "needs four of a, b, ...". Beside two known mines, it "needs two more of" them."""
    if need.inner:
        return as_we_saw(need)
    if not need.missing:
        return already_filled(need, need.cells)
    if need.missing == len(need.cells):
        text = Message("{number} {verb} {mines} at {cells}", "{number} 要凑够雷，{cells} 只能是雷")
    elif need.has_some:
        text = Message(
            "{number} {verb} {count} more of {cells}", "{number} 在 {cells} 中还差 {count} 颗雷"
        )
    else:
        text = Message(
            "{number} {verb} {count} of {cells}", "{number} 在 {cells} 中要有 {count} 颗雷"
        )
    return text(number=number(need), verb=verb, cells=cells(need.cells), **counted(need.missing))


def as_we_saw(need: Need) -> Message:
    """A remainder that has been worked out. Its number is not named: that has another need."""
    if need.missing:
        text = Message(
            "as we saw, {cells} must hold just {count} mine{s}",
            "{cells} 中正好有 {count} 颗雷（见上）",
        )
    else:
        text = Message("as we saw, {cells} must hold no mine", "{cells} 不会有雷（见上）")
    return text(cells=cells(need.cells), **counted(need.missing))


def already_filled(need: Need, cleared: Cells) -> Message:
    text = Message(
        "{number} is already filled and clears cell{s} {cells}",
        "{number} 周围雷已找齐，排除 {cells}",
    )
    return text(number=number(need), cells=cells(cleared), s=plural(len(cleared)))


def remainder(need: Need) -> Message:
    """Three sentences: what each of two numbers needs, and why that leaves this remainder."""
    outer, inner = need.sources
    if need.missing:
        text = Message(
            "those cells touch both numbers, so they hold {taken} of the {wanted} mines, "
            "which leaves exactly {count} for {cells}",
            "这几格挨着两个数字，占去 {wanted} 颗中的 {taken} 颗，"
            "所以 {cells} 中正好还有 {count} 颗雷",
        )
    else:
        text = Message(
            "those cells touch both numbers, so they fill both, which leaves no mine for {cells}",
            "这几格挨着两个数字，两个数字的雷就都齐了，所以 {cells} 不会有雷",
        )
    leaves = text(
        taken=counted(inner.missing)["count"],
        wanted=counted(outer.missing)["count"],
        cells=cells(need.cells),
        **counted(need.missing),
    )
    return sentences([needs(outer), needs(inner), leaves])


def mines_left(board: Need, flags: Cells) -> Message:
    """The status line counts only flags, so this says how many other mines are known."""
    if not board.known:
        text = Message("the board has just {count} mine{s}", "一共只有 {count} 颗雷")
    elif not board.missing:
        text = Message("every mine on the board is already known{how}", "全盘的雷都已经找到{how}")
    elif board.known <= flags:
        text = Message("just {count} mine{s} {are} left", "只剩 {count} 颗雷")
    else:
        text = Message(
            "{known} of the {total} mines {known_are} certain{how}, which leaves {count}",
            "{total} 颗雷里已确定 {known} 颗{how}，只剩 {count} 颗",
        )
    known = len(board.known)
    return text(
        known=known,
        known_are=counted(known)["are"],
        how=_how_marked(len(board.known & flags), len(board.known - flags)),
        total=board.shown,
        **counted(board.missing),
    )


def _how_marked(flagged: int, others: int) -> Message:
    """The note that explains m comes last, which may be on a later page. A pipe has no m."""
    if not others:
        return NOTHING
    if not flagged:
        return when("window", Message(" (marked m)", "（标为 m）"))
    unflagged = when("window", Message("marked m", "标为 m"), Message("not", "没插旗"))
    text = Message(
        " ({flagged} flagged and {others} {unflagged})",
        "（{flagged} 颗插了旗，{others} 颗{unflagged}）",
    )
    return text(flagged=flagged, others=others, unflagged=unflagged)


def counted(count: int) -> dict[str, object]:
    """The words that depend on a count. English spells it out, to tell it from a cell's number."""
    word = ENGLISH_COUNTS[count] if 0 <= count < len(ENGLISH_COUNTS) else str(count)
    return {
        "count": Message(word, str(count)),
        "s": plural(count),
        "are": "is" if count == 1 else "are",
        "them": "it" if count == 1 else "them",
        "mines": "a mine" if count == 1 else "mines",
    }


def percent(chance: Fraction) -> str:
    """Never rounded into a certainty."""
    text = f"{float(chance):.1%}".replace(".0%", "%")
    return text if chance in (0, 1) else {"0%": "<0.1%", "100%": ">99.9%"}.get(text, text)

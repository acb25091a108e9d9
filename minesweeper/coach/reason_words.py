"""A reason, or a tip towards it, in words that a beginner can check against the screen.

An answer has only two lines, so most reasons come in several lengths, the fullest first. Each
sentence stands where it is used, in English and then in Chinese. {s} makes an English plural.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from minesweeper.board import Cell
from minesweeper.coach.reasons import Chain, Need, Reason, Sharing, Step, Trial
from minesweeper.words.message import NOTHING, Mention, Message, Role, plural, when

COMMA, AND, OR = Message(", ", "、"), Message(" and ", " 和 "), Message(" or ", " 或 ")
AND_ALSO = Message(", and ", "，")  # between clauses
ENGLISH_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
LONGEST_LIST = 3  # of the cells that counting leaves for the last mines

Namer = Callable[[Need], Message]


class Wordings(NamedTuple):
    clear: list[Message]  # these give the whole argument
    terse: Sequence[Message] = ()  # these leave some of it out, and are for when nothing else fits


class Phrases(NamedTuple):
    roles: Mapping[Cell, Role]  # so that the words for a cell can wear its highlight

    def why(self, reason: Reason) -> Wordings:
        clear, terse = self._argument(reason)
        # Failing all else, name the numbers; and failing that, say something that is sure to fit.
        text = Message(
            "{opposite}, no layout would suit {what}{total}",
            "{opposite}，雷怎么摆都满足不了{what}{total}",
        )
        is_local = reason.numbers and not reason.uses_total
        total = NOTHING if is_local else Message(" and the mine total", "和总雷数")
        whats = [Message("the numbers", "这些数字")]
        if reason.numbers:
            named = Message("the numbers at {places}", " {places} 处的数字")
            whats.insert(0, named(places=self.cells(reason.numbers)))
        last = [text(opposite=_opposite(reason), what=what, total=total) for what in whats]
        return Wordings(clear, [*terse, *last]) if clear else Wordings(last[:1], last[1:])

    def _argument(self, reason: Reason) -> Wordings:
        match argument := reason.argument:
            case Sharing() if reason.is_one_number:
                return Wordings([self._one_number(argument.target, reason.is_mine)])
            case Sharing() if reason.uses_total:
                return self._counting(argument, reason.is_mine)
            case Sharing():
                return self._too_few_places(argument) if reason.is_mine else self._filled(argument)
            case Chain():
                return self._chain(argument, reason)
        return Wordings([])  # a trial has no argument to give

    def tip(self, reason: Reason) -> Message:
        """The question that leads to a reason. It never says which cell is the safe one."""
        if not reason.is_one_number:
            return self._question(reason)
        (need,), first_step = reason.argument.needs, reason.rests_on
        if not first_step:
            return Message(
                "count the flags around {number}. How many more mines does it need?",
                "数一数 {number} 周围的旗。它还差几颗雷？",
            )(number=self.number(need))
        if first_step.is_one_number:
            (first,) = first_step.argument.needs
            return Message(
                "{first} has only {count} hidden neighbour{s}. Flag {them}. "
                "What does {number} still need?",
                "{first} 周围只剩 {count} 格未翻开，先插上旗。再看 {number}，它还差几颗雷？",
            )(first=self.number(first), number=self.number(need), **counted(first.shown))
        return Message(
            "{question} Flag the mine, then look at {number}.",
            "{question}找到雷就插旗，再看 {number}。",
        )(question=self._question(first_step), number=self.number(need))

    # ---- The parts that sentences are made of

    def cells(self, cells: Collection[Cell], last: Message = AND) -> Message:
        return _listed(
            [
                Mention(cell, self.roles.get(cell, Role.GUESS), is_argued=True)
                for cell in sorted(cells)
            ],
            last,
        )

    def number(self, need: Need) -> Message:
        place = self._place(need)
        return Message("the {shown} at {place}", "{place} 处的 {shown}")(
            shown=need.shown, place=place
        )

    def numbers(self, needs: Sequence[Need]) -> Message:
        return _listed([self.number(need) for need in dict.fromkeys(needs) if need.number])

    def needs(self, need: Need, *, with_cells: bool = True) -> Message:
        """Such as "the 4 at (1,6) needs two more of a, b and c"."""
        if with_cells:
            text = Message("{number} needs {count} of {cells}", "{number} 在 {cells} 中{count}雷")
        else:
            text = Message("{number} needs {count}", "{number} {count}雷")
        count = (
            Message("{count} more", "还差 {count} 颗")
            if need.known
            else Message("{count}", "要有 {count} 颗")
        )
        return text(
            number=self.number(need),
            count=count(**counted(need.missing)),
            cells=self.cells(need.cells),
        )

    def _place(self, need: Need) -> Message:
        return self.cells([need.number] if need.number else [])

    def _number_and_need(self, need: Need) -> Message:
        """The need is said only where it differs from what the number shows."""
        if not need.known:
            return self.number(need)
        if need.missing:
            text = Message("{number} (needs {count} more)", "{number} (还差 {count} 颗)")
        else:
            text = Message("{number} (already filled)", "{number} (雷已齐)")
        return text(number=self.number(need), **counted(need.missing))

    # ---- One wording, or several, for each kind of argument

    def _one_number(self, need: Need, is_mine: bool) -> Message:
        if is_mine:
            text = Message(
                "{number} {has} only {count} hidden neighbour{s}, {cells}",
                "{number} 周围只剩 {cells} 未翻开",
            )
        elif need.known:
            text = Message(
                "{number} already {has} its mine{s}, {cells}", "{number} 的雷已经齐了，就是 {cells}"
            )
        else:  # a pasted position may have a 0 whose neighbours were never opened
            text = Message("{number} touches no mine", "{number} 周围没有雷")
        cells = self.cells(need.cells if is_mine else need.known)
        has = when("game over", Message("had", ""), Message("has", ""))
        return text(number=self.number(need), has=has, cells=cells, **counted(need.shown))

    def _filled(self, sharing: Sharing) -> Wordings:
        """The helpers put enough mines beside the target to fill it."""
        target = sharing.target

        def share(helper: Need, with_cells: bool) -> Message:
            shared, count = helper.cells & target.cells, helper.at_least(target)
            if shared == helper.cells:
                return self.needs(helper)
            if count == 1:
                text = Message("{needs}, so {cells} is a mine", "{needs}，所以 {cells} 必有雷")
            else:
                text = Message(
                    "{needs}, so at least {count} of {cells} are mines",
                    "{needs}，所以 {cells} 中至少有 {count} 颗",
                )
            cells = self.cells(shared, OR if count == 1 else AND)
            return text(
                needs=self.needs(helper, with_cells=with_cells), cells=cells, **counted(count)
            )

        fills = Message("{shares}. That fills {target}", "{shares}。这样 {target} 的雷就齐了")
        clear = [
            fills(
                shares=AND_ALSO.join(share(h, full) for h in sharing.helpers),
                target=self._number_and_need(target),
            )
            for full in (True, False)
        ]
        gist = Message(
            "{helpers} must put enough mines beside {target} to fill it",
            "要满足 {helpers}，{target} 的雷就齐了",
        )
        return Wordings(
            clear, [gist(helpers=self.numbers(sharing.helpers), target=self.number(target))]
        )

    def _too_few_places(self, sharing: Sharing) -> Wordings:
        """The helpers allow the target so few mines that it needs all of its other cells."""
        target = sharing.target

        def limits(name: Namer) -> Iterator[Message]:
            if filled := [helper for helper in sharing.helpers if not helper.missing]:
                text = Message(
                    "{numbers} {are} filled, which clears {cells}",
                    "{numbers} 的雷已齐，排除 {cells}",
                )
                cleared = self.cells(
                    {cell for helper in filled for cell in helper.cells & target.cells}
                )
                yield text(
                    numbers=_listed([*map(name, filled)]), are=_are(len(filled)), cells=cleared
                )
            text = Message(
                "{number} allows only {count}{more} in {cells}",
                "{number} 只容许 {cells} 中{more}有 {count} 颗",
            )
            for helper in (helper for helper in sharing.helpers if helper.missing):
                more = Message(" more", "再") if helper.known else NOTHING
                cells = self.cells(helper.cells & target.cells)
                yield text(number=name(helper), more=more, cells=cells, **counted(helper.missing))

        text = Message(
            "{needs}, but {limits}. So {rest} {are} {mines}",
            "{needs}，但 {limits}，所以 {rest} 一定是雷",
        )
        rest = {
            "rest": self.cells(sharing.rest),
            "are": _are(len(sharing.rest)),
            "mines": _mines(len(sharing.rest)),
        }
        clear = [
            text(
                needs=self.needs(target, with_cells=full),
                limits=AND_ALSO.join(limits(name)),
                **rest,
            )
            for full, name in [(True, self.number), (False, self.number), (False, self._place)]
        ]
        gist = Message(
            "{needs}, and can't get enough from the cells shared with {helpers}",
            "{needs}，而它与 {helpers} 的公共格放不下这么多",
        )
        needs = self.needs(target, with_cells=False)
        return Wordings(clear, [gist(needs=needs, helpers=self.numbers(sharing.helpers))])

    def _counting(self, sharing: Sharing, is_mine: bool) -> Wordings:
        board, helpers = sharing
        if not (board.missing or is_mine):
            text = Message("{certain}, so none is left for this cell", "{certain}，这格不会再有雷")
            return Wordings([text(certain=_certain(board))])
        if not helpers:
            text = Message(
                "{certain}, and just {count} other cell{s} can take the rest",
                "{certain}，其余的雷正好占满剩下的 {count} 格",
            )
            return Wordings([text(certain=_certain(board), **counted(board.missing))])

        if is_mine:
            text = Message(
                "{certain}, and {who} just {count}{where}. That leaves {left} for {rest}",
                "{certain}，{who}只占 {count} 颗{where}。剩下的 {left} 颗只能在 {rest}",
            )
        elif board.known:
            text = Message(
                "{certain}, and {who} the other {count}{where}",
                "{certain}，剩下的 {count} 颗一定在 {who}{where}",
            )
        else:
            text = Message(
                "{certain}, and {who} that many{where}",
                "{certain}，一定在 {who}{where}",
            )
        share = Message("{count} of {cells}", "{cells} 中 {count} 颗")
        shares = [
            share(cells=self.cells(helper.cells), **counted(helper.missing)) for helper in helpers
        ]
        where = Message(": {shares}", "：{shares}")(shares=Message(", ", "，").join(shares))
        if len(helpers) == 1:
            where = Message(", among {cells}", "，就在 {cells} 中")(
                cells=self.cells(helpers[0].cells)
            )
        verb = "needs" if len(helpers) == 1 else "need"
        named = Message("{numbers} {verb}", "{numbers} 周围")(
            numbers=self.numbers(helpers), verb=verb
        )
        placed = Message("{places} {verb}", "{places} 周围")(
            places=_listed([*map(self._place, helpers)]), verb=verb
        )
        unnamed = Message("{count} numbers need", "{count} 个数字周围")(count=len(helpers))
        last_cells = Message("the last {count} cells", "其余 {count} 格")(count=len(sharing.rest))
        values = {
            "certain": _certain(board),
            "count": counted(sum(helper.missing for helper in helpers))["count"],
            "left": counted(len(sharing.rest))["count"],
            "rest": self.cells(sharing.rest) if len(sharing.rest) <= LONGEST_LIST else last_cells,
        }
        clear = [text(who=who, where=where, **values) for who in (named, placed, unnamed)]
        return Wordings(
            clear, [text(who=who, where="", **values) for who in (named, placed, unnamed)]
        )

    def _chain(self, chain: Chain, reason: Reason) -> Wordings:
        # Steps of one kind in a row don't depend on each other, so they are told together.
        waves = [list(steps) for _, steps in groupby(chain.steps, key=lambda step: step.are_mines)]
        if chain.steps[-1].are_mines:
            ending = Message(", too many for {number}", "，{number} 周围的雷就多了")
            ending = ending(number=self._number_and_need(chain.broken))
        else:
            ending = Message(", leaving {number} short", "，{number} 就凑不够雷了")
            if chain.broken.known:
                ending = Message(
                    ", leaving {number} short of its last {count}",
                    "，{number} 就凑不够剩下的 {count} 颗雷了",
                )
            ending = ending(number=self.number(chain.broken), **counted(chain.broken.missing))

        def told(name: Namer | None) -> Message:
            story = [self._wave(wave, wave is waves[0], name) for wave in waves]
            return NOTHING.join([*story, ending])

        gist = Message(
            "{opposite}, {count} forced steps would break {number}",
            "{opposite}，连推 {count} 步，{number} 就无法满足",
        )
        gist = gist(
            opposite=_opposite(reason), count=len(chain.steps), number=self.number(chain.broken)
        )
        terse = [told(None), gist]
        if mines := [self.cells(step.cells) for step in chain.steps if step.are_mines]:
            text = Message(
                "{opposite}, mines would be forced in turn at {mines}{ending}",
                "{opposite}，就会依次推出 {mines} 是雷{ending}",
            )
            terse.insert(
                1, text(opposite=_opposite(reason), mines=COMMA.join(mines), ending=ending)
            )
        return Wordings([told(self._number_and_need), told(self.number), told(self._place)], terse)

    def _wave(self, steps: list[Step], is_first: bool, name: Namer | None) -> Message:
        """`name` writes a step's number. Without it, only the cells are told."""
        cells, are_mines = [cell for step in steps for cell in step.cells], steps[0].are_mines
        if are_mines and is_first:
            start = Message("if it were safe, ", "假如这格不是雷，")
        elif are_mines:
            start = Message(". Then ", "。于是 ") if name else Message(", so ", "，于是 ")
        else:
            start = (
                Message("a mine there ", "假如这格是雷，就")
                if is_first
                else Message(". That ", "。这就")
            )

        if not name and are_mines:
            text = Message("{cells} {are} {mines}", "{cells} 是雷")
            text = text(cells=self.cells(cells), are=_are(len(cells)), mines=_mines(len(cells)))
        elif not name:
            text = Message("clears {cells}", "排除了 {cells}")(cells=self.cells(cells))
        elif are_mines:
            takes = Message("{number} needs {mines} at {cells}", "{number} 的雷只能在 {cells}")
            text = AND_ALSO.join(
                takes(number=name(need), mines=_mines(len(some)), cells=self.cells(some))
                for need, some, _ in steps
            )
        else:
            text = Message(
                "fills {numbers} and clears {cells}", "凑齐了 {numbers} 的雷，排除 {cells}"
            )
            text = text(
                numbers=_listed([name(step.need) for step in steps]), cells=self.cells(cells)
            )
        return NOTHING.join([start, text])

    def _question(self, reason: Reason) -> Message:
        argument = reason.argument
        first, last = argument.needs[0], argument.needs[-1]
        if isinstance(argument, Trial):
            if not reason.numbers:
                return Message(
                    "a cell is safe, but only trying every layout shows which.",
                    "有安全的格子，但要试遍所有摆法才知道是哪一个。",
                )
            text = Message(
                "try each way to satisfy {places}. Which cell is never a mine?",
                "试遍满足 {places} 的所有摆法。哪一格始终不是雷？",
            )
            return text(places=self.cells(reason.numbers))
        if reason.uses_total:
            board = next(need for need in argument.needs if not need.number)
            if not board.missing:
                return Message(
                    "try counting the mines that are certain. How many are left?",
                    "数一数已确定的雷。还剩几颗？",
                )
            text = Message(
                "try counting: {certain}. How many do the numbers still need?",
                "试试数雷：{certain}。各个数字一共还差几颗？",
            )
            return text(certain=_certain(board))
        if isinstance(argument, Sharing) and reason.is_mine:
            text = Message(
                "{needs}. How many can touch {others}?", "{needs}。其中最多几颗能挨着 {others}？"
            )
            return text(needs=self.needs(last), others=self.numbers(argument.helpers))
        if isinstance(argument, Sharing):
            text = Message(
                "{needs}. What does that leave for {target}?", "{needs}。这样 {target} 还差几颗？"
            )
            needs = AND_ALSO.join(map(self.needs, argument.helpers))
            return text(needs=needs, target=self._number_and_need(last))
        text = Message(
            "{needs}. Try each way. Which would break {last}?",
            "{needs}。逐个试一试，哪种摆法满足不了 {last}？",
        )
        return text(needs=self.needs(first), last=self.number(last))


def _listed(items: Sequence[object], last: Message = AND) -> Message:
    return last.join([COMMA.join(items[:-1]), items[-1]] if len(items) > 1 else items)


def counted(count: int) -> dict[str, object]:
    """Values for {count}, {s} and {them}. English spells a count out, to tell it from a number."""
    word = ENGLISH_COUNTS[count] if 0 <= count < len(ENGLISH_COUNTS) else str(count)
    return {
        "count": Message(word, str(count)),
        "s": plural(count),
        "them": "it" if count == 1 else "them",
    }


def _are(count: int) -> str:
    return "is" if count == 1 else "are"


def _mines(count: int) -> str:
    return "a mine" if count == 1 else "mines"


def _certain(board: Need) -> Message:
    if not board.known:
        return Message("the board has just {count} mine{s}", "一共只有 {count} 颗雷")(
            **counted(board.shown)
        )
    text = Message("{known} of the {total} mines {are} certain", "{total} 颗雷里已确定 {known} 颗")
    return text(known=len(board.known), total=board.shown, are=_are(len(board.known)))


def _opposite(reason: Reason) -> Message:
    if reason.is_mine:
        return Message("if it were safe", "假如这格不是雷")
    return Message("if it were a mine", "假如这格是雷")

"""Hints, and the verdict on a loss, put into words that a beginner can check on the screen."""

from fractions import Fraction

from minesweeper.board import Cell, View
from minesweeper.game import Game
from minesweeper.solver.hints import Hint, Rule, Step, hint
from minesweeper.ui import messages, render
from minesweeper.ui.commands import cell_name
from minesweeper.ui.screen import Note
from minesweeper.ui.text import Message

SAFE = Message("Hint: {cell} is safe: {reason}.", "提示: {cell} 是安全的：{reason}。")
GUESS = Message(
    "Hint: {cell} is the best guess, with a risk of {risk}; no cell is certainly safe.",
    "提示: {cell} 是最好的猜测，踩雷的概率是 {risk}；现在没有确定安全的格子。",
)
ESTIMATE = Message(
    "Hint: {cell} looks least risky, by estimate only. No number or pair proves any cell, "
    "and there are too many arrangements to count.",
    "提示: {cell} 估计风险最小，但只是估计。一两个数字推不出结果，而可能的排列又多得数不完。",
)
WRONG_FLAG = Message("Your flag there is wrong.", "那里的旗插错了。")
HAS_FLAG = Message("Take your flag off it first.", "请先拔掉那里的旗。")

WAS_SAFE = Message("{cell} was provably safe: {reason}.", "{cell} 本来可以确定是安全的：{reason}。")
WAS_FORCED = Message(
    "That was a forced guess: you took a risk of {taken}, "
    "and the least on offer was {least}, at {cell}.",
    "这一步只能靠猜：你冒的风险是 {taken}，最小的风险是 {least}，在 {cell}。",
)
WAS_UNCLEAR = Message(
    "No number or pair proved any cell, and there were too many arrangements to tell "
    "whether deeper logic could.",
    "一两个数字推不出结果，而可能的排列多得数不完，无法判断更深的推理是否有解。",
)

FIRST_MOVE = Message("the first move never hits a mine here", "这里的第一步不会踩雷")
SAFE_START = Message("it is where this board starts", "它是这个棋盘的起点")
BLANK = Message("{number} has no mine around it", "{number} 周围没有雷")
FULL_ONE = Message("{number} already has its mine, {known}", "{number} 已经有 {known} 这颗雷")
FULL = Message("{number} already has its mines, {known}", "{number} 已经有 {known} 这些雷")
INSIDE = Message(
    "every hidden cell around {b} also touches {a}, "
    "so {a_cell} gets all its mines from those cells{also}",
    "{b} 周围未翻开的格子都挨着 {a}，所以 {a_cell} 的雷全在这些格子里{also}",
)
OVERLAP = Message(
    "{b} has room for only {room} of its mines away from {a}, "
    "so {a_cell} gets all its mines from the cells they share{also}",
    "{b} 最多只有 {room} 颗雷不挨着 {a}，所以 {a_cell} 的雷全在两者共有的格子里{also}",
)
ALSO = Message(" and from {known}", "，再加上 {known}")
TOTAL = Message(
    "the mine total, {total}, is used up ({places})", "总共 {total} 颗雷都有了着落（{places}）"
)
KNOWN = Message("{count} known", "{count} 颗已知")
BESIDE = Message("{count} beside {numbers}", "{count} 颗挨着 {numbers}")
NOTHING_FITS = Message(
    "no arrangement of the {total} mines that fits the numbers puts one there",
    "{total} 颗雷的任何一种排列，只要符合这些数字，那里都没有雷",
)

IS_MINE = Message("{cells} is a mine, as {reason}", "{cells} 是雷，因为 {reason}")
ARE_MINES = Message("{cells} are mines, as {reason}", "{cells} 是雷，因为 {reason}")
ONLY_CELL = Message("{numbers} touches no other hidden cell", "{numbers} 周围只剩这一格未翻开")
ONLY_CELLS = Message(
    "{numbers} touches only as many hidden cells as it shows",
    "{numbers} 周围未翻开的格数正好等于这个数字",
)
EACH_ONLY_CELLS = Message(
    "{numbers} touch only as many hidden cells as they show",
    "{numbers} 周围未翻开的格数正好等于各自的数字",
)
SHARES_FEW = Message(
    "{b} can share only {shared} of its mines with {a}{also} and needs all its other cells",
    "{b} 最多与 {a} 共有 {shared} 颗雷{also}，其余的格子必须全是雷",
)
WHICH_HAS = Message(" (which has {known})", "（后者已有 {known}）")
IN_BRIEF = Message(
    "the numbers beside each known mine force it", "每颗已知的雷都能由它旁边的数字推出"
)

NUMBER = Message("the {value} at {cell}", "{cell} 的 {value}")
MORE = Message("{count} more", "另外 {count} 个")
COMMA, AND, SEMICOLON = Message(", ", "、"), Message(" and ", " 和 "), Message("; ", "；")
BRIEF_LIST = 4


def hint_note(game: Game) -> Note:
    view = game.board.view()
    if game.layout is None:
        cell = game.level.centre
        return _safe_note(game, SAFE, cell, FIRST_MOVE, FIRST_MOVE, {})
    advice = hint(view, game.level.mines)
    if note := _proof_note(game, view, advice, SAFE):
        return note
    name = cell_name(advice.cell, game.level)
    text = ESTIMATE(cell=name)
    if advice.reason.rule is Rule.GUESS:
        text = GUESS(cell=name, risk=_risk(advice.odds[advice.cell]))
    if advice.cell in game.flags:
        text = messages.SPACE.join([text, HAS_FLAG])
    return Note(text, cell=advice.cell, marks={advice.cell: render.GUESS})


def verdict_note(game: Game, exploded: Cell) -> Note:
    # A losing move opens the mine and nothing else, so hiding it gives the view before the move.
    view = tuple(row.replace("#", ".") for row in game.board.view())
    advice = hint(view, game.level.mines)
    if note := _proof_note(game, view, advice, WAS_SAFE):
        return note
    if advice.reason.rule is Rule.ESTIMATE:
        return Note(WAS_UNCLEAR)
    taken, least = _risk(advice.odds[exploded]), _risk(advice.odds[advice.cell])
    return Note(WAS_FORCED(taken=taken, least=least, cell=cell_name(advice.cell, game.level)))


def _proof_note(game: Game, view: View, advice: Hint, frame: Message) -> Note | None:
    """A safe cell and why, if the player had any way to know of one."""
    if advice.reason.rule in (Rule.GUESS, Rule.ESTIMATE):
        if game.start and not game.is_open(game.start):  # on a retry, which told the player of it
            return _safe_note(game, frame, game.start, SAFE_START, SAFE_START, {})
        return None
    marks = {cell: render.SUPPORT for step in advice.support for cell in step.numbers}
    marks |= {cell: render.KNOWN_MINE for step in advice.support for cell in step.cells}
    marks |= dict.fromkeys(advice.reason.numbers, render.REASON)
    full, brief = (_Explainer(game, view, brief).explain(advice) for brief in (False, True))
    return _safe_note(game, frame, advice.cell, full, brief, marks)


def _safe_note(
    game: Game, frame: Message, cell: Cell, full: Message, brief: Message, marks: dict[Cell, str]
) -> Note:
    ending = [WRONG_FLAG] if frame is SAFE and cell in game.flags else []
    full, brief = (
        messages.SPACE.join([frame(cell=cell_name(cell, game.level), reason=reason), *ending])
        for reason in (full, brief)
    )
    return Note(full, brief=brief, cell=cell, marks=marks | {cell: render.SAFE})


def _risk(chance: Fraction) -> str:
    """Exact where the fraction is short enough to read, and never rounded into a certainty."""
    percent = f"{float(chance):.1%}"
    if chance == 1:
        return "100%"
    percent = {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(percent, percent)
    return f"{percent} ({chance})" if chance.denominator <= 10_000 else percent


class _Explainer:
    """Words a proof as one sentence. The brief form is for a window that the full one overflows."""

    def __init__(self, game: Game, view: View, brief: bool) -> None:
        self.level, self.view, self.brief = game.level, view, brief

    def explain(self, advice: Hint) -> Message:
        clauses = [self._why_safe(advice.reason)]
        if self.brief:
            return SEMICOLON.join(clauses + [IN_BRIEF] * bool(advice.support))
        # Working back from the safe cell: each mine is named before it is accounted for.
        pairs = [step for step in reversed(advice.support) if step.rule is Rule.PAIR]
        singles = [step for step in advice.support if step.rule is Rule.ONE_NUMBER]
        clauses += [self._mines(step.cells, self._shares_few(step)) for step in pairs]
        if singles:
            cells = sorted(cell for step in singles for cell in step.cells)
            numbers = [step.numbers[0] for step in singles]
            reason = ONLY_CELL if self._value(numbers[0]) == 1 else ONLY_CELLS
            reason = EACH_ONLY_CELLS if len(numbers) > 1 else reason
            clauses.append(self._mines(cells, reason(numbers=self._numbers(numbers))))
        return SEMICOLON.join(clauses)

    def _why_safe(self, step: Step) -> Message:
        if step.rule is Rule.ONE_NUMBER:
            reason = {0: BLANK, 1: FULL_ONE}.get(len(step.known), FULL)
            return reason(number=self._numbers(step.numbers), known=self._cells(step.known))
        if step.rule is Rule.PAIR:
            room = self._value(step.numbers[1]) - step.shared
            return self._pair(OVERLAP if room else INSIDE, step, ALSO, room=room)
        if step.rule is Rule.TOTAL:
            places = [KNOWN(count=len(step.known))] if step.known else []
            if step.numbers:
                count = self.level.mines - len(step.known)
                places.append(BESIDE(count=count, numbers=self._numbers(step.numbers)))
            return TOTAL(total=self.level.mines, places=SEMICOLON.join(places))
        return NOTHING_FITS(total=self.level.mines)

    def _shares_few(self, step: Step) -> Message:
        return self._pair(SHARES_FEW, step, WHICH_HAS, shared=step.shared)

    def _pair(self, reason: Message, step: Step, also: Message, **values: int) -> Message:
        a, b = step.numbers
        return reason(
            a=self._numbers([a]),
            b=self._numbers([b]),
            a_cell=self._cells([a]),
            also=also(known=self._cells(step.known)) if step.known else "",
            **values,
        )

    def _mines(self, cells: list[Cell], reason: Message) -> Message:
        return (IS_MINE if len(cells) == 1 else ARE_MINES)(cells=self._cells(cells), reason=reason)

    def _value(self, cell: Cell) -> int:
        return int(self.view[cell[0]][cell[1]])

    def _cells(self, cells: list[Cell]) -> Message:
        names = [cell_name(cell, self.level) for cell in cells]
        return self._list([Message(name, name) for name in names])

    def _numbers(self, cells: list[Cell]) -> Message:
        return self._list([NUMBER(value=self._value(c), cell=self._cells([c])) for c in cells])

    def _list(self, items: list[Message]) -> Message:
        if self.brief and len(items) > BRIEF_LIST + 1:
            items = [*items[:BRIEF_LIST], MORE(count=len(items) - BRIEF_LIST)]
        return AND.join([COMMA.join(items[:-1]), items[-1]] if len(items) > 1 else items)

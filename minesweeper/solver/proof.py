"""One step of reasoning, and what a player who reasons step by step has worked out so far."""

from enum import Enum, auto
from typing import NamedTuple

from minesweeper.solver.bits import Bits, indices
from minesweeper.solver.budget import Budget
from minesweeper.solver.position import Clue, Position


class Rule(Enum):
    ONE_NUMBER = auto()
    RUN = auto()  # 1-2-1 or 1-2-2-1, in a line
    PAIR = auto()  # the second number must share with the first all that the first needs
    NUMBERS = auto()  # three or more, which no other arrangement satisfies
    MINES_LEFT = auto()  # numbers with no cell in common, and the mine total
    EVERYTHING = auto()  # any numbers, and the mine total

    @property
    def uses_total(self) -> bool:
        return self in (Rule.MINES_LEFT, Rule.EVERYTHING)


class Proof(NamedTuple):
    rule: Rule
    safe: Bits
    mines: Bits
    numbers: tuple[int, ...]
    known: Bits  # the mines that it leans on, each proved by an earlier step
    pattern: str = ""  # as players name it, after the known mines are subtracted


class Knowledge:
    """A position, and the mines found in it."""

    def __init__(self, position: Position, known: Bits, budget: Budget) -> None:
        self.position, self.shape, self.budget = position, position.shape, budget
        self.known = known
        self.why: dict[int, Proof] = {}  # for each mine that was not known from the start

    @property
    def unknown(self) -> Bits:
        return self.position.hidden & ~self.known

    def learn(self, proof: Proof) -> None:
        self.why |= dict.fromkeys(indices(proof.mines & self.unknown), proof)
        self.known |= proof.mines

    def numbers_beside(self, cells: Bits) -> Bits:
        return self.position.numbers & self.shape.spread(cells)

    def clue(self, number: int, known: Bits | None = None) -> Clue:
        """A number's other hidden cells, and the mines that it needs, apart from known ones."""
        near = self.shape.around(number) & self.position.hidden
        mines = near & (self.known if known is None else known)
        return near ^ mines, self.position.number(number) - mines.bit_count()

    def clues(self) -> dict[int, Clue]:
        """Those of all the numbers that still touch an unknown cell."""
        live = indices(self.numbers_beside(self.unknown))
        self.budget.split(len(live), self.unknown.bit_length())
        return {number: self.clue(number) for number in live}

    def proof(self, rule: Rule, safe: Bits, mines: Bits, *numbers: int, pattern: str = "") -> Proof:
        """One that leans on every known mine beside its numbers."""
        beside = self.shape.spread(sum(1 << number for number in numbers))
        return Proof(rule, safe, mines, numbers, self.known & beside, pattern)

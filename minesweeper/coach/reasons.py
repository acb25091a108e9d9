"""Why a cell is safe or a mine, as data that can be checked against the screen.

Every reason is built from needs. A need is a number, less the mines already known beside it:

    F a b      The 3 touches a known mine, F, so it needs two more of a, b and c.
      3 c

A number is *filled* when it has all its mines. That *clears* its other cells: they are safe.

If one number's cells all lie within another's, what is left of the larger is a need too. We call it
a *remainder*:

    |a b c     The 2 needs two of a, b, c and d. The 1 needs one of a and b.
    |1 2 d     That leaves one for c and d. The number 2 is not true of them, so we name the cells.
"""

from typing import NamedTuple

from minesweeper.board import Cell

Cells = frozenset[Cell]


class Need(NamedTuple):
    number: Cell | None  # None stands for the whole board, which "shows" the mine total
    shown: int
    known: Cells  # the mines already found among its cells
    cells: Cells  # its other hidden cells
    inner: "Need | None" = None  # in a remainder, the need whose cells and mines were taken out

    @property
    def missing(self) -> int:
        return self.shown - len(self.known) - (self.inner.missing if self.inner else 0)

    @property
    def has_some(self) -> bool:
        """Whether it is missing fewer mines than it shows, so that its words say "more"."""
        return self.missing < self.shown

    @property
    def sources(self) -> tuple["Need", ...]:
        """The numbers as they stand on the board: this one, or the two behind a remainder."""
        if not self.inner:
            return (self,)
        outer = self._replace(cells=self.cells | self.inner.cells, inner=None)
        return outer, self.inner

    def less(self, inner: "Need") -> "Need":
        return self._replace(cells=self.cells - inner.cells, inner=inner)

    def at_least(self, other: "Need") -> int:
        """The fewest mines that this can put among the other's cells."""
        return self.missing - len(self.cells - other.cells)


class Sharing(NamedTuple):
    """The helpers say how many mines lie in some of the target's cells, which settles the rest.

    a b c      The 2 is the helper. Only one of its mines can be at c, so it puts the other in a or
    1 2        b. That fills the 1, the target, whose other cells are safe.

    Or turn it round. The 1 allows only one mine in a and b, so the 2 must have its other at c.

    With no helper, this is one number by itself. With the whole board as target, it is counting.
    """

    target: Need
    helpers: tuple[Need, ...] = ()

    @property
    def needs(self) -> tuple[Need, ...]:
        return (*self.helpers, self.target)

    @property
    def rest(self) -> Cells:
        return self.target.cells.difference(*(helper.cells for helper in self.helpers))

    def settles(self, is_mine: bool) -> bool:
        """Whether the rest are all mines, or else all safe."""
        target, helpers = self
        if is_mine:
            return sum(helper.missing for helper in helpers) + len(self.rest) == target.missing
        return sum(helper.at_least(target) for helper in helpers) == target.missing


class SupposedCount(NamedTuple):
    """Suppose that a cell is safe, and count. The helpers have no other cell in common.

    F 2 1|     One mine is left. If X were safe, the upper 1 would need a mine at a,
    2 X a|     and the lower 1 a mine at b. That makes two, so X is a mine.
    1 b .|
    """

    board: Need
    helpers: tuple[Need, ...]

    @property
    def needs(self) -> tuple[Need, ...]:
        return (*self.helpers, self.board)

    def beside(self, cell: Cell) -> list[Need]:
        return [helper for helper in self.helpers if cell in helper.cells]


class Step(NamedTuple):
    need: Need
    cells: Cells
    are_mines: bool  # either the number needs all of these, or it is filled and clears them
    helper: Need | None = None  # if it takes another number to fill it, as in a Sharing
    supposed: Cells = frozenset()  # the mines that the chain has put beside the number so far


class Chain(NamedTuple):
    """Suppose the opposite. Each step is then forced, until a number can't be right."""

    steps: tuple[Step, ...]
    broken: Need  # it has too many mines if the last step placed some, and otherwise too few
    beside: Cells  # its cells that then have a mine, or that at most can have one

    @property
    def mines(self) -> int:
        return len(self.broken.known | self.beside)

    @property
    def needs(self) -> tuple[Need, ...]:
        pairs = ((step.helper, step.need) for step in self.steps)
        return (*(need for pair in pairs for need in pair if need), self.broken)


class Trial(NamedTuple):
    """The last resort: every way to meet these needs was tried, and they all agree."""

    needs: tuple[Need, ...]


class Reason(NamedTuple):
    cell: Cell
    is_mine: bool
    argument: Sharing | SupposedCount | Chain | Trial
    pattern: str = ""  # as players name it, once the known mines are subtracted
    run: tuple[Need, ...] = ()  # all of the pattern, if it is a line such as 1-2-1
    rests_on: "Reason | None" = None  # why the hardest of its unflagged known mines is one

    @property
    def needs(self) -> list[Need]:
        """As they stand on the board, so a remainder gives two."""
        return [source for need in self.argument.needs for source in need.sources]

    @property
    def remainders(self) -> list[Need]:
        return list(dict.fromkeys(need for need in self.argument.needs if need.inner))

    @property
    def numbers(self) -> list[Cell]:
        return list(dict.fromkeys(need.number for need in self.needs if need.number))

    @property
    def known(self) -> Cells:
        return frozenset().union(*(need.known for need in self.needs))

    @property
    def subtracts_known_mines(self) -> bool:
        """If so, the numbers on the board are not those in its pattern's name."""
        return any(need.known for need in self.run or self.needs)

    @property
    def uses_total(self) -> bool:
        return any(need.number is None for need in self.argument.needs)

    @property
    def is_one_number(self) -> bool:
        return len(self.argument.needs) == 1 and not self.uses_total

"""Sets of cells as integers, so that one operation works on the whole board.

Bitboard
    A cell is one bit, at index `row * stride + col`. Then `a | b` is a union, `a & b` an
    intersection, `a & ~b` a difference, and `a.bit_count()` a size.
Guard column
    `stride` is one more than the width. The spare bit after each row is never a cell, so a set
    that is shifted sideways falls into it instead of wrapping to the next row.
Spread
    Shifting by 1 moves every cell one column, and by `stride` one row. Four shifts therefore
    give all the neighbours of all the cells in a set.
Bit planes
    A small number for every cell is held as four sets: the cells whose number has a 1 in the ones
    place, in the twos, the fours and the eights. Schoolbook addition on those sets, with `^` for
    the sum and `&` for the carry, counts for all cells at once.
Lowest bit
    `-x` flips every bit of `x` above its lowest 1, so `x & -x` is that 1 alone.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from minesweeper.board import Cell

Bits = int

_DIGITS_AS_TRUTHS = bytes.maketrans(b"01", b"\0\1")


class Shape:
    """How the cells of a board map to bits."""

    def __init__(self, rows: int, cols: int) -> None:
        self.stride = cols + 1
        self.everything: Bits = int(("0" + "1" * cols) * rows, 2)
        self._block = 0b111 | (0b111 << self.stride) | (0b111 << (2 * self.stride))
        self._cells = [divmod(index, self.stride) for index in range(rows * self.stride)]

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return sum(1 << self.index(cell) for cell in cells)

    def cell(self, index: int) -> Cell:
        return self._cells[index]

    def cells(self, bits: Bits) -> list[Cell]:
        if bits.bit_count() * 40 < bits.bit_length():  # so few that finding each is quicker
            return [self._cells[index] for index in indices(bits)]
        return list(compress(self._cells, bin(bits)[:1:-1].encode().translate(_DIGITS_AS_TRUTHS)))

    def spread(self, bits: Bits) -> Bits:
        """The cells and their neighbours. Bits off the board are left for an `&` to remove."""
        wide = bits | (bits << 1) | (bits >> 1)
        return wide | (wide << self.stride) | (wide >> self.stride)

    def count_around(self, bits: Bits) -> tuple[Bits, Bits, Bits, Bits]:
        """How many of a set are in the 3x3 block around each cell, as bit planes."""
        ones, twos = _add_shifted(bits, 1)  # along each row
        ones, carried = _add_shifted(ones, self.stride)  # then down the columns
        twos, fours = _add_shifted(twos, self.stride)
        return ones, twos ^ carried, fours ^ (twos & carried), fours & twos & carried

    def around(self, index: int) -> Bits:
        """The spread of a single cell."""
        return (self._block << index) >> (self.stride + 1)


shape_of = lru_cache(maxsize=8)(Shape)


def _add_shifted(bits: Bits, shift: int) -> tuple[Bits, Bits]:
    """The sum and the carry of a set and its two copies to either side."""
    before, after = bits << shift, bits >> shift
    either = before ^ after
    return either ^ bits, (before & after) | (either & bits)


def indices(bits: Bits) -> list[int]:
    """The members of a set, in reading order."""
    found = []
    while bits:  # from the top, so that the integer shrinks as it goes
        highest = bits.bit_length() - 1
        found.append(highest)
        bits ^= 1 << highest
    return found[::-1]


def first(bits: Bits) -> int:
    return (bits & -bits).bit_length() - 1


def nth(bits: Bits, n: int) -> int:
    """The member with `n` others before it."""
    return f"{bits:b}"[::-1].replace("1", "0", n).index("1")

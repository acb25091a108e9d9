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

from minesweeper.board import Cell

Bits = int


class Shape:
    """How the cells of a board map to bits."""

    def __init__(self, rows: int, cols: int) -> None:
        self.stride = cols + 1
        self.everything: Bits = int(("0" + "1" * cols) * rows, 2)
        self._block = 0b111 | (0b111 << self.stride) | (0b111 << (2 * self.stride))

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.stride)

    def cells(self, bits: Bits) -> list[Cell]:
        return [divmod(index, self.stride) for index in indices(bits)]

    def spread(self, bits: Bits) -> Bits:
        """The cells and their neighbours. Bits off the board are left for an `&` to remove."""
        wide = bits | (bits << 1) | (bits >> 1)
        return wide | (wide << self.stride) | (wide >> self.stride)

    def count_around(self, bits: Bits) -> tuple[Bits, Bits, Bits, Bits]:
        """How many neighbours each cell has in a set, as bit planes."""
        ones = twos = fours = eights = 0
        for shift in (1, self.stride - 1, self.stride, self.stride + 1):
            for carry in (bits << shift, bits >> shift):
                ones, carry = ones ^ carry, ones & carry
                twos, carry = twos ^ carry, twos & carry
                fours, eights = fours ^ carry, eights | (fours & carry)
        return ones, twos, fours, eights

    def around(self, index: int) -> Bits:
        """The spread of a single cell."""
        return (self._block << index) >> (self.stride + 1)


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
    """The member with `n` others before it, found by bisection."""
    low, high = 0, bits.bit_length()
    from_there = bits.bit_count() - n
    while high - low > 1:
        middle = (low + high) // 2
        if (bits >> middle).bit_count() >= from_there:
            low = middle
        else:
            high = middle
    return low

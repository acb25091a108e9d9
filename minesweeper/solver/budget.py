"""A bound on the solver's work. It is counted, not timed, so a view always gets the same answer.

Every cost is in microseconds, as measured once on CPython. Only their sum matters, and roughly.
"""

COUNTING_LIMIT = 700_000

SWEEP, SWEPT_CELLS = 10, 100  # a pass over the board, and the cells in each further microsecond
CLUE, CLUE_CELLS = 2, 3_000  # likewise for sorting one clue into its frontier
GROUP, CHOICE, WALKED_CLUES = 8, 0.5, 200  # a step of a walk, a choice, and what doubles both
# Long integers: the bits added or shifted in a microsecond, and the pairs of bits multiplied.
ADDED_BITS, SHIFTED_BITS, BIT_PAIRS = 4_000, 20_000, 700_000
PRODUCT, SHORTEST = 0.1, 100  # a product's fixed cost, and the bits that even a small one takes


class TooComplexError(RuntimeError):
    """Exact odds for this view would take more work than the limit allows."""


class Budget:
    def __init__(self, limit: float = COUNTING_LIMIT) -> None:
        self._left = limit

    def spend(self, work: float) -> None:
        self._left -= work
        if self._left < 0:
            raise TooComplexError("this view has too many arrangements to count")

    def sweep(self, cells: int) -> None:
        self.spend(SWEEP + cells / SWEPT_CELLS)

    def split(self, clues: int, cells: int) -> None:
        self.spend(SWEEP + clues * (CLUE + cells / CLUE_CELLS))

    def group(self, clues: int) -> None:
        self.spend(clues * GROUP * (1 + clues / WALKED_CLUES))

    def walk(self, choices: int, clues: int) -> None:
        self.spend(choices * CHOICE * (1 + clues / WALKED_CLUES))

    def add(self, times: int, bits: int) -> None:
        self.spend(times * bits / ADDED_BITS)

    def tally(self, states: int, bits: int, fields: int) -> None:
        """A product at each state, of tallies that together are this long, and the unpacking."""
        self.multiply(states, bits // 2, bits // 2)
        self.spend(states + fields * bits / SHIFTED_BITS)

    def multiply(self, times: int, bits: int, other_bits: int) -> None:
        self.spend(times * (PRODUCT + (bits + SHORTEST) * (other_bits + SHORTEST) / BIT_PAIRS))

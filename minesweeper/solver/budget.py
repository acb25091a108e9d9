"""A bound on the solver's work. It is counted, not timed, so a view always gets the same answer.

Every cost is in microseconds, as measured once on CPython. Only their sum matters, and roughly.
"""

COUNTING_LIMIT = 700_000

COMPARISON = 0.2
GROUP_VISIT, STATE_VISIT, NUMBER_CHECK = 15, 2, 0.5  # the parts of a walk along a frontier
SWEEP, CELLS_SWEPT = 10, 100  # one pass over the whole board, and cells per further microsecond
# Long integers: the bits added or shifted in a microsecond, and the pairs of bits multiplied.
BITS_ADDED, BITS_SHIFTED, BIT_PAIRS = 4_000, 20_000, 700_000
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

    def scan(self, items: int) -> None:
        self.spend(items * COMPARISON)

    def sweep(self, cells: int) -> None:
        self.spend(SWEEP + cells / CELLS_SWEPT)

    def walk(self, states: int, numbers: int) -> None:
        self.spend(GROUP_VISIT + states * (STATE_VISIT + numbers * NUMBER_CHECK))

    def add(self, times: int, bits: int) -> None:
        self.spend(times * bits / BITS_ADDED)

    def shift(self, times: int, bits: int) -> None:
        self.spend(times * bits / BITS_SHIFTED)

    def multiply(self, times: int, bits: int, other_bits: int) -> None:
        self.spend(times * (PRODUCT + (bits + SHORTEST) * (other_bits + SHORTEST) / BIT_PAIRS))

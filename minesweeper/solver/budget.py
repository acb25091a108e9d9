"""A limit on the solver's work, so that a tangled view gets an error instead of a long wait.

A stopwatch would do, but then a slow computer would give up where a fast one answers. So each step
says how much work it is about to do, and the Budget adds that up. One view then gets the same
answer everywhere.

The unit is about a microsecond. The figures below come from timing each kind of step once on
CPython, and need only be roughly right.
"""

COUNTING_LIMIT = 700_000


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
        """One pass over a whole board of this many cells."""
        self.spend(10 + cells / 100)

    def split(self, clues: int, cells: int) -> None:
        """Sorting clues into frontiers. Each takes longer on a larger board."""
        self.spend(10 + clues * (2 + cells / 3_000))

    def group(self, clues: int) -> None:
        """Finding the groups of cells along a frontier."""
        self.spend(clues * 8 * (1 + clues / 200))

    def walk(self, choices: int, clues: int) -> None:
        """Trying each choice at one step along a frontier."""
        self.spend(choices * 0.5 * (1 + clues / 200))

    def add(self, times: int, bits: int) -> None:
        """Adding integers that are this many bits long."""
        self.spend(times * bits / 4_000)

    def multiply(self, times: int, bits: int, other_bits: int) -> None:
        """Multiplying long integers, which takes a step for each pair of digits."""
        self.spend(times * (0.1 + (bits + 100) * (other_bits + 100) / 700_000))

    def tally(self, states: int, bits: int, fields: int) -> None:
        """Multiplying two tallies at each state of a walk, and reading out the results."""
        self.multiply(states, bits // 2, bits // 2)
        self.spend(states + fields * bits / 20_000)

"""What a player can see, as sets of cells. The solver gets this and nothing more."""

from collections.abc import Sequence

from minesweeper.solver.bits import Bits, shape_of

_SYMBOLS = ".#012345678"
# For each set that a position needs, a table that turns a view's text into binary digits.
_HIDDEN, _EXPLODED, *_PLANES = (
    bytes(b"01"[chr(code) in symbols] for code in range(256))
    for symbols in (".", "#", "1357", "2367", "4567", "8")
)


class NotACountError(TypeError, ValueError):
    """It is the wrong type, and also an impossible count, so it can be caught as either."""


class Position:
    """A view and the mine total. A malformed view raises ValueError."""

    def __init__(self, view: Sequence[str], mines: int) -> None:
        if not hasattr(mines, "__index__") or mines < 0:
            given = mines if isinstance(mines, int | float) else f"a {type(mines).__name__}"
            raise NotACountError(f"mines is a count of all the mines in the view, not {given}")
        if isinstance(view, str) or len(set(map(len, view))) != 1 or not view[0]:
            raise ValueError("a view is a sequence of rows of equal length")
        if stray := "".join(view).strip(_SYMBOLS):
            raise ValueError(f"a view has only the symbols {_SYMBOLS}, not {stray[0]!r}")
        self.shape, self.total = shape_of(len(view), len(view[0])), int(mines)
        self._text = " ".join(view)  # the spaces fall on the guard column
        numeral = self._text[::-1].encode()  # backward, because bit 0 is written last
        self.hidden, self.exploded, *self._planes = (
            int(numeral.translate(table), 2) for table in (_HIDDEN, _EXPLODED, *_PLANES)
        )
        covered = self.hidden | self.exploded
        # Only the numbers beside a covered cell have anything to tell.
        self.numbers = self.shape.spread(covered) & self.shape.everything & ~covered
        if any(plane & ~self.numbers for plane in self._planes):
            raise contradiction()

    def number(self, index: int) -> int:
        return int(self._text[index])

    def matched_by(self, cells: Bits) -> Bits:
        """The numbers that touch exactly as many of these cells as they show."""
        matched = self.numbers
        for shown, counted in zip(self._planes, self.shape.count_around(cells), strict=True):
            matched &= ~(shown ^ counted)
        return matched


def contradiction() -> ValueError:
    return ValueError("no arrangement of that many mines fits this view")

"""What a player can see, as sets of cells. Odds and hints get this and nothing more."""

from collections.abc import Sequence

from minesweeper.solver.bits import Bits, Shape

_SYMBOLS = ".#012345678"


class Position:
    """A view and the mine total. A malformed view raises ValueError."""

    def __init__(self, view: Sequence[str], mines: int) -> None:
        if isinstance(view, str) or len({len(row) for row in view}) != 1 or not view[0]:
            raise ValueError("a view is a sequence of rows of equal length")
        if strays := set("".join(view)) - set(_SYMBOLS):
            raise ValueError(f"a view has only the symbols {_SYMBOLS}, not {min(strays)!r}")
        self.shape = Shape(len(view), len(view[0]))
        self.total = mines
        self._text = " ".join(view)  # the spaces fall on the guard column
        self.hidden = self._cells_showing(".")
        self.exploded = self._cells_showing("#")
        covered = self.hidden | self.exploded
        # Only the numbers beside a covered cell have anything to tell.
        self.numbers = self.shape.spread(covered) & self.shape.everything & ~covered
        self._planes = [self._cells_showing(digits) for digits in ("1357", "2367", "4567", "8")]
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

    def _cells_showing(self, symbols: str) -> Bits:
        """Turn the text into a binary numeral, backward because bit 0 is written last."""
        digits = {ord(symbol): "01"[symbol in symbols] for symbol in _SYMBOLS + " "}
        return int(self._text.translate(digits)[::-1], 2)


def contradiction() -> ValueError:
    return ValueError("no arrangement of that many mines fits this view")

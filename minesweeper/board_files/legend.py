"""A legend says what each mark of one file stands for, as the legend of a map does."""

from typing import NamedTuple

from minesweeper.board_files.cells import Row, marks_in
from minesweeper.words import about_files as words
from minesweeper.words.message import SPACE, Message
from minesweeper.words.text import quoted

# A mark stands for a digit or for one of these. UNWRITTEN_ZERO is a 0 that we have only inferred.
MINE, SAFE, HIDDEN, FLAG, UNWRITTEN_ZERO = "#", "+", ".", "F", " "
DIGITS = {digit: digit for digit in "012345678"}
NAMES = {
    MINE: Message("a mine", "雷"),
    SAFE: Message("a safe cell", "安全格"),
    HIDDEN: Message("a hidden cell", "未翻开的格子"),
    FLAG: Message("a flag", "旗"),
    **dict.fromkeys(["0", UNWRITTEN_ZERO], Message("0", "数字 0")),
}


class Legend(NamedTuple):
    meanings: dict[str, str]  # of each mark in the file that has one; a blank is the empty string
    blanks_are_cells: bool  # as they are if no mark is for an empty cell

    @staticmethod
    def of(rows: list[Row], meanings: dict[str, str], *, blanks_are_cells: bool) -> "Legend":
        """Of all these `meanings`, it keeps those that the rows use."""
        used = {cell for row in rows for cell in row.cells if cell or blanks_are_cells}
        known = sorted(used.intersection(meanings))
        return Legend({mark: meanings[mark] for mark in known}, blanks_are_cells)

    def picture(self, rows: list[Row], advice: Message) -> list[str]:
        """The rows, with each mark's meaning in its place. `advice` is for a mark that has none."""
        counts = marks_in(rows)
        unknown = [mark for mark in counts if mark not in self.meanings]
        if unknown:
            rarest = min(unknown, key=counts.__getitem__)  # which is the likeliest to be a slip
            cause = words.NOT_A_CELL(text=quoted(rarest), advice=advice)
            raise first_row_with(rarest, rows).line.error(cause, *self.in_words())
        return ["".join(self.meanings[cell] for cell in row.cells) for row in rows]

    def in_words(self) -> list[Message]:
        """For a refusal, since a mark may have been meant in another way. Digits need no word."""
        sentences = [
            words.TAKEN_FOR(mark=quoted(mark) if mark else words.A_BLANK, meaning=NAMES[meaning])
            for mark, meaning in self.meanings.items()
            if not (mark.isdigit() and mark == meaning)
        ]
        return [SPACE.join(sentences)] if sentences else []


def first_row_with(mark: str, rows: list[Row]) -> Row:
    return next(row for row in rows if mark in row.cells)

"""What a position's marks mean: a number, a hidden cell or a flag."""

from minesweeper.board import Cell, View, neighbours
from minesweeper.board_files.cells import Row, marks_in
from minesweeper.board_files.legend import (
    DIGITS,
    FLAG,
    HIDDEN,
    UNWRITTEN_ZERO,
    Legend,
    first_row_with,
)
from minesweeper.levels import cells_showing
from minesweeper.words import about_files as words
from minesweeper.words.text import quoted

HIDDEN_MARKS = set("?xX#Hh.-oO■□▪▫◻◼◽◾⬛⬜🔲🔳█▓▒░🟥🟦🟧🟨🟩🟪🟫❓❔")
FLAG_MARKS = set("*!FfMmPp🚩⛳⚑💣")
ZERO_MARKS = set("0_/")


def legend_of(rows: list[Row]) -> Legend:
    marks = set(marks_in(rows))
    hidden = marks & HIDDEN_MARKS or {"*"}
    has_zeros = bool(marks & ZERO_MARKS)
    is_dot_zero = "." in hidden and len(hidden) > 1 and not has_zeros  # as in `.1? / .1?`

    meanings = DIGITS | {"": UNWRITTEN_ZERO}
    meanings |= dict.fromkeys(ZERO_MARKS, "0")
    meanings |= dict.fromkeys(FLAG_MARKS, FLAG)
    meanings |= dict.fromkeys(hidden, HIDDEN)
    if is_dot_zero:
        meanings["."] = UNWRITTEN_ZERO
    return Legend.of(rows, meanings, blanks_are_cells=not (has_zeros or is_dot_zero))


def position_in(rows: list[Row], legend: Legend) -> tuple[View, frozenset[Cell]]:
    """The view, and the cells that have a flag."""
    picture = legend.picture(rows, advice=words.WRITE_A_POSITION)
    unopened = cells_showing(picture, HIDDEN + FLAG)
    # A real zero has opened all its neighbours. So one that has not was meant as something else.
    for row, col in sorted(cells_showing(picture, UNWRITTEN_ZERO)):
        if unopened.intersection(neighbours(row, col, len(picture), len(picture[0]))):
            is_a_dot = rows[row].cells[col] == "."
            cause = words.DOT_BY_HIDDEN if is_a_dot else words.BLANK_BY_HIDDEN
            raise rows[row].line.error(cause, *legend.in_words())
    view = tuple(row.replace(FLAG, HIDDEN).replace(UNWRITTEN_ZERO, "0") for row in picture)
    return view, cells_showing(picture, FLAG)


def refuse_two_hidden_marks(rows: list[Row], legend: Legend) -> None:
    """One of them may be a flag, or an open cell."""
    counts = marks_in(rows)
    hidden = [mark for mark, meaning in legend.meanings.items() if meaning == HIDDEN]
    if len(hidden) > 1:
        cause = words.TWO_HIDDEN_MARKS(
            one=quoted(hidden[0]), other=quoted(hidden[1]), advice=words.WRITE_A_POSITION
        )
        rarest = min(hidden, key=counts.__getitem__)
        raise first_row_with(rarest, rows).line.error(cause)

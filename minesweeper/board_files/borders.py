"""What may be a border is refused, since it would pass for a part of the board.

     # # #      The top has no bars, and it is not labels.
    |? ? ?|
    |? 1 ?|
    |_ _ _|     The bottom may be three zeros, but no row between has a _.

To read a border as a row would add cells that are not there, and make the advice false.
"""

import re

from minesweeper.board_files.cells import Row, marks_in
from minesweeper.board_files.frames import refuse_odd_bars
from minesweeper.board_files.legend import MINE, Legend
from minesweeper.board_files.lines import Line
from minesweeper.words import about_files as words
from minesweeper.words.message import Message
from minesweeper.words.text import quoted

WIDE_GAP = re.compile(" {3,}")


def refuse_top_without_bars(rows: list[Row], framed_lines: list[Line]) -> None:
    """Labels may lack the frame's bars, so this has to wait until they have been dropped."""
    numbers = {row.line.number for row in rows}
    with_their_bars = [line for line in framed_lines if line.number in numbers]
    refuse_odd_bars(with_their_bars[:1], all_rows=with_their_bars)


def refuse_edge_of_underscores(rows: list[Row], advice: Message) -> None:
    """The rows still have their labels, since one with a label is no border.

    `advice` is on writing cells.
    """
    filled = [row for row in rows if any(row.cells)]
    if "_" in marks_in(filled[1:-1]):
        return
    for edge in (filled[0], filled[-1]):
        if set("".join(edge.cells)) == {"_"}:
            raise edge.line.error(words.UNDERSCORES(advice=advice))


def refuse_wall_of_mines(rows: list[Row], legend: Legend) -> None:
    """In `#### / #.*# / ####`, the # may be a wall, and only the * a mine."""
    mine_marks = {mark for mark, meaning in legend.meanings.items() if meaning == MINE}
    has_a_safe_cell = len(legend.meanings) > len(mine_marks)  # if not, that is the fault to name
    if len(mine_marks) < 2 or not has_a_safe_cell:
        return
    for edge in (rows[0], rows[-1]):
        mark, *others = set(edge.cells)
        if mark in mine_marks and not others:
            raise edge.line.error(words.WALL(mark=quoted(mark)))


def refuse_two_halves(rows: list[Row]) -> None:
    """In `*.   *1 / ..   11`, the gap may be the border between two boards.

    The rows have lost their blank cells, but their lines still have the gap. The rule is narrow on
    purpose, since many a program prints wide gaps between all its cells.
    """
    if all(map(_is_two_halves, rows)):
        raise rows[0].line.error(words.SIDE_BY_SIDE)


def _is_two_halves(row: Row) -> bool:
    parts = WIDE_GAP.split(row.line.text.strip())
    are_equal_halves = len(parts) == 2 and len(parts[0]) == len(parts[1])
    has_several_cells_in_each = len(row.cells) >= 4
    return are_equal_halves and has_several_cells_in_each

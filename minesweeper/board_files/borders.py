"""What may be a border is refused, since it would pass for one more row.

     # # #      The top has no bars, and it is not labels.
    |? ? ?|
    |? 1 ?|
    |_ _ _|     The bottom may be three zeros, but no row between has a _.

To read a border as a row would add cells that are not there, and make the advice false.
"""

from minesweeper.board_files.cells import Row, marks_in
from minesweeper.board_files.frames import refuse_odd_bars
from minesweeper.board_files.lines import Line
from minesweeper.words import about_files as words
from minesweeper.words.message import Message


def refuse_top_without_bars(rows: list[Row], framed_lines: list[Line]) -> None:
    """Labels may lack the frame's bars, so this has to wait until they have been dropped."""
    numbers = {row.line.number for row in rows}
    with_their_bars = [line for line in framed_lines if line.number in numbers]
    refuse_odd_bars(with_their_bars[:1], all_rows=with_their_bars)


def refuse_edge_of_underscores(rows: list[Row], advice: Message) -> None:
    """`advice` is on writing cells."""
    filled = [row for row in rows if any(row.cells)]
    if "_" in marks_in(filled[1:-1]):
        return
    for edge in (filled[0], filled[-1]):
        if set("".join(edge.cells)) == {"_"}:
            raise edge.line.error(words.UNDERSCORES(advice=advice))

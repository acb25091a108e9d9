"""What a board's marks mean: a mine, a safe cell, or a digit that must fit the mines."""

import re

from minesweeper.board import Board
from minesweeper.board_files.cells import Row, marks_in
from minesweeper.board_files.legend import DIGITS, MINE, SAFE, Legend
from minesweeper.board_files.lines import PIECE, Line
from minesweeper.levels import cells_showing
from minesweeper.words import about_files as words

MINES = set("*#xX💣")
NUMBERED_MINES = {"-1", "9"}
SAFE_IN_OTHER_GAMES = set("#xX")
SAFE_MARKS = set("._")
NUMBERS = set("12345678")


def legend_of(rows: list[Row]) -> Legend:
    counts = marks_in(rows)
    mines = _mines_among(set(counts))
    others = set(counts) - mines
    symbols = others - NUMBERS
    mine_count = sum(counts[mark] for mark in mines)
    commoner_than_mines = {symbol for symbol in symbols if counts[symbol] > mine_count}

    safe = set(SAFE_MARKS)
    if len(others) == 1:  # the file's only other symbol, as in `oo* / ooo`
        # If it is the rarer, it may be the mine, as in `XXX / XMX`, or a slip among blank cells.
        may_be_the_mine = bool(mines & SAFE_IN_OTHER_GAMES)
        has_blanks = any("" in row.cells or not row.cells for row in rows)
        may_be_a_slip = has_blanks and others != {"0"}
        safe |= commoner_than_mines if may_be_the_mine or may_be_a_slip else symbols

    meanings = DIGITS | dict.fromkeys(safe, SAFE) | dict.fromkeys(mines, MINE)
    meanings[""] = "0" if others & NUMBERS else SAFE
    marks_for_empty = (symbols & {*safe, "0"}) | commoner_than_mines
    return Legend.of(rows, meanings, blanks_are_cells=not marks_for_empty)


def _mines_among(marks: set[str]) -> set[str]:
    if marks & MINES:
        return marks & MINES
    if marks & NUMBERED_MINES:
        return marks & NUMBERED_MINES
    if marks <= {"0", "1"}:
        return {"1"}
    return set()


def refuse_blanks_that_may_be_zeros(rows: list[Row]) -> None:
    """In `*1 1.` the blank is no gap, since `*1` has none. To drop it would narrow the board."""
    for row in rows:
        text = "".join(cell[-1:] or " " for cell in row.cells)  # a character to a cell
        if re.search("[0-9] +[0-9]", text) and re.search("[^ ]{2}", text):
            raise row.line.error(words.BLANK_BETWEEN_DIGITS)


def has_only_mines(lines: list[Line]) -> bool:
    """And blanks. This is asked before the lines are cut into cells."""
    pieces = {piece for line in lines for piece in PIECE.findall(line.text)}
    characters = set("".join(pieces))
    return pieces == {"-1"} or characters <= _mines_among(characters)


def board_in(rows: list[Row], legend: Legend) -> Board:
    picture = legend.picture(rows, advice=words.WRITE_A_BOARD)
    mines = cells_showing(picture, MINE)
    height, width = len(picture), len(picture[0])
    if not 0 < len(mines) < height * width:
        raise rows[0].line.error(words.NO_GAME_IN_TEXT, *legend.in_words())

    board = Board(mines, rows=height, cols=width)
    for row, col in sorted(cells_showing(picture, "".join(DIGITS))):
        digit, count = int(picture[row][col]), board.grid[row][col]
        if digit != count:
            cause = words.WRONG_DIGIT(col=col, digit=digit, count=count)
            raise rows[row].line.error(cause, *legend.in_words())
    return board

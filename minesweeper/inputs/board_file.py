"""Reading a layout from a file, as people save them."""

import codecs
import os
import re
from collections import Counter
from typing import NamedTuple

from minesweeper.board import Board
from minesweeper.layouts import LONGEST_SIDE
from minesweeper.words import board_files as say
from minesweeper.words.cleaning import narrow, printable, quoted
from minesweeper.words.message import InputError, Message

LARGEST_FILE = 1_000_000
MINE_MARKS = "*#x"


class Line(NamedTuple):
    number: int
    text: str

    @property
    def cells(self) -> str:
        return re.sub(r'[\s,;"]', "", self.text)  # spreadsheets add the semicolons and quotes

    def error(self, cause: Message) -> InputError:
        return InputError(say.ON_LINE(line=self.number, cause=cause))


def read_board(path: str) -> Board:
    """The unopened board in a file. Anything wrong with it raises InputError."""
    try:
        return parse_board(_decode(_read(path)))
    except InputError as error:
        raise InputError(say.IN_FILE(path=printable(path), cause=error.message)) from None


def parse_board(text: str) -> Board:
    numbered = enumerate(re.split(r"\r+\n|[\r\n]", text), start=1)
    lines = [line for n, raw in numbered if (line := Line(n, narrow(raw))).cells]
    rows = _without_size_line(_without_title(lines))
    if not rows:
        raise InputError(say.NO_ROWS)
    cols = _usual_width(rows)
    for index, row in enumerate(rows):
        if stray := re.search(f"[^.0-9{MINE_MARKS}]", row.cells):
            raise row.error(say.NOT_A_CELL(text=quoted(stray[0])))
        if len(row.cells) != cols:
            raise row.error(say.RAGGED(count=len(row.cells), cols=cols))
        if index >= LONGEST_SIDE or cols > LONGEST_SIDE:
            raise row.error(say.TOO_BIG(limit=LONGEST_SIDE))

    marks = {(i, j): mark for i, row in enumerate(rows) for j, mark in enumerate(row.cells)}
    mines = [cell for cell, mark in marks.items() if mark in MINE_MARKS]
    if not 0 < len(mines) < len(marks):
        raise InputError(say.NO_GAME)
    board = Board(mines, rows=len(rows), cols=cols)
    for (i, j), mark in marks.items():
        if mark.isdigit() and int(mark) != board.grid[i][j]:
            raise rows[i].error(say.WRONG_DIGIT(col=j, digit=mark, count=board.grid[i][j]))
    return board


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            # A pipe or a device has no size to check, so the read has a limit too.
            if os.fstat(file.fileno()).st_size <= LARGEST_FILE:
                data = file.read(LARGEST_FILE + 1)
                if len(data) <= LARGEST_FILE:
                    return data
    except OSError as error:
        raise InputError(say.UNREADABLE(cause=error.strerror)) from None
    raise InputError(say.TOO_LARGE)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # Rows are ASCII, so a wrong guess can only garble a title.
    for encoding in ("utf-8", "gbk"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def _without_title(lines: list[Line]) -> list[Line]:
    first_row = next((i for i, line in enumerate(lines) if not _is_words(line.text)), len(lines))
    return lines[first_row:]


def _is_words(text: str) -> bool:
    """Plainly a title. When in doubt say no: a dropped row would silently change the game."""
    letters = [char for char in text if char.isalpha() and char not in MINE_MARKS]
    if len(set(letters)) < (3 if "".join(letters).isascii() else 2):
        return False
    marks = len(re.findall(f"[.{MINE_MARKS}]", text))
    digits = len(re.findall("[0-9]", text))
    has_whole_word = re.search(r"(^|\s)[^\W\d_]{2,}($|[\s:,])", text)
    return len(letters) > (marks if has_whole_word else 2 * marks + digits)


def _without_size_line(lines: list[Line]) -> list[Line]:
    size = lines and re.fullmatch(r'"?([0-9]{1,3})[\s,;"]+([0-9]{1,3})[\s,;"]*', lines[0].text)
    if not size or len(lines) < 2:
        return lines
    first, *rows = lines
    given, found = f"{int(size[1])}x{int(size[2])}", f"{len(rows)}x{_usual_width(rows)}"
    if given == found:
        return rows
    if len(first.cells) == _usual_width(rows) == 2:
        return lines  # not a size after all, but the first row of a board two cells wide
    raise first.error(say.WRONG_SIZE(given=given, found=found))


def _usual_width(rows: list[Line]) -> int:
    """The commonest width, so that a short first row takes the blame itself."""
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]

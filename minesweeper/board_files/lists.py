"""Rows that are written as a JSON, Python or NumPy list. By now every quote is a double one."""

import json
import re

from minesweeper.board_files.body import Body
from minesweeper.board_files.cells import MOST_ROWS
from minesweeper.board_files.lines import Line
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError

BRACKET = re.compile(r"[\[\]]")
INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")
STRING = re.compile(r'("[^"]*")')
ROWS_WITHOUT_BRACKETS = re.compile(
    r"""
    ( \s* "[^"]{2,}" , )+   # "01?",
    ( \s* "[^"]*" )?        # the last may have no comma
    \s*
    """,
    re.VERBOSE,
)
SIDE_OF_A_BOX = re.compile(r"\] ?\[|\[|\]")


def out_of_brackets(body: Body) -> list[Line]:
    """A line for each row. Lines that are no list come back as they are."""
    lines = body.lines
    text = "\n".join(line.text for line in lines)
    if ROWS_WITHOUT_BRACKETS.fullmatch(text):
        text = f"[{text}]"
    if not BRACKET.search(text):
        return lines
    if "][" in text or "] [" in text:  # in `[1][?]` each cell has a box, as in a table
        return [line.with_text(SIDE_OF_A_BOX.sub("|", line.text)) for line in lines]
    if text.count("[") > MOST_ROWS:
        raise InputError(words.TOO_BIG)
    if not _is_one_whole_list(text):
        raise _line_to_blame(body).error(words.BROKEN_LIST)

    is_nested = text.count("[") > 1
    rows = []
    for found in INNERMOST_LIST.finditer(text):
        starts_on = lines[text.count("\n", 0, found.start())]
        inside = starts_on.with_text(found[1].replace("\n", " "))
        if '"' not in inside.text:  # [0, 1, 9]
            rows.append(inside)
        elif is_nested:  # [["0", "1", "?"], ...], where a string is a cell
            rows.append(inside.with_text("\t".join(_strings_in(inside))))
        else:  # ["01?", ...], where a string is a row
            rows += _each_on_its_own_line(_strings_in(inside), inside, lines)
    return rows


def _is_one_whole_list(text: str) -> bool:
    """Without its innermost lists, all that is left is commas and perhaps the list around them."""
    left_over = INNERMOST_LIST.sub("", text).replace(",", "")
    return "".join(left_over.split()) in ("", "[]")


def _line_to_blame(body: Body) -> Line:
    """First comes one like `board = [`, which took a bracket with it when it was set aside."""
    return next(line for line in body.nearest_words + body.lines if BRACKET.search(line.text))


def _strings_in(line: Line) -> list[str]:
    items = line.text
    if "," not in items:  # NumPy prints none
        items = STRING.sub(r"\1,", items)
    try:
        return [str(item) for item in json.loads(f"[{items.rstrip(', ')}]")]
    except (ValueError, RecursionError):
        raise line.error(words.BROKEN_LIST) from None


def _each_on_its_own_line(rows: list[str], start: Line, lines: list[Line]) -> list[Line]:
    """So that a refusal quotes the right row. They may also all stand on the list's first line."""
    with_strings = [line for line in lines if '"' in line.text]
    if len(with_strings) != len(rows):
        return [start._replace(text=row, as_written=row) for row in rows]
    return [line.with_text(row) for line, row in zip(with_strings, rows, strict=True)]

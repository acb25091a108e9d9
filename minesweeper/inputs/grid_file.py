"""From a file to rows of cells, in three steps that --board and --position share.

1. Text. Full-width forms are ASCII, and a code fence or a list's brackets are dropped.
2. Outline. Lines of words at the top are a title. A frame around the rows is dropped.
3. Cells. Each character is a cell. A blank is one only in a file with no mark for an empty cell.

Step 3 may offer more than one reading. board_file.py takes the first that makes sense.
"""

import json
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from minesweeper.layouts import LONGEST_SIDE
from minesweeper.words import board_files as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import plain_forms, quoted

MOST_LINES, LONGEST_LINE, LARGEST_BODY = (
    10_000,
    5_000,
    150_000,
)  # so that no file takes long to read
GAP = r'[\s,;|"]'  # what may stand between cells
LOOK_ALIKES = str.maketrans("│┃║─━═┌┐└┘├┤┬┴┼╔╗╚╝−–'", '|||---+++++++++++++--"')
WIDE_MARKS = "＊＃ｘＸ．，；、｜－０１２３４５６７８９\u3000" + "".join(map(chr, LOOK_ALIKES))
SAVED_AS_GBK = {
    c.encode("gbk", "ignore").decode("ascii", "backslashreplace"): c for c in WIDE_MARKS
}
BETWEEN_LISTED_ROWS = r'\]\s*,?\s*\[|(?<=[^"]{2}"),\s*(?="[^"]{2})'  # [0, 1], [1, 0] or "..", ".*"
DECIMALS = r"(?<=\d)(\.0*|(\.0*)?[eE]\+?0+)(?![^\s,;])"  # as in 1.0, 1. or 1.0e+00
LABEL = r"\s*(# *)?[^\W\dxhfmp][a-z]?\.? ?\d\d?:?\s*"  # v2 or No. 7, unless the letter is a cell's
NUMBERS_IN_WORDS = r"\d+([-/x.]\d+)+|(?<=[a-z])(\.{3}|\?|[.:]? ?\d\d?)$|^\d\d? [a-z]"  # 3x5, no. 12
HOLE = "\0"  # stands for a blank that may or may not be a cell
BANNER = r"^\s*([*#]+) .* \1\s*$"
RULE = r"\+[-+]+\+|\|[ :|]*--[-:| ]*\|"  # +----+, or |---|---| in Markdown
SCREEN_ROW = r"\s*([0-9]{1,3}) \|(.*)\|( [0-9]+)?( <)?\s*"
MINES_LEFT = r"(?:Mines left|剩余雷数): (-?[0-9]{1,5})\b"


class Line(NamedTuple):
    number: int
    text: str

    @property
    def fields(self) -> list[str]:
        return [field for field in re.split(GAP, self.text) if field]

    def error(self, cause: Message) -> InputError:
        return InputError(words.ON_LINE(line=self.number, cause=cause))


Rows = list[tuple[Line, str]]  # each row's cells are a string, with a space for a blank


def lines_in(data: bytes) -> list[Line]:
    """A title in an encoding other than UTF-8 or UTF-16 is garbled, but is still skipped."""
    text = data.decode(json.detect_encoding(data), "backslashreplace")
    text = re.sub(r"\\x..(\\x..|[A-z])?", lambda m: SAVED_AS_GBK.get(m[0], "\ufffd"), text)
    text = plain_forms(text).translate(LOOK_ALIKES)
    texts = re.split(r"\r+\n|[\r\n]", text.rstrip("\r\n"))
    if re.search("[\0-\x08\x0e-\x19]", text):
        raise InputError(words.BINARY)
    if len(texts) + text.count("[") > MOST_LINES or max(map(len, texts)) > LONGEST_LINE:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    lines = [Line(number, text) for number, text in enumerate(texts, start=1)]
    fences = [number for number, text in lines if text.lstrip().startswith("```")]
    return lines[fences[0] : fences[1] - 1] if len(fences) == 2 else lines


def title_and_body(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    title = [
        line
        for line in takewhile(lambda line: not line.fields or _is_title(line), lines)
        if line.fields
    ]
    body = [
        row for line in lines if line > max(title, default=()) for row in _without_list_syntax(line)
    ]
    if not any(line.fields for line in body):
        raise InputError(words.NO_ROWS)
    if sum(len(line.text) for line in body) > LARGEST_BODY:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    return title, body


def _without_list_syntax(line: Line) -> Iterator[Line]:
    """As Python or NumPy print it, `[[0.0, 1.0], [1.0, 0.0]]` is two rows of whole numbers."""
    is_list = "[" in line.text or "]" in line.text
    for text in re.split(BETWEEN_LISTED_ROWS, line.text) if is_list else [line.text]:
        row = Line(line.number, text.strip(" [],") if is_list else text)
        is_floats = row.fields[1:] and not any(re.search(r"(^|\D)\.|\d\d\.", f) for f in row.fields)
        yield Line(line.number, re.sub(DECIMALS, "", row.text)) if is_floats else row


def outlines(body: list[Line]) -> list[tuple[list[Line], list[int]]]:
    """The lines that are rows, and the header's numbers, for each way to take the first line."""
    first, *rest = [line for line in body if line.fields]
    numbers = " ".join(first.fields)
    is_header = (
        re.fullmatch("[1-9][0-9]{0,4}([ x×][0-9]{1,5}){0,2}", numbers) and "|" not in first.text
    )
    if numbers.isdigit() and first.text != numbers:  # with blanks beside it, it may well be a row
        is_header = is_header and any(re.search("[.0]", line.text) for line in rest)
    for line in rest if is_header else [first, *rest]:  # where cells stand apart, 10 is one cell
        too_long = (
            r"\d\d+"
            if re.search("[,;\t]", line.text.strip(",;\t "))
            else r"1\d" * ("0" in line.fields)
        )
        if field := next((field for field in line.fields if re.fullmatch(too_long, field)), None):
            raise line.error(words.NOT_A_CELL(text=quoted(field)))
    if not is_header:
        return [(body, [])]
    header = [int(number) for number in re.split("[ x×]", numbers)]
    is_closed = (
        header[1:] and rest and rest[-1].fields == ["0", "0"]
    )  # as in contests, unless it is a row
    is_closed = is_closed and (header[1:] != [2] or len(rest) != header[0])
    ways = [
        (body[body.index(first) + 1 : body.index(rest[-1]) if is_closed else None], header),
        (body, []),
    ]
    return ways if " " in numbers or len(header) == 3 else ways[::-1]  # 11 or 3x3 is likelier a row


def rows_of_screen(lines: list[Line]) -> Rows:
    """This game's own screen is read by its row labels. Any other text gives no rows."""
    rows: Rows = []
    status = next((n for n, text in lines if re.search(MINES_LEFT, text)), MOST_LINES)
    for line in lines if any(re.fullmatch(SCREEN_ROW, text) for _, text in lines) else []:
        match = re.fullmatch(SCREEN_ROW, line.text)
        if match and int(match[1]) == len(rows) and re.fullmatch(r".([ :\[\]].)*", match[2]):
            rows.append((line, match[2][::2].replace(" ", "0")))
        elif match and rows and int(match[1]) == 0:
            raise line.error(words.TWO_BOARDS)
        elif "|" in line.text and line.number < status:
            raise line.error(words.NOT_A_SCREEN_ROW(row=len(rows)))
        elif re.search("(More|可滚动): [<>^v]", line.text):
            raise line.error(words.SCROLLED)
    return rows


def _is_title(line: Line) -> bool:
    """Mostly letters, with at least three different ones (two in Chinese); or a short label."""
    text = line.text.lower().replace("\ufffd", "字符")  # bytes of another encoding count as a word
    letters = "".join(char for char in text if char.isalpha() and char != "x")
    if len(set(letters)) < (3 if letters.isascii() else 2):
        return bool(re.fullmatch(LABEL, text))
    has_a_word = re.search(r"(^|\s)[^\W\d_]{2,}($|[\s:,])", text)
    return len(letters) > len(re.findall("[.*#x]", text)) * (1 if has_a_word else 2)


def could_be_a_row(title: Line, rows: Rows, body: list[Line]) -> bool:
    """As one with a slip in it, or with a note beside it. To skip that would change the game."""
    text, cols = (
        re.sub(f"{BANNER}|{NUMBERS_IN_WORDS}", "words", title.text.lower()),
        len(rows[0][1]),
    )
    cell = "[.*#x?0-9]" if any(re.search(r"\d", line.text) for line in body) else "[.*#x?]"
    fields = [field.strip(' "') for field in re.split("[,;\t]", text)]
    cells = "".join(field for field in fields if re.fullmatch(cell, field))
    is_in_a_sheet = len(fields) >= cols and re.search("..|[*#x]", cells)
    if is_in_a_sheet or (re.fullmatch(LABEL, title.text.lower()) and len(title.text) == cols):
        return True
    shapes = [f"^({GAP}*{cell}){{{cols}}}", f"({cell}{GAP}*){{{cols}}}$"]
    if any(" " in cells for _, cells in rows):
        shapes += [rf"^\|?({cell}| ){{{cols}}}", f"^({cell}? *[,;\t]){{{max(cols - 1, 1)}}}"]
    return any(re.search(shape, text) for shape in shapes)


def without_frame(lines: list[Line], cols: int) -> list[Line]:
    """Bars are no frame if they part a row into as many cells as the header gives."""
    filled = [Line(number, text.strip()) for number, text in lines if text.strip()]
    rules = {line for line in filled if re.fullmatch(RULE, line.text)}
    if any(re.search("-(?!1)", line.text) for line in filled if line not in rules):
        rules = {line for line in rules if not re.fullmatch(r"\|-+\|", line.text)}  # - is a cell
    unframed = {line for line in filled if not re.fullmatch(r"\|.+\|", line.text)} - rules
    first = filled[0].text.replace(" ", "") if filled else ""
    is_parted = cols and (unframed or re.fullmatch(rf"(-?[^|]?\|){{{cols - 1}}}", first))
    if not rules and (is_parted or not first.startswith("|")):
        # An empty line around the board is no row, but a line of blanks is.
        inside = [n for n, line in enumerate(lines) if line.text not in ("", " ")]
        return lines[inside[0] : inside[-1] + 1] if inside else []
    for above, line in zip([None, *filled], filled, strict=False):
        if {above, line} <= rules:
            raise line.error(words.TWO_BOARDS)
        if line in unframed or (filled[0].text[0] == "+" and len(line.text) != len(filled[0].text)):
            raise line.error(words.BROKEN_FRAME)
    return [Line(line.number, line.text[1:-1]) for line in filled if line not in rules]


def readings(lines: list[Line], swaps: dict[str, str], cols: int) -> list[Rows]:
    """`swaps` turns each mine or hidden cell into `*` or `#`. `cols` is a header's width, or 0."""
    lines = [Line(n, re.sub("-1|.", lambda m: swaps.get(m[0], m[0]), text)) for n, text in lines]
    text = "".join(line.text for line in lines)
    count, delimiter = max((sum(mark in line.text for line in lines), mark) for mark in "|;,\t")
    delimiter = delimiter if 2 * count > sum(bool(line.text) for line in lines) else ""
    has_numbers, empty_marks = bool(re.search("[1-9]", text)), len(re.findall("[.0]", text))
    packed = [(line, "".join(line.fields)) for line in lines if line.fields]
    if delimiter or empty_marks <= 1:  # a single . among blanks may be a slip
        packed = _with_holes(_with_blanks(lines, delimiter, False), empty_marks <= 1) or packed
    if empty_marks:
        return [packed]

    # Editors trim the blanks from the ends of lines, and spreadsheets add some. With numbers, a
    # mine in the last column shows where the board ends, since another would have a number in it.
    rows = _with_blanks(lines, delimiter, has_numbers)
    width = max((len(cells.rstrip()) for _, cells in rows), default=0)
    ends_there = has_numbers and any(cells[width - 1 :].strip() in ("*", "#") for _, cells in rows)
    is_too_wide = any(len(cells) > cols > 0 for _, cells in rows)
    cols = width if ends_there else 0 if delimiter else min(cols, LONGEST_SIDE)
    rows = [(line, cells.ljust(cols)) for line, cells in rows]
    if not (
        has_numbers and (is_too_wide or _has_blank_beside_a_mine([cells for _, cells in rows]))
    ):
        return [rows]
    # Either no blank is a cell, or a spreadsheet has saved empty rows or columns after the board.
    last = max(line for line in lines if line.fields)
    above = [row for row in rows if row[0] <= last] if re.search("[*#]", last.text) else rows
    cut = [(line, cells[:width] if ends_there else cells) for line, cells in above]
    return [packed, cut] if delimiter and len({len(cells) for _, cells in above}) == 1 else [packed]


def _has_blank_beside_a_mine(grid: list[str]) -> bool:
    """A blank cell is a 0, so this shows that the blanks are not all cells."""
    width = max(map(len, grid))
    return any(
        " " in row.ljust(width)[max(j - 1, 0) : j + 2]
        for i, cells in enumerate(grid)
        for j in (j for j, cell in enumerate(cells) if cell in "*#")
        for row in grid[max(i - 1, 0) : i + 2]
    )


def _with_blanks(lines: list[Line], delimiter: str, has_numbers: bool) -> Rows:
    rows = [(line, line.text.replace('"', "")) for line in lines]
    if delimiter:
        split = [
            (line, text.split(delimiter)) for line, text in rows if delimiter in text or line.fields
        ]
        return [
            (line, "".join(HOLE if f.strip()[1:] else f.strip() or " " for f in row))
            for line, row in split
        ]
    for start in (0, 1):  # a space after each cell, as the game draws them
        if has_numbers and not any(text[1 - start :: 2].strip() for _, text in rows):
            return [(line, text[start::2]) for line, text in rows]
    return rows


def _with_holes(spread: Rows, counts_empty_rows: bool) -> Rows:
    """The rows that are blank in a column that other rows fill, with a HOLE there to be refused."""
    filled = {j for _, cells in spread for j, cell in enumerate(cells) if cell != " "}
    rows = [
        (line, cells)
        for line, cells in spread
        if cells.strip() or (counts_empty_rows and len(cells) > len(filled))
    ]
    return [
        (line, HOLE) for line, cells in rows if any(not cells[j : j + 1].strip() for j in filled)
    ]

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

from minesweeper.levels import LONGEST_SIDE
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import plain_forms, quoted

# So that no file takes long to read. The last two are in characters.
MOST_LINES, LONGEST_LINE, LARGEST_BODY = 10_000, 5_000, 150_000

GAP = r'[\s,;|"]'  # what may stand between cells
HOLE = "\0"  # stands for a blank that may or may not be a cell


class Line(NamedTuple):
    number: int
    text: str

    @property
    def fields(self) -> list[str]:
        return [field for field in re.split(GAP, self.text) if field]

    def error(self, cause: Message) -> InputError:
        return InputError(words.ON_LINE(line=self.number, cause=cause))


Rows = list[tuple[Line, str]]  # each row's cells are a string, with a space for a blank


# ---- Step 1: text

LOOK_ALIKES = str.maketrans("│┃║─━═┌┐└┘├┤┬┴┼╔╗╚╝−–'", '|||---+++++++++++++--"')
# Chinese Notepad may save these marks in GBK. Read as UTF-8, each becomes escapes like \xa3\xaa.
WIDE_MARKS = [*"＊＃ｘＸ．，；、｜－０１２３４５６７８９\u3000", *map(chr, LOOK_ALIKES)]
ESCAPED = {c.encode("gbk", "ignore").decode("ascii", "backslashreplace"): c for c in WIDE_MARKS}


def lines_in(data: bytes) -> list[Line]:
    """A title in an encoding other than UTF-8 or UTF-16 is garbled, but is still skipped."""
    text = data.decode(json.detect_encoding(data), "backslashreplace")
    text = re.sub(r"\\x..(\\x..|[A-z])?", lambda escape: ESCAPED.get(escape[0], "\ufffd"), text)
    text = plain_forms(text).translate(LOOK_ALIKES)
    texts = re.split(r"\r+\n|[\r\n]", text.rstrip("\r\n"))
    if re.search("[\0-\x08\x0e-\x19]", text):
        raise InputError(words.BINARY)
    if len(texts) + text.count("[") > MOST_LINES or max(map(len, texts)) > LONGEST_LINE:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    lines = [Line(number, text) for number, text in enumerate(texts, start=1)]
    fences = [number for number, text in lines if text.lstrip().startswith("```")]
    return lines[fences[0] : fences[1] - 1] if len(fences) == 2 else lines


def _without_list_syntax(line: Line) -> Iterator[Line]:
    """As Python or NumPy print it, `[[0.0, 1.0], [1.0, 0.0]]` is two rows of whole numbers."""
    between_rows = r'\]\s*,?\s*\[|(?<=[^"]{2}"),\s*(?="[^"]{2})'  # as in [0], [1] or "..", ".*"
    decimals = r"(?<=\d)(\.0*|(\.0*)?[eE]\+?0+)(?![^\s,;])"  # as in 1.0, 1. or 1.0e+00
    is_list = "[" in line.text or "]" in line.text
    for text in re.split(between_rows, line.text) if is_list else [line.text]:
        row = Line(line.number, text.strip(" [],") if is_list else text)
        dots_are_cells = len(row.fields) < 2 or re.search(r"(^|\D)\.|\d\d\.", row.text)
        yield row if dots_are_cells else Line(line.number, re.sub(decimals, "", row.text))


# ---- Step 2: outline

SCREEN_ROW = r"\s*([0-9]{1,3}) \|(.*)\|( [0-9]+)?( <)?\s*"
MINES_LEFT = r"(?:Mines left|剩余雷数): (-?[0-9]{1,5})\b"
LABEL = r"\s*(# *)?[^\W\dxhfmp][a-z]?\.? ?\d\d?:?\s*"  # v2 or No. 7, unless the letter is a cell's
NUMBERS_IN_WORDS = r"\d+([-/x.]\d+)+|(?<=[a-z])(\.{3}|\?|[.:]? ?\d\d?)$|^\d\d? [a-z]"  # 3x5, no. 12
BANNER = r"^\s*([*#]+) .* \1\s*$"  # *** like this ***
RULE = r"\+[-+]+\+|\|[ :|]*--[-:| ]*\|"  # +----+, or |---|---| in Markdown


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


def title_and_body(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    title = list(takewhile(_is_title, (line for line in lines if line.fields)))
    below = lines[lines.index(title[-1]) + 1 :] if title else lines
    body = [row for line in below for row in _without_list_syntax(line)]
    if not any(line.fields for line in body):
        raise InputError(words.NO_ROWS)
    if sum(len(line.text) for line in body) > LARGEST_BODY:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    return title, body


def _is_title(line: Line) -> bool:
    """Mostly letters, with at least three different ones (two in Chinese); or a short label."""
    text = line.text.lower().replace("\ufffd", "字符")  # bytes of another encoding count as a word
    letters = "".join(char for char in text if char.isalpha() and char != "x")
    if len(set(letters)) < (3 if letters.isascii() else 2):
        return bool(re.fullmatch(LABEL, text))
    has_a_word = re.search(r"(^|\s)[^\W\d_]{2,}($|[\s:,])", text)
    return len(letters) > len(re.findall("[.*#x]", text)) * (1 if has_a_word else 2)


def could_be_a_row(title: Line, rows: Rows, body: list[Line]) -> bool:
    """Whether a title starts or ends with a row's worth of cells, or is a row with one bad cell."""
    cols, text = len(rows[0][1]), title.text.lower()
    if re.fullmatch(LABEL, text) and len(text) == cols:
        return True
    text = re.sub(f"{BANNER}|{NUMBERS_IN_WORDS}", "words", text)
    cell = "[.*#x?0-9]" if any(re.search(r"\d", line.text) for line in body) else "[.*#x?]"
    fields = [field.strip(' "') for field in re.split("[,;\t]", text)]
    cells = "".join(field for field in fields if re.fullmatch(cell, field))
    if len(fields) >= cols and (len(cells) > 1 or set(cells) & set("*#x")):  # from a spreadsheet
        return True
    shapes = [f"^({GAP}*{cell}){{{cols}}}", f"({cell}{GAP}*){{{cols}}}$"]
    if any(" " in cells for _, cells in rows):  # then a row may start with blanks, too
        shapes += [rf"^\|?({cell}| ){{{cols}}}", f"^({cell}? *[,;\t]){{{max(cols - 1, 1)}}}"]
    return any(re.search(shape, text) for shape in shapes)


def outlines(body: list[Line]) -> list[tuple[list[Line], list[int]]]:
    """The lines that are rows, and the header's numbers, for each way to take the first line."""
    first, *rest = [line for line in body if line.fields]
    numbers = " ".join(first.fields)
    is_numbers = re.fullmatch("[1-9][0-9]{0,4}([ x×][0-9]{1,5}){0,2}", numbers)
    # Where blanks are cells, one number with blanks beside it is a row.
    is_padded = numbers.isdigit() and first.text != numbers
    is_row = "|" in first.text or (is_padded and not any(re.search("[.0]", t) for _, t in rest))
    if is_row or not is_numbers:
        _refuse_long_numbers([first, *rest])
        return [(body, [])]
    _refuse_long_numbers(rest)
    header, under = list(map(int, re.split("[ x×]", numbers))), body[body.index(first) + 1 :]
    # Programming contests close a file with `0 0`, but on a board two wide that may be a row.
    could_close = len(header) > 1 and (header[1] != 2 or len(rest) != header[0])
    if could_close and rest and rest[-1].fields == ["0", "0"]:
        under = under[: under.index(rest[-1])]
    ways = [(under, header), (body, [])]
    return ways if " " in numbers or len(header) == 3 else ways[::-1]  # 11 or 3x3 is likelier a row


def without_frame(lines: list[Line], cols: int) -> list[Line]:
    """Bars are no frame if they part a row into `cols` cells, the width that a header gave."""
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
        if line in unframed or (first[0] == "+" and len(line.text) != len(filled[0].text)):
            raise line.error(words.BROKEN_FRAME)
    return [Line(line.number, line.text[1:-1]) for line in filled if line not in rules]


# ---- Step 3: cells


def _refuse_long_numbers(lines: list[Line]) -> None:
    """Where cells stand apart, `10` is one cell and not two."""
    for line in lines:
        has_commas = re.search("[,;\t]", line.text.strip(",;\t "))
        for field in filter(str.isdigit, line.fields):
            is_teen = len(field) == 2 and field[0] == "1" and "0" in line.fields
            if is_teen or (has_commas and len(field) > 1):
                raise line.error(words.NOT_A_CELL(text=quoted(field)))


def readings(lines: list[Line], swaps: dict[str, str], cols: int) -> list[Rows]:
    """`swaps` turns each mine or hidden cell into `*` or `#`. `cols` is a header's width, or 0."""
    lines = [Line(n, re.sub("-1|.", lambda m: swaps.get(m[0], m[0]), text)) for n, text in lines]
    text = "".join(line.text for line in lines)
    count, delimiter = max((sum(mark in line.text for line in lines), mark) for mark in "|;,\t")
    delimiter = delimiter if 2 * count > sum(bool(line.text) for line in lines) else ""
    has_numbers, empty_marks = bool(re.search("[1-9]", text)), len(re.findall("[.0]", text))
    if empty_marks:
        return [_without_blanks(lines, delimiter, empty_marks)]

    # Editors trim the blanks from the ends of lines, and spreadsheets add some. With numbers, a
    # mine in the last column shows where the board ends, since another would have a number in it.
    rows = _with_blanks(lines, delimiter, has_numbers)
    width = max((len(cells.rstrip()) for _, cells in rows), default=0)
    ends_there = has_numbers and any(cells[width - 1 :].strip() in ("*", "#") for _, cells in rows)
    is_too_wide = any(len(cells) > cols > 0 for _, cells in rows)
    cols = width if ends_there else 0 if delimiter else min(cols, LONGEST_SIDE)
    rows = [(line, cells.ljust(cols)) for line, cells in rows]
    if not has_numbers or not (is_too_wide or _has_blank_beside_a_mine(rows)):
        return [rows]

    # Either no blank is a cell, or a spreadsheet has saved empty rows or columns after the board.
    ways, last = [_without_blanks(lines, delimiter, 0)], max(n for n in lines if n.fields)
    if re.search("[*#]", last.text):
        rows = [(line, cells) for line, cells in rows if line <= last]
    if delimiter and len({len(cells) for _, cells in rows}) == 1:
        ways.append([(line, cells[:width] if ends_there else cells) for line, cells in rows])
    return ways


def _with_blanks(lines: list[Line], delimiter: str, has_numbers: bool) -> Rows:
    def cell(field: str) -> str:
        return HOLE if len(field.strip()) > 1 else field.strip() or " "

    rows = [(line, line.text.replace('"', "")) for line in lines]
    if delimiter:
        rows = [(line, text) for line, text in rows if delimiter in text or line.fields]
        return [(line, "".join(map(cell, text.split(delimiter)))) for line, text in rows]
    for start in (0, 1):  # a space after each cell, as the game draws them
        if has_numbers and not any(text[1 - start :: 2].strip() for _, text in rows):
            return [(line, text[start::2]) for line, text in rows]
    return rows


def _without_blanks(lines: list[Line], delimiter: str, empty_marks: int) -> Rows:
    """A row that is blank in a column that other rows fill becomes a HOLE, to be refused."""
    may_be_a_slip = empty_marks <= 1  # such as a single . in a file of blanks
    rows = _with_blanks(lines, delimiter, has_numbers=False) if delimiter or may_be_a_slip else []
    filled = {j for _, cells in rows for j, cell in enumerate(cells) if cell != " "}
    for line, cells in rows:
        is_spacer = not cells.strip() and not (may_be_a_slip and len(cells) > len(filled))
        if not is_spacer and any(not cells[j : j + 1].strip() for j in filled):
            return [(line, HOLE)]
    return [(line, "".join(line.fields)) for line in lines if line.fields]


def _has_blank_beside_a_mine(rows: Rows) -> bool:
    """A blank cell is a 0, so this shows that the blanks are not all cells."""
    width = max(len(cells) for _, cells in rows)
    mines = [(i, j) for i, (_, row) in enumerate(rows) for j, c in enumerate(row) if c in "*#"]
    return any(
        " " in cells.ljust(width)[max(j - 1, 0) : j + 2]
        for i, j in mines
        for _, cells in rows[max(i - 1, 0) : i + 2]
    )

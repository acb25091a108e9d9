"""Finding the rows in a text: under a title, after a size, or inside a frame."""

import re
from contextlib import suppress

from minesweeper.board import Board
from minesweeper.inputs.board_file.cells import MINE_MARKS, Line, Row, board_from, read_rows
from minesweeper.layouts import LONGEST_SIDE
from minesweeper.words import board_files as words
from minesweeper.words.message import InputError
from minesweeper.words.text import plain_forms

# So that no file takes long to read.
MOST_LINES, DOUBTED_TITLES, DOUBTED_CHARACTERS = 10_000, 20, 1000

_BOX_DRAWING = str.maketrans("│┃║─━═┌┐└┘├┤┬┴┼╔╗╚╝", "|||---+++++++++++++")
_SIZE = r'\s*"?([0-9]{1,3})[\s,;"]+([0-9]{1,3})[\s,;"]*'
_RULE = r"\s*(\+[-+]+\+|\|[ :|]*--[-:| ]*\|)\s*"  # +----+, or |---|---| in Markdown
_NOT_CELLS = r"\d+([-/x.]\d+)+|(?<=[a-z])(\.{3}|[.:]? \d\d?)$|^\d\d? [a-z]"  # 3x5, so..., no. 12
_SCREEN_ROW = r"\s*([0-9]{1,3}) \|(.*)\|( [0-9]+)?( <)?\s*"


def parse_board(text: str) -> tuple[Board, list[int]]:
    """The board, and the numbers of the lines that were skipped as its title."""
    typed_lines = re.split(r"\r+\n|[\r\n]", text.rstrip("\r\n"))
    if len(typed_lines) > MOST_LINES:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    lines = [
        Line(number, typed, plain_forms(typed).translate(_BOX_DRAWING))
        for number, typed in enumerate(typed_lines, start=1)
    ]
    if any(re.fullmatch(_SCREEN_ROW, line.text) for line in lines):
        return board_from(_rows_of_screen(lines)), []

    first_row = next((line for line in lines if line.marks and not _is_words(line.text)), None)
    if first_row is None:
        raise InputError(words.NO_ROWS)
    titles = [line for line in lines[: first_row.number - 1] if line.marks]
    body = lines[titles[-1].number :] if titles else lines
    size = (match := re.fullmatch(_SIZE, first_row.text)) and (int(match[1]), int(match[2]))
    if re.fullmatch(_RULE, first_row.text) or first_row.text.lstrip().startswith("|"):
        board = _in_frame(body)
    elif size:
        board = _after_size(body, first_row, *size)
    else:
        board = read_rows(body)
    written = "".join(line.text for line in body)
    for title in [] if size == (board.rows, board.cols) else titles[-DOUBTED_TITLES:]:
        if _holds_a_row(title.text[:DOUBTED_CHARACTERS], board.cols, written):
            raise title.error(words.ROW_OR_TITLE)
    return board, [title.number for title in titles]


def _rows_of_screen(lines: list[Line]) -> list[Row]:
    """This game's own screen, with whatever it printed above and below."""
    rows: list[Row] = []
    for line in (line for line in lines if "|" in line.text):
        match = re.fullmatch(_SCREEN_ROW, line.text)
        if match and rows and int(match[1]) == 0:
            raise line.error(words.TWO_BOARDS)
        if not match or int(match[1]) != len(rows) or not re.fullmatch(r".([ :\[\]].)*", match[2]):
            raise line.error(words.NOT_A_SCREEN_ROW(row=len(rows)))
        rows.append(Row(line, list(match[2][::2])))
    # X is a wrong flag there, so the cell is safe, and a blank is a zero.
    return [Row(line, [{"X": ".", " ": "0"}.get(c, c) for c in cells]) for line, cells in rows]


def _in_frame(lines: list[Line]) -> Board:
    lines = [line for line in lines if line.text.strip()]
    top, inner, was_rule = lines[0].text.strip(), [], False
    for line in lines:
        text, is_rule = line.text.strip(), bool(re.fullmatch(_RULE, line.text))
        if is_rule and was_rule:
            raise line.error(words.TWO_BOARDS)
        if top.startswith("+") and len(text) != len(top):
            raise line.error(words.BROKEN_FRAME)
        if not is_rule:
            if not re.fullmatch(r"\|.+\|", text):
                raise line.error(words.BROKEN_FRAME)
            inner.append(line._replace(text=text[1:-1]))
        was_rule = is_rule
    return read_rows(inner, framed=True)


def _after_size(lines: list[Line], size_line: Line, rows: int, cols: int) -> Board:
    """Rows under `ROWS COLS`, as programming contests write them, perhaps closed by `0 0`."""
    body = [line for line in lines if line.number > size_line.number]
    filled = [line for line in body if line.marks]
    if len(filled) == rows + 1 and filled[-1].text.split() == ["0", "0"]:
        body = body[: body.index(filled.pop())]
    try:
        board = read_rows(body, cols)
        if (board.rows, board.cols) == (rows, cols):
            return board
        given, found = f"{rows}x{cols}", f"{board.rows}x{board.cols}"
        mistake = size_line.error(words.WRONG_SIZE(given=given, found=found))
    except InputError as error:
        mistake = error
        if len(filled) > rows and re.fullmatch(_SIZE, filled[rows].text):
            mistake = filled[rows].error(words.TWO_BOARDS)
        elif len(filled) != rows:
            return read_rows(lines)
    with suppress(InputError):
        return read_rows(lines)  # no size after all, but a first row with two numbers in it
    raise mistake


def _is_words(text: str) -> bool:
    """Plainly a title. When in doubt say no: a dropped row would silently change the game."""
    text = text.lower().replace("\ufffd", "字符")  # bytes of another encoding count as a word
    letters = [char for char in text if char.isalpha() and char not in MINE_MARKS]
    if len(set(letters)) < (3 if "".join(letters).isascii() else 2):
        return False
    marks = len(re.findall(f"[.{MINE_MARKS}]", text))
    digits = len(re.findall("[0-9]", text))
    has_whole_word = re.search(r"(^|\s)[^\W\d_]{2,}($|[\s:,])", text)
    return len(letters) > (marks if has_whole_word else 2 * marks + digits)


def _holds_a_row(title: str, cols: int, written: str) -> bool:
    """Whether a line of words starts or ends with a row's worth of cells like those `written`."""
    title = re.sub(_NOT_CELLS, "words", title.lower())
    if re.fullmatch(r"\s*([*#]+) .* \1\s*", title):  # *** a banner ***
        return False
    cell = f"(?:[.{MINE_MARKS}{'0-9' if re.search('[0-9]', written) else ''}]|-1)"
    row = rf'(?:[\s,;"|]*{cell}){{{cols}}}'
    shapes = [
        f"^{row}",
        rf'{row}[\s,;"|]*$',
    ]
    fields = [field.strip(' "') for field in re.split("[,;\t]", title)]
    cells = [field for field in fields if re.fullmatch(cell, field)]
    if len(fields) >= cols and (len(cells) > 1 or set(cells) & set(MINE_MARKS)):
        return True  # a spreadsheet's row, with a word in one cell
    if not re.search("[.0]", written):  # so blanks are cells
        shapes += [rf"^(?:{cell}? *[,;\t]){{{max(cols - 1, 1)}}}", rf"^\|?(?:{cell}| ){{{cols}}}"]
    return any(re.search(shape, title) for shape in shapes)

"""What may stand around the rows, besides words: labels, a header of numbers, and a frame."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from minesweeper.board_files.cells import Header, refuse_long_numbers
from minesweeper.board_files.text import GAP, Line
from minesweeper.words import refusals as words

ANY_RULE = r"(?=.*(--|:-))[-+|: ]*"  # `+----+` or `|:-:|`, which has no label
LABELLED_ROW = rf'[\s|"]*(?P<label>[0-9]{{1,3}}|[a-zA-Z])"?[:.)]?(?P<cells>{GAP}.*|)'  # `1: 0 ?`
IN_BARS = r"\s*\|.+\|\s*"  # `| 0 ? |`
ONE_GAP = r"^( *[,;|\t]| )"  # any further blank may be a cell
HEADER = "[1-9][0-9]{0,4}([ x×][0-9]{1,5}){0,2}"  # `10` mines, a size `3 4`, or both: `3x4x2`
EMPTY_MARK = "[.0]"
FRAME_RULE = r"\+[-+]+\+|\|[ :|]*(--|:-|-:)[-:| ]*\|"  # `+----+`, or `|---|:-:|` in Markdown
BARE_RULE = r"(?=.*(---|:))[-: ]+(\|[-: ]+)+"  # Markdown needs no outer bars: `---|:-:`
DASHES_IN_BARS = r"\|-+\|"  # a rule, or a row of dashes
DASH_AS_A_CELL = "-(?!1)"  # -1 is a mine


class Outline(NamedTuple):
    rows: list[Line]
    header: Header = Header()

    @property
    def cols(self) -> int:
        """The width that the header gives, or 0."""
        return self.header.size[1] if self.header.size else 0


def outlines(body: list[Line]) -> Iterator[Outline]:
    """Each way to take the first line, the likeliest first: as labels, a header or a row."""
    first, *rest = [line for line in body if line.fields]
    if rest and re.fullmatch(BARE_RULE, rest[0].text) and "--" not in first.text:
        body = [line for line in body if line != rest[0]]  # `?|? / :-:|:-: / 1|1`
    if labelled := without_labels(body):
        refuse_long_numbers(labelled.rows)
        yield labelled
    yield from _with_or_without_header(body)


def without_labels(lines: list[Line]) -> Outline | None:
    """None unless labels count up along the top and down the side: `  A B / 1 0 ? / 2 0 ?`."""
    filled = [line for line in lines if line.fields and not re.fullmatch(ANY_RULE, line.text)]
    if len(filled) < 3:
        return None
    top, *rest = filled
    columns = top.fields if len(top.fields) > 1 else list(top.fields[0])  # `A B C` or `ABC`
    # `0 1 2 / 0 1 ? / 1 1 ?` counts up by chance. Real labels leave the corner empty.
    rows_are_longer = any(len("".join(line.fields)) > len(columns) for line in rest)
    has_corner = rows_are_longer or bool(re.match(GAP, top.text))
    rows, side = [], []
    for line in rest:
        if not (row := re.fullmatch(LABELLED_ROW, line.text)):
            return None
        cells = row["cells"]
        if not re.fullmatch(IN_BARS, cells):  # a frame is left whole, for `without_frame`
            cells = re.sub(ONE_GAP, "", cells)
        rows.append(Line(line.number, cells))
        side.append(row["label"])
    if _has_zero_in_the_corner(top, rest):
        has_corner, columns = True, columns[1:]
    if has_corner and len(columns) > 1 and count_up(columns) and count_up(side):
        return Outline(rows, Header(size=(len(side), len(columns))))
    return None


def _has_zero_in_the_corner(top: Line, rest: list[Line]) -> bool:
    """As in `0 1 2 / 1 0 ? / 2 0 ?`. No mines could give a real first row those numbers."""
    if top.fields[0] != "0" or top.fields == ["0", "0", "1"]:  # that may be a board of 0s and 1s
        return False
    first = rest[0]
    is_above_the_side = top.text.find("0") == first.text.find(first.fields[0])
    starts_alike = first.fields[0] != "0" or top.fields[:2] == ["0", "0"]
    is_as_long = all(len(line.fields) == len(top.fields) for line in rest)
    return is_above_the_side and starts_alike and is_as_long


def count_up(labels: list[str]) -> bool:
    """From A, 0 or 1. Numbers may have a 0 in front, or show only their last digit."""
    plain = [label.lower().lstrip("0") or "0" for label in labels]
    runs = [list(ascii_lowercase)]
    for numbers in (range(len(labels)), range(1, len(labels) + 1)):
        runs += [[str(n) for n in numbers], [str(n % 10) for n in numbers]]
    return any(plain == run[: len(plain)] for run in runs)


def _with_or_without_header(body: list[Line]) -> list[Outline]:
    first, *rest = [line for line in body if line.fields]
    numbers, as_a_row = " ".join(first.fields), Outline(body)
    # Where blanks are cells, a number with a blank beside it is a row. So `1  / *1` is refused for
    # its wrong blank, and is not read as the one row `*1` under a count of one mine.
    blanks_are_cells = not any(re.search(EMPTY_MARK, line.text) for line in rest)
    is_padded = numbers.isdigit() and first.text != numbers and blanks_are_cells
    is_framed = "|" in first.text  # `1|2 / *1` is a mistyped board, and not a size over one row
    if is_padded or is_framed or not re.fullmatch(HEADER, numbers):
        refuse_long_numbers([first, *rest])
        return [as_a_row]

    refuse_long_numbers(rest)
    header, under = _header(first), body[body.index(first) + 1 :]
    # Programming contests close a file with `0 0`, but on a board two wide that may be a row.
    could_close = header.size not in (None, (len(rest), 2))
    if could_close and rest and rest[-1].fields == ["0", "0"]:
        under = under[: under.index(rest[-1])]
    if " " in numbers or (header.size and header.mines is not None):
        return [Outline(under, header), as_a_row]  # `2 2 / ** / ..` would also do as three rows
    return [as_a_row, Outline(under, header)]  # `1 / * ` would also do as a count and one row


def _header(line: Line) -> Header:
    first, *others = map(int, re.findall("[0-9]+", line.text))
    if not others:
        return Header(mines=first, line=line)
    cols, *count = others
    return Header((first, cols), count[0] if count else None, line)


def without_frame(outline: Outline) -> list[Line]:
    filled = [Line(number, text.strip()) for number, text in outline.rows if text.strip()]
    rules = _rules(filled)
    unframed = {line for line in filled if not re.fullmatch(IN_BARS, line.text)} - rules
    first = filled[0].text.replace(" ", "") if filled else ""
    # In `1 3 / |*|` and `2 2 / |* / |` the bars are no frame: they part cells, some of them blank.
    cells_between_bars = rf"((-?[^|])?\|){{{outline.cols - 1}}}"
    is_parted = outline.cols and (unframed or re.fullmatch(cells_between_bars, first))
    if not rules and (is_parted or not first.startswith("|")):
        # An empty line around the board is no row, but a line of blanks is.
        inside = [n for n, line in enumerate(outline.rows) if line.text not in ("", " ")]
        return outline.rows[inside[0] : inside[-1] + 1] if inside else []

    for above, line in zip([None, *filled], filled, strict=False):
        if {above, line} <= rules:  # one frame ends, and another begins
            raise line.error(words.TWO_BOARDS)
        if line in unframed or (first[0] == "+" and len(line.text) != len(filled[0].text)):
            raise line.error(words.BROKEN_FRAME)  # `|.*| / |..`, or `+---+ / |.*|`
    return [Line(line.number, line.text[1:-1]) for line in filled if line not in rules]


def _rules(lines: list[Line]) -> set[Line]:
    rules = {line for line in lines if re.fullmatch(FRAME_RULE, line.text)}
    if any(re.search(DASH_AS_A_CELL, line.text) for line in lines if line not in rules):
        # In `|--| / |-x|` dashes are cells, so the first line is a row.
        return {line for line in rules if not re.fullmatch(DASHES_IN_BARS, line.text)}
    return rules

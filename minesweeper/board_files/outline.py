"""What may stand around the rows, besides words: a header of numbers, and a frame."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.board_files.cells import Header, refuse_long_numbers
from minesweeper.board_files.labels import IN_BARS, without_labels
from minesweeper.board_files.text import Line
from minesweeper.words import refusals as words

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
        refuse_long_numbers(labelled[0])
        yield Outline(*labelled)
    yield from _with_or_without_header(body)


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

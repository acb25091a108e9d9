"""From a file's bytes to its lines, without the wrapping that a chat or a program puts on them."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.levels import LONGEST_SIDE
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import plain_forms

MOST_LINES, LONGEST_LINE = 10_000, 5_000  # so that no file takes long to read

GAP = r'[\s,;|"]'  # what may stand between cells
GARBLED = "\ufffd"  # stands for a byte that is not text
LOOK_ALIKES = str.maketrans("│┃║─━═┌┐└┘├┤┬┴┼╔╗╚╝−–—", "|||---+++++++++++++---")
SINGLE_QUOTE = r"(?<!\w)'|'(?![a-z])"  # as in ['..*'], but not the apostrophe of `I've`
INVISIBLE = "[\ufe0e\ufe0f\u20e3\u200b]"  # an emoji digit is the plain digit, and then two of these

LINE_END = r"(?<!\r)\r+\n|[\r\n]"
CONTROL_CHARACTER = "[\0-\x08\x0e-\x19]"  # in a picture, or in UTF-16 that was not recognised
ESCAPED_BYTE = r"\\x.."  # what decoding leaves of a byte that is not text
# A line of nothing but full-width marks and cells, saved as GBK. It would pass for a garbled title.
ROW_IN_GBK = r"(?i)(?=.*\\x)(\\xa[139]\\x..|[^\\a-z]|[xhfmp])*"

INNER_LIST = r"\[([^\[\]]*)\]"  # each of the two in [[0, 1], [0, 0]]
BRACKETED_CELLS = r"\s*(\[.\] ?){2,}\s*"  # [1][*][ ] is one row
PADDED_LIST = r'"|-1|^ \d  \d'  # `[ "1", "*", ]`, or as NumPy lines up `[ 1  1] / [-1  1]`
# A whole row in quotes, like `  "..*",`. But `"*",` may be a spreadsheet's row of two cells.
QUOTED_ROW = r'\s*("(?:[^"]{2,}|[,;\t])")\s*(?:,\s*)?'
BETWEEN_STRINGS = r'(?<=[^"]{2}"),\s*(?="[^"]{2})'  # of ["..", ".*"], but not of [".", "*"]
DECIMAL_TAIL = r"(?<=\d)(\.0*|(\.0*)?[eE]\+?0+)(?![^\s,;])"  # all but the 1 of 1.0, 1. or 1.0e+00
DOT_OF_NO_DECIMAL = r"(^|\D)\.|\d\d\."  # as in `1. ..` and `11. 11`, but not in `1. 0.`


class Line(NamedTuple):
    number: int
    text: str

    @property
    def fields(self) -> list[str]:
        return [field for field in re.split(GAP, self.text) if field]

    def says(self, cause: Message) -> Message:
        return words.ON_LINE(line=self.number, cause=cause)

    def error(self, cause: Message) -> InputError:
        return InputError(self.says(cause))


def lines_in(data: bytes) -> list[Line]:
    """A title in an encoding other than UTF-8 or UTF-16 comes out garbled, but is still a title."""
    text = plain_forms(data.decode(json.detect_encoding(data), "backslashreplace"))
    text = re.sub(INVISIBLE, "", re.sub(SINGLE_QUOTE, '"', text.translate(LOOK_ALIKES)))
    texts = re.split(LINE_END, text.rstrip("\r\n"))
    if re.search(CONTROL_CHARACTER, text):
        raise InputError(words.BINARY)
    if len(texts) + text.count("[") > MOST_LINES or max(map(len, texts)) > LONGEST_LINE:
        raise InputError(words.TOO_BIG(limit=LONGEST_SIDE))
    lines = []
    for number, line in enumerate(texts, start=1):
        lines.append(Line(number, re.sub(ESCAPED_BYTE, GARBLED, line)))
        if re.fullmatch(ROW_IN_GBK, line):
            raise lines[-1].error(words.NOT_TEXT)
    return lines


def inside_fences(lines: list[Line]) -> list[Line]:
    """In a chat message, the board is what stands between the two code fences."""
    fences = [number for number, line in lines if line.lstrip().startswith("```")]
    return lines[fences[0] : fences[1] - 1] if len(fences) == 2 else lines


def without_list_syntax(line: Line) -> Iterator[Line]:
    """As Python or NumPy print it, `[[0.0, 1.0], [1.0, 0.0]]` is two rows of whole numbers."""
    for text in _out_of_brackets(line.text):
        if quoted := re.fullmatch(QUOTED_ROW, text):
            text = quoted[1]  # the indent and the comma are no cells
        # In `1. / *1`, nothing parts the cells, so the dot is a cell too.
        is_one_field = len(Line(line.number, text).fields) < 2
        dots_are_cells = is_one_field or re.search(DOT_OF_NO_DECIMAL, text)
        yield Line(line.number, text if dots_are_cells else re.sub(DECIMAL_TAIL, "", text))


def _out_of_brackets(text: str) -> list[str]:
    if "[" not in text and "]" not in text:
        return [text]
    lists = re.findall(INNER_LIST, text)
    if re.fullmatch(BRACKETED_CELLS, text):
        return [",".join(lists)]
    if not lists or re.sub(INNER_LIST, "", text).strip(" [],"):  # part of a list: `["..", / ".*"]`
        lists = [text.strip(" [],")]
    # In `[  *] / [   ]` the blanks are cells. In a padded list they are not.
    lists = [row.strip(" ,") if re.search(PADDED_LIST, row) else row for row in lists]
    return [row for some in lists for row in re.split(BETWEEN_STRINGS, some)]

"""From a file's bytes to the lines that hold its rows, without words, brackets or a frame."""

import json
import re
from functools import lru_cache
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from minesweeper.words import refusals
from minesweeper.words.message import InputError, Message
from minesweeper.words.text import plain_forms, width

MOST_LINES, MOST_ROWS = 20_000, 250  # more would be slow to refuse; JSON may take a line a cell
GAPS = ' \t,;|"[]'  # what may stand between cells
FENCE = "```"
JSON_ESCAPE = re.compile(r"\\u....")
INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")
QUOTED_ROWS = re.compile(r'(\s*"[^"]{2,}",)+(\s*"[^"]*")?\s*')  # a list, copied without brackets
# With r for a row and - for a rule. Either every row has a rule under it, or only the first may.
ONE_FRAME = re.compile(r"-?(r-){2,}r?$|-?r?-?r*-?")
# Box drawing, dashes and quotes become plain ones. The invisible parts of an emoji go.
LOOK_ALIKES = str.maketrans(
    "│┃║─━═┌┐└┘├┤┬┴┼╔╗╚╝−–—'", '|||---+++++++++++++---"', "\ufe0e\ufe0f\u20e3\u200b"
)


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: Message) -> InputError:
        return InputError(refusals.ON_LINE(line=self.number, cause=cause))


def lines_in(data: bytes) -> list[Line]:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError(refusals.NOT_TEXT) from None
    if re.search("[\0-\b\ufffd]", text):  # a binary file, or a paste that was not text
        raise InputError(refusals.NOT_TEXT)
    text = text.replace("\r\r\n", "\n")  # how Python's csv module often ends a line on Windows
    texts = plain_forms(text).translate(LOOK_ALIKES).splitlines()
    if len(texts) > MOST_LINES:
        raise InputError(refusals.TOO_BIG)
    return [Line(number, text) for number, text in enumerate(texts, start=1)]


def _is_a_word(letters: str) -> bool:
    """Neither `HHF`, nor `ssx` with its own symbol for safe, nor the labels `ABCD` is one."""
    are_marks = set(letters) <= set("xXhHoOfFmMpP") or len(set(letters) - set("xX")) == 1
    is_chinese = width(letters) > len(letters)
    return is_chinese or not (are_marks or ascii_lowercase.startswith(letters.lower()))


@lru_cache(MOST_LINES)  # several steps ask
def is_set_aside(line: Line) -> bool:
    runs_of_letters = set(re.findall(r"[^\W\d_]+", JSON_ESCAPE.sub("", line.text)))
    return line.text.lstrip().startswith(FENCE) or any(map(_is_a_word, runs_of_letters))


def filled(lines: list[Line]) -> list[Line]:
    """Those that have a mark in them, and no word."""
    return [line for line in lines if line.text.strip(GAPS) and not is_set_aside(line)]


def between_words(lines: list[Line]) -> list[Line]:
    """Empty lines around the rows go too. One of spaces or commas may be a row of blank cells."""
    blocks = [list(block) for _, block in groupby(lines, is_set_aside)]
    if not (blocks := [block for block in blocks if filled(block)]):
        raise InputError(refusals.NO_ROWS)
    if len(blocks) > 1:
        raise Line(blocks[0][-1].number + 1, "").error(refusals.WORDS_BETWEEN_ROWS)
    used = [index for index, line in enumerate(blocks[0]) if line.text]
    return blocks[0][used[0] : used[-1] + 1]


def out_of_brackets(lines: list[Line]) -> list[Line]:
    """A line for each row of a JSON, Python or NumPy list."""
    text = "\n".join(line.text for line in lines)
    if QUOTED_ROWS.fullmatch(text):
        text = f"[{text}]"
    if "[" not in text and "]" not in text:
        return lines
    if "][" in text or "] [" in text:  # in `[1][?]` each cell has a box, as in a table
        return [Line(number, re.sub(r"\] ?\[|\[|\]", "|", boxes)) for number, boxes in lines]
    around = "".join(INNERMOST_LIST.sub("", text).replace(",", "").split())
    if around not in ("", "[]") or text.count("[") > MOST_ROWS:
        raise lines[0].error(refusals.BROKEN_LIST)
    rows = []
    for found in INNERMOST_LIST.finditer(text):
        line = Line(lines[text.count("\n", 0, found.start())].number, found[1].replace("\n", " "))
        if '"' not in line.text:
            rows.append(line)
        elif text.count("[") == 1:  # `["01?", "01?"]`
            rows += [Line(line.number, row) for row in _strings_in(line)]
        else:
            rows.append(Line(line.number, "\t".join(_strings_in(line))))
    return rows


def _strings_in(line: Line) -> list[str]:
    is_numpy = "," not in line.text
    items = re.sub(r'("[^"]*")', r"\1,", line.text) if is_numpy else line.text
    try:
        return [str(item) for item in json.loads(f"[{items.rstrip(', ')}]")]
    except (ValueError, RecursionError):
        raise line.error(refusals.BROKEN_LIST) from None


def without_frame(lines: list[Line]) -> list[Line]:
    """The same goes for a Markdown table. The bars between its cells stay, as separators."""
    if not any("|" in line.text for line in lines):
        return lines
    drawn = [line for line in lines if line.text.strip()]
    frame = ONE_FRAME.match("".join("-" if _is_a_rule(line) else "r" for line in drawn))
    if frame and frame.end() < len(drawn):
        raise drawn[frame.end()].error(refusals.TWO_BOARDS)
    rows = [line for line in drawn if not _is_a_rule(line)]
    inside = rows[1:] or rows  # the first line may be labels, above the frame
    for line in inside:
        if line.text.count("|") != inside[0].text.count("|"):
            raise line.error(refusals.BROKEN_FRAME)
    if all(line.text.rstrip().endswith("|") for line in inside):
        rows = [Line(number, text.rstrip().removesuffix("|")) for number, text in rows]
    if all(line.text.lstrip().startswith("|") for line in inside):
        rows = [Line(number, text.lstrip().removeprefix("|")) for number, text in rows]
    return rows


def _is_a_rule(line: Line) -> bool:
    """`|----|` and `| - | - |` are not: they are rows, in which a dash is a cell."""
    text = line.text.strip()
    is_markdown = ("--" in text or ":" in text) and "|" in text.strip("|")
    is_drawn = set(text) <= set("+-=|: ") and ("-" in text or "=" in text)
    return is_drawn and ("+" in text or "|" not in text or is_markdown)

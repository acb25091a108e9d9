"""From a file's bytes to its lines, each sorted once by what it holds."""

import json
import re
from enum import Enum, auto
from string import ascii_lowercase
from typing import NamedTuple

from minesweeper.words import about_files as words
from minesweeper.words.message import LINE_BREAK, InputError, Message
from minesweeper.words.text import plain_forms, quoted, width

MOST_LINES = 20_000  # more would be slow to refuse; indented JSON takes a line for each cell
LONGEST_QUOTE = 40  # characters of a line, in a refusal
GAPS = ' \t,;|"[]'  # what may stand between cells
FENCE = "```"
LETTERS_THAT_ARE_MARKS = set("xXhHoOfFmMpP")

CONTROL_CHARACTER = re.compile("[\0-\b]")  # as no text has, and nearly every other file
LOST_CHARACTER = "\ufffd"  # stands where some program could not decode a byte
JSON_ESCAPE = re.compile(r"\\u....")
RUN_OF_LETTERS = re.compile(r"[^\W\d_]+")  # in any alphabet
# Letters, and any punctuation that closes them. In `第一行xx` the last two are apart from the rest.
WORD = re.compile(r"([A-Za-z]+|[^\W\d_A-Za-z]+)(?:[.?!:]+(?!\S))?")
PIECE = re.compile(f"[^{re.escape(GAPS)}]+")  # what stands between two gaps

# All of Unicode's Box Drawing block, except for its diagonals and half-lines.
BOX_BARS, BOX_DASHES = "│┃║┆┇┊┋╎╏╽╿", "─━═┄┅┈┉╌╍╼╾"
BOX_CORNERS_AND_JUNCTIONS = [*range(0x250C, 0x254C), *range(0x2552, 0x2571)]  # ┌ to ╋, ╒ to ╰
LOOK_ALIKES = str.maketrans(
    dict.fromkeys(BOX_BARS, "|")
    | dict.fromkeys(BOX_DASHES + "−–—", "-")
    | dict.fromkeys(map(chr, BOX_CORNERS_AND_JUNCTIONS), "+")
    | {"'": '"'}
    | dict.fromkeys("\ufe0e\ufe0f\u20e3\u200b", "")  # the invisible parts of an emoji
)


class Kind(Enum):
    EMPTY = auto()  # or only gaps, which may be a row of blank cells
    MARKS = auto()  # and no word
    WORDS = auto()
    FENCE = auto()  # as Markdown puts around code


class Line(NamedTuple):
    number: int
    text: str  # the steps trim this
    kind: Kind
    as_written: str

    @property
    def is_set_aside(self) -> bool:
        return self.kind in (Kind.WORDS, Kind.FENCE)

    def with_text(self, text: str) -> "Line":
        return self._replace(text=text)

    def error(self, cause: Message, *more: Message) -> InputError:
        """A refusal that names this line and quotes it."""
        quote = quoted(self.as_written.replace("\t", " ").rstrip(), LONGEST_QUOTE)
        refusal = words.ON_LINE(line=self.number, cause=cause, quote=quote)
        return InputError(LINE_BREAK.join([refusal, *more]))


def lines_in(data: bytes) -> list[Line]:
    texts = _decoded(data).splitlines()
    if len(texts) > MOST_LINES:
        raise InputError(words.TOO_MANY_LINES(limit=MOST_LINES))
    lines = []
    for number, as_written in enumerate(texts, start=1):
        text = plain_forms(as_written).translate(LOOK_ALIKES)
        line = Line(number, text, _kind_of(text), as_written.lstrip("\ufeff"))
        if LOST_CHARACTER in text:
            raise line.error(words.LOST_CHARACTER)
        lines.append(line)
    return lines


def _decoded(data: bytes) -> str:
    # json.detect_encoding is not a documented function. We rely on it because it is the standard
    # library's one call that tells UTF-8 from UTF-16, with or without a byte order mark. If a later
    # Python drops it, the tests that read UTF-16 will fail.
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError(words.NOT_TEXT if b"\0" in data else words.NOT_UTF_8) from None
    if CONTROL_CHARACTER.search(text):
        raise InputError(words.NOT_TEXT)
    return text.replace("\r\r\n", "\n")  # how Python's csv module often ends a line on Windows


def _kind_of(text: str) -> Kind:
    if not text.strip(GAPS):
        return Kind.EMPTY
    if text.lstrip().startswith(FENCE):
        return Kind.FENCE
    return Kind.WORDS if first_word_in(text) else Kind.MARKS


def first_word_in(text: str) -> str:
    """The empty string, if there is none."""
    runs = RUN_OF_LETTERS.findall(JSON_ESCAPE.sub("", text))
    different_runs = dict.fromkeys(runs)
    return next(filter(_is_a_word, different_runs), "")


def _is_a_word(letters: str) -> bool:
    is_chinese = width(letters) > len(letters)
    if is_chinese:  # even one character is a word
        return True
    are_marks = set(letters) <= LETTERS_THAT_ARE_MARKS  # HHF
    are_mines_and_one_symbol = len(set(letters) - set("xX")) == 1  # ssx
    are_labels = ascii_lowercase.startswith(letters.lower())  # ABCD
    return not (are_marks or are_mines_and_one_symbol or are_labels)


def with_marks(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind is Kind.MARKS]


def without_words(text: str) -> str:
    """And without the punctuation that closes one, so `Any ideas? 12?` leaves only `12?`."""
    return WORD.sub(lambda found: " " if _is_a_word(found[1]) else found[0], text)

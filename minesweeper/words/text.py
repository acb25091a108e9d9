"""Plain text: cleaning what comes from outside, measuring it, and breaking it into lines."""

import re
from unicodedata import east_asian_width

# What a Chinese keyboard types for ASCII. NFKC would do this, but it also turns "3²" into "32".
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"、": ",", "\u3000": " ", "\xa0": " ", "\ufeff": None}
)
# After "this. ", "这样。" or a line break, but not after the key in "t tip, ? help".
_END_OF_A_SENTENCE = re.compile(r"(?<=\S[.?!] )|(?<=[。？！\n])")
_END_OF_A_PARAGRAPH = re.compile(r"(?<=\n\n)")


def plain_forms(text: str) -> str:
    """With full-width forms as ASCII, and without a byte order mark."""
    return text.translate(_NARROW)


def normalised(text: str) -> str:
    """As commands are compared: in plain forms and lower case, without outer spaces."""
    return plain_forms(text).lower().strip()


def printable(text: str) -> str:
    """Outside text made safe to show: no control character reaches the terminal."""
    return "".join(char if char.isprintable() and char != "\ufffd" else "?" for char in text)


def quoted(text: str, longest: int = 20) -> str:
    return '"' + printable(text if len(text) <= longest else text[: longest - 3] + "...") + '"'


def width(text: str) -> int:
    """In terminal columns, of which a Chinese character takes two."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def wrap(text: str, columns: int) -> list[str]:
    """Break text into lines that fit. `textwrap` would count a Chinese character as one column."""
    # An ASCII word stays whole if it can, and Chinese punctuation stays with its word.
    piece_pattern = f" *（?(?:[!-~]{{1,{max(columns - 6, 1)}}}|.)[，。；：、）！？]*"
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in re.findall(piece_pattern, paragraph):
            if width(line + piece) > columns:
                lines += [line] if line else []
                line = piece.lstrip()
            else:
                line += piece
        lines.append(line)
    return lines


def paginate(text: str, columns: int, height: int) -> list[list[str]]:
    """Wrap text into pages. Each ends with a sentence, unless one sentence is more than a page.

    If the text has paragraphs, a page ends with one of those, so a picture stays with its words.
    """

    def wrapped(part: str) -> list[str]:
        return wrap(part.lstrip("\n").rstrip(), columns)

    ends = _END_OF_A_PARAGRAPH if _END_OF_A_PARAGRAPH.search(text) else _END_OF_A_SENTENCE
    parts = [""]  # each has as much as fits a page
    for piece in ends.split(text):
        fits = len(wrapped(parts[-1] + piece)) <= height
        if parts[-1].strip() and piece.strip() and not fits:
            parts.append("")
        parts[-1] += piece

    pages = []
    for lines in map(wrapped, parts):
        pages += [lines[top : top + height] for top in range(0, len(lines), height)]
    return pages

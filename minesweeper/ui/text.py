"""Text in two languages: saying it, cleaning it, and measuring it in terminal columns."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

Language = Literal["en", "zh"]

# What a Chinese keyboard types for ASCII. NFKC would do this, but it also turns "3²" into "32".
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"、": ",", "\u3000": " ", "\xa0": " ", "\ufeff": None}
)


class Message(NamedTuple):
    """One thing to say, in both languages. Only the screen needs to know which is wanted."""

    en: str
    zh: str

    def __call__(self, **values: object) -> "Message":
        """Fill in the {fields}. A value that is a Message gives each language its own half."""

        def fill(language: Language) -> str:
            own = {k: v.say(language) if isinstance(v, Message) else v for k, v in values.items()}
            return self.say(language).format(**own)

        return Message(fill("en"), fill("zh"))

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def join(self, parts: Iterable["Message"]) -> "Message":
        parts = list(parts)
        return Message(self.en.join(p.en for p in parts), self.zh.join(p.zh for p in parts))


class InputError(ValueError):
    """A line, an option or a file that is refused, with the reason to give the player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.en)
        self.message = message


def narrow(text: str) -> str:
    """Lower case, with full-width forms as ASCII and without a byte order mark."""
    return text.translate(_NARROW).lower().strip()


def printable(text: str) -> str:
    """Outside text made safe to show: no control character reaches the terminal."""
    return "".join(char if char.isprintable() and char != "\ufffd" else "?" for char in text)


def quoted(text: str) -> str:
    return '"' + printable(text if len(text) <= 20 else text[:17] + "...") + '"'


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def wrap(text: str, columns: int) -> list[str]:
    """Break text into lines that fit. `textwrap` would count a Chinese character as one column."""
    # An ASCII word stays whole if it can, and Chinese punctuation never starts a line.
    piece_pattern = f" *(?:[!-~]{{1,{max(columns - 2, 1)}}}|.)[，。；：、）]?"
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

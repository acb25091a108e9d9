"""Measuring text in terminal columns, and breaking it into lines."""

import re
from unicodedata import east_asian_width


def width(text: str) -> int:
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

"""Text from outside, made fit to read or to show."""

# What a Chinese keyboard types for ASCII. NFKC would do this, but it also turns "3²" into "32".
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"、": ",", "\u3000": " ", "\xa0": " ", "\ufeff": None}
)


def plain_forms(text: str) -> str:
    """With full-width forms as ASCII, and without a byte order mark."""
    return text.translate(_NARROW)


def narrow(text: str) -> str:
    return plain_forms(text).lower().strip()


def printable(text: str) -> str:
    """Outside text made safe to show: no control character reaches the terminal."""
    return "".join(char if char.isprintable() and char != "\ufffd" else "?" for char in text)


def quoted(text: str) -> str:
    return '"' + printable(text if len(text) <= 20 else text[:17] + "...") + '"'

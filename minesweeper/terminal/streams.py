"""The standard streams in any state: closed, full, in another encoding, or endless."""

import io
import os
import sys
from contextlib import suppress
from errno import EINVAL
from typing import TextIO

LONGEST_LINE = 4096
_LINE_BYTES = 4 * (LONGEST_LINE + 2)  # enough for a line at the limit, in any encoding


def prepare() -> None:
    """Give closed streams a stand-in, and let no character raise an error."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (it stays open until exit)
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def can_write(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding) == text


def read_line() -> str:
    """One line. Of an overlong one, only enough is kept to tell that it is too long."""
    line = rest = sys.stdin.buffer.readline(_LINE_BYTES)
    if not line:
        raise EOFError
    while len(rest) == _LINE_BYTES and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(_LINE_BYTES)
    # Each line is decoded by itself, so a bad byte spoils no other. UTF-8 goes first because
    # Windows pipes claim the ANSI code page whatever they carry.
    try:
        text = line.decode("utf-8")
    except UnicodeDecodeError:
        text = line.decode(sys.stdin.encoding, "replace")
    return text.removesuffix("\n").removesuffix("\r")


def complain(text: str) -> None:
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has merely seen enough, as `| head` does."""
    return isinstance(error, ConnectionError) or (os.name == "nt" and error.errno == EINVAL)


def silence(stream: TextIO) -> None:
    """Python flushes once more at exit, which would fail noisily, or wait for a stalled reader."""
    with suppress(OSError), open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())

"""The standard streams in any state: closed, full, in another encoding, or endless."""

import io
import os
import sys
from contextlib import suppress
from errno import EINVAL
from typing import TextIO

from minesweeper.ui import messages
from minesweeper.ui.commands import LONGEST_LINE
from minesweeper.ui.text import Language, Message

_LINE_BYTES = 4 * (LONGEST_LINE + 2)  # enough for a line at the limit, in any encoding


def prepare() -> None:
    """Give closed streams a stand-in, and let no character raise an error."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (it stays open until exit)
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def can_write_chinese() -> bool:
    sample = messages.PROMPT.zh
    return sample.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding) == sample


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


def complain(message: Message, language: Language) -> None:
    try:
        print(f"minesweeper: {message.say(language)}", file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def give_up(error: OSError, language: Language) -> int:
    """End after a failed read or write, and return the exit status."""
    silence(sys.stdout)
    if isinstance(error, ConnectionError) or (os.name == "nt" and error.errno == EINVAL):
        return 0  # the reader has seen enough, as `| head` does
    complain(messages.STREAM_FAILED(cause=error.strerror or error), language)
    return 1


def silence(stream: TextIO) -> None:
    """Python flushes once more at exit, which would fail noisily, or wait for a stalled reader."""
    with suppress(OSError), open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())

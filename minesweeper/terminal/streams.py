"""The standard streams in any state: closed, full, in another encoding, or endless."""

import builtins
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from errno import EINVAL
from typing import TextIO

LONGEST_LINE = 4096
LONGEST_PASTE = 2_000_000  # characters or bytes, after which endless input is no longer read
_LINE_BYTES = 4 * (LONGEST_LINE + 2)  # enough for a line at the limit, in any encoding


@contextmanager
def prepared() -> Iterator[None]:
    """Give closed streams a stand-in, and let no character make the output fail.

    Afterwards the streams are as they were, for a program that hosts the game.
    """
    with ExitStack() as undo:
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, undo.enter_context(open(os.devnull, mode)))
                undo.callback(setattr, sys, name, None)
        for stream in (sys.stdout, sys.stderr):  # the input needs nothing: read_line decodes it
            if isinstance(stream, io.TextIOWrapper):
                undo.callback(stream.reconfigure, errors=stream.errors)
                stream.reconfigure(errors="replace")
        yield


def are_hosted() -> bool:
    """Whether a program such as IDLE or Jupyter serves `input` and `print`, and nothing lower."""
    return not hasattr(sys.stdin, "buffer") or getattr(input, "__self__", None) is not builtins


def can_write(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


def read_line() -> str:
    """One line. Of an overlong one, only enough is kept to tell that it is too long."""
    if are_hosted():
        try:
            return input()
        except NotImplementedError:  # a notebook that is run with nobody there
            raise EOFError from None
    line = rest = sys.stdin.buffer.readline(_LINE_BYTES)
    if not line:
        raise EOFError
    while len(rest) == _LINE_BYTES and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(_LINE_BYTES)
    text = line.decode(sys.stdin.encoding, "replace")  # by itself, so a bad byte spoils no other
    return text.removesuffix("\n").removesuffix("\r")


def read_paragraph(is_whole: Callable[[bytes], bool], *, skip_empty: bool) -> tuple[bytes, bool]:
    """The bytes up to an empty line, as they came, and whether there was such a line.

    A first line may be `is_whole` by itself, and endless input is cut off. With `skip_empty`, empty
    lines at the start end nothing.
    """
    data, has_text = bytearray(), False
    while line := sys.stdin.buffer.readline(LONGEST_PASTE - len(data)):
        is_empty = not line.strip(b"\r\n")
        if is_empty and (has_text or not skip_empty):
            return bytes(data), True
        data += line
        if not (has_text or is_empty) and is_whole(line):
            break
        has_text |= not is_empty
    return bytes(data), False


def complain(text: str) -> None:
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        drop_unwritten(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has merely seen enough, as `| head` does."""
    return isinstance(error, ConnectionError) or (os.name == "nt" and error.errno == EINVAL)


def drop_unwritten(stream: TextIO) -> None:
    """Python would try it again at exit, and fail noisily, or wait for a stalled reader.

    A buffer can only be emptied by writing it, so for a moment the stream leads nowhere.
    """
    with suppress(OSError), ExitStack() as undo, open(os.devnull, "w") as nowhere:
        real = os.dup(stream.fileno())
        undo.callback(os.close, real)
        undo.callback(os.dup2, real, stream.fileno())
        os.dup2(nowhere.fileno(), stream.fileno())
        stream.flush()

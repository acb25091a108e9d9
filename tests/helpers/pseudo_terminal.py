"""A player at a real pseudo-terminal, whose screen is read through pyte."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import termios
import time
from errno import EIO

import pyte

from helpers.forked import ForkedGame
from helpers.playing import board_in

PATIENCE = 60  # seconds; reached only when a test is failing


class Player:
    def __init__(self, arguments, size=(80, 24), command=None, **environment):
        """With a `command`, that is run instead of a forked copy of the game."""
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._lines = {}  # as last read, since most of them seldom change
        self.resize(*size)
        self.modes_at_start = self.modes
        if not command:
            self.process = ForkedGame(arguments, self.slave, environment)
            return
        self.process = subprocess.Popen(
            [*command, *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    @property
    def modes(self):
        return termios.tcgetattr(self.master)

    @property
    def text(self):
        # `screen.display` fails midway through a frame, if a wide character is half overwritten.
        for y in self.screen.dirty:
            row = self.screen.buffer[y]
            self._lines[y] = "".join(row[x].data for x in range(self.screen.columns)).rstrip()
        self.screen.dirty.clear()
        return "\n".join(self._lines[y] for y in range(self.screen.lines))

    @property
    def words(self):
        """The screen as one line, so that wrapping can't hide a phrase."""
        return " ".join(self.text.split())

    @property
    def board(self):
        return board_in(self.text)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def send(self, keys):
        if self.process.poll() is not None:  # macOS fails here by itself, and Linux would not
            raise OSError(EIO, f"{keys!r} was typed after the program had ended")
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())
        return self

    def send_in_pieces(self, pieces):
        """As a slow link does: the game has read each piece before the next one arrives."""
        for piece in pieces:
            self.send(piece).until(lambda: not select.select([self.slave], [], [], 0)[0])
        return self

    def read(self, timeout):
        if not select.select([self.master], [], [], timeout)[0]:
            return False
        data = os.read(self.master, 65536)
        self.output += data
        self.stream.feed(data)
        return bool(data)

    def until(self, condition):
        """A terminal hands over a screen in pieces. Of a forked game, we wait for the rest too."""
        self._read_until(condition)
        if isinstance(self.process, ForkedGame):
            self._read_until(lambda: not self.process.is_writing())
        while self.read(0):
            pass
        return self

    def _read_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, at:\n{self.text}"
            self.read(0.005)

    def sees(self, phrase):
        return self.until(lambda: phrase in self.words)

    def end_with(self, keys):
        """With no keys, by a `kill`."""
        if keys:
            return self.send(keys)
        self.process.send_signal(signal.SIGTERM)
        return self

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        assert b"Traceback" not in self.output
        return self.process.returncode

    def hang_up(self):
        """Close the window."""
        os.close(self.master)
        self.master = os.open(os.devnull, os.O_RDONLY)

    def close(self):
        self.process.kill()
        os.close(self.master)
        os.close(self.slave)
        self.process.wait()

"""The game in a process of its own, without the tenth of a second that a new Python takes."""

import fcntl
import os
import signal
import sys
import termios
import traceback
import warnings
from ctypes import c_bool
from mmap import mmap

# The modes are imported here, so that no copy has to.
from minesweeper import cli, cursor  # noqa: F401
from minesweeper.sessions import drill, sources  # noqa: F401
from minesweeper.terminal import Console


class ForkedGame:
    """A copy of the tests' process, with what they have patched. It is used like a Popen."""

    def __init__(self, arguments, terminal, environment):
        self.returncode = None
        self._is_writing = c_bool.from_buffer(mmap(-1, 1))  # in memory that both processes share
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about other threads, which the game never meets
            self.pid = os.fork()
        if self.pid == 0:
            status = 1
            try:
                self._tell_when_writing()
                status = _play(arguments, terminal, environment)
            except SystemExit as ending:
                status = ending.code
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(status)  # or the copy would go on to run the other tests

    def _tell_when_writing(self):
        write = Console.write

        def write_and_tell(console, text):
            self._is_writing.value = True
            try:
                write(console, text)
            finally:
                self._is_writing.value = False

        Console.write = write_and_tell

    def is_writing(self):
        return self._is_writing.value and self.poll() is None

    def poll(self, options=os.WNOHANG):
        if self.returncode is None:
            pid, status = os.waitpid(self.pid, options)
            self.returncode = os.waitstatus_to_exitcode(status) if pid else None
        return self.returncode

    def wait(self):
        return self.poll(options=0)

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _play(arguments, terminal, environment):
    os.setsid()
    fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    for descriptor, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        os.dup2(terminal, descriptor)
        setattr(sys, name, open(descriptor, mode, 1, "utf-8"))  # noqa: SIM115
    os.closerange(3, 1024)
    os.environ.update(environment)
    sys.argv = ["minesweeper", *arguments]
    return cli.main()

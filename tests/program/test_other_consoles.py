"""IDLE, notebooks, and what the environment says of language, encoding and folders."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from helpers.playing import COMMAND, ON_BOARD
from minesweeper.records import files
from minesweeper.terminal import signals
from minesweeper.terminal.full_screen import FullScreen

PLAY = """
import sys
from minesweeper.cli import main
lines, shown, real = iter(["00", "88", "", "77", "q"]), [], sys.stdout
{host}
sys.argv = ["minesweeper", "--lang", "zh", "--board", "board.txt"]
status = main()
real.write("".join(shown))
real.flush()
sys.exit(status)
"""
IDLE = """
from idlelib.run import StdInputFile, StdOutputFile
class Shell:
    def readline(self): return next(lines) + "\\n"
    def write(self, text, tags): shown.append(text)
    def close(self): pass
sys.stdin, sys.stdout = StdInputFile(Shell(), "stdin"), StdOutputFile(Shell(), "stdout")
sys.__stdin__ = sys.__stdout__ = None  # as under pythonw
"""
NOTEBOOK = "import builtins; builtins.input = lambda prompt='': next(lines)"


@pytest.mark.parametrize("host", [IDLE, NOTEBOOK], ids=["idle", "notebook"])
def test_a_host_that_serves_only_input_and_print_plays_the_plain_game(host):
    if host is IDLE:
        pytest.importorskip("tkinter", exc_type=ImportError)
    command = [sys.executable, "-c", PLAY.format(host=host)]
    shown = subprocess.check_output(command, input=b"").decode()
    assert "成功" in shown
    assert "失败" in shown
    assert "\x1b" not in shown


HOST = """
import os, signal, sys
from minesweeper.cli import main
def state():
    files = [os.fstat(descriptor)[:3] for descriptor in range(3)]
    handlers = list(map(signal.getsignal, signal.valid_signals()))
    return files, sys.stdout.errors, sys.stderr.errors, handlers
before = state()
try:
    main()
except SystemExit:
    pass
print("The host has its own back:", state() == before, file=sys.{stream}, flush=True)
"""


@pytest.mark.parametrize("options", [[], ["--cursor"]])
@pytest.mark.parametrize("keys", ["q\r", "\x03", None], ids=["q", "Ctrl-C", "kill"])
def test_a_host_on_a_terminal_gets_its_streams_and_signals_back(start, options, keys):
    program = HOST.format(stream="stdout") + "input()"
    host = start(*options, command=[sys.executable, "-c", program]).sees("Mines left")
    if keys:
        host.send(keys)
    else:
        host.process.send_signal(signal.SIGTERM)
    assert "back: True" in host.sees("The host has").text
    host.process.send_signal(signal.SIGTERM)
    assert host.exit_status() == -signal.SIGTERM


def test_a_host_gets_its_streams_back_after_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-c", HOST.format(stream="stderr")]
    host = subprocess.run(command, input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert host.stderr.strip() == b"The host has its own back: True"


def test_a_held_ctrl_c_ends_the_game_as_a_single_one_does(start, monkeypatch):
    repeats = iter(range(1, 21))

    def repeat_the_key(_seconds):
        if repeat := next(repeats, None):
            signal.raise_signal(signal.SIGINT)
            print("Repeat", repeat)

    monkeypatch.setattr(signals, "time", SimpleNamespace(sleep=repeat_the_key, monotonic=lambda: 0))
    player = start().sees("Mines left").send("\x03")
    assert player.exit_status() == 130
    assert "Repeat 20" in player.text
    assert player.modes == player.modes_at_start


def test_a_key_after_the_end_fails_on_every_system_as_it_does_on_macos(start):
    player = start("--version")
    assert player.exit_status() == 0
    with pytest.raises(OSError, match="after the program had ended"):
        player.send("q")


def test_a_legacy_console_gets_no_sequence_that_it_would_print_as_text():
    written = []
    screen = FullScreen(written.append, modern=False, reports=True)
    written.append(screen.enter())
    screen.paint(["board"], (0, 0), show_cursor=True)
    text = "".join(written) + screen.leave()
    assert "board" in text
    assert "\x1b[?" not in text


def test_closing_the_window_ends_the_game(start):
    player = start().sees("Type two").send("3").sees("(y) 3")
    player.hang_up()
    assert player.exit_status() in (0, 1, 129)  # whichever it notices first


def test_after_ctrl_z_the_screen_shows_the_line_that_will_be_played(shell):
    shell.send(shlex.join([*COMMAND, *ON_BOARD]) + "\r").sees("Type two")
    shell.send("f70\r").sees("Flagged").send("6").sees("(y) 6").send("\x1a").sees("Stopped")
    shell.send("fg\r").until(lambda: "Stopped" not in shell.text)
    assert shell.words.endswith("(y) 6")
    assert "Opened 65" in shell.send("5\r").sees("Opened").text


def test_a_relative_state_folder_is_ignored(monkeypatch):
    monkeypatch.delenv("XDG_STATE_HOME")
    usual = files.state_folder()
    monkeypatch.setenv("XDG_STATE_HOME", "here")
    assert files.state_folder() == usual


def test_removing_a_save_waits_for_whoever_has_it_open(monkeypatch):
    refusals, remove = [PermissionError] * 2, os.remove

    def busy_remove(path):
        if refusals:
            raise refusals.pop()
        remove(path)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "remove", busy_remove)
        files.remove("board.txt")
    assert not Path("board.txt").exists()

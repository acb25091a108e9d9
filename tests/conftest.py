import os
import shutil
import signal
import time
from ctypes import c_double
from mmap import mmap
from pathlib import Path
from types import SimpleNamespace

import pytest

from helpers.playing import BOARD
from helpers.sitting import StandInConsole
from minesweeper.coach.explainer import explainer_of
from minesweeper.solver import TooComplexError
from minesweeper.solver.budget import Budget
from minesweeper.solver.odds import LayoutCounter
from minesweeper.terminal import Console, console, signals

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True, scope="session")
def interruptible():
    """A background job ignores SIGINT, and so would every game that the tests start."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    """The same settings on every machine, and none that would hide a flush or decoding bug."""
    for name in list(os.environ):
        if name.startswith(("LC_", "LANG", "PYTHON")) or name in ("NO_COLOR", "LINES", "COLUMNS"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("LANGUAGE", "en")  # unlike LANG, this outranks Windows' display language
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_text("\n".join(BOARD))
    yield
    StandInConsole.end_all()


@pytest.fixture(params=[True, False], ids=["counted", "too tangled"])
def can_count(request, monkeypatch):
    """Runs a test twice: as usual, and with the solver giving up on every view."""

    def give_up(*_):
        raise TooComplexError

    if not request.param:
        monkeypatch.setattr(LayoutCounter, "odds", give_up)
    explainer_of.cache_clear()
    yield request.param
    explainer_of.cache_clear()


@pytest.fixture
def little_work(monkeypatch):
    """The solver gives up twenty times as soon, so that a test need not wait for it."""
    spend = Budget.spend
    monkeypatch.setattr(Budget, "spend", lambda budget, work: spend(budget, 20 * work))
    explainer_of.cache_clear()
    yield
    explainer_of.cache_clear()


@pytest.fixture
def clock(monkeypatch):
    """In the games that `start` forks, time stands still until a test adds to `clock.value`."""
    seconds = c_double.from_buffer(mmap(-1, 8))  # in memory that the forks share
    monkeypatch.setattr(Console, "clock", lambda _: seconds.value)
    for module in (console, signals):
        still_time = SimpleNamespace(monotonic=lambda: seconds.value, sleep=time.sleep)
        monkeypatch.setattr(module, "time", still_time)
    return seconds


@pytest.fixture
def start():
    """Start the game on a pseudo-terminal; whatever is still running is killed afterwards."""
    pytest.importorskip("termios", reason="pseudo-terminals need Linux or macOS")
    from helpers.pseudo_terminal import Player

    players = []

    def start(*arguments, **settings):
        players.append(Player(arguments, **settings))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def shell(start):
    """bash at its prompt, with none of the user's own settings."""
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    settings = {"PS1": "ready> ", "PROMPT_COMMAND": "", "INPUTRC": os.devnull, "HISTFILE": ""}
    return start(command=["bash", "--norc", "-i"], **settings).sees("ready>")

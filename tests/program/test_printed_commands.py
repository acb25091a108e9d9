"""What the screen says to type works in the shell that started the game."""

import os
import re
import shlex
import sys
import venv
from pathlib import Path

import pytest

from helpers.playing import ON_BOARD, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")

SCRIPT = (
    '#!/bin/sh\nexec "$(dirname "$0")/python" -c "import minesweeper.cli as c; c.main()" "$@"\n'
)


@pytest.fixture
def shell(start):
    """In a folder with a space in its name. It has the README's .venv, and one with no script."""
    for name in (".venv", "bare"):
        venv.create(f"my games/{name}", symlinks=True)
    script = Path("my games/.venv/bin/minesweeper")
    script.write_text(SCRIPT)
    script.chmod(0o755)
    libraries = os.pathsep.join([os.environ["PYTHONPATH"], *sys.path])
    settings = {"PS1": "ready> ", "PATH": os.defpath, "PYTHONPATH": libraries}
    shell = start(command=["bash", "--norc", "-i"], size=(250, 24), **settings).sees("ready>")
    return shell.send("cd 'my games'; mkdir inner\r")


def printed(shell, start):
    """The command after these words, once the shell is back."""
    shell.until(lambda: re.search(f"(?s){start}.*ready>$", shell.words))
    return re.search(f"{start}(.*?)(  then|\n)", shell.text)[1]


@pytest.mark.parametrize(
    ("way", "program"),
    [
        (".venv/bin/python -m minesweeper", ".venv/bin/minesweeper"),
        (". .venv/bin/activate; minesweeper", "minesweeper"),
        ("bare/bin/python -m minesweeper", "bare/bin/python -m minesweeper"),
        (". bare/bin/activate; python -m minesweeper", "python -m minesweeper"),
        ("cd inner; ../.venv/bin/python -m minesweeper", "../.venv/bin/minesweeper"),
        ('cd inner; "$OLDPWD/.venv/bin/python" -m minesweeper', None),
        ('UV=uvx PATH="$PWD/.venv/bin:$PATH" minesweeper', ".venv/bin/minesweeper"),
    ],
)
def test_each_printed_command_works(shell, way, program):
    program = program or shlex.quote(str(Path("my games/.venv/bin/minesweeper").resolve()))
    shell.send(f"{way} --level beginner --seed 1\r").sees("Type two").send("44 22\r").sees(
        "Any key"
    )
    replay = printed(shell.send("q"), "Replay: ")
    assert replay == f"{program} --level beginner --seed 1"
    board = shell.send(replay + "\r").sees("34 opens").send("44\r").sees("Opened").board
    resume = printed(shell.send("q\r"), "To continue it: ")
    assert shell.send(resume + "\r").sees("Resumed").board == board
    printed(shell.send("q\r"), "To continue it: ")

    shell.send(f"{program} --drill 3 --lang zh --cursor\r").sees("第 3 课")
    go_on = printed(shell.send("q"), "下次继续课程: ")
    assert "第 3 课" in shell.send(go_on + "\r").sees("方向键").text


@pytest.mark.parametrize("options", [[], ["--cursor"]])
def test_quitting_says_how_to_resume_only_if_that_would_work(start, options):
    move, leave = ("f", "q") if options else ("f44\r", "q\r")

    def says_so(*keys, **settings):
        player = start(*ON_BOARD, *options, **settings).sees("Mines left: 5")
        for key in keys:
            player.send(key).sees("Mines left: 4")
        assert player.send(leave).exit_status() == 0
        return b"--resume" in player.output

    assert says_so(move)
    assert not says_so()
    assert not says_so(move, XDG_STATE_HOME=str(Path("board.txt").resolve()))


def test_a_pipe_prints_nothing_new():
    assert "--resume" not in run(*ON_BOARD, typed="00\nq\n").stdout
    assert "\nReplay: minesweeper --board board.txt\n" in run(*ON_BOARD, typed="77\n").stdout


def test_a_folder_that_has_been_deleted_does_not_cost_the_end_screen(start, monkeypatch, tmp_path):
    Path("gone").mkdir()
    monkeypatch.chdir("gone")
    player = start("--board", str(tmp_path / "board.txt"), PATH="").sees("Type two")
    monkeypatch.chdir(tmp_path)
    Path("gone").rmdir()
    assert "Replay: /" in player.send("77\r").sees("Any key").words

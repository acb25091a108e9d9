"""No state of the standard streams gives a traceback or a hang."""

import os
import select
import shlex
import signal
import subprocess
import sys
import time
import tracemalloc
from errno import ENOSPC

import pytest

from helpers.playing import COMMAND, ON_BOARD, UNOPENED, board_in, run, screens
from minesweeper.terminal import streams

needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX shell")


def shell(line):
    command = ["sh", "-c", line.format(game=shlex.join(COMMAND))]
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=60)


def test_a_pipe_gets_no_escape_codes_and_no_clock():
    output = run(*ON_BOARD, typed="?\n00\n\x1b[2J\n77\n").stdout
    assert "You lose" in output
    assert "\x1b" not in output
    assert "Time" not in output


@needs_shell
@pytest.mark.parametrize("redirect", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-", "</dev/null"])
def test_closed_streams_end_quietly(redirect):
    result = shell("{game} " + redirect)
    assert (result.returncode, result.stderr) == (0, "")


@needs_shell
def test_a_closed_pipe_ends_quietly():
    result = shell("yes 34 2>&- | ({game}; echo $? >&2) | head -1")
    assert (result.stdout, result.stderr) == (" y 0 1 2 3 4 5 6 7 8\n", "0\n")


@needs_shell
def test_closed_output_does_not_play_on_unseen():
    assert shell("yes 34 2>&- | {game} >&-").returncode == 0


@needs_shell
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_stalled_reader_does_not_hold_up_an_interrupt(number, status):
    reading, writing = os.pipe()
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=writing) as game:
        game.stdin.write(b"\n" * 2000)  # far more screens than a pipe holds
        game.stdin.flush()
        while select.select([], [writing], [], 0)[1]:  # until the pipe is full
            assert game.poll() is None
            time.sleep(0.01)
        game.send_signal(number)
        assert game.wait(60) == status
    os.close(reading)
    os.close(writing)


@needs_shell
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_gets_one_message():
    for options in ("", "--help"):
        result = shell(f"{{game}} {options} >/dev/full")
        assert result.returncode == 1
        assert result.stderr == f"minesweeper: input or output failed: {os.strerror(ENOSPC)}\n"
    assert shell("{game} --mines 0 2>/dev/full").returncode == 2


@needs_shell
def test_non_blocking_input_is_waited_for():
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    with subprocess.Popen([*COMMAND, *ON_BOARD], stdin=reading, stdout=subprocess.PIPE) as game:
        assert any(line.startswith(b"Type two") for line in game.stdout)
        assert os.get_blocking(reading)
        os.write(writing, b"77\nq\n")
        assert b"You lose" in game.stdout.read()
    assert not os.get_blocking(reading)
    os.close(reading)
    os.close(writing)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "ascii"])
def test_undecodable_bytes_spoil_only_their_own_line(encoding):
    _, _, spoiled, won = screens(*ON_BOARD, typed=b"00\n77\xff\n88\n", PYTHONIOENCODING=encoding)
    assert "not text" in spoiled
    assert "You win" in won


@pytest.mark.parametrize(
    ("encoding", "verdict"), [("cp1252", "You win"), ("ascii", "You win"), ("gbk", "成功")]
)
def test_english_stands_in_where_chinese_cannot_be_written(encoding, verdict):
    typed = "00\r\n雷💣\r\n?\r\n88"
    *_, won = screens(*ON_BOARD, "--lang", "zh", typed=typed, PYTHONIOENCODING=encoding)
    assert verdict in won


def test_a_byte_order_mark_before_the_first_line_is_passed_over():
    assert "You lose" in screens(*ON_BOARD, typed="\ufeff７７\r\n")[-1]


def test_input_in_the_locales_own_encoding():
    *_, lost = screens(*ON_BOARD, typed="７、７\n".encode("gbk"), PYTHONIOENCODING="gbk")
    assert "You lose" in lost


@pytest.mark.parametrize("space", [" ", "\u3000"])
def test_the_line_limit_counts_characters(space):
    typed = "77".ljust(4097, space) + "\n" + "77".ljust(4096, space) + "\r\n"
    _, refused, lost = screens(*ON_BOARD, typed=typed)
    assert "over 4096" in refused
    assert "You lose" in lost


def test_a_10_mb_line_is_refused_without_being_held(tmp_path, monkeypatch):
    typed = b"7" * 10_000_000 + b"\n77\n"
    _, refused, lost = screens(*ON_BOARD, typed=typed)
    assert board_in(refused) == UNOPENED
    assert "over 4096" in refused
    assert "You lose" in lost

    (tmp_path / "long").write_bytes(typed)
    with open(tmp_path / "long") as file:
        monkeypatch.setattr(sys, "stdin", file)
        tracemalloc.start()
        streams.read_line()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < 200_000


def test_a_program_that_has_called_input_can_go_on_to_the_game():
    program = "from minesweeper.cli import main; print(input(), flush=True); main()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program, *ON_BOARD], **pipes) as game:
        print("hello", file=game.stdin, flush=True)
        assert game.stdout.readline() == "hello\n"
        assert "You lose" in game.communicate("77\n", timeout=60)[0]

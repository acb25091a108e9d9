"""The typed game on a pseudo-terminal."""

import re
import shlex
import signal
import sys
import time
from pathlib import Path

import pytest

from helpers.playing import COMMAND, ON_BOARD, UNOPENED
from minesweeper.game import Game

PROMPT, PAUSE = "Type two digits", "Any key"


def lose(player):
    return player.sees(PROMPT).send("77\r").sees(PAUSE)


def test_win_restart_on_one_key_lose_and_quit(start):
    player = start(*ON_BOARD, command=COMMAND).sees(PROMPT)
    player.send("00\r").sees("Opened 00").send("88\r").sees("You win")
    assert re.search(r"Time: \d+\.\d s   3BV: 2", player.text)
    player.send("x").sees(PROMPT)
    assert player.board == UNOPENED
    assert "You lose" in lose(player).text
    assert player.send("q").exit_status() == 0


@pytest.mark.parametrize("at_pause", [False, True])
@pytest.mark.parametrize(("keys", "status"), [("q\r", 0), ("\x04", 0), ("\x03", 130), (None, 143)])
def test_every_exit_restores_the_terminal(start, at_pause, keys, status):
    player = start(*ON_BOARD).sees(PROMPT)
    if at_pause:
        lose(player)
    if keys:
        player.send(keys)
    else:
        player.process.send_signal(signal.SIGTERM)
    assert player.exit_status() == status
    assert player.modes == player.modes_at_start
    assert player.screen.cursor.x == 0
    assert b"\x1b[3J" not in player.output  # that would wipe the scrollback


def test_ctrl_z_at_the_pause_and_fg(shell):
    lose(shell.send(shlex.join([*COMMAND, *ON_BOARD]) + "\r"))
    shell.send("\x1a").sees("Stopped").send("fg\r").until(lambda: "Stopped" not in shell.text)
    assert "Took back 77" in shell.sees(PAUSE).send("u").sees(PROMPT).text


@pytest.mark.parametrize("options", [[], ["--cursor"]])
@pytest.mark.parametrize("first", ["", "bg; wait %1; "])
def test_a_stopped_game_can_be_killed(shell, options, first):
    shell.send(shlex.join([*COMMAND, *options]) + "\r").sees("Mines left")
    shell.send("\x1a").sees("Stopped").send(f"pid=$(jobs -p); {first}kill %1\r")
    # Polled, because bash may miss the death of a job that it has just woken.
    shell.send("while kill -0 $pid 2>&-; do sleep 0.05; done; echo gone $?\r")
    assert b"Traceback" not in shell.sees("gone 0").output


@pytest.mark.parametrize(("options", "flag"), [([], "f44\r"), (["--cursor"], "f")])
def test_keys_work_after_ctrl_z_bg_and_fg_with_a_tcsetattr_like_that_of_macos(shell, options, flag):
    Path("like_macos.py").write_text("""if True:
        import errno, os, signal, sys, termios
        from minesweeper import cli
        real = termios.tcsetattr
        def tcsetattr(*arguments):
            if os.tcgetpgrp(0) == os.getpgrp():
                return real(*arguments)
            os.kill(0, signal.SIGTTOU)  # which stops the job until fg
            raise termios.error(errno.EINTR, "Interrupted system call")
        termios.tcsetattr = tcsetattr
        sys.exit(cli.main())
    """)
    shell.send(shlex.join([sys.executable, "like_macos.py", *options]) + "\r").sees("Mines left")
    playing = shell.modes
    shell.send("\x1a").sees("Stopped").send("bg; wait %1; fg\r")
    shell.until(lambda: "Stopped" not in shell.text and "Mines left" in shell.text)
    assert shell.modes == playing
    assert shell.send(flag).sees("Mines left: 9").board[4] == "....F...."


@pytest.mark.parametrize("pieces", [["5"], ["5\r"], ["\x1b[15~"], ["\x1b[", "1", "5~"], ["３"]])
def test_no_part_of_the_pause_key_becomes_a_move(start, clock, pieces):
    player = lose(start(*ON_BOARD)).send_in_pieces(pieces)
    player.sees(PROMPT).send("\rf00\r").sees("Flagged 00")
    assert player.board == ("F" + "." * 8, *UNOPENED[1:])
    assert b"not a cell" not in player.output


def test_what_was_typed_ahead_does_not_end_the_pause(start):
    player = start(*ON_BOARD).sees(PROMPT).send("77\r00\rq\r").sees(PAUSE)
    assert "Took back 77" in player.send("u").sees(PROMPT).text


@pytest.mark.parametrize(("key", "note"), [("u", "Took back 77"), ("R", "same board")])
def test_a_pause_key_may_be_followed_by_enter(start, key, note):
    player = lose(start(*ON_BOARD)).send(key).sees(PROMPT)
    before = len(player.output)
    player.send("\r").until(lambda: PROMPT.encode() in player.output[before:])
    assert note in player.text


def test_a_refusal_survives_the_redraw_and_up_brings_the_line_back(start):
    player = start(*ON_BOARD).sees(PROMPT).send("00雷\r").sees("is not a cell")
    assert player.board == UNOPENED
    player.send("\x1b[A").sees("(y) 00雷")
    assert player.send("\x7f\r").sees("Opened 00").board[0] == "0" * 9


def test_the_clock_starts_at_the_first_move(start, clock):
    player = start(*ON_BOARD).sees(PROMPT)
    clock.value += 5
    assert "Time: 0 s" in player.send("00\r").sees("Opened").text
    clock.value += 7
    assert "Time: 7 s" in player.send("f77\r").sees("Flagged").text


def test_colour_marks_numbers_the_last_move_and_the_mine(start):
    player = start(*ON_BOARD).sees(PROMPT).send("65 66\r").sees("Opened")
    one, last = player.screen.buffer[8][13], player.screen.buffer[8][15]
    assert (one.data, one.fg, last.data, last.bg) == ("1", "0087ff", "2", "d7d700")
    assert lose(player).screen.buffer[9][17].bg == "d70000"


def test_no_color_and_dumb_terminals(start):
    assert not re.search(rb"\x1b\[[\d;]*m", lose(start(*ON_BOARD, NO_COLOR="1")).output)
    dumb = lose(start(*ON_BOARD, TERM="dumb"))
    assert dumb.send("q").exit_status() == 0
    assert b"\x1b" not in dumb.output


@pytest.mark.parametrize(
    ("language", "prompt", "pause"), [("en", "Row,column>", PAUSE), ("zh", "行,列>", "按任意键")]
)
def test_expert_fits_80_by_24(start, language, prompt, pause):
    player = start("--level", "expert", "--seed", "999999999", "--lang", language).sees(prompt)
    top_row = " ".join(f"00{col:02}" for col in range(30))
    for line, phrase in [("0815", "08 <"), ("z" * 30, "zzz..."), (top_row, pause)]:
        player.send(line + "\r").sees(phrase)
        assert player.text.startswith("  y 0 0 0 0 0 0 0 0 0 0 1 1")
        assert [len(row) for row in player.board] == [30] * 16
        assert re.search(r"(?m)^15 \|.{9}:.{9}:.*\| 15$", player.text)
    assert "--seed 999999999" in player.words


def test_help_takes_the_boards_place_where_both_do_not_fit(start):
    player = start("--level", "expert").sees("Row,column>").send("?\r").sees("Enter shows")
    assert "open every cell" in player.text
    assert len(player.send("\r").sees("15 |").board) == 16
    assert start().sees(PROMPT).send("?\r").sees("open every cell").board == UNOPENED


def test_a_small_window_is_told_the_size_needed(start):
    player = start("--level", "expert", size=(60, 20)).sees("Enlarge it")
    assert "60 columns wide, and this board needs 69." in player.words
    assert "-+" not in player.text  # the frame has made way
    player.resize(69, 24)
    player.send("0815\r").sees("Opened")
    assert "needs" not in player.text
    assert len(player.board) == 16


@pytest.mark.parametrize(
    ("language", "prompt"), [("en", PROMPT), ("zh", "请输入两位数字,第一位为x轴,第二位为y轴")]
)
def test_the_plain_game_fits_an_editors_panel(start, language, prompt):
    player = start("--seed", "2", "--lang", language, size=(100, 14)).sees(prompt)
    lines = player.send("44\r").until(lambda: "1" in "".join(player.board)).text.split("\n")
    assert (lines[0], len(player.board)) == (" y 0 1 2 3 4 5 6 7 8", 9)
    assert lines[-2].startswith(prompt)


def test_one_f_before_two_cells_plays_neither(start):
    player = start(*ON_BOARD).sees(PROMPT).send("f76 77\r").sees("type f76 f77")
    assert "type 77 f76" in player.words
    assert player.board == UNOPENED


def test_a_cell_typed_slowly_on_the_end_screen_is_no_move(start):
    player = lose(start(*ON_BOARD)).send("3").sees(PROMPT).send("4\r").sees("was not played")
    assert player.board == UNOPENED
    player.send("77\r3").sees(PAUSE).send(" ").sees(PROMPT).send("4\r").sees('"3 4" was begun')
    player.send("u\r").sees(PAUSE).send("撤销").sees("Took back 77")
    assert lose(player).send("退出").exit_status() == 0


def test_ctrl_z_stops_the_clock(shell):
    shell.send(shlex.join([*COMMAND, *ON_BOARD]) + "\r").sees(PROMPT)
    began = time.monotonic()
    shell.send("00\r").sees("Opened").send("\x1a").sees("Stopped").send("sleep 0.4; fg\r")
    shell.until(lambda: "Stopped" not in shell.text).send("88\r").sees("You win")
    assert float(re.search(r"Time: (\S+)", shell.text)[1]) < time.monotonic() - began - 0.3


def test_the_margins_of_a_big_board_point_at_the_last_move(start):
    player = start("--size", "12x20").sees("Row,column>").send("f0317\r").sees("Flagged")
    _, _, frame, *rows = player.text.splitlines()
    assert frame.index("v") == rows[3].index("F")
    assert [row for row in rows if row.endswith("<")] == [rows[3]]


@pytest.mark.parametrize("options", [[], ["--cursor"]])
@pytest.mark.parametrize(("number", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_more_signals_during_the_clean_up_do_not_stop_it(start, options, number, status):
    again = f"""if True:
        import atexit, os, signal, sys
        from minesweeper import cli
        from minesweeper.terminal import posix, signals
        signals.SAME_REQUEST = 600  # however slow the clean-up is
        put_back, interrupt = posix._put_back, lambda: os.kill(os.getpid(), signal.{number})
        posix._put_back = lambda modes: (sys.exc_info()[0] and interrupt(), put_back(modes))
        atexit.register(interrupt)
        sys.exit(cli.main())
    """
    player = start(*ON_BOARD, *options, command=[sys.executable, "-c", again]).sees("Mines left")
    player.send("jjjlll " if options else "77\r").sees("You lose")
    player.process.send_signal(getattr(signal, number))
    assert (player.exit_status(), player.modes) == (status, player.modes_at_start)


@pytest.mark.parametrize("key", ["\x1b", "\x1b]", "\x1b[A"])
def test_a_key_that_is_no_character_ends_the_pause(start, key):
    assert lose(start(*ON_BOARD)).send(key).sees(PROMPT).board == UNOPENED


def test_a_ctrl_c_that_does_not_wake_the_wait_for_a_key_still_ends_the_game(start):
    """So it is with one that arrives just before the wait begins. `interrupt_main` acts alike."""
    unwoken = """if True:
        import _thread, os, sys, time
        from minesweeper import cli
        def interrupt():
            while not os.path.exists("now"):
                time.sleep(0.01)
            _thread.interrupt_main()
        _thread.start_new_thread(interrupt, ())
        sys.exit(cli.main())
    """
    player = start(command=[sys.executable, "-c", unwoken]).sees(PROMPT)
    Path("now").touch()
    assert player.exit_status() == 130


@pytest.mark.parametrize("options", [[], ["--cursor"]])
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_second_after_a_swallowed_ctrl_c_any_signal_ends_the_game(
    start, clock, monkeypatch, options, name, status
):
    class Swallower:
        def __del__(self):
            signal.raise_signal(signal.SIGINT)

    play = Game.play
    monkeypatch.setattr(Game, "play", lambda game, move: Swallower() and play(game, move))
    monkeypatch.setattr(sys, "unraisablehook", lambda _: None)
    player = start(*ON_BOARD, *options).sees("Mines left: 5")
    player.send("f" if options else "f00\r").sees("Mines left: 4")
    clock.value += 1
    player.process.send_signal(getattr(signal, name))
    assert (player.exit_status(), player.modes) == (status, player.modes_at_start)


@pytest.mark.parametrize(
    ("arguments", "descriptor", "status"),
    [("--version", 1, 1), ("--help", 1, 1), ("", 1, 1), ("--cursor", 1, 1), ("--mines 0", 2, 2)],
)
def test_a_terminal_that_is_open_only_for_reading(start, arguments, descriptor, status):
    read_only = f"""if True:
        import os, sys
        from minesweeper import cli
        os.dup2(os.open(os.ttyname(0), os.O_RDONLY), {descriptor})
        sys.exit(cli.main())
    """
    player = start(*arguments.split(), command=[sys.executable, "-c", read_only])
    assert player.exit_status() == status
    assert player.output.count(b"input or output failed") == (descriptor == 1)

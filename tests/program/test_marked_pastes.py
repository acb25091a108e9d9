"""The terminal is asked to mark pastes, and is always told to stop again."""

import sys

import pytest

from helpers import bare_shell
from helpers.playing import COMMAND, ON_BOARD, UNOPENED, modes_left_on

START, END, MARKING = "\x1b[200~", "\x1b[201~", 2004
PASTE = ("--position", "-", "--mines", "2")
ROW = "01??\r\r\r\r"  # of a double-spaced file from Windows, as xterm and tmux send it
IN_A_SHELL = [sys.executable, bare_shell.__file__, *COMMAND]


def test_marks_are_on_just_while_a_position_is_read(start):
    player = start(*PASTE).sees("Paste the")
    for _ in range(2):
        assert modes_left_on(player.output) == {MARKING}
        player.send_in_pieces([START + ROW, ROW, ROW + END]).sees("Read 3 rows")
        assert modes_left_on(player.output) == set()
        player.send("r\r").sees("Paste the")


@pytest.mark.parametrize(
    ("keys", "status"), [("q\r", 0), ("\x04", 0), (START + ROW + "\x03", 130), (None, 143)]
)
def test_every_way_out_turns_the_marks_off(start, keys, status):
    player = start(*PASTE).sees("Paste the")
    assert modes_left_on(player.output) == {MARKING}
    assert player.end_with(keys).exit_status() == status
    assert (player.modes, modes_left_on(player.output)) == (player.modes_at_start, set())


def test_a_dumb_terminal_is_not_asked_for_marks(start):
    assert b"\x1b" not in start(*PASTE, TERM="dumb").sees("Paste the").output


def test_after_ctrl_z_in_mid_paste_the_rows_so_far_are_shown_and_more_may_follow(start):
    shell = start(*PASTE, command=IN_A_SHELL).sees("Paste the")
    shell.send(START + ROW * 2).until(lambda: shell.text.count("01??") == 2)
    shell.send("\x1a").sees("Stopped")
    assert (shell.modes, modes_left_on(shell.output)) == (shell.modes_at_start, set())
    shell.send("fg\r").until(lambda: "Stopped" not in shell.text and shell.text.count("01??") == 2)
    assert modes_left_on(shell.output) == {MARKING}
    assert shell.send(ROW).sees("Type two").board == ("01..",) * 3


def test_with_the_cursor_keys_work_at_once_after_ctrl_z_in_mid_paste(start):
    shell = start("--cursor", *ON_BOARD, command=IN_A_SHELL).sees("q quit")
    shell.send(START + "f \x1a").sees("Stopped")
    shell.send("fg\r").until(lambda: "Stopped" not in shell.text and "q quit" in shell.text)
    assert shell.send("z").sees('"z" does nothing').board == UNOPENED


def test_with_the_cursor_a_paste_that_stalls_plays_no_key(start, clock):
    player = start("--cursor", *ON_BOARD).sees("q quit")
    for piece in ["\x1b[20", "0~a stray ", "sentence of 3 words\r\x04\x1b[2", "01~"]:
        player.send_in_pieces([piece])
        clock.value += 0.7
    assert player.send("u").sees("no move to undo").board == UNOPENED


def test_with_the_cursor_a_paste_is_given_up_with_the_input_that_is_discarded(start, clock):
    player = start("--cursor", *ON_BOARD).sees("q quit")
    player.send("jjjlll " + START + "n").sees("You lose")
    assert player.send("u").sees("Took back 77").board == UNOPENED


def test_the_typed_game_ignores_marks(start):
    player = start(*ON_BOARD).sees("Type two").send(f"{START}f34\r{END}").sees("Flagged 34")
    assert player.send(START + "\x04").exit_status() == 0

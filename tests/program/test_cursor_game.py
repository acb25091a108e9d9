"""--cursor on a pseudo-terminal."""

import re
import shlex
import signal
import sys
import time
from pathlib import Path

import pytest

from helpers.playing import COMMAND, ON_BOARD, UNOPENED
from helpers.reference import cells_of

KEYS = "q quit"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"


@pytest.fixture
def player(start):
    return start("--cursor", *ON_BOARD).sees(KEYS)


def click(player, row, col, button=0, shift=0):
    """Find a cell by its labels, as a person would, and press and release on it."""
    lines = player.screen.display
    line = next(n for n, text in enumerate(lines) if re.match(rf"0?{row} \|", text))
    labels = [lines[0]] if lines[0].startswith(" y") else lines[:2]
    column = next(
        x for x in range(len(lines[0])) if "".join(s[x] for s in labels) == f"{col:0{len(labels)}}"
    )
    report = f"\x1b[<{button};{column + shift + 1};{line + 1}"
    return player.send(f"{report}M{report}m")


def modes_left_on(output):
    """The private modes that are not as a shell expects them."""
    last = dict(re.findall(rb"\x1b\[\?(25|1049|1000|1006)([hl])", output))
    return {int(mode) for mode, state in last.items() if (state == b"h") != (mode == b"25")}


def test_a_game_won_by_keys_alone(player):
    player.send(UP * 9 + "a" * 9 + " ").sees("Opened 00")
    player.send("jjjsss" + DOWN * 9 + "lllddd" + RIGHT * 9 + "kf").sees("Flagged 78")
    player.send("hw" + LEFT + "wf").sees("56 is already open")
    player.send("jdd\r").sees("To chord 68")
    player.send("ss\r").sees("You win")
    assert player.send(" ").sees("Mines left: 5").board == UNOPENED


def test_a_game_won_by_mouse_alone(start):
    Path("game.txt").write_text("*..\n...\n...")
    player = start("--cursor", "--board", "game.txt").sees(KEYS)
    click(player, 0, 0, shift=1)  # in a gap, so it must not lose
    click(player, 1, 1).sees("Opened 11")
    assert click(player, 0, 0, button=2).sees("Flagged 00").board == ("F..", ".1.", "...")
    assert "You win" in click(player, 1, 1).sees("3BV").text


def test_a_click_beyond_column_95(start):
    player = start("--cursor", "--size", "5x100", size=(220, 24)).sees(KEYS)
    assert cells_of(click(player, 3, 97, button=2).sees("Flagged 0397").board, "F") == {(3, 97)}


def test_the_cursor_shows_without_colour(start):
    player = start("--cursor", NO_COLOR="1").sees("4 |. . . .[.]. . . .|")
    player.send("w" * 9 + "a" * 9).sees("0 |.]. .")
    assert (player.screen.cursor.y, player.screen.cursor.x) == (2, 3)
    assert not re.search(rb"\x1b\[[\d;]*m", player.output)


def test_undo_retry_new_hint_and_help(player):
    opened = player.send(" ").sees("Opened 44").board
    player.send("?").sees("Open every cell")
    for key, note in [("r", "same board"), ("n", "Move with")]:
        assert player.send(key).sees(note).board == UNOPENED
        assert player.send("u").sees("Back to the game").board == opened
    player.send("jjjlll ").sees("You lose").send("u").sees("Took back 77")
    assert "You win" in player.send("i").sees("Hint: 87").send("d ").sees("3BV").text


def test_keys_typed_ahead_leave_the_end_screen_up(player):
    player.send("jjjlll   ").sees("You lose")
    assert "Took back 77" in player.send("u").sees("Mines left").text


def test_strange_input_never_makes_a_move(player):
    pieces = [b"\x1b", b"[1;5", b"F", b"\x1b[M ", b"  ", b"\xe9", b"\x9b\xb7", "ｆ\u3000".encode()]
    for piece in [*pieces, b"\x1b[200~ f\r\x1b[201~", b"\x1bf", b"\x1bOR", b"\xff"]:
        player.send(piece)
        time.sleep(0.15)
    assert player.send("u").sees("no move to undo").board == UNOPENED


def test_the_clock_ticks_by_itself_and_only_changed_lines_are_redrawn(player):
    before = len(player.output)
    time.sleep(0.3)
    assert not player.read(0)  # idle
    player.send("jjll ").sees("Time: 1 s")
    assert b"\x1b[J" not in player.output[before:]
    assert player.output[before:].count(b"|") <= 8


def test_a_big_board_scrolls_and_a_resize_redraws(start):
    player = start("--cursor", "--size", "100x100").sees("More: ^ v < >")
    player.send("s" * 60 + "d" * 60 + "f").sees("Flagged 9999")
    assert re.search(r"(?m)^99 \|.*\[F\| 99 <$", player.text)
    assert "More: ^ <" in player.text
    click(player, 90, 80, button=2).sees("Flagged 9080")
    for size, rows in [((120, 40), 32), ((30, 12), 4), ((210, 110), 100)]:
        player.resize(*size)
        player.until(lambda rows=rows: len(player.board) == rows and "[F" in player.text)
    assert cells_of(player.board, "F") == {(90, 80), (99, 99)}
    player.resize(3, 1)
    time.sleep(0.3)
    assert player.send("q").exit_status() == 0


@pytest.mark.parametrize(("keys", "status"), [("q", 0), ("\x04", 0), ("\x03", 130), (None, 143)])
def test_every_exit_restores_the_terminal(player, keys, status):
    assert modes_left_on(player.output) == {1049, 1000, 1006}
    if keys:
        player.send(keys)
    else:
        player.process.send_signal(signal.SIGTERM)
    assert player.exit_status() == status
    assert (player.modes, modes_left_on(player.output)) == (player.modes_at_start, set())


def test_an_exception_restores_the_terminal(start):
    broken = "from minesweeper import cli, game; game.Game.play = None; cli.main()"
    player = start("--cursor", command=[sys.executable, "-c", broken]).sees(KEYS)
    player.send(" ").until(lambda: player.process.poll() == 1)
    assert modes_left_on(player.output.partition(b"Traceback")[0]) == set()
    assert player.modes == player.modes_at_start


def test_ctrl_z_restores_the_terminal_and_fg_resumes(start):
    # Unlike bash, dash doesn't tidy up after a stopped job, so the game has to.
    shell = start(command=["sh", "-i"], PS1="ready> ").sees("ready>")
    modes = shell.modes
    shell.send(shlex.join([*COMMAND, "--cursor", *ON_BOARD]) + "\r").sees(KEYS)
    shell.send("f").sees("Flagged 44").send("\x1a").sees("Stopped")
    assert (shell.modes, modes_left_on(shell.output)) == (modes, set())
    shell.send("fg\r").until(lambda: "Stopped" not in shell.text and KEYS in shell.text)
    assert modes_left_on(shell.output) == {1049, 1000, 1006}
    assert cells_of(shell.send("df").sees("Flagged 45").board, "F") == {(4, 4), (4, 5)}


def test_a_dumb_terminal_is_refused(start):
    player = start("--cursor", TERM="dumb")
    assert player.exit_status() == 2
    assert "needs a terminal" in player.words


def test_a_hint_on_a_scrolling_board_is_in_sight_and_explained_in_full(start):
    player = start("--cursor", "--size", "60x60", "--seed", "1").sees(KEYS)
    player.send(" " + "s" * 30 + "i").sees("Hint:")
    row = re.search(r"Hint: (\d\d)\d\d is safe: .* mines?, as the", player.words)[1]
    assert re.search(rf"(?m)^{row} \|.*\[\.\]", player.text)

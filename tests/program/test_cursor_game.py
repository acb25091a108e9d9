"""--cursor on a pseudo-terminal."""

import re
import shlex
import sys
from pathlib import Path
from random import Random

import pytest

from helpers import bare_shell
from helpers.playing import BOARD, COMMAND, ON_BOARD, UNOPENED, modes_left_on
from helpers.pointing import Pointing
from helpers.reference import cells_of
from helpers.sitting import Sitting
from minesweeper import cursor

KEYS = "q quit"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"


@pytest.fixture
def player(start, monkeypatch):
    monkeypatch.setattr(cursor, "GRACE", 0)
    return start("--cursor", *ON_BOARD).sees(KEYS)


def place(player, row, col):
    """Find a cell by its labels, as a person would."""
    lines = player.text.split("\n")
    line = next(n for n, text in enumerate(lines) if re.match(rf"0?{row} \|", text))
    labels = [lines[0]] if lines[0].startswith(" y") else lines[:2]
    column = next(
        x for x in range(len(lines[0])) if "".join(s[x] for s in labels) == f"{col:0{len(labels)}}"
    )
    return line, column


def mouse(player, row, col, motion, button=0, shift=0):
    line, column = place(player, row, col)
    return player.send(f"\x1b[<{button};{column + shift + 1};{line + 1}{motion}")


def click(player, row, col, **how):
    return mouse(mouse(player, row, col, "M", **how), row, col, "m", **how)


def shows(player, symbols, cells):
    return player.until(lambda: cells_of(player.board, symbols) == set(cells))


def is_at(player, row, col):
    shown = player.screen.cursor
    return player.until(lambda: (shown.y, shown.x) == place(player, row, col))


def test_a_game_won_by_keys_alone(player):
    player.send(UP * 9 + "a" * 9 + " ").sees("0 | ]")
    shows(player.send("jjjsss" + DOWN * 9 + "lllddd" + RIGHT * 9 + "kf"), "F", [(7, 8)])
    assert not re.search("Opened|Flagged", player.output.decode())
    player.send("hw" + LEFT + "wf").sees("56 is already open")
    player.send("jdd\r").sees("To chord 68")
    player.send("ss\r").sees("You win")
    assert player.send(" ").sees("Mines left: 5").board == UNOPENED


@pytest.mark.parametrize(("flag", "chord"), [(2, 0), (16, 1)], ids=["right, left", "ctrl, middle"])
def test_a_game_won_by_mouse_alone(start, flag, chord):
    Path("game.txt").write_text("*..\n...\n...")
    player = start("--cursor", "--board", "game.txt").sees(KEYS)
    click(player, 0, 0, button=1)  # a chord of a hidden cell, so it must not lose
    shows(click(player, 1, 1, shift=1), "1", [(1, 1)])
    shows(click(player, 0, 0, button=flag, shift=1), "F", [(0, 0)])
    assert "You win" in click(player, 1, 1, button=chord).sees("3BV").text


def test_a_click_acts_on_release_and_sliding_off_cancels_it(player):
    assert is_at(mouse(player, 7, 7, "M"), 7, 7).board == UNOPENED
    click(mouse(player, 7, 6, "m"), 0, 0, button=2)
    assert shows(player, "F", [(0, 0)]).board[1:] == UNOPENED[1:]
    mouse(mouse(player, 7, 8, "M"), 7, 8, "m", shift=1).sees("You lose")


def test_a_click_beyond_column_95(start):
    player = start("--cursor", "--size", "5x100", size=(220, 24)).sees(KEYS)
    assert cells_of(click(player, 3, 97, button=2).sees("left: 74").board, "F") == {(3, 97)}


def test_hidden_cells_are_tiles_two_columns_wide(start):
    player = start("--cursor", "--level", "expert", "--seed", "1").sees(KEYS)
    player.send(" ").until(lambda: cells_of(player.board, "0"))
    for row, col in cells_of(player.board, ".012") - {(8, 15)}:
        line, column = place(player, row, col)
        shade = (
            ["949494", "808080"][(row + col) % 2] if player.board[row][col] == "." else "default"
        )
        after = "default" if col == 29 else shade  # the frame is no part of a tile
        assert [player.screen.buffer[line][column + n].bg for n in (0, 1)] == [shade, after]
    assert ".:." in start("--cursor", "--level", "expert", NO_COLOR="1").sees(KEYS).text


def test_keys_that_jump(start):
    player = start("--cursor", "--level", "expert").sees(KEYS)
    for keys, row, col in [
        ("\x1b[H", 8, 0),
        ("\x1b[5~", 0, 0),
        ("\x1b[1;2C\x1b[1;5B", 5, 5),
        ("\x1b[F", 5, 29),
        ("\x1b[6~", 15, 29),
        ("\x1b[1;5A" * 2 + "ａＷ", 4, 28),
        ("\x1b[1;5A", 0, 28),
        ("SJAH", 10, 18),
        ("KWDL", 0, 28),
    ]:
        is_at(player.send(keys), row, col)
    assert cells_of(player.send("ｆ").sees("left: 98").board, "F") == {(0, 28)}
    assert "take it off" in player.send("\u3000").sees("has a flag").text


@pytest.mark.parametrize("leave", [" ", "\r", "n", "click"])
def test_only_some_keys_leave_the_end_screen(player, leave):
    player.send("jjjlll ").sees("You lose")
    verdict = player.text.split("Mine hit")[1]
    click(player.send("xfp5"), 0, 0).send("?").sees("open every cell")
    player.send("x").until(lambda: verdict in player.text)
    line = next(n for n, text in enumerate(player.screen.display, 1) if "Space starts" in text)
    player.send(f"\x1b[<0;5;{line}M\x1b[<0;5;{line}m" if leave == "click" else leave)
    assert player.sees("Mines left").board == UNOPENED
    assert "Took back 77" in player.send("u").sees("You lose").send("u").sees("Mines left").text


def test_the_end_screen_stays_for_half_a_second(start, clock):
    player = start("--cursor", *ON_BOARD).sees(KEYS).send("jjjlll ").sees("You lose")
    clock.value = 0.49
    assert "You lose" in player.send(" n1\r?").sees("open every cell").text
    clock.value = 0.5
    assert player.send(" ").sees("Mines left").board == UNOPENED


@pytest.mark.parametrize("key", "tie")
def test_after_a_loss_the_keys_for_advice_do_what_u_does(player, key):
    undone = player.send(" jjjlll ").sees("You lose").send("u").sees("Took back 77").board
    assert player.send(" ").sees("You lose").send(key).sees("Took back 77").board == undone
    player.send("jd ").sees("You win").send(key + "?").sees("open every cell")
    assert "You win" in player.text


def test_digits_start_the_standard_levels(player):
    player.send("f")
    for key, mines, cols in [("3", 99, 30), ("2", 40, 16), ("1", 10, 9)]:
        assert len(player.send(key).sees(f"Mines left: {mines}").board[0]) == cols
        assert "u brings back the one that you left" in player.text
    assert player.send("u").sees("Mines left: 4").board[4] == "....F...."


def test_a_digit_offers_no_way_back_to_a_game_that_had_not_begun(player):
    assert "brings back" not in player.send("2").sees("Mines left: 40").text


def test_a_slip_onto_ctrl_s_does_not_freeze_the_screen(player):
    assert "does nothing" not in player.send("\x13f").sees("Mines left: 4").text


def test_a_pause_hides_the_board_until_enter(player):
    assert player.send("p").sees("Paused").board == ()
    assert player.send("f\r").sees(KEYS).board == UNOPENED


@pytest.mark.parametrize(
    ("language", "more"),
    [("en", "More above, below, left, right"), ("zh", "上方、下方、左边、右边还有格子")],
)
def test_a_small_window_still_says_where_there_is_more(start, language, more):
    options = "--cursor", "--size", "100x100", "--seed", "1", "--lang", language
    player = start(*options, size=(40, 12)).sees(more)
    player.send(" i").until(lambda: re.search("Hint: |提示: ", player.text))
    assert more in player.text


def test_the_cursor_shows_without_colour(start):
    player = start("--cursor", NO_COLOR="1").sees("4 |. . . .[.]. . . .|")
    player.send("w" * 9 + "a" * 9).sees("0 |.]. .")
    assert (player.screen.cursor.y, player.screen.cursor.x) == (2, 3)
    assert not re.search(rb"\x1b\[[\d;]*m", player.output)


def test_undo_retry_new_hint_and_help(player):
    opened = shows(player.send(" "), ".", cells_of(BOARD, "*") | {(8, 8)}).board
    player.send("?").sees("open every cell")
    for key, note in [("r", "same board"), ("n", "Move with")]:
        assert player.send(key).sees(note).board == UNOPENED
        assert player.send("u").sees("Back to the game").board == opened
    player.send("jjjlll ").sees("You lose").send("u").sees("Took back 77")
    assert "You win" in player.send("i").sees("Hint: 87").send("d ").sees("3BV").text


def test_keys_typed_ahead_leave_the_end_screen_up(player):
    player.send("jjjlll   ").sees("You lose")
    assert "Took back 77" in player.send("u").sees("Mines left").text


def test_strange_input_never_makes_a_move(start, clock):
    player = start("--cursor", *ON_BOARD).sees(KEYS)
    player.send_in_pieces([b"\x1b", b"[1;5", b"F", b"\x1b[M ", b"  ", b"\xe9", b"\x9b\xb7"])
    player.send_in_pieces([b"\x1b[200~ f\r\x1b[201~", b"\x1bf", b"\x1bOR", b"\xff"])
    assert player.send("u").sees("no move to undo").board == UNOPENED


def test_the_clock_ticks_by_itself_and_only_changed_lines_are_redrawn(start, clock):
    player = start("--cursor", *ON_BOARD).sees(KEYS)
    before = len(player.output)
    shows(player.send("jjll "), "2", [(6, 6)])
    clock.value += 7
    player.sees("Time: 7 s")
    assert b"\x1b[J" not in player.output[before:]
    assert player.output[before:].count(b"|") <= 8


def test_nothing_is_drawn_while_nothing_changes():
    screen = Pointing(Sitting().session)
    assert screen.frames_while_idle(ticks=5) == screen.frames_while_idle(ticks=0)


def test_a_big_board_scrolls_and_a_resize_redraws(start):
    player = start("--cursor", "--size", "100x100").sees("More above, below, left, right")
    player.send("S" * 12 + "D" * 12 + "f").sees("Mines left: 1499")
    assert re.search(r"(?m)^99 \|.*\[F\| 99 <$", player.text)
    assert "More above, left\n" in player.text
    click(player, 90, 80, button=2).sees("Mines left: 1498")
    for size, rows in [((120, 40), 32), ((50, 12), 4), ((210, 110), 100)]:
        player.resize(*size)
        player.until(lambda rows=rows: len(player.board) == rows and "[F" in player.text)
    assert cells_of(player.board, "F") == {(90, 80), (99, 99)}
    before = len(player.output)
    player.resize(3, 1)
    player.until(lambda: len(player.output) > before)
    assert player.send("q").exit_status() == 0


@pytest.mark.parametrize(("keys", "status"), [("q", 0), ("\x04", 0), ("\x03", 130), (None, 143)])
def test_every_exit_restores_the_terminal(player, keys, status):
    assert modes_left_on(player.output) == {1049, 1000, 1006, 2004}
    assert player.end_with(keys).exit_status() == status
    assert (player.modes, modes_left_on(player.output)) == (player.modes_at_start, set())
    # pyte has no alternate screen, just as GNU screen has none.
    assert (player.screen.cursor.x, player.screen.cursor.y) == (
        0,
        len(player.text.rstrip().splitlines()),
    )


def test_an_exception_restores_the_terminal(start):
    broken = "from minesweeper import cli, game; game.Game.play = None; cli.main()"
    player = start("--cursor", command=[sys.executable, "-c", broken]).sees(KEYS)
    player.send(" ").until(lambda: player.process.poll() == 1)
    assert modes_left_on(player.output.partition(b"Traceback")[0]) == set()
    assert player.modes == player.modes_at_start


def test_ctrl_z_restores_the_terminal_and_fg_resumes(start):
    shell = start("--cursor", *ON_BOARD, command=[sys.executable, bare_shell.__file__, *COMMAND])
    shell.sees(KEYS).send("f").sees("Mines left: 4").send("\x1a").sees("Stopped")
    assert (shell.modes, modes_left_on(shell.output)) == (shell.modes_at_start, set())
    assert re.search(r"(?s)q quit\n+[^|]*Stopped", shell.text)  # below the board, which is whole
    assert len(shell.board) == 9
    shell.send("fg\r").until(lambda: "Stopped" not in shell.text and KEYS in shell.text)
    assert modes_left_on(shell.output) == {1049, 1000, 1006, 2004}
    assert cells_of(shell.send("df").sees("Mines left: 3").board, "F") == {(4, 4), (4, 5)}


def test_a_dumb_terminal_is_refused(start):
    player = start("--cursor", TERM="dumb")
    assert player.exit_status() == 2
    assert "needs a terminal" in player.words


def test_a_hint_on_a_scrolling_board_is_in_sight_and_explained_in_full(start):
    player = start("--cursor", "--size", "60x60", "--seed", "1").sees(KEYS)
    player.send(" " + "s" * 30 + "i").sees("Hint:")
    row = re.search(r"Hint: (\d\d)\d\d is safe: .* at \(.* to see why", player.words)[1]
    assert re.search(rf"(?m)^{row} \|.*\[\.\]", player.text)


def report(line, column, motion, button=0):
    return f"\x1b[<{button};{column + 1};{line + 1}{motion}"


@pytest.mark.parametrize(("key", "cell"), [("1", (14, 28)), ("1", (2, 2)), ("n", (2, 2))])
def test_a_click_that_was_aimed_at_another_board_is_dropped(start, key, cell):
    player = start("--cursor", "--level", "expert").sees(KEYS)
    at = place(player, *cell)
    player.send(key + report(*at, "M") + report(*at, "m") + report(*at, "M", 2) + "u")
    assert not cells_of(player.sees("no move to undo").board, "F012345678")


def test_clicks_in_one_read_all_count(player):
    player.send(
        "d"
        + "".join(report(*place(player, 0, col), motion, 2) for col in range(3) for motion in "Mm")
    )
    assert cells_of(player.sees("Mines left: 2").board, "F") == {(0, 0), (0, 1), (0, 2)}


@pytest.mark.parametrize("down", [(0, 2), (2, 0)])
@pytest.mark.parametrize("up", [(0, 2), (2, 0)])
def test_both_buttons_chord_in_any_order(start, down, up):
    Path("game.txt").write_text("*..\n...\n..*")
    player = start("--cursor", "--board", "game.txt").sees(KEYS)
    shows(click(click(player, 0, 1), 0, 0, button=2), "F", [(0, 0)])
    for motion, buttons in [("M", down), ("m", up)]:
        for button in buttons:
            mouse(player, 0, 1, motion, button)
    assert shows(player, ".", [(2, 0), (2, 1), (2, 2)]).board[0] == "F10"
    assert "Took back 01" in player.send("u").sees("Took back").text
    assert len(cells_of(player.board, ".")) == 7  # one undo, so it was one chord


@pytest.mark.parametrize(
    ("stray", "options"),
    [*((s, ["--cursor"]) for s in ["\x1b]", "\x1b_", "\x1bP", "\x1bX", "\x1b[8$"]), ("\x1b]", [])],
)
def test_no_stray_prefix_swallows_q(start, stray, options):
    player = start(*options).sees("Mines left")
    assert player.send(stray + "q\r").exit_status() == 0


@pytest.mark.parametrize("letter", ["а", "雷", "z"])
def test_a_letter_that_means_nothing_gets_a_message(player, letter):
    assert "English letters" in player.send(letter).sees("does nothing here").words
    assert "does nothing" not in player.send("f").sees("Mines left: 4").text


def test_the_linux_console_gets_16_colours_and_keeps_its_tiles(start):
    player = start("--cursor", "--level", "expert", TERM="linux").sees(KEYS)
    line, column = place(player, 0, 0)
    assert player.screen.buffer[line][column].bg == "white"
    assert ".:." in player.text
    assert b";5;" not in player.output


def test_ctrl_z_under_a_launcher_gives_the_screen_back_before_the_prompt(shell):
    launcher = [sys.executable, "-c", "import subprocess, sys; subprocess.run(sys.argv[1:])"]
    shell.send(shlex.join([*launcher, *COMMAND, "--cursor"]) + "\r").sees(KEYS)
    for _ in range(6):
        before = len(shell.output)
        shell.send("\x1a").until(lambda before=before: b"ready>" in shell.output[before:])
        assert modes_left_on(shell.output[: shell.output.index(b"Stopped", before)]) == set()
        shell.send("fg\r").until(lambda: "Stopped" not in shell.text and KEYS in shell.text)


@pytest.mark.parametrize(
    "options", ["--level expert", "--size 4x5 --mines 6", "--drill 1-1", "--size 60x60"]
)
def test_bursts_of_keys_clicks_and_resizes_never_crash_and_q_ends_it(start, options):
    rng = Random(options)
    player = start("--cursor", "--seed", "1", *options.split()).sees(KEYS)
    keys = [
        *"      \r\rwasdWASDffuurnvvvtiep??123xя",
        UP,
        "\x1b[F",
        "\x1b[6~",
        "\x1b",
        "\x1b]",
        "\x1b[8$",
    ]
    for _ in range(35):
        burst = ""
        for _ in range(rng.randint(1, 8)):
            at, button = (rng.randrange(24), rng.randrange(70)), rng.choice([0, 0, 1, 2])
            clicks = [
                report(*at, "M", button) + report(*at, "m", button),
                report(*at, rng.choice("Mm")),
            ]
            burst += rng.choice(keys if rng.random() < 0.6 else clicks)
        if rng.random() < 0.15:
            player.resize(rng.randint(1, 100), rng.randint(1, 30))
        player.send(burst)
        while player.read(0.003):
            pass
        assert player.process.poll() is None, player.output[-2000:].decode(errors="replace")

    # A key on the heels of a losing move is dropped, like all that is typed ahead. So q waits until
    # a key that does nothing has been answered.
    def has_caught_up():
        player.send("z").read(0.1)
        return '"z" does nothing' in player.words

    player.resize(80, 24)
    assert player.until(has_caught_up).send("q").exit_status() == 0
    assert (player.modes, modes_left_on(player.output)) == (player.modes_at_start, set())


def test_a_click_is_dropped_if_a_key_before_it_has_scrolled_the_board(start):
    player = start("--cursor", "--size", "60x60").sees(KEYS)
    player.send("\x1b[6~" + report(*place(player, 30, 30), "M", 2) + "u")
    assert not cells_of(player.sees("no move to undo").board, "F")


def test_a_click_is_dropped_if_the_window_has_changed_since_it_was_drawn(start, monkeypatch):
    # With so long a tick, the game first hears of the new size together with the click.
    monkeypatch.setattr(cursor, "TICK", 60)
    player = start("--cursor").sees(KEYS)
    at = place(player, 0, 0)
    player.resize(70, 24)
    assert not cells_of(player.send(report(*at, "M", 2) + "u").sees("no move to undo").board, "F")


def test_a_tip_moves_the_cursor_to_its_first_number(start):
    Path("game.txt").write_text("...*..*.")
    player = start("--cursor", "--board", "game.txt").sees(KEYS).send("\x1b[H dddd \x1b[F")
    is_at(player, 0, 7).send("t").sees("Tip: the 1 at (0,2)")
    assert is_at(player, 0, 2).board[0].startswith("001.1")


def test_the_cursor_starts_in_the_middle_of_an_oblong_board_and_stops_at_its_edges(start):
    player = start("--cursor", "--size", "3x7").sees(KEYS)
    is_at(is_at(player, 1, 3).send("SSDDf"), 2, 6)
    assert cells_of(player.sees("Mines left: 2").board, "F") == {(2, 6)}


@pytest.mark.parametrize(("cut", "gap"), [(1, 0.25), (2, 0.15), (6, 0.65)])
def test_a_click_that_comes_in_two_pieces_is_still_a_click(start, clock, cut, gap):
    player = start("--level", "intermediate", "--seed", "7", "--cursor").sees(KEYS)
    player.send(" ").until(lambda: cells_of(player.board, "0"))
    cell = min(cells_of(player.board, "."))
    right_click = report(*place(player, *cell), "M", 2)
    player.send_in_pieces([right_click[:cut]])
    clock.value += gap
    assert cells_of(player.send(right_click[cut:]).sees("Mines left: 39").board, "F") == {cell}


def test_the_terminals_cursor_keeps_off_a_hinted_cell(start):
    for settings, is_hidden in [({}, True), ({"NO_COLOR": "1"}, False)]:
        player = start("--drill", "1-2", "--seed", "4", "--cursor", **settings).sees(KEYS)
        assert player.send("i").sees("Hint:").screen.cursor.hidden == is_hidden
        assert not player.send("f").sees("Flagged").screen.cursor.hidden


@pytest.mark.parametrize("options", [[], ["--drill"], ["--level", "expert"]])
def test_the_chinese_help_says_to_switch_the_input_method(start, options):
    player = start("--cursor", "--lang", "zh", *options).sees("q 退出").send("?").sees("英文输入")
    assert "再按 ? 查看常用定式" in player.text


def test_a_click_finds_its_cell_when_an_answer_has_pushed_the_top_out_of_sight(start):
    Path("position.txt").write_text("??????\n2?22?1\nMines: 4")
    player = start("--cursor", "--position", "position.txt", size=(30, 18)).sees(KEYS)
    lines = player.send("i").sees("Hint:").text.splitlines()
    assert " y 0" not in player.text
    line = next(n for n, text in enumerate(lines) if text.startswith("0 |"))
    assert "Flagged 01" in player.send(report(line, 5, "M", 2)).sees("Flagged").text


def test_a_click_on_the_top_row_of_a_scrolled_board_opens_its_cell(start):
    player = start("--cursor", "--size", "60x60", "--seed", "1").sees(KEYS)
    top = int(re.search(r"(?m)^(\d\d) \|", player.text)[1])
    at = place(player, top, 30)
    is_at(player.send(report(*at, "M")), top, 30).send(report(*at, "m"))
    assert player.until(lambda: player.board[0][at[1] // 2 - 2] != ".").text.count(f"{top} |") == 1

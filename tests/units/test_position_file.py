"""--position: a half-played board as one puzzle."""

import re
from pathlib import Path
from random import Random

import pytest

from helpers.playing import run
from helpers.reference import (
    brute_force_odds,
    cells_of,
    picture,
    random_layout,
    random_position,
    tangled_board,
)
from helpers.sitting import Sitting
from minesweeper.board_files.reader import parse_position
from minesweeper.board_files.totals import agreed_total
from minesweeper.words.message import InputError

OWN_SCREEN = """\
 y 0 1 2 3 4 5 6 7 8
x +-----------------+
0 |. . . . . . . . .|
1 |. . . . . . . . .|
2 |. . . 1 1 1 1 . .|
3 |. . F 2     1 . .|
4 |. . . 1     1 . .|
5 |. . . 2 1 1 1 . .|
6 |. . . . . . . . .|
7 |. . . . . . . . .|
8 |. . . . . . . . .|
  +-----------------+
Mines left: 9
Flagged 32 (row 3, column 2).
Type two digits: the row (x), then the column (y)
"""
SMALL = ("01..", "01..", "01..")


def read(screen):
    view, flags, counts, *_ = parse_position(screen.encode())
    return view, agreed_total(counts, len(flags)), flags


def pasted(content, *options, **settings):
    Path("position.txt").write_bytes(content.encode())
    return Sitting("--position", "position.txt", *options, **settings)


def test_a_position_says_what_was_read_and_judges_a_cell():
    sitting = pasted("My game\r\n4x3x2\r\n01HH\r\n01FH\r\n01HH\r\n")
    assert tuple(row.replace("F", ".") for row in sitting.board) == SMALL
    assert "2 mines. Skipped as words: line 1. The total is from line 2." in " ".join(
        sitting.text.split()
    )
    assert "Logic proves 2 cells safe" in " ".join(sitting.text.split())
    for typed, start in [("12", "Not yet: 12 is a mine"), ("02", "Right: 02"), ("22", "Right: 22")]:
        assert start in sitting.type(typed).text
    assert sitting.type("").text.endswith("then the column (y)\n")


def test_our_own_screen_gives_its_total_and_is_no_board():
    sitting = pasted(OWN_SCREEN.replace("left: 9", "left: 11"))
    assert "9 rows, 9 columns, 12 mines" in sitting.text
    assert "9 rows, 9 columns, 10 mines" in pasted(OWN_SCREEN).text
    assert "open it with --position" in run("--board", "position.txt").stderr


def test_a_position_may_call_for_a_guess():
    words = " ".join(pasted(("?" * 16 + "\n") * 16, "--mines", "40").text.split())
    assert "The total is from --mines. 0000 is the best guess" in words
    assert "Find a cell" not in words


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("01??\n01??\n01??", "", "(?s)Add --mines N.*must be the whole board"),
        ("[[1,_,_],\n [_,_,_],\n [_,_,1]]", "--mines 2", r'"_" was taken for 0.\n.*write \?'),
        (".1**\n.1**", "--mines 1", r'4 flags .*\n"\*" was taken for a flag. "." .* a hidden cell'),
        ("01??\n01??\n01??", "--mines 9", r'no layout with 9 mines in all.*\n"\?" was taken for a'),
        ("01??\n04??\n01??", "--mines 2", r"fits the numbers around \([01],[12]\)"),
        ("??????\n??????\n11?131", "--mines 4", r"fits the numbers around \([12],[345]\)"),
        (
            "01??\n01?\n01??",
            "--mines 2",
            r'line 2: this row is 3 wide.*\n.* reads "01\?"\nA position',
        ),
        ("01?", "--mines 1", "none is left to open"),
        ("0 |1 .|\nMines left: -5", "", "Add --mines N"),
        ("0 |1 .|\nMines left: 9   More: v >", "", "only a part of its board"),
        pytest.param("?" * 1_000_001, "", "at most 1 MB", id="large"),
        ("1?", "--mines 0", "the number of mines on the whole board"),
        ("1?", "--level expert", "can't be used together"),
    ],
)
def test_a_refusal_names_its_cause(content, options, cause):
    with pytest.raises(InputError, match=cause):
        pasted(content, *options.split())


def test_a_tangled_position_says_so_and_still_gives_advice(little_work):
    mines, opened = tangled_board()
    sitting = pasted(
        "\n".join(picture(opened, mines, 40, 40)), "--mines", str(len(mines)), piped=True
    )
    assert "too tangled to count" in sitting.text
    assert "by estimate only" in sitting.type("h").text


def mid_game(rng, language):
    """A sitting with some cells open and some flags, right or wrong."""
    while True:
        mines, rows, cols = random_layout(rng, longest=rng.choice([6, 14]))
        Path("game.txt").write_text(
            "\n".join("".join(".*"[(r, c) in mines] for c in range(cols)) for r in range(rows))
        )
        sitting = Sitting(
            "--board", "game.txt", "--lang", language, writable=False, piped=rng.random() < 0.5
        )
        for _ in range(rng.randint(1, 6)):
            if not sitting.session.is_over:
                sitting.type(rng.choice(["", "", "f"]) + rng.choice(sitting.hidden(False)))
        if not (sitting.session.is_over or sitting.game.untouched):
            return sitting.type("f" + rng.choice(sitting.hidden(True)))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_any_screen_reads_back_and_gets_the_same_advice(language):
    rng = Random(language)
    for _ in range(12):
        game = mid_game(rng, language)
        screen = game.type(rng.choice(["", "h", "t", "|"])).text
        position = game.game.board.view(), game.game.level.mines, game.game.flags
        assert read(screen) == position
        puzzle = pasted(screen, "--lang", language, piped=game.console.window() is None)
        for wish in ("t", "h", "h" + rng.choice(game.hidden(True))):
            advice = re.search(
                r"(?ms)^(Tip:|Hint:|Cell|思路:|提示:|格子) .*?"
                r"(?=^Type two|^Row,|^请输入|^The window|^窗口)",
                game.type(wish).text,
            )
            # A position's hint goes on to show the other safe cells.
            assert "".join(advice[0].split()) in "".join(puzzle.type(wish).text.split())
            assert [row.replace("+", ".") for row in puzzle.board] == list(game.board)


def test_with_one_character_changed_a_screen_is_refused_or_reads_as_it_now_says():
    rng, refused = Random(1), 0
    for _ in range(20):
        game = mid_game(rng, "en")
        screen, view = game.text, game.game.board.view()
        for _ in range(50):
            at, new = rng.randrange(len(screen)), rng.choice(["", *".F012 |\n"])
            damaged = screen[:at] + new + screen[at + 1 :]
            try:
                found, total, flags = read(damaged)
            except InputError:
                refused += 1
                continue
            rows = [row[::2].replace(" ", "0") for row in re.findall(r"\d \|(.*)\|", damaged)]
            assert (len(found), len(found[0])) == (len(view), len(view[0])), damaged
            assert (found, flags) == (
                tuple(row.replace("F", ".") for row in rows),
                cells_of(rows, "F"),
            )
            left = re.search(r"Mines left: (-?\d+)", damaged)
            assert not left or total == int(left[1]) + len(flags)
    assert refused > 150


def test_a_hint_shows_every_safe_cell(can_count):
    rng, longest = Random(1), 0
    for _ in range(60):
        view, total = random_position(rng, 3, 6)
        safe = {cell for cell, risk in brute_force_odds(view, total).items() if not risk}
        if not safe:
            continue
        text = "\n".join(view).replace(".", "?") + f"\nMines: {total}"
        for piped in (True, False):
            sitting = pasted(text, piped=piped).type("h")
            if not (hinted := re.search(r"Hint: (\d)(\d) is safe", sitting.text)):
                assert not can_count
                continue
            also = "".join(re.findall(r"Also safe: ([^.]*)", " ".join(sitting.text.split())))
            found = {
                (int(r), int(c)) for r, c in [hinted.groups(), *re.findall(r"(\d),(\d)", also)]
            }
            found |= cells_of(sitting.board, ["+", *re.findall(r"\b[a-z]\b", also)])
            assert found == safe if can_count else found <= safe
            assert not (piped and cells_of(sitting.board, "+"))
            longest = max(longest, len(found))
    assert longest > 4


def test_a_pipe_names_twenty_safe_cells_and_counts_the_rest():
    text = pasted("1" + "?" * 40, "--mines", "1", piped=True).type("h").text
    _, notes = re.search(r"(?s)Hint: .*(?=\nType 0)", text)[0].splitlines()
    assert re.search(r"Also safe: (\(0,\d+\),? ){20}and 18 more\.$", notes)


def test_what_was_read_is_said_once_and_a_right_answer_waits_for_nothing():
    sitting = pasted("01??\n01??\n01??", "--mines", "2")
    for typed in ("h", "02", "22", "12"):
        assert not re.search("3 rows|Enter", sitting.type(typed).text)


@pytest.mark.parametrize("bad", ["01??\n04??\n01??", "01?\n0", "1?", "", None])
def test_r_reads_the_file_again_and_a_bad_one_leaves_the_position(bad):
    sitting, file = pasted("01??\n01??\n01??", "--mines", "2").type("f12"), Path("position.txt")
    file.unlink() if bad is None else file.write_text(bad)
    assert re.search("(?s)position.txt: .*still the one from before", sitting.type("r").text)
    assert sitting.board == ("01..", "01F.", "01..")
    file.write_text("011?\n01??\n01??")
    assert sitting.type("r").board[0] == "011."
    assert "3 rows" in sitting.text

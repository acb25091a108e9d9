"""A border is dropped or refused. It never becomes a row."""

from itertools import product
from pathlib import Path
from random import Random
from unicodedata import name

import pytest

from helpers.playing import run, screens
from helpers.reference import all_cells, flood, picture
from minesweeper.board_files.reader import parse_board, parse_position
from minesweeper.words.message import InputError

# What stands before a row, between its cells and after it.
SIDES = [("|", "", "|"), ("|", " ", "|"), ("| ", " ", " |"), ("│", "│", "│"), ("| ", " | ", " |")]
RULES = "_-="  # the strokes of a plain frame


def edges(stroke, sides, cols):
    """The ways to draw a top or a bottom that has no bars."""
    before, gap, after = sides
    width = len(before + gap.join("?" * cols) + after)
    over_each_cell = " " * len(before) + (" " * len(gap)).join(stroke * cols)
    return [stroke * width, " " + stroke * (width - 2), over_each_cell]


def a_game(rng, is_board):
    """(the rows as they are written, the rows as they are meant)"""
    rows, cols = rng.randint(3, 6), rng.randint(4, 7)
    cells = all_cells(rows, cols)
    mines = set(rng.sample(cells[1:], 3))
    opened = set(cells) if is_board else flood({(0, 0)}, mines, rows, cols)
    meant = picture(opened, mines, rows, cols)
    marks = {"#": rng.choice("*#"), ".": rng.choice("?#-"), "0": "0"}
    return [[marks.get(symbol, symbol) for symbol in row] for row in meant], meant


def read(lines, is_board):
    data = "\n".join(lines).encode()
    return parse_board(data)[0].view(show_all=True) if is_board else parse_position(data).view


def in_sides(rows, sides):
    before, gap, after = sides
    return [before + gap.join(row) + after for row in rows]


@pytest.mark.parametrize("is_board", [True, False])
@pytest.mark.parametrize("sides", SIDES)
def test_a_plain_frame_is_read(sides, is_board):
    rng = Random(str(sides))
    for top_stroke, bottom_stroke, shape in product(RULES, RULES, range(3)):
        rows, meant = a_game(rng, is_board)
        top = edges(top_stroke, sides, len(rows[0]))[shape]
        bottom = rng.choice(["", *edges(bottom_stroke, sides, len(rows[0]))])
        lines = [top, *in_sides(rows, sides), bottom]
        assert read(lines, is_board) == meant, lines


@pytest.mark.parametrize("is_board", [True, False])
@pytest.mark.parametrize("sides", SIDES)
def test_any_other_border_is_quoted_and_the_file_is_read_once_it_is_deleted(sides, is_board):
    rng = Random(str(sides))
    for stroke, is_on_top in product("#*.~^?x¯_", [True, False]):
        rows, meant = a_game(rng, is_board)
        cols, inside = len(rows[0]), in_sides(rows, sides)
        (with_bars,) = in_sides([["_"] * cols], sides)
        border = with_bars if stroke == "_" else rng.choice(edges(stroke, sides, cols))
        lines = [border, *inside] if is_on_top else [*inside, border]

        with pytest.raises(InputError, match=r"delete it\. If it is a row of cells") as refusal:
            read(lines, is_board)
        assert str(refusal.value).startswith(f"line {lines.index(border) + 1}: "), lines
        assert f'reads "{border}"' in str(refusal.value)
        assert read(inside, is_board) == meant


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("___ / ??? / ?1? / ???", 1),
        ("??? / ?1? / ??? / ___", 4),
        ("    / _ _ _ / ? ? ? / ? 1 ?", 2),
        ("___ / 111 / ??? / ___", 1),
        ("|?|1| / |?|1| / |___|___|", 3),
        ("|?1| / ####", 2),
        ("|?1 / |?1|", 1),
        ("  A B /  # # # / 1|? 1| / 2|? 1|", 2),
        ("|#|#|#| / ? ? ? / ? 1 ?", 2),
        ("# # # / |? ? ? / |? 1 ?", 1),
        (" #  #  # / [?][?][?] / [?][1][?]", 1),
    ],
)
def test_the_line_that_is_blamed(content, line):
    with pytest.raises(InputError, match=f"^line {line}: .*border"):
        read(content.split(" / "), is_board=False)


@pytest.mark.parametrize(
    ("content", "view"),
    [
        ("___ / _11 / _1?", "000 / 011 / 01."),
        ("  1 2 3 / A ? ? ? / B 1 1 1 / C _ _ _", "... / 111 / 000"),
        ("  1 2 3 / A _ _ _ / B 1 1 1 / C ? ? ?", "000 / 111 / ..."),
        ("|---|---|---| / ___ / _11 / _1?", "000 / 011 / 01."),
        ("|?1_| / |11_| / |___|", ".10 / 110 / 000"),
        ("   A B /   ____ / 1 |1 ?| / 2 |1 ?| /   ____", "1. / 1."),
        ("_____ / |1|?| / _____ / |1|?| / _____ / |1|?| / _____", "1. / 1. / 1."),
    ],
)
def test_underscores_that_are_beyond_doubt(content, view):
    assert " / ".join(read(content.split(" / "), is_board=False)) == view


def test_the_coach_calls_no_cell_safe_for_a_frames_sake():
    position = "--position", "position.txt", "--mines", "1"
    Path("position.txt").write_text(" ___\n|???|\n|?1?|\n|???|\n ---\n")
    (screen,) = screens(*position)
    assert "Read 3 rows, 3 columns" in screen
    assert "is the best guess" in screen

    Path("position.txt").write_text(" ___\n|???|\n|?1?|\n|???|\n|___|\n")
    refused = run(*position)
    assert refused.returncode == 2
    assert 'The line reads "|___|"' in refused.stderr


def box_drawing_characters():
    """Each with the ASCII one that it may replace, to judge by its name in Unicode."""
    for char in map(chr, range(0x2500, 0x2580)):
        words = set(name(char).split())
        upright, level = words & {"UP", "DOWN", "VERTICAL"}, words & {"LEFT", "RIGHT", "HORIZONTAL"}
        is_half_a_line = len(upright | level) == 1 and not words & {"VERTICAL", "HORIZONTAL"}
        if "DIAGONAL" in words or is_half_a_line:
            yield char, None
        else:
            yield char, "+" if upright and level else "|" if upright else "-"


@pytest.mark.parametrize("is_board", [True, False])
def test_every_stroke_corner_and_junction_may_be_a_part_of_a_frame(is_board):
    rng, parts = Random(1), [pair for pair in box_drawing_characters() if pair[1]]
    assert len(parts) == 117
    for char, plain in parts:
        rows, meant = a_game(rng, is_board)
        rule = "+---" * len(rows[0]) + "+"
        lines = [rule, *in_sides(rows, ("| ", " | ", " |")), rule]
        assert read([line.replace(plain, char) for line in lines], is_board) == meant, char


def test_a_diagonal_or_a_half_line_may_be_a_boards_own_mark():
    for char in (char for char, plain in box_drawing_characters() if not plain):
        assert read([char * 3, char * 2 + "*"], is_board=True) == ("011", "01#")


@pytest.mark.parametrize(("gap", "safe"), [("", "."), (" ", "."), (",", "."), ("", " ")])
@pytest.mark.parametrize(("wall", "mine"), ["#*", "X*", "*#"])
def test_a_wall_of_mines_is_refused_and_each_remedy_works(wall, mine, gap, safe):
    inside = [safe + mine + safe, safe * 3]
    walled = [wall * 5, *(wall + row + wall for row in inside), wall * 5]

    def board_of(rows):
        return read([gap.join(row) for row in rows], is_board=True)

    for rows, line in [(walled, 1), (walled[:-1], 1), (walled[1:], 3)]:
        with pytest.raises(InputError, match=rf"^line {line}: .*all the way round.*write \*"):
            board_of(rows)
    assert board_of(inside) == ("1#1", "111")
    with_stars = [row.replace(wall, "*").replace(mine, "*") for row in walled]
    assert "".join(board_of(with_stars)).count("#") == 15


def test_two_kinds_of_mine_are_no_wall_unless_one_fills_an_edge():
    assert read(["#*#", "...", "..*"], is_board=True) == ("###", "243", "01#")
    with pytest.raises(InputError, match="needs a mine and a safe cell"):
        read(["xxx", "x*x", "xxx"], is_board=True)


@pytest.mark.parametrize("is_board", [True, False])
@pytest.mark.parametrize(("gap", "between"), [("", "   "), (" ", "   "), (" ", " " * 8)])
def test_two_boards_side_by_side_are_refused_and_each_remedy_works(gap, between, is_board):
    left = ["0", "0", "1", "*" if is_board else "?"]
    rows = [left, ["0", "0", "1", "1"]]
    doubled = [gap.join(row[::-1]) + between + gap.join(row) for row in rows]
    with pytest.raises(InputError, match=r"^line 1: .*keep just one.*close the gap"):
        read(doubled, is_board)
    assert len(read([line.split(between)[0] for line in doubled], is_board)[0]) == 4
    assert len(read([line.replace(between, gap) for line in doubled], is_board)[0]) == 8


@pytest.mark.parametrize(
    ("content", "cols"),
    [
        ("   0   1  -1   1 /    0   1   1   1", 4),
        ("   .   .   .   * /    .   .   .   .", 4),
        ("   .   * /    .   .", 2),
        (". .   . . * / . .   . . .", 5),
        (". .  . * / . .  . .", 4),
        (". .   . * / . . . .", 4),
        ("*1   1* / 11   11", 7),
    ],
)
def test_other_wide_gaps_leave_one_board(content, cols):
    assert len(read(content.split(" / "), is_board=True)[0]) == cols

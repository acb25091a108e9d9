"""A border is dropped or refused. It never becomes a row."""

from itertools import product
from pathlib import Path
from random import Random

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

"""Positions as people type them: their totals, labels and marks."""

from collections import namedtuple
from random import Random

import pytest

from helpers.reference import random_position
from minesweeper.board_files.position import parse_position
from minesweeper.board_files.totals import Stated, TotalError
from minesweeper.solver import mine_odds
from minesweeper.words.message import NOTHING, InputError
from minesweeper.words.refusals import ASSUMED

ROWS = "01??\n01F?\n01??"
VIEW = ("01..",) * 3
Read = namedtuple("Read", "view total flags is_total_assumed")


def read(text, mines=None):
    """(view, total, flags, whether the total was assumed)"""
    told = Stated(mines, NOTHING) if mines else None
    view, total, flags, source, _ = parse_position(text.encode(), told)
    return Read(view, total, flags, source is ASSUMED)


@pytest.mark.parametrize(
    "layout", ["{line}\n{rows}", "{rows}\n\n{line}", "{line}\n```\n{rows}\n```"]
)
@pytest.mark.parametrize(
    "line",
    [
        *[
            "Mines: 2",
            "MINES=2",
            "mines 2",
            "2 mines",
            "Total mines: 2",
            "Mine count: 2",
            "2 bombs",
        ],
        *["Mines,2,,", "# 4x3, 2 mines.", "Level 3 mines: 2", "Mines: 2  Flags: 1  Time: 31"],
        *["2 mines, 1 flag", "The number of mines is 2", "2 mines, 1 mine flagged"],
        *["Mines left: 1", "1 mine left", "Remaining mines: 1", "Mines remaining = 1"],
        *["雷数：２", "雷: 2", "2雷", "共 2 颗雷", "地雷 2 个", "总雷数为2", "扫雷 3，地雷数量: 2"],
        *["剩余雷数: 1", "还剩 1 颗雷", "剩余地雷：1", "总雷数 2，剩余雷数 1"],
    ],
)
def test_a_line_of_words_gives_the_total(line, layout):
    assert read(layout.format(line=line, rows=ROWS)) == (VIEW, 2, {(1, 2)}, False)


@pytest.mark.parametrize(
    ("title", "total"),
    [
        ("Mines: 20", 20),
        *((t, 10) for t in ["Minesweeper 2", "扫雷 2"]),
    ],
)
def test_a_standard_total_is_assumed_only_if_no_words_give_one(title, total):
    position = read(title + ("\n" + "?" * 9) * 9)
    assert (position.total, position.is_total_assumed) == (total, total == 10)


def test_the_option_goes_before_the_words_and_settles_two_totals():
    text = f"Mines: 3\n{ROWS}\n4 mines"
    assert read(text, mines=2).total == 2
    with pytest.raises(TotalError, match=r"line 5: .* both 3 and 4"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "  A B C D\n1 0 1 ? ?\n2 0 1 ? ?\n3 0 1 ? ?",
        "  0 1 2 3\n0 0 1 ? ?\n1 0 1 ? ?\n2 0 1 ? ?",
        "1 2 3 4\na 0 1 ? ?\nb 0 1 ? ?\nc 0 1 ? ?",
        "My game\n  1 2 3 4\n1   1 . .\n2   1 . .\n3   1 . .\nYour move",
        "   0123\n0: 01??\n1: 01??\n2: 01??",
        ",A,B,C,D\n1,,1,?,?\n2,,1,?,?\n3,,1,?,?",
        "    1 2 3 4\n  +---------+\n1 | 0 1 ? ? |\n2 | 0 1 ? ? |\n3 | 0 1 ? ? |\n  +---------+",
        "    a b c d\n    -------\n1 | 0 1 - -\n2 | 0 1 - -\n3 | 0 1 - -",
        "| |A|B|C|D|\n|-|:-:|:-:|:-:|:-:|\n|1|0|1|?|?|\n|2|0|1|?|?|\n|3|0|1|?|?|",
        "0|1|?|?\n:-:|:-:|:-:|:-:\n0|1|?|?\n0|1|?|?",
        "|0|1|?|?|\n|:-:|:-:|:-:|:-:|\n|0|1|?|?|\n|0|1|?|?|",
        *(f"{zero}1{mark}{mark}\n" * 3 for mark in "-o■□⬜⬛🟦*F🚩" for zero in "0. "),
        "0\ufe0f\u20e31\ufe0f\u20e3◻\ufe0f◻\ufe0f\n" * 3,
        '[\n  " 1??",\n  " 1??",\n  " 1??"\n]',
        "[ 1??]\n" * 3,
        "3 4\nMines: 2\n01??\n01??\n01??",
        "My game\n4x3\n\n2 mines\n01??\n01??\n01??",
        "0 1 2 3 4\n1 0 1 * *\n2 0 1 * *\n3 0 1 * *",
        "0,0,1,2,3\n0,0,1,?,?\n1,0,1,?,?\n2,0,1,?,?",
        " 0  A  B  C  D\n 1  0  1  ?  ?\n 2  0  1  ?  ?\n 3  0  1  ?  ?",
        " │1234│\n—│————│\n1│/1..│\n2│/1..│\n3│/1..│\n—│————│",
        "/1??\n" * 3,
        "[ ][1][?][?]\n" * 3,
    ],
)
def test_forms_of_the_usual_position(text):
    assert read(text, mines=2) == (VIEW, 2, set(), False)


@pytest.mark.parametrize("text", ["01⬜⬜\n01🚩⬜\n01⬜⬜", "01**\n01F*\n01**", "01..\n01*.\n01.."])
def test_a_flag_among_other_marks(text):
    assert read(text, mines=2) == (VIEW, 2, {(1, 2)}, False)


def test_stars_are_hidden_cells_when_the_mines_left_are_given_too():
    assert read("01**\n" * 3 + "Mines left: 2") == (VIEW, 2, set(), False)


@pytest.mark.parametrize(
    "text", ["01**\n01*.\n01..", "-1***1-\n-1***1-\n11*F21-\n***21--\n***1---"]
)
def test_more_flags_than_mines_puts_the_marks_in_doubt(text):
    with pytest.raises(TotalError, match=r"flags for a total of 2; .* write \? for hidden"):
        read(text + "\nMines: 2")


def test_labels_of_two_digits():
    rows = [f"{row:2} " + "  ".join("?" * 10 + "2") for row in range(1, 13)]
    top = "  " + " ".join(f"{col:2}" for col in range(1, 12))
    assert read("\n".join([top, *rows]), mines=2).view == ("." * 10 + "2",) * 12


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-1??\n-1??", "could both mean hidden"),
        ("⬜1⬛⬛\n⬜1⬛⬛", "could both mean hidden"),
        ("0,1,-1\n0,1,-1", '"-1" is not a cell'),
        ("1.\n-.", "may or may not be a cell"),
        ("01F? 2 mines\n01??\n01??", "could be a row"),
        ("01--\n01--\n01-- stuck here", "could be a row"),
        ("  A B C\n1 0 1 ? ?\n2 0 1 ? ?", "given as 2x3"),
    ],
)
def test_what_is_in_doubt_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, mines=2)


def lettered(rows, total):
    top = "  " + " ".join("ABCDEFG"[: len(rows[0])])
    return [top, *(f"{n} {' '.join(row)}" for n, row in enumerate(rows, 1)), f"Mines: {total}"]


def numbered(rows, total):
    top = "," + ",".join(map(str, range(len(rows[0]))))
    return [f"{total} mines", top, *(f"{n},{','.join(row)}" for n, row in enumerate(rows))]


def plain(rows, total):
    return [*rows, f"雷数: {total}"]


def quoted(rows, total):
    return [f"Mines: {total}", *(f'"{row}",' for row in rows)]


@pytest.mark.parametrize("hidden", "?-o⬜")
@pytest.mark.parametrize("form", [lettered, numbered, plain, quoted])
def test_with_one_character_damaged_a_position_is_refused_or_reads_as_it_says(form, hidden):
    rng, refused = Random(hidden), 0
    for _ in range(25):
        view, total = random_position(rng, *rng.choice([(3, 5), (5, 4)]))
        text = "\n".join(form([row.replace(".", hidden) for row in view], total))
        assert read(text) == (view, total, set(), False)
        for _ in range(40):
            at, new = rng.randrange(len(text)), rng.choice(["", "", *".*012 ,?-oF|\n"])
            damaged = text[:at] + new + text[at + 1 :]
            try:
                position = read(damaged)
                mine_odds(position.view, position.total)
            except ValueError:  # from the reader, or because no layout fits
                refused += 1
                continue
            # It keeps its size, and only what now says otherwise has changed.
            assert list(map(len, position.view)) == list(map(len, view)), damaged
            pairs = zip("".join(position.view), "".join(view), strict=True)
            assert sum(a != b for a, b in pairs) + (position.total != total) <= 1, damaged
            assert position.total == total or str(position.total) in damaged
    assert refused > 300

"""A position's total is the right one, or is asked for. It is never another number."""

import re
from pathlib import Path
from random import Random

import pytest

from helpers.sitting import Sitting
from minesweeper.board_files.position import parse_position
from minesweeper.board_files.totals import TotalError
from minesweeper.words.message import InputError

FLAGGED, UNFLAGGED = "F1????\n11????\n??????\n??????", "?1????\n11????\n??????\n??????"
BEGINNER = "001??????\n001??????\n112??????" + "\n?????????" * 6


def total_of(text):
    """None if it is asked for."""
    try:
        return parse_position(text.encode(), None).total
    except TotalError:
        return None


def first_screen(text, *options):
    Path("position.txt").write_bytes(text.encode())
    return Sitting("--position", "position.txt", *options, piped=True)


@pytest.mark.parametrize(
    "line",
    [
        *["7 mines", "4x6, 7 mines", "Custom game with 7 mines", "共 7 颗雷", "Mines total: 7"],
        *["Stuck here, 6 mines left", "还剩6颗雷", "Mines: 6 left", "卡住了，还剩6颗雷"],
        *["Width 6 Height 4 Mines 7", "宽6 高4 雷7", "6 wide 4 high 7 mines", "4行6列 7雷"],
        *["Mines: 7 Left: 6 Flags: 1", "7 mines, 6 left", "7 mines in total", "My game: 7 mines"],
        *["Puzzle 12: 7 mines", "Clicks: 30, Mines: 7, Time: 1:05", "width,6,height,4,mines,7"],
        *["There are 7 mines on the board", "I have only 6 mines left, what now?", "num_mines=7"],
        *["4 by 6 board (7 mines)", "7颗雷 剩6颗雷", "1 mine found, 6 left", "2026-12-25 7 mines"],
        *["Sunday puzzle, 7 mines", "Mines: 7 Remaining mines: 6", "6 mines left 1 flag"],
        *["Endgame, 6 mines left", "Today's puzzle has 7 mines", "这个局面有7颗雷", "// 7 mines"],
        *["I've got 6 mines left", "I'm stuck, 6 mines left", "I am stuck with 6 mines left"],
        *["Mines 7 Flags 1", "Mines 7 Left 6", "Mines left 6 Flags 1 Time 31", "Clicks 12 Mines 7"],
        *["Mines: 6 left 4 rows 6 cols", "Mines: 7, flags placed: 1", "7 mines, 1 flag used"],
        *["7 mines on a 4x6 grid", "7 mines in this board", "A 4 by 6 board containing 7 mines"],
        *["6 mines still left", "6 mines left to find", "7 mines overall", "Round 2, 7 mines"],
        *["Difficulty: custom, Mines: 7", "Mode: NG Mines: 7", "Google minesweeper, 7 mines"],
        *["插了1面旗，共7颗雷", "7颗雷 1面旗", "卡住了还剩6颗雷", "难度：自定义 雷数：7"],
    ],
)
def test_a_line_with_one_sensible_reading_gives_it(line):
    assert total_of(f"{line}\n{FLAGGED}") == total_of(f"{FLAGGED}\n{line}") == 7


@pytest.mark.parametrize("rows", [FLAGGED, UNFLAGGED, BEGINNER])
@pytest.mark.parametrize(
    "line",
    [
        *["3 more mines", "余雷: 1", "that 2 must touch 2 mines", "3 mines found", "Level 3 mines"],
        *["2 of 3 mines", "Mines 1/3", "Row 3 has 2 mines", "In this corner, 2 mines left"],
        *["about 10 mines", "5-7 mines", "10+ mines", "Mines: 1,000", "Mines: 20%", "34是雷"],
        *["第3行有2颗雷", "2 mines in 3 cells", "Defused: 3 mines", "Is 3,4 a mine?", "9x9 mines"],
        *["twenty mines", "二十颗雷", "Total: 20", "2 mines, 5 left", "3 mines found, 7 left"],
        *["Mines: 3, not counting flags", "2 mines on the left", "Mines left: -1"],
        *["Mine: 34", "There are 2 mines here", "Either way, 1 mine", "A and B - 1 mine"],
        *["Those three cells, 2 mines left", "Probably, 4 mines", "Is it 3 mines?", "昨天,4颗雷"],
        *["Record (10 mines): 12 s", "2 mines, or so", "上面,还剩2颗雷", "If so, 2 mines left"],
        *["That 1's got 1 mine", "6 mines (to be done)", "Mines: 6 left 3", "3 cells, 2 mines"],
        *["Lower right, 2 mines left", "This area, 2 mines left", "At the start, 7 mines left"],
        *["Before flagging, 6 mines left", "右下,还剩2颗雷", "这里还剩2颗雷", "Note: hit 3 mines"],
        *["2 mines in a 2x2 block", "2 mines placed", "Player: hit 3 mines"],
    ],
)
def test_any_other_line_is_quoted_and_no_standard_total_is_assumed(line, rows):
    quoted = re.escape(f'line 1: "{line}"')
    with pytest.raises(InputError, match=f"{quoted} does not plainly.*--mines"):
        first_screen(f"{line}\n{rows}")
    assert "10 mines. Skipped as words: line 1. The total is from --mines." in (
        first_screen(f"{line}\n{rows}", "--mines", "10").text
    )


@pytest.mark.parametrize(
    "line",
    [
        *["Stuck here, 6 mines", "I have 6 mines", "Tuesday, 4x6, 6 mines", "Any idea? 6 mines"],
        *["Endgame with 6 mines", "Help me, 6 mines", "残局，6颗雷", "From Reddit, 6 mines"],
    ],
)
def test_beside_flags_a_count_must_be_clearly_all_or_left(line):
    assert (total_of(f"{line}\n{UNFLAGGED}"), total_of(f"{line}\n{FLAGGED}")) == (6, None)


def test_a_line_in_doubt_outweighs_a_plain_one():
    assert total_of(f"Mines: 7\n{FLAGGED}\nand 2 more mines") is None


def test_too_many_lines_on_mines_are_not_all_read():
    assert (total_of("7 mines\n" * 20 + FLAGGED), total_of("7 mines\n" * 21 + FLAGGED)) == (7, None)


@pytest.mark.parametrize(
    ("text", "story"),
    [
        ("Width 5 Height 2 Mines 3\nF2???\n12F??", "3 mines. The total is from line 1."),
        ("宽5 高2 雷3\nF2???\n12F??", "3 mines. The total is from line 1."),
        ("F1???\n11???\nMines: 1 left", "2 mines. The total is the mines left on line 3, plus"),
        (f"Help\n{BEGINNER}\nMines total: 20", "20 mines. Skipped as words: line 1. The total is"),
        ("3 5\nMines: 3\n01???\n02???\n01???", "3 mines. The total is from line 2."),
        ("2 5 3\nF2???\n12F??", "3 mines. The total is from line 1."),
        ("0 |F 1 . . .|\n1 |1 1 . . .|\nMines left: 1", "2 mines. The total is the mines left"),
    ],
)
def test_the_first_screen_says_where_the_total_came_from(text, story):
    sitting = first_screen(text)
    assert story in sitting.text
    assert "Cell 04 has a risk" in sitting.type("h04").text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1221\n????\n????", "does not say how many mines"),
        ("   A   B   C   D\n1 |   | 1 | - | - |\n2 |   | 1 | - | - |", "does not say how many"),
        ("1221\n?????\n?????", '"1221" does not plainly'),
        ("3\n01??\n01??\n01??", '"3" does not plainly'),
        ("2 5 3\nF2???\n12F??\nMines: 4", "both 3 and 4"),
        ("x1???\n11???\nMines left: 1", '"x" could be a hidden cell or a flag'),
        ("x1???\n11???\nMines: 2", '"x" could be a hidden cell or a flag'),
        ("#1...\n11..0\nMines left: 1", '"#" could be a hidden cell or a flag'),
        ("0 |F 1 . . .|\n1 |1 1 . . .|\nMines left: 1 or 2", "does not plainly"),
    ],
)
def test_when_only_the_total_is_in_doubt_the_refusal_says_that(text, cause):
    with pytest.raises(InputError, match=f"{cause}.*add --mines N") as refusal:
        first_screen(text)
    assert "one row a line" not in str(refusal.value)


def test_our_own_screen_may_have_too_many_flags_since_its_marks_are_sure():
    assert total_of("0 |F 1 F|\n1 |1 1 .|\nMines left: -1") == 1


# Each part of a line, with {} for its number.
TOTALS = ["{} mines", "Mines: {}", "mines {}", "total mines {}", "{} mines in all", "with {} mines"]
TOTALS += ["雷{}", "共{}颗雷", "雷数：{}", "{}雷", "地雷 {} 个"]
LEFTS = ["{} mines left", "Mines: {} left", "mines remaining {}", "left: {} mines", "{} more mines"]
LEFTS += ["还剩{}颗雷", "剩余雷数 {}", "余雷: {}", "{} mines to find", "未标记的雷 {}", "差{}颗雷"]
OTHERS = ["Width {}", "height: {}", "{} rows", "{} columns", "Level {}", "Game {}", "Time {}"]
OTHERS += ["{} seconds", "{}s", "time 1:{}", "{0}x{0}", "{0} x {0}", "{} cells left", "#{}", "{}"]
OTHERS += ["宽{}", "{}行", "第{}关", "用时{}秒", "{}级", "3BV {}", "day {}", "{} wins", "try {}"]
OTHERS += ["{} mines found", "hit {} mines", "已标{}颗雷", "Expert", "stuck", "求助"]
OTHERS += ["Round {}", "timer {}", "clicks {}", "Mode: NG", "on a {0}x{0} grid", "难度：高级"]


def test_a_generated_line_gives_the_right_total_or_asks():
    rng, taken = Random(1), 0
    for _ in range(4000):
        total, rows = rng.randint(3, 15), rng.choice([FLAGGED, UNFLAGGED, BEGINNER])
        counts = [rng.choice(TOTALS).format(total), rng.choice(LEFTS).format(total - ("F" in rows))]
        parts = rng.sample(counts, rng.choice([1, 1, 1, 2]))
        parts += [
            part.format(rng.randint(10, 40)) for part in rng.sample(OTHERS, rng.randint(0, 3))
        ]
        rng.shuffle(parts)
        line = rng.choice([" ", ", ", "，", "  ", " | ", "; ", " - ", "\t"]).join(parts)
        try:
            found = total_of(f"{line}\n{rows}")
        except InputError:  # its digits could be a row
            continue
        assert found in (total, None), line
        taken += found == total
    assert taken > 1000

"""The README's first edits, each made on a copy of the package."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import minesweeper
from helpers.playing import ON_BOARD, board_in, run, screens

README = Path(__file__).parents[2] / "README.md"


@pytest.fixture
def edit():
    """`python -m` looks in the current folder first, so it finds the copy."""
    shutil.copytree(Path(minesweeper.__file__).parent, "minesweeper")

    def edit(file, old, new):
        path = Path("minesweeper", file)
        source = path.read_text("utf-8")
        assert source.count(old) == 1
        path.write_text(source.replace(old, new), "utf-8")

    return edit


def test_the_three_numbers_at_the_top_of_board_py_change_the_game(edit):
    edit("board.py", "ROWS = 9", "ROWS = 6")
    edit("board.py", "COLS = 9", "COLS = 8")
    edit("board.py", "MINE_COUNT = 10", "MINE_COUNT = 12")
    (screen,) = screens()
    assert board_in(screen) == ("." * 8,) * 6
    assert "Mines left: 12" in screen
    assert len(board_in(screens("--drill", "1-1")[0])) == 9
    program = """
from minesweeper import Board
from minesweeper.solver import no_guess_board
for board in Board([(0, 0)]), Board.random(), no_guess_board((3, 3), seed=1):
    print(board.rows, board.cols, len(board.mines))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["6 8 1", "6 8 12", "6 8 12"]


def test_the_usage_and_the_readmes_bot_follow_those_numbers(edit):
    edit("board.py", "ROWS = 9", "ROWS = 12")
    edit("board.py", "MINE_COUNT = 10", "MINE_COUNT = 40")
    assert "12x9, 40 mines, four digits" in run("--help").stdout
    assert "12x9，40 颗雷，输入四位" in run("--help", "--lang", "zh").stdout
    bot = re.search(r"(?s)```python\n(.*?)```", README.read_text("utf-8"))[1]
    assert ", won" in subprocess.check_output([sys.executable, "-c", bot], text=True)


def test_the_table_beside_draw_board_changes_what_is_drawn_and_what_is_said(edit):
    for symbol, old, new in ["..?", "0 _", "##*", "FFP", "XX!"]:
        edit("display/grid.py", f'"{symbol}": "{old}"', f'"{symbol}": "{new}"')
    _, english, opened, lost = screens(*ON_BOARD, typed="?\n00\n77\n")
    Path("copied.txt").write_text(opened)
    assert board_in(screens("--position", "copied.txt")[0]) == board_in(opened)
    assert board_in(lost)[7] == "_____2***"
    assert "You lose" in lost
    assert re.search(r"_ has none.\n\? hidden +P your flag.*\n\* mine, ! a wrong flag", english)
    _, chinese = screens("--lang", "zh", typed="?\n")
    assert re.search(r"_表示周围没有雷。\n\? 未翻开 +P 你插的旗.*\n\* 地雷，! 插错", chinese)
    assert "_ has none. A 1 with just one hidden neighbour (?)" in screens("--drill")[0]
    assert "P is a flag" in screens("--drill", "2")[0]

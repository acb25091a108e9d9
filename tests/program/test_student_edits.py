"""The README's two first edits, each made on a copy of the package."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import minesweeper
from helpers.playing import ON_BOARD, board_in, screens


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
    assert (board_in(screen), "Mines left: 12" in screen) == (("." * 8,) * 6, True)
    assert len(board_in(screens("--drill", "1-1")[0])) == 9
    program = """
from minesweeper import Board
from minesweeper.solver import no_guess_board
for board in Board([(0, 0)]), Board.random(), no_guess_board((3, 3), seed=1):
    print(board.rows, board.cols, len(board.mines))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["6 8 1", "6 8 12", "6 8 12"]


def test_the_table_beside_draw_board_changes_what_is_drawn(edit):
    edit("display/grid.py", '"#": "#"', '"#": "*"')
    *_, lost = screens(*ON_BOARD, typed="00\n77\n")
    assert (board_in(lost)[7][-3:], "You lose" in lost) == ("***", True)

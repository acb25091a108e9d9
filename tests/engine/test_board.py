from collections import Counter
from random import Random

import pytest

from helpers.reference import all_cells, around, cells_of, flood, picture, random_layout, read_jsonl
from minesweeper import Board, Status

# Each test states its size, so that it still passes after an edit of ROWS, COLS or MINE_COUNT.
ORIGINAL = {"rows": 9, "cols": 9, "mines": 10}


@pytest.mark.parametrize("game", read_jsonl("original-games.jsonl"))
def test_games_recorded_on_the_original_play_the_same(game):
    board = Board(cells_of(game["solution"], "#"), rows=9, cols=9)
    assert list(board.view(show_all=True)) == game["solution"]
    for move in game["moves"]:
        board.reveal(*divmod(int(move["type"]), 10))
        assert list(board.view()) == move["view"]
    assert board.status.value == game["result"]


def test_ten_mines_always_and_every_cell_equally_likely():
    games, hits = 4000, Counter()
    for seed in range(games):
        mines = cells_of(Board.random(**ORIGINAL, seed=seed).view(show_all=True), "#")
        assert len(mines) == 10
        hits.update(mines)
    expected = games * 10 / 81
    chi_squared = sum((hits[cell] - expected) ** 2 / expected for cell in all_cells(9, 9))
    assert chi_squared < 125  # chance passes this once in 1,000 with 80 degrees of freedom


def test_a_seed_is_one_board_for_good():
    assert Board.random(**ORIGINAL, seed=1).view(show_all=True) == (
        "122111100",
        "1##22#100",
        "1222#2100",
        "001222110",
        "001#11#10",
        "111111121",
        "#2111111#",
        "12#11#111",
        "011111100",
    )


def test_without_a_seed_every_board_is_fresh():
    assert len({Board.random(**ORIGINAL).view(show_all=True) for _ in range(20)}) == 20


@pytest.mark.parametrize("seed", range(60))
def test_numbers_and_floods_match_the_reference(seed):
    rng = Random(seed)
    mines, rows, cols = random_layout(rng)
    board, opened = Board(mines, rows=rows, cols=cols), set()
    safe = sorted(set(all_cells(rows, cols)) - mines)
    for cell in rng.sample(safe, len(safe)):
        if cell not in opened:
            assert board.status is Status.PLAYING
            opened = flood(opened | {cell}, mines, rows, cols)
        board.reveal(*cell)
        assert board.view() == picture(opened, mines, rows, cols)
    assert board.status is Status.WON
    assert {(r, c) for r, c in all_cells(rows, cols) if board.grid[r][c] >= 9} == mines


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 5), (3, 12), (12, 3), (9, 9)])
def test_expand_visits_each_neighbour_once(rows, cols):
    board, visited = Board([], rows=rows, cols=cols), []
    for cell in all_cells(rows, cols):
        visited.clear()
        board.expand(*cell, lambda r, c: visited.append((r, c)))
        assert sorted(visited) == sorted(around(cell, rows, cols))


def test_a_mine_as_the_71st_open_cell_is_a_loss():
    # (0, 0) is walled in, so no flood reaches it.
    mines = {(0, 1), (1, 0), (1, 1)} | {(8, c) for c in range(7)}
    board = Board(mines, rows=9, cols=9)
    for cell in set(all_cells(9, 9)) - mines - {(0, 0)}:
        board.reveal(*cell)
    assert sum(map(sum, board.visible)) == 70
    board.reveal(1, 1)
    assert board.status is Status.LOST
    board.reveal(0, 0)
    assert sum(map(sum, board.visible)) == 71
    assert board.status is Status.LOST


def test_a_won_game_cannot_be_lost():
    board = Board([(0, 0)], rows=9, cols=9)
    board.reveal(8, 8)
    board.reveal(0, 0)
    assert board.status is Status.WON
    assert not board.visible[0][0]


def test_a_flood_expands_each_blank_once_at_any_size():
    class Counting(Board):
        expanded = 0

        def expand(self, i, j, fn):
            self.expanded += 1
            super().expand(i, j, fn)

    board = Counting([], rows=250, cols=200)
    board.reveal(249, 199)
    assert board.status is Status.WON
    assert board.expanded == 250 * 200


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (9, 0), (0, 9)])
def test_cells_off_the_board_are_errors(cell):
    board = Board([], rows=9, cols=9)
    with pytest.raises(ValueError, match="off the 9x9 board"):
        Board([cell], rows=9, cols=9)
    with pytest.raises(ValueError, match="off the 9x9 board"):
        board.reveal(*cell)
    with pytest.raises(ValueError, match="off the 9x9 board"):
        board.expand(*cell, print)
    with pytest.raises(ValueError, match="off the 9x9 board"):
        board.neighbours(*cell)
    with pytest.raises(ValueError, match="off the 9x9 board"):
        Board.random(**ORIGINAL, start=cell)


@pytest.mark.parametrize("counts", [{"mines": 81}, {"mines": -1}, {"rows": 0}, {"cols": -9}])
def test_impossible_counts_are_errors(counts):
    with pytest.raises(ValueError, match="board"):
        Board.random(**ORIGINAL | counts)


def test_a_board_prints_as_its_view():
    board = Board([(0, 3)], rows=2, cols=4)
    board.reveal(0, 0)
    assert repr(board) == "<Board 2x4/1, playing\n001.\n001.>"


@pytest.mark.parametrize("seed", range(40))
def test_a_start_opens_an_area_or_is_at_least_safe(seed):
    rng = Random(seed)
    rows, cols = rng.randint(1, 6), rng.randint(2, 6)
    start, mines = (rng.randrange(rows), rng.randrange(cols)), rng.randrange(rows * cols)
    board = Board.random(rows=rows, cols=cols, mines=mines, seed=seed, start=start)
    assert (board.rows, board.cols, board.view()) == (rows, cols, ("." * cols,) * rows)
    laid, near = cells_of(board.view(show_all=True), "#"), around(start, rows, cols)
    assert len(laid) == mines
    assert start not in laid
    assert bool(laid & near) == (mines >= rows * cols - len(near))


def test_neighbours_are_the_callers_own_list():
    board = Board([], rows=2, cols=3)
    board.neighbours(0, 0).clear()
    assert board.neighbours(0, 0) == [(0, 1), (1, 0), (1, 1)]

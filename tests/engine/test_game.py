from random import Random

import pytest

from helpers.reference import all_cells, around, cells_of, flood, picture, random_layout
from minesweeper import Board, Status
from minesweeper.game import Game, Move, Outcome
from minesweeper.levels import CLASSIC, LEVELS, Layout, Level, three_bv


def game_on(mines, rows, cols):
    return Game(Level(rows, cols, len(mines), safe_start=False), 0, Layout(frozenset(mines)))


def drawn(*rows):
    return game_on(cells_of(rows, "*"), len(rows), len(rows[0]))


def flag(row, col):
    return Move((row, col), flag=True)


def click(row, col):
    return Move((row, col))


def test_classic_lays_its_mines_first_so_the_first_move_can_lose():
    game = Game(CLASSIC, 1)
    game.play(Move(min(Board.random(seed=1).mines)))
    assert game.status is Status.LOST


@pytest.mark.parametrize("name", ["beginner", "intermediate", "expert"])
def test_other_levels_open_an_area_anywhere(name):
    level = LEVELS[name]
    for seed, (r, c) in enumerate(all_cells(level.rows, level.cols)):
        game = Game(level, seed)
        game.play(click(r, c))
        assert game.board.view()[r][c] == "0"
        assert len(game.board.mines) == level.mines


def test_a_seed_and_a_first_move_are_one_board_for_good():
    game = Game(Level(3, 12, 8), 7)
    game.play(click(1, 10))
    assert game.board.view(show_all=True) == ("1#12#22##200", "2212#22##200", "#10111122100")


@pytest.mark.parametrize(("mines", "shown"), [(72, "0"), (73, "12345678"), (80, "8")])
def test_a_dense_board_still_starts_safely(mines, shown):
    for seed in range(20):
        game = Game(Level(9, 9, mines), seed)
        game.play(click(4, 4))
        assert game.board.view()[4][4] in shown


def test_flags_never_win_and_are_never_needed():
    game = drawn("*.", "..")
    for cell in all_cells(2, 2):  # the mine alone, and in the end every cell
        game.play(flag(*cell))
        assert game.status is Status.PLAYING
    assert game.mines_left == -3
    game = game.retry()
    for cell in [(0, 1), (1, 0), (1, 1)]:
        game.play(click(*cell))
    assert game.status is Status.WON


def test_a_flag_guards_its_cell_and_an_open_cell_takes_no_flag():
    game = drawn("*.", "..")
    game.play(flag(0, 0))
    game.play(click(1, 1))
    assert game.play(click(0, 0)) is Outcome.UNDER_FLAG
    assert game.play(flag(1, 1)) is Outcome.ALREADY_OPEN
    assert (game.board.view(), game.flags) == (("..", ".1"), {(0, 0)})


def test_a_flood_takes_back_the_flags_it_covers():
    game = drawn("...*.")
    game.play(flag(0, 1))
    assert game.mines_left == 0
    game.play(click(0, 0))
    assert (game.board.view(), game.mines_left) == (("001..",), 1)


@pytest.mark.parametrize("flags", [[], [(0, 0)], [(0, 0), (0, 1), (0, 2)]])
def test_a_chord_needs_exactly_its_number_of_flags(flags):
    game = drawn("**.", "...")
    for move in [click(1, 1), *(flag(*cell) for cell in flags)]:
        game.play(move)
    assert not game.play(click(1, 1)).is_change
    assert game.board.view() == ("...", ".2.")


@pytest.mark.parametrize("rows", [("...", "...", "..*"), ("*..", "...", "...")])
def test_a_chord_on_a_wrong_flag_loses_even_as_it_would_open_the_last_safe_cell(rows):
    game = drawn(*rows)
    for move in [click(1, 1), flag(0, 1), click(1, 1)]:
        game.play(move)
    assert game.status is Status.LOST


def test_undoing_the_first_move_makes_the_next_one_safe_but_a_retry_keeps_the_mines():
    game = Game(LEVELS["expert"], 3)
    game.play(click(0, 0))
    former_mine = max(game.board.mines)
    game.undo()
    game.play(Move(former_mine))
    assert game.status is Status.PLAYING
    mines = game.board.mines
    game = game.retry()
    game.play(Move(min(mines)))
    assert game.status is Status.LOST
    game.undo()
    assert game.board.mines == mines


def model_step(state, move, mines, rows, cols):
    """The rules again, over plain sets: (opened, flags) and a move give the next pair."""
    opened, flags = state
    cell = move.cell
    if opened & mines or len(opened) == rows * cols - len(mines):
        return state
    if move.flag:
        return state if cell in opened else (opened, flags ^ {cell})
    targets, near = {cell} - flags, around(cell, rows, cols)
    if cell in opened:
        targets = near - flags if len(near & flags) == len(near & mines) else set()
    if targets & mines:
        return opened | {min(targets & mines)}, flags
    opened = flood(opened | targets, mines, rows, cols)
    return opened, flags - opened


@pytest.mark.parametrize("seed", range(60))
def test_random_commands_match_the_model(seed):
    rng = Random(seed)
    mines, rows, cols = random_layout(rng, longest=6)
    game, history = game_on(mines, rows, cols), [(set(), set())]
    for _ in range(150):
        roll = rng.random()
        if roll < 0.02:
            game = game.retry()
            del history[1:]
        elif roll < 0.25 and len(history) > 1:
            game.undo()
            history.pop()
        else:
            cell = rng.choice(all_cells(rows, cols))
            move = Move(cell, flag=rng.random() < (0.8 if cell in mines else 0.2))
            state = model_step(history[-1], move, mines, rows, cols)
            assert game.play(move).is_change == (state != history[-1])
            if state != history[-1]:
                history.append(state)
        opened, flags = history[-1]
        assert game.board.view() == picture(opened, mines, rows, cols)
        assert (game.flags, game.mines_left) == (flags, len(mines) - len(flags))
        lost, cleared = opened & mines, len(opened) == rows * cols - len(mines)
        assert game.status.value == ("lost" if lost else "won" if cleared else "playing")


@pytest.mark.parametrize(
    ("rows", "clicks"),
    [(["*...."], 1), (["..*.."], 2), (["...", ".*.", "..."], 8), ([".*.*..."], 3)],
)
def test_3bv_counts_openings_and_lone_numbers(rows, clicks):
    assert three_bv(drawn(*rows).board) == (clicks, 0)


def test_a_cell_that_the_same_line_flooded_is_not_chorded():
    game = drawn(".....", ".....", ".....", ".*.*.", ".....")
    game.play(flag(3, 2))
    game.play_line([click(0, 0), click(2, 1), click(2, 1)])
    assert (game.status, len(game.moves)) == (Status.PLAYING, 2)
    game.play_line([click(2, 1)])
    assert game.status is Status.LOST


def test_a_cell_typed_twice_in_a_line_is_opened_and_then_chorded():
    game = drawn("*..", "...", "...")
    game.play_line([flag(0, 0), click(1, 1), click(1, 1)])
    assert game.status is Status.WON

"""From options to what will be played: try the density, read the board file, pick the seeds."""

from collections.abc import Iterator
from itertools import count
from random import Random

from minesweeper.attempt import Setup
from minesweeper.game import Game, Move, Outcome
from minesweeper.inputs.options import Options
from minesweeper.layouts import Layout, Level
from minesweeper.words import options as say
from minesweeper.words.message import InputError

FRESH_SEEDS = 10**9  # few enough digits to type back in


def set_up(options: Options) -> Setup:
    """A board that can't be played raises InputError."""
    if options.board_file is not None:
        from minesweeper.inputs.board_file import read_board  # the plain game starts without it

        board = read_board(options.board_file)
        level = Level(board.rows, board.cols, len(board.mines), safe_start=False)
        return Setup(level, options.board_file, Layout(board.mines))
    if options.level.no_guess:
        _try_density(options.level)
    return Setup(options.level, seeded=options.seed is not None)


def seeds_from(first: int | None) -> Iterator[int]:
    """Counting up keeps a whole seeded sitting repeatable."""
    if first is not None:
        return count(first)
    return (Random().randrange(FRESH_SEEDS) for _ in count())


def _try_density(level: Level) -> None:
    """So that the refusal doesn't wait for the first move."""
    for start in (level.centre, (0, 0)):
        if Game(level, seed=0).play(Move(start)) is Outcome.TOO_DENSE:
            raise InputError(say.TOO_DENSE(mines=level.mines, rows=level.rows, cols=level.cols))

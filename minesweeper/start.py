"""From options to a session: find the saved game, read the board file, or try the density."""

from collections.abc import Callable
from itertools import count
from random import Random

from minesweeper.attempt import Attempt, Setup
from minesweeper.game import can_start
from minesweeper.inputs.options import Options
from minesweeper.layouts import Layout, Level
from minesweeper.records.store import Store
from minesweeper.session import Session
from minesweeper.words import options as say
from minesweeper.words.message import InputError
from minesweeper.words.play import NONE_OF_THAT_KIND, NOTHING_TO_RESUME

FRESH_SEEDS = 10**9  # few enough digits to type back in


def open_session(
    options: Options, store: Store, clock: Callable[[], float], *, can_point: bool
) -> Session:
    """A game that can't be played raises InputError. `can_point` is whether --cursor can work."""
    # Counting up keeps a whole seeded sitting repeatable.
    fresh = (Random().randrange(FRESH_SEEDS) for _ in count())
    seeds = fresh if options.seed is None else count(options.seed)
    if options.cursor and not can_point:
        raise InputError(say.NEEDS_TERMINAL)
    if options.resume and (saved := _saved_game(options, store)):
        cursor = options.cursor or (saved.setup.cursor and can_point)
        saved.setup = saved.setup._replace(cursor=cursor)
        return Session(saved, store, clock, seeds)

    setup = Setup(options.level, seeded=options.seed is not None, cursor=options.cursor)
    notices = []
    if options.resume:
        notices.append(NONE_OF_THAT_KIND if options.chosen else NOTHING_TO_RESUME)
    if options.level.no_guess:
        _try_density(options.level)
    if path := options.board_file:
        from minesweeper.inputs.board_file import read_board  # the plain game starts without it

        board, summary = read_board(path)
        notices.append(summary)
        level = Level(board.rows, board.cols, len(board.mines), safe_start=False)
        setup = Setup(level, path, Layout(board.mines), cursor=options.cursor)
    session = Session(setup, store, clock, seeds)
    session.notices += notices
    return session


def _saved_game(options: Options, store: Store) -> Attempt | None:
    def latest(fields: frozenset[str]) -> Attempt | None:
        def agrees(setup: Setup) -> bool:
            if setup.board_file and "safe_start" in fields:  # even 9x9/10 is not `classic`
                return False
            return all(getattr(setup.level, f) == getattr(options.level, f) for f in fields)

        return store.latest_game(agrees)

    # A no-guess game will do for its level, but it must not hide an ordinary one.
    exact = options.chosen and latest(options.chosen | {"no_guess"})
    return exact or latest(options.chosen)


def _try_density(level: Level) -> None:
    """So that the refusal doesn't wait for the first move."""
    for start in (level.centre, (0, 0)):
        if not can_start(level, seed=0, cell=start):
            raise InputError(say.TOO_DENSE(mines=level.mines, rows=level.rows, cols=level.cols))

"""From the command line to a session, and from each way of ending to an exit status.

A mode is imported only once the options have picked it, so that the plain game starts quickly.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import count
from random import Random

from minesweeper import __version__
from minesweeper.attempt import Attempt, Setup
from minesweeper.display.footer import fit
from minesweeper.display.scene import Look
from minesweeper.display.screen import score_table
from minesweeper.game import can_start
from minesweeper.inputs.options import Options, language_in, options_in
from minesweeper.levels import Layout, Level
from minesweeper.records.files import state_folder
from minesweeper.records.store import Store
from minesweeper.sessions.playing import Games
from minesweeper.sessions.session import Quit, Session
from minesweeper.terminal import Console
from minesweeper.words import about_files, refusals
from minesweeper.words.help import USAGE
from minesweeper.words.message import InputError, Language, Message
from minesweeper.words.play import NONE_OF_THAT_KIND, NOTHING_TO_RESUME, PROMPT

FAILED, REFUSED, INTERRUPTED = 1, 2, 130  # exit statuses
FRESH_SEEDS = 10**9  # few enough digits to type back in

Loop = Callable[[Session, Console, Language], None]


def run(typed_loop: Loop) -> int:
    """Do what the command line asks, and return the exit status."""
    with Console.borrowed() as console:
        return _exit_status_of(sys.argv[1:], console, typed_loop)


def _exit_status_of(arguments: list[str], console: Console, typed_loop: Loop) -> int:
    language: Language = language_in(arguments) or ("zh" if console.prefers_chinese() else "en")
    if not console.can_write(PROMPT.zh):
        language = "en"
    try:
        with console.ending_cleanly():
            _obey(options_in(arguments), console, language, typed_loop)
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        console.complain(f"minesweeper: {error.message.say(language)}")
        return REFUSED
    except OSError as error:
        if not console.is_closed_pipe(error):
            failure = refusals.STREAM_FAILED(cause=error.strerror or error)
            console.complain(f"minesweeper: {failure.say(language)}")
            return FAILED
    return 0


def _obey(options: Options, console: Console, language: Language, typed_loop: Loop) -> None:
    store = Store(state_folder(), writable=console.has_player or options.scores)
    if options.help:
        console.write(USAGE.say(language) + "\n")
    elif options.version:
        console.write(f"minesweeper {__version__}\n")
    elif options.scores:
        console.write("\n".join(score_table(store.scores(), language)) + "\n")
        for notice in store.take_notices():
            console.complain(f"minesweeper: {notice.say(language)}")
    elif options.cursor and not console.can_point:
        raise InputError(refusals.NEEDS_TERMINAL)
    else:
        _sit_down(options, store, console, language, typed_loop)


def _sit_down(
    options: Options, store: Store, console: Console, language: Language, typed_loop: Loop
) -> None:
    """Open the session that the options ask for, play it, and say how to come back to it."""
    opened: list[Session] = []

    def show_progress(progress: Message) -> None:
        if console.has_screen or console.has_player:  # a pipe gets the same bytes on every run
            console.interject(progress.say(language))

    def start_games(options: Options, introduction: Sequence[Message] = ()) -> Games:
        """A drill may call this too. Either way, the game's time is saved when the program ends."""
        games = open_games(
            options, store, console.clock, show_progress, introduction, can_point=console.can_point
        )
        opened.append(games)
        return at_the_end.enter_context(closing(games))

    with ExitStack() as at_the_end, suppress(Quit, EOFError):
        session: Session
        cursor = options.cursor
        if options.drill:
            from minesweeper.sessions.drill import Drill

            session = Drill(options, start_games)
            opened.append(session)
        elif options.position_file:
            from minesweeper.sessions.sources import study

            session = study(options, console, language)
        else:
            session = games = start_games(options)
            cursor = games.attempt.setup.cursor  # a resumed game remembers it
        if cursor:
            from minesweeper.cursor import CursorLoop

            with console.full_screen() as screen:
                was_pasted = options.position_file == "-"
                CursorLoop(session, console, screen, language).play(skip_enter=was_pasted)
        else:
            with console.typing():
                typed_loop(session, console, language)
    for farewell in filter(None, (each.farewell() for each in opened)):
        console.write("\n".join(fit(farewell, Look.of(console, language))) + "\n")


def open_games(
    options: Options,
    store: Store,
    clock: Callable[[], float],
    show_progress: Callable[[Message], None],
    introduction: Sequence[Message],
    *,
    can_point: bool,
) -> Games:
    """A game that can't be played raises InputError. `can_point` is whether --cursor can work."""
    # With --seed N, later games use N+1, N+2 and so on, so the whole sitting can be repeated.
    fresh = (Random().randrange(FRESH_SEEDS) for _ in count())
    seeds = fresh if options.seed is None else count(options.seed)
    if options.resume and (saved := _saved_game(options, store)):
        cursor = options.cursor or (saved.setup.cursor and can_point)
        saved.setup = saved.setup._replace(cursor=cursor)
        return Games(saved, store, clock, seeds, show_progress)

    setup = Setup(options.level, seeded=options.seed is not None, cursor=options.cursor)
    notices = []
    if options.resume:
        notices.append(NONE_OF_THAT_KIND if options.chosen else NOTHING_TO_RESUME)
    if options.level.no_guess:
        _try_density(options.level)
    if path := options.board_file:
        from minesweeper.board_files.reader import read_board

        board, skipped = read_board(path)
        level = Level(board.rows, board.cols, len(board.mines), safe_start=False)
        notices.append(about_files.summary(level, skipped))
        setup = Setup(level, path, Layout(board.mines), cursor=options.cursor)
    return Games(setup, store, clock, seeds, show_progress, introduction, notices)


def _saved_game(options: Options, store: Store) -> Attempt | None:
    def latest(fields: frozenset[str]) -> Attempt | None:
        def agrees(setup: Setup) -> bool:
            if setup.board_file and "safe_start" in fields:  # even 9x9/10 is not `classic`
                return False
            return all(getattr(setup.level, f) == getattr(options.level, f) for f in fields)

        return store.latest_game(agrees)

    # For `--level expert`, an ordinary game comes first. Only if there is none will no-guess do.
    exact = options.chosen and latest(options.chosen | {"no_guess"})
    found = [saved for saved in (exact, latest(options.chosen)) if saved]
    return min(found, key=lambda saved: saved.game.untouched, default=None)  # one with an open cell


def _try_density(level: Level) -> None:
    """Refuse a board that is too dense now, instead of at the first move."""
    for start in (level.centre, (0, 0)):
        if not can_start(level, seed=0, cell=start):
            raise InputError(refusals.TOO_DENSE(**level._asdict()))

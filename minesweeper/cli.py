"""The original's `main`: clear and print, read, judge, pause, new game."""

import sys
from contextlib import closing

from minesweeper import __version__
from minesweeper.display.scene import Look
from minesweeper.display.score_table import score_table
from minesweeper.display.screen import typed_screen
from minesweeper.inputs.end_screen import Typist
from minesweeper.inputs.options import CommandLine, Options
from minesweeper.records.files import state_folder
from minesweeper.records.store import Store
from minesweeper.session import Quit, Session
from minesweeper.start import open_session
from minesweeper.terminal import Console
from minesweeper.words.help import USAGE
from minesweeper.words.message import InputError, Language
from minesweeper.words.options import STREAM_FAILED
from minesweeper.words.screen import PROMPT

FAILED, REFUSED, INTERRUPTED = 1, 2, 130  # exit statuses


def play(session: Session, console: Console, language: Language) -> None:
    """Play game after game, until the player quits or the input ends."""
    typist = Typist()

    def clear_and_print() -> None:
        look = Look(language, console.has_colour, console.window())
        console.show(typed_screen(session.scene(), look, console.has_keyboard))

    def read_and_play() -> None:
        try:
            session.perform(typist.parse(console.read_line(), session.game.level))
        except InputError as error:
            session.refuse(error.message)

    while True:
        while session.is_playing:
            clear_and_print()
            read_and_play()
        typed_ahead = console.discard_input()  # it was meant for the game that has just ended
        clear_and_print()
        key = console.pause()
        session.leave_end_screen(typist.parse_pause(typed_ahead, key))


def run(options: Options, console: Console, language: Language) -> None:
    """Do what the options ask. With none, that is `play`."""
    store = Store(state_folder(), writable=console.has_player or options.scores)
    if options.help:
        console.write(USAGE.say(language) + "\n")
    elif options.version:
        console.write(f"minesweeper {__version__}\n")
    elif options.scores:
        console.write(score_table(store.scores(), language))
        for notice in store.take_notices():
            console.complain(f"minesweeper: {notice.say(language)}")
    else:
        session = open_session(options, store, console.clock, can_point=console.can_point)
        with closing(session):
            if session.attempt.setup.cursor:
                from minesweeper.cursor import CursorGame  # the plain game starts without it

                CursorGame(session, console, language).play()
            else:
                with console.typing():
                    play(session, console, language)


def main() -> int:
    """Run the program, and turn each way of ending into an exit status."""
    console, command_line = Console(), CommandLine(sys.argv[1:])
    language: Language = command_line.language or ("zh" if console.prefers_chinese() else "en")
    if not console.can_write(PROMPT.zh):
        language = "en"
    try:
        run(command_line.options(), console, language)
    except (Quit, EOFError):
        pass
    except KeyboardInterrupt:
        console.drop_output()
        return INTERRUPTED
    except SystemExit:  # a signal, such as SIGTERM
        console.drop_output()
        raise
    except InputError as error:
        console.complain(f"minesweeper: {error.message.say(language)}")
        return REFUSED
    except OSError as error:
        console.drop_output()
        if not console.is_closed_pipe(error):
            failure = STREAM_FAILED(cause=error.strerror or error)
            console.complain(f"minesweeper: {failure.say(language)}")
            return FAILED
    return 0

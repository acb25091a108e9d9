"""The original's `main`: clear, print, read, judge, wait for any key, start again."""

import sys
from contextlib import closing

from minesweeper import __version__
from minesweeper.board import Status
from minesweeper.options import USAGE, Options, asked_language, parse_options
from minesweeper.records.store import Store
from minesweeper.records.table import score_table
from minesweeper.session import Session
from minesweeper.ui import streams
from minesweeper.ui.commands import Action, parse, parse_at_pause
from minesweeper.ui.screen import typed_screen
from minesweeper.ui.terminal import Terminal
from minesweeper.ui.text import InputError

REFUSED, INTERRUPTED = 2, 130  # exit statuses


def play(session: Session, terminal: Terminal) -> None:
    """Play game after game, until the player quits or the input ends."""

    def screen() -> list[str]:  # vprint()
        return typed_screen(session.scene(), terminal.look(), terminal.has_keyboard)

    while True:  # Flag:
        while session.game.status is Status.PLAYING:  # while (judge())
            line = terminal.ask(screen())  # system("cls"), vprint(), cin
            try:
                command = parse(line, session.game.level)
            except InputError as error:
                session.refuse(error.message)
                continue
            if command is Action.QUIT:
                return
            session.perform(command)  # the rest of inputV()

        action = parse_at_pause(terminal.pause(screen()))  # vprint(1), system("pause")
        if action is Action.QUIT:
            return
        session.perform(action)  # goto Flag


def run(options: Options, terminal: Terminal) -> None:
    """Do what the options ask. With none, that is `play`."""
    if options.help:
        terminal.write(USAGE.say(terminal.language) + "\n")
    elif options.version:
        terminal.write(f"minesweeper {__version__}\n")
    elif options.scores:
        store = Store(writable=True)
        terminal.write(score_table(store.scores(), terminal.language))
        for notice in store.take_notices():
            streams.complain(notice, terminal.language)
    else:
        with closing(Session(options, stored=terminal.interactive)) as session:
            if options.cursor:
                from minesweeper.cursor import CursorGame  # the plain game starts without it

                CursorGame(session, terminal).play()
            else:
                with terminal.typing():
                    play(session, terminal)


def main() -> int:
    """Run the program, and turn each way of ending into an exit status."""
    arguments = sys.argv[1:]
    terminal = Terminal(asked_language(arguments))
    try:
        run(parse_options(arguments), terminal)
    except EOFError:
        pass
    except KeyboardInterrupt:
        streams.silence(sys.stdout)
        return INTERRUPTED
    except SystemExit:  # a signal, such as SIGTERM
        streams.silence(sys.stdout)
        raise
    except InputError as error:
        streams.complain(error.message, terminal.language)
        return REFUSED
    except OSError as error:
        return streams.give_up(error, terminal.language)
    return 0

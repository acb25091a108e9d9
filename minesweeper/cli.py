"""The original's `main`. The comments on the right are its lines, to read beside the article.

A typed `34` goes from `play` to `Games.perform`, `Game.play_line`, `Game.play` and `Board.reveal`.
"""

from minesweeper import launch
from minesweeper.display.scene import Look
from minesweeper.display.screen import typed_pages
from minesweeper.inputs.commands import Command
from minesweeper.inputs.typed import Typist
from minesweeper.pager import Pager
from minesweeper.sessions import end_screen
from minesweeper.sessions.session import Session
from minesweeper.terminal import Console
from minesweeper.words.message import Language


def play(session: Session, console: Console, language: Language) -> None:
    """Play game after game, until the player quits or the input ends.

    The session holds the Board. It lays a new one for each game, as MineRespawn and numberRespawn
    do, and it is over when Board.status says so.

    Only an exception ends the loop: Quit after `q`, EOFError at the end of the input, or
    KeyboardInterrupt after Ctrl-C. launch.py catches each, and chooses the exit status.
    """
    typist, pager = Typist(console), Pager()

    def clear_and_print() -> None:
        look = Look.of(console, language)
        console.show(pager.page_of(typed_pages(session.scene(), look), look.window))

    def perform(command: Command | None) -> Session:
        if command is None or pager.is_turned_by(command):
            return session
        if session.is_over:
            command = end_screen.meaning_of(command, session, Look.of(console, language))
        return session.perform(command)

    # fmt: off
    while True:                                                         # Flag:
        while not session.is_over:                                      # while (judge()) {
            clear_and_print()                                           #   system("cls"); vprint();
            command = typist.read_command(session.view)                 #   inputV();
            session = perform(command)                                  # }
        typed_ahead = console.discard_input()
        clear_and_print()                                               # vprint(1), in judge()
        key = typist.wait_for_any_key(typed_ahead)                      # system("pause");
        session = perform(key)                                          # goto Flag;
    # fmt: on


def main() -> int:
    """With no options this comes to `play`. launch.py sees to the options and the exit status."""
    return launch.run(play)

"""A session with no terminal, and a clock that moves only when told to."""

from helpers.playing import board_in
from minesweeper.display.scene import Look
from minesweeper.display.screen import typed_screen
from minesweeper.inputs.end_screen import Typist
from minesweeper.inputs.options import CommandLine
from minesweeper.records.store import Store
from minesweeper.start import open_session
from minesweeper.terminal import Window
from minesweeper.words.message import InputError

FOLDER = "state/minesweeper"


class Sitting:
    def __init__(self, *arguments, folder=FOLDER, writable=True):
        options = CommandLine(list(arguments)).options()
        self.now = 0.0
        self.store, self.typist = Store(folder, writable=writable), Typist()
        self.session = open_session(options, self.store, lambda: self.now, can_point=True)

    @property
    def game(self):
        return self.session.game

    @property
    def seconds(self):
        return self.session.scene().attempt.seconds

    @property
    def text(self):
        return self.screen()

    @property
    def board(self):
        return board_in(self.text)

    def screen(self, language="en", colour=False):
        look = Look(language, colour, Window(80, 24))
        return "\n".join(typed_screen(self.session.scene(), look, single_key=True))

    def type(self, *lines):
        for line in lines:
            if not self.session.is_playing:
                self.press(line + "\n")
                continue
            try:
                self.session.perform(self.typist.parse(line, self.game.level))
            except InputError as error:
                self.session.refuse(error.message)
        return self

    def press(self, key, typed_ahead=""):
        self.session.leave_end_screen(self.typist.parse_pause(typed_ahead, key))
        return self

    def wait(self, seconds):
        self.now += seconds
        return self

    def hidden(self, mined):
        """The hidden cells with a mine, or those without, as one would type them."""
        rows, cols, mines = self.game.level.rows, self.game.level.cols, self.game.board.mines
        cells = [(r, c) for r in range(rows) for c in range(cols) if not self.game.is_open((r, c))]
        return [f"{r},{c}" for r, c in cells if ((r, c) in mines) == mined]

    def begin(self):
        """Open a cell that neither ends the game nor starts a flood, on `classic`."""
        grid = self.game.board.grid
        return self.type(next(c for c in self.hidden(False) if grid[int(c[0])][int(c[2])]))

    def win(self):
        while self.session.is_playing:
            self.type(self.hidden(False)[0])
        return self

    def lose(self):
        return self.type(self.hidden(True)[0])

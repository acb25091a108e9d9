"""The real `cli.play`, on a console that is no terminal, with a clock that moves when told to."""

from functools import cache
from itertools import count
from queue import SimpleQueue
from threading import Thread

from helpers.playing import board_in
from minesweeper import cli
from minesweeper.inputs.options import language_in, options_in
from minesweeper.launch import open_games
from minesweeper.records.store import Store
from minesweeper.sessions.drill import Drill
from minesweeper.sessions.sources import study
from minesweeper.terminal import Window

FOLDER = "state/minesweeper"


@cache
def parsed(arguments):
    return options_in(list(arguments)), language_in(list(arguments)) or "en"


class StandInConsole:
    """The loop runs in a thread, and takes turns with the test: one waits while the other works."""

    colours, has_keyboard, clock = 0, True, staticmethod(count().__next__)  # a second a look
    has_player = False  # so a position's total is never asked for
    waiting = []  # noqa: RUF012 (every console whose loop has yet to end)

    def __init__(self, window):
        self.window, self.lines, self.typed_ahead = lambda: window, [], ""
        self.reads_a_pipe = window is None
        self._input, self._turns = SimpleQueue(), SimpleQueue()

    def show(self, lines):
        self.lines = lines

    def discard_input(self):
        return self.typed_ahead

    def read_line(self):
        return self.pause().removesuffix("\n")

    def pause(self):
        self._turns.put(None)
        if (key := self._input.get()) is None:
            raise EOFError
        return key

    def run(self, session, language):
        def loop():
            try:
                cli.play(session, self, language)
            except BaseException as ending:
                self._turns.put(ending)

        self.waiting.append(self)
        Thread(target=loop, daemon=True).start()
        self._wait_for_the_loop()

    def send(self, text):
        self._input.put(text)
        self._wait_for_the_loop()

    @classmethod
    def end_all(cls):
        while cls.waiting:
            cls.waiting.pop()._input.put(None)

    def _wait_for_the_loop(self):
        if ending := self._turns.get(timeout=60):
            raise ending


class Sitting:
    def __init__(
        self, *arguments, folder=FOLDER, writable=True, piped=False, clock=None, window=(80, 24)
    ):
        self.now, self.store = 0.0, Store(folder, writable=writable)
        self.progress = []  # each sign of it, with its time
        options, language = parsed(arguments)
        clock = clock or (lambda: self.now)

        def show_progress(message):
            self.progress.append((clock(), message.say(language)))

        def start_games(options, introduction=()):
            self.session = open_games(
                options, self.store, clock, show_progress, introduction, can_point=True
            )
            return self.session

        if options.drill:
            self.session = Drill(options, start_games)
            self.course = self.session.course
        elif options.position_file:
            self.session = study(options, StandInConsole(None), language="en")
        else:
            start_games(options)
        self.console = StandInConsole(None if piped else Window(*window))
        self.console.run(self.session, language)

    @property
    def game(self):
        return self.session.game

    @property
    def seconds(self):
        self.session.scene()
        return self.session.attempt.seconds

    @property
    def text(self):
        return "\n".join(self.console.lines)

    @property
    def board(self):
        return board_in(self.text)

    def type(self, *lines):
        for line in lines:
            self.press(line + "\n")
        return self

    def press(self, key):
        self.console.send(key)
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
        while not self.session.is_over:
            self.type(" ".join(self.hidden(False)[: 500 if self.game.layout else 1]))
        return self

    def lose(self):
        return self.type(self.hidden(True)[0])

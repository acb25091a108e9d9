"""What both loops drive: something that has a scene to show, and takes commands."""

from abc import ABC, abstractmethod

from minesweeper.board import Cell, View
from minesweeper.display.scene import Mode, Note, Scene
from minesweeper.inputs.commands import Action, Command, Refusal
from minesweeper.levels import Level
from minesweeper.words import play as words
from minesweeper.words.message import Advice, Message
from minesweeper.words.patterns import PATTERNS


class Quit(Exception):  # noqa: N818 (it is no error)
    """The player has asked to stop."""


class Session(ABC):
    """This class has what is the same for every board: quitting, the help and the pause."""

    takes_numbers = False  # whether the player may say what a cell shows, as in 23=2

    def __init__(self) -> None:
        self.mode = Mode.PLAYING
        self.notes: list[Note] = []  # the outcome of the last input
        self.awaits_enter = False  # as a solved puzzle does

    @property
    @abstractmethod
    def level(self) -> Level: ...

    @property
    @abstractmethod
    def view(self) -> View:
        """The board as the player sees it during play, with F for a flag."""

    @property
    def is_over(self) -> bool:
        """Whether the end screen is up."""
        return False

    @property
    def is_lost(self) -> bool:
        return False

    @property
    @abstractmethod
    def subject(self) -> object:
        """The game or the puzzle, so that a loop can tell when another has taken its place."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def _help(self) -> Message:
        """The first page, which lists only what works here."""

    @property
    def advised_cell(self) -> Cell | None:
        """The cell that the latest advice points at."""
        return next((note.cell for note in self.notes if isinstance(note, Advice)), None)

    def perform(self, command: Command) -> "Session":
        """Carry out a command, and return the session to go on with, which is usually this one."""
        if command is Action.QUIT:
            raise Quit
        before, self.mode = self.mode, Mode.PLAYING
        if isinstance(command, Refusal):
            is_misplaced = command.is_about_numbers and not self.takes_numbers
            self.notes = [words.ONLY_IN_A_POSITION if is_misplaced else command.reason]
        elif command is Action.PAUSE and before is not Mode.PAUSED:
            self.mode = Mode.PAUSED
        elif command is Action.HELP and before is not Mode.PAUSED:
            self.mode = Mode.PATTERNS if before is Mode.HELP else Mode.HELP
        return self

    def farewell(self) -> Message | None:
        """What to say once the program ends."""
        return None

    def _on_show(self, notes: list[Note]) -> list[Note]:
        """The help and the pause cover the notes, which come back afterwards."""
        if self.mode is Mode.PLAYING:
            return notes
        if self.mode is Mode.HELP:
            return [self._help()]
        return [PATTERNS if self.mode is Mode.PATTERNS else words.PAUSED]

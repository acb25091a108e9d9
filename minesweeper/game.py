"""One game: a layout plus the moves made on it. Undo, retry and resume all replay that list."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.board import Board, Cell, Status, View
from minesweeper.levels import Layout, Level
from minesweeper.solver import TooDenseError, no_guess_board


class Move(NamedTuple):
    cell: Cell
    flag: bool = False  # otherwise open the cell, or chord it if it is open


class Outcome(Enum):
    OPENED = auto()
    CHORDED = auto()
    FLAGGED = auto()
    UNFLAGGED = auto()
    # The rest change nothing.
    ALREADY_OPEN = auto()
    UNDER_FLAG = auto()
    FLAGS_DIFFER = auto()
    TOO_DENSE = auto()  # for a no-guess board to start from this cell
    GAME_OVER = auto()

    @property
    def is_change(self) -> bool:
        return self in (Outcome.OPENED, Outcome.CHORDED, Outcome.FLAGGED, Outcome.UNFLAGGED)


Played = list[tuple[Move, Outcome]]  # the moves of a line, each with what it did


class Game:
    """On a safe-start level, `layout` is None and `board` is empty until a cell is opened."""

    def __init__(
        self,
        level: Level,
        seed: int,
        layout: Layout | None = None,
        moves: Iterable[Move] = (),
        retried: bool = False,
    ) -> None:
        self.level, self.seed = level, seed
        if not (layout or level.safe_start):  # as in the original, the mines come before any move
            board = Board.random(rows=level.rows, cols=level.cols, mines=level.mines, seed=seed)
            layout = Layout(board.mines)
        self.layout = layout
        self.retried = retried  # if so, the mines stay put whatever the first move
        self._replay(moves)

    @property
    def status(self) -> Status:
        return self.board.status

    @property
    def start(self) -> Cell | None:
        """The first move, if the mines were laid around it."""
        return self.layout.start if self.layout else None

    @property
    def flags(self) -> set[Cell]:
        # A flood may open a cell that has a flag. That flag no longer counts.
        return {cell for cell in self._planted if not self.is_open(cell)}

    @property
    def mines_left(self) -> int:
        return self.level.mines - len(self.flags)

    @property
    def untouched(self) -> bool:
        """Whether no cell has been opened yet."""
        return all(move.flag for move in self.moves)

    def is_open(self, cell: Cell) -> bool:
        return self.board.visible[cell[0]][cell[1]]

    def cells_opened_by(self, move: Move) -> list[Cell]:
        """Before any flood: the move's own cell, or for a chord its neighbours without a flag."""
        cells = self.board.neighbours(*move.cell) if self.is_open(move.cell) else [move.cell]
        return [c for c in cells if not (move.flag or self.is_open(c) or c in self._planted)]

    def play(self, move: Move) -> Outcome:
        """Make a move. It joins `moves` only if it changed something that undo can take back."""
        if self.status is not Status.PLAYING:
            return Outcome.GAME_OVER
        if move.flag:
            outcome = self._flag(move.cell)
        elif self.is_open(move.cell):
            outcome = self._chord(move.cell)
        elif move.cell in self._planted:
            outcome = Outcome.UNDER_FLAG
        elif self.layout or self._lay_mines_around(move.cell):
            self.board.reveal(*move.cell)
            outcome = Outcome.OPENED
        else:
            outcome = Outcome.TOO_DENSE
        if outcome.is_change:
            self.moves.append(move)
        return outcome

    def play_line(self, moves: list[Move]) -> Played:
        """Make moves in order, for as long as the game goes on."""
        # These cells were hidden when the line was typed. If an earlier move in the line opens
        # one of them, we pass over it: the player meant to open it, and not to chord it.
        unseen = {move.cell for move in moves if not self.is_open(move.cell)}
        played = []
        for move in moves:
            passed_over = move.cell in unseen and self.is_open(move.cell)
            outcome = Outcome.ALREADY_OPEN if passed_over else self.play(move)
            played.append((move, outcome))
            if outcome is Outcome.OPENED:
                unseen.discard(move.cell)
            if self.status is not Status.PLAYING or outcome is Outcome.TOO_DENSE:
                break
        return played

    def undo(self) -> Move:
        """Take back the last move, a losing one too, and return it."""
        last = self.moves.pop()
        if self.level.safe_start and self.untouched and not self.retried:
            self.layout = None  # the next first move is to be safe too
        self._replay(self.moves)
        return last

    def retry(self) -> "Game":
        """A new game on the same mines."""
        return Game(self.level, self.seed, self.layout, retried=self.layout is not None)

    def view_before_loss(self) -> View:
        """The view without the mine that was hit, which is all that a losing move opens."""
        return tuple(row.replace("#", ".") for row in self.board.view())

    def _replay(self, moves: Iterable[Move]) -> None:
        self.board = self._fresh_board()
        self.moves: list[Move] = []
        self._planted: set[Cell] = set()
        for move in moves:
            self.play(move)

    def _fresh_board(self) -> Board:
        mines = self.layout.mines if self.layout else ()
        return Board(mines, rows=self.level.rows, cols=self.level.cols)

    def _flag(self, cell: Cell) -> Outcome:
        if self.is_open(cell):
            return Outcome.ALREADY_OPEN
        self._planted ^= {cell}
        return Outcome.FLAGGED if cell in self._planted else Outcome.UNFLAGGED

    def _lay_mines_around(self, start: Cell) -> bool:
        """False if this is a no-guess level, and no such board starts from that cell."""
        rows, cols, mines = self.level.rows, self.level.cols, self.level.mines
        lay = no_guess_board if self.level.no_guess else Board.random
        try:
            self.board = lay(start=start, rows=rows, cols=cols, mines=mines, seed=self.seed)
        except TooDenseError:
            return False
        self.layout = Layout(self.board.mines, start)
        return True

    def _chord(self, cell: Cell) -> Outcome:
        hidden = [near for near in self.board.neighbours(*cell) if not self.is_open(near)]
        unflagged = self.cells_opened_by(Move(cell))
        flags = len(hidden) - len(unflagged)
        if not unflagged or not flags:
            return Outcome.ALREADY_OPEN
        if flags != self.board.grid[cell[0]][cell[1]]:
            return Outcome.FLAGS_DIFFER
        # Mines first: a wrong flag must lose even if the same chord would open the last safe cell.
        for near in sorted(unflagged, key=lambda near: near not in self.board.mines):
            self.board.reveal(*near)
        return Outcome.CHORDED


def can_start(level: Level, seed: int, cell: Cell) -> bool:
    """Whether a first move there is accepted, which on a no-guess level it may not be."""
    return Game(level, seed).play(Move(cell)) is not Outcome.TOO_DENSE

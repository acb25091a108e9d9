"""Boards that logic alone can clear: lay mines, play them by rule, and mend where play sticks.

This solver may look at the mines, which spares it all counting. A rule works for a player exactly
when the undecided cells in some place are all mines or all safe, and that is a question about
sets. hints.py applies the same rules without looking.
"""

from random import Random

from minesweeper.board import Board, Cell, check_cell, check_counts, sample
from minesweeper.layouts import Level, TooDenseError, spots_away_from
from minesweeper.solver.bits import Bits, Shape, nth

# The search is bounded by counted work, because a time limit would make a seed depend on the
# machine. The unit is what one cell adds to a round of deduction: about a nanosecond.
WORK_LIMIT = 250_000_000
STEP_OVERHEAD = 1_000  # what a round costs on a board of any size
STEPS_TO_MEND = 2  # moving a mine takes as long as this many rounds


def no_guess_board(
    start: Cell, *, rows: int = 9, cols: int = 9, mines: int = 10, seed: int | None = None
) -> Board:
    """An unopened board that can be cleared from `start` without a guess.

    Raises TooDenseError rather than return any other kind of board, and ValueError for a start
    off the board or an impossible count. A seed gives the same board within a release.
    """
    check_counts(rows, cols, mines)
    check_cell(*start, rows, cols)
    search = _Search(start, Level(rows, cols, mines), Random(seed))
    # Moving a mine changes numbers that earlier steps relied on, so a mended run proves nothing.
    # Only a run from the first move that needs no mending does.
    while search.play_and_mend():
        pass
    return Board(search.shape.cells(search.mines), rows=rows, cols=cols)


class _Search:
    def __init__(self, start: Cell, level: Level, rng: Random) -> None:
        self.shape = Shape(level.rows, level.cols)
        self.rng = rng
        self.start = self.shape.index(start)
        spots = sample(spots_away_from(start, level), level.mines, rng)
        self.mines: Bits = sum(1 << self.shape.index(divmod(at, level.cols)) for at in spots)
        self.steps_left = WORK_LIMIT // (level.rows * level.cols + STEP_OVERHEAD)

    def play_and_mend(self) -> bool:
        """Play from the first move to the last, and tell whether any mine had to be moved."""
        undecided = self._deduce(self.shape.everything & ~(1 << self.start))
        mended = False
        while undecided & ~self.mines:
            undecided = self._deduce(undecided | self._move_a_mine(undecided))
            mended = True
        return mended

    def _deduce(self, undecided: Bits) -> Bits:
        """Apply the rules until they find nothing, and return what is still undecided."""
        spread, all_safe = self.shape.spread, self.shape.everything & ~self.mines
        while safe := undecided & all_safe:
            self.steps_left -= 1
            mines, opened = undecided ^ safe, all_safe ^ safe
            # One number settles its undecided neighbours unless they are of both kinds.
            telling = opened & ~(spread(mines) & spread(safe))
            found = (spread(telling) & undecided) or (self._pairs(opened, mines, safe) & undecided)
            if not found:
                break
            undecided ^= found
        return undecided

    def _pairs(self, opened: Bits, mines: Bits, safe: Bits) -> Bits:
        """What two numbers side by side settle: the 1-1 and 1-2 patterns and their kin.

        a . . b    A and B share the dots, so they differ only by the ends, a and b. The
        a A B b    difference settles both ends if it is as large as it can be: no undecided
        a . . b    mine at one end, and no undecided safe cell at the other.
        """
        found, stride = 0, self.shape.stride
        for along, across in ((1, stride), (stride, 1)):
            # Each end is three cells, which its middle cell stands for.
            has_mine = mines | (mines << across) | (mines >> across)
            has_safe = safe | (safe << across) | (safe >> across)
            # Shifted so that both ends' answers land on A.
            spoils_one_way = (has_mine << along) | (has_safe >> (2 * along))
            spoils_other_way = (has_safe << along) | (has_mine >> (2 * along))
            telling = opened & (opened >> along) & ~(spoils_one_way & spoils_other_way)
            ends = (telling >> along) | (telling << (2 * along))
            found |= ends | (ends << across) | (ends >> across)
        return found

    def _move_a_mine(self, undecided: Bits) -> Bits:
        """Move one mine out of the way of the stuck solver, and return the cell that it left."""
        shape, mines = self.shape, self.mines
        in_sight = shape.spread(shape.everything & ~mines & ~undecided)
        # With no undecided mine in sight, it is a wall of known mines that hides the rest.
        blocking = (mines & undecided & in_sight) or (mines & ~undecided & shape.spread(undecided))
        # Out of sight a mine changes no number seen so far. But piling them all there would end
        # the game in one dull clump, so once that part is crowded they go anywhere.
        room = undecided & ~mines & ~in_sight
        if 3 * room.bit_count() <= 2 * (undecided & mines).bit_count():
            room = shape.everything & ~mines & ~shape.around(self.start)
        self.steps_left -= STEPS_TO_MEND
        if not room or self.steps_left < 0:
            raise TooDenseError(f"found no no-guess board with {mines.bit_count()} mines")
        vacated = self._one_of(blocking)
        self.mines ^= vacated | self._one_of(room)
        return vacated

    def _one_of(self, cells: Bits) -> Bits:
        return 1 << nth(cells, int(self.rng.random() * cells.bit_count()))

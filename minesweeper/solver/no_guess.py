"""Boards that logic alone can clear: lay mines, play them by rule, and move one when play sticks.

The player here may look at the mines, which spares it all counting. For example, a real player can
open the cells around a number exactly when none of the undecided ones is a mine, and we can test
that on the whole board at once.

Moving a mine changes some numbers, so steps that used those numbers may no longer hold. We keep a
checkpoint after each step, go back to the last one at which the mine's old and new cells were both
undecided, and play on from there. A board is accepted only after a run that needed no going back.
"""

from functools import lru_cache
from random import Random

from minesweeper.board import COLS, MINE_COUNT, ROWS, Board, Cell, room_for_mines, sample
from minesweeper.solver.bits import Bits, Shape, nth, shape_of

# The search is bounded by counted work, because a time limit would make a seed depend on the
# machine. The unit is what one cell adds to a round of deduction: a few nanoseconds.
WORK_LIMIT = 160_000_000
STEP_OVERHEAD = 1_000  # what a round costs on a board of any size
STEPS_TO_MEND = 2  # moving a mine takes as long as this many rounds


class TooDenseError(ValueError):
    """No layout that logic alone can clear was found within the work limit."""


def no_guess_board(
    start: Cell,
    *,
    rows: int = ROWS,
    cols: int = COLS,
    mines: int = MINE_COUNT,
    seed: int | None = None,
) -> Board:
    """An unopened board that can be cleared from `start` without a guess.

    Raises TooDenseError rather than return any other kind of board, and ValueError for a start
    off the board or an impossible count. A seed gives the same board within a release.
    """
    search = _Search(*_prepare(*start, rows, cols, mines), mines, Random(seed))
    while not search.play_and_mend():
        pass
    return Board(search.shape.cells(search.mines), rows=rows, cols=cols)


@lru_cache(maxsize=4)
def _prepare(i: int, j: int, rows: int, cols: int, mines: int) -> tuple[Shape, int, list[Bits]]:
    """What is the same for every seed: the shape, the start, and where mines may go."""
    room, shape = room_for_mines(rows, cols, mines, (i, j)), shape_of(rows, cols)
    return shape, shape.index((i, j)), [shape.bits([cell]) for cell in room]


class _Search:
    def __init__(self, shape: Shape, start: int, room: list[Bits], mines: int, rng: Random) -> None:
        self.shape, self.start, self.rng = shape, start, rng
        self.mines: Bits = sum(sample(room, mines, rng))
        self.steps_left = WORK_LIMIT // (len(room) + STEP_OVERHEAD)
        # The cells that were still undecided after each step.
        self.checkpoints = [self.shape.everything ^ (1 << self.start)]

    def play_and_mend(self) -> bool:
        """Play from the last checkpoint to the end. True if no moved mine spoiled a step."""
        checkpoints = self.checkpoints
        is_unspoiled = True
        undecided = self._deduce(checkpoints[-1], checkpoints)
        while undecided & ~self.mines:
            vacated, filled = self._move_a_mine(undecided)
            while (vacated | filled) & ~checkpoints[-1]:
                checkpoints.pop()
                is_unspoiled = False
            # After a spoiled step we play on, to find more mines to move, but keep no checkpoints.
            steps = checkpoints if is_unspoiled else []
            undecided = self._deduce(undecided | vacated, steps)
        return is_unspoiled

    def _deduce(self, undecided: Bits, steps: list[Bits]) -> Bits:
        """Apply the rules until they find nothing, and return what is still undecided.

        What was undecided after each step is added to `steps`.
        """
        spread, all_safe = self.shape.spread, self.shape.everything ^ self.mines
        mines, safe = undecided & self.mines, undecided & all_safe
        while True:
            self.steps_left -= 1
            # A number with no undecided mine beside it opens its neighbours, and so on outward.
            satisfied = all_safe ^ (all_safe & spread(mines))  # `& ~` is slower on long integers
            fresh = satisfied ^ (satisfied & safe)
            while fresh and (opened := safe & spread(fresh)):
                safe ^= opened
                fresh = opened & satisfied
            if not safe:
                return mines
            steps.append(mines | safe)
            # A number with no undecided safe cell beside it has only mines left.
            found = mines & spread(all_safe ^ (all_safe & spread(safe)))
            if not found:
                found = settled_by_pairs(self.shape, all_safe ^ safe, mines, safe)
                if not found:
                    return steps[-1]
                safe ^= safe & found
            mines ^= mines & found

    def _move_a_mine(self, undecided: Bits) -> tuple[Bits, Bits]:
        """Move one mine out of the way of the stuck solver, and return where from and where to."""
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
        vacated, filled = self._one_of(blocking), self._one_of(room)
        self.mines ^= vacated | filled
        return vacated, filled

    def _one_of(self, cells: Bits) -> Bits:
        return 1 << nth(cells, int(self.rng.random() * cells.bit_count()))


def settled_by_pairs(shape: Shape, opened: Bits, mines: Bits, safe: Bits) -> Bits:
    """What two numbers side by side settle: the 1-1 and 1-2 patterns and their kin.

    `mines` and `safe` are the undecided cells, by what they really are.

    a . . b    A and B share the dots, so they differ only by the ends, a and b. The
    a A B b    difference settles both ends if it is as large as it can be: no undecided
    a . . b    mine at one end, and no undecided safe cell at the other.
    """
    for along, across in ((1, shape.stride), (shape.stride, 1)):
        # Each end is three cells, which its middle cell stands for.
        has_mine = mines | (mines << across) | (mines >> across)
        has_safe = safe | (safe << across) | (safe >> across)
        # Shifted so that both ends' answers land on A.
        spoils_one_way = (has_mine << along) | (has_safe >> (2 * along))
        spoils_other_way = (has_safe << along) | (has_mine >> (2 * along))
        side_by_side = opened & (opened >> along)
        telling = side_by_side ^ (side_by_side & spoils_one_way & spoils_other_way)
        ends = (telling >> along) | (telling << (2 * along))
        if found := (ends | (ends << across) | (ends >> across)) & (mines | safe):
            return found
    return 0

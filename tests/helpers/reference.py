"""Slow, obvious Minesweeper for the tests to check against. It shares no code with the game."""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import chain, combinations, product
from pathlib import Path
from random import Random

DATA = Path(__file__).parent.parent / "data"


def read_jsonl(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def cells_of(picture, symbols):
    return {
        (r, c) for r, row in enumerate(picture) for c, char in enumerate(row) if char in symbols
    }


def all_cells(rows, cols):
    return [(r, c) for r in range(rows) for c in range(cols)]


@cache
def around(cell, rows, cols):
    r, c = cell
    near = product(range(max(r - 1, 0), min(r + 2, rows)), range(max(c - 1, 0), min(c + 2, cols)))
    return frozenset(near) - {cell}


def flood(opened, mines, rows, cols):
    """Sweep as the original does, but until nothing changes."""
    while True:
        grown = set(opened)
        for cell in opened - mines:
            if not around(cell, rows, cols) & mines:
                grown |= around(cell, rows, cols)
        if grown == opened:
            return grown
        opened = grown


def picture(opened, mines, rows, cols):
    def symbol(cell):
        if cell not in opened:
            return "."
        return "#" if cell in mines else str(len(around(cell, rows, cols) & mines))

    return tuple("".join(symbol((r, c)) for c in range(cols)) for r in range(rows))


def fitting_layouts(view, mines):
    """Try every placing of the mines."""
    rows, cols = len(view), len(view[0])
    hidden, shown = sorted(cells_of(view, ".")), cells_of(view, "#")
    numbers = [
        (around((r, c), rows, cols), int(view[r][c])) for r, c in cells_of(view, "012345678")
    ]
    numbers.sort(key=lambda number: -number[1])  # the highest rule out the most
    placings = combinations(hidden, mines - len(shown))
    for near, number in numbers:
        need = number - len(near & shown)
        placings = [some for some in placings if len(near.intersection(some)) == need]
    return [frozenset({*shown, *some}) for some in placings]


def brute_force_odds(view, mines):
    """None if no layout fits."""
    if not (fitting := fitting_layouts(view, mines)):
        return None
    times = Counter(chain(*fitting))
    return {cell: Fraction(times[cell], len(fitting)) for cell in cells_of(view, ".")}


def is_coin_toss(view, mines, cell):
    """Whether swapping some fixed cells, this among them, turns each layout into another that
    shows the same numbers wherever both are safe."""
    rows, cols, layouts = len(view), len(view[0]), set(fitting_layouts(view, mines))
    first = next(iter(layouts))

    def look_alike(one, other):
        both_safe = set(all_cells(rows, cols)) - one - other
        nears = [around(safe, rows, cols) for safe in both_safe]
        return all(len(near & one) == len(near & other) for near in nears)

    def goes_with_the_cell(swap):
        return len({layout & swap for layout in layouts}) == 2

    swaps = [first ^ other for other in layouts if cell in first ^ other]
    return any(
        goes_with_the_cell(swap)
        and all(p ^ swap in layouts and look_alike(p, p ^ swap) for p in layouts)
        for swap in swaps
    )


def random_position(rng, rows=4, cols=5):
    """(view, mine count) for a small game in progress, small enough for brute force."""
    while True:
        mines = set(rng.sample(all_cells(rows, cols), rng.randint(2, 5)))
        safe = sorted(set(all_cells(rows, cols)) - mines)
        opened = flood(set(rng.sample(safe, rng.randint(1, min(7, len(safe))))), mines, rows, cols)
        if len(opened) < len(safe):
            return picture(opened, mines, rows, cols), len(mines)


def tangled_board():
    """(mines, opened) on 40x40: a lattice of lone numbers, far past what can be counted."""
    mines = {
        cell for cell in Random(1).sample(all_cells(40, 40), 800) if cell[0] % 2 or cell[1] % 2
    }
    opened = {(r, c) for r in range(2, 38, 2) for c in range(2, 38, 2)}
    return mines, {cell for cell in opened if 2 <= len(around(cell, 40, 40) & mines) <= 5}


def random_layout(rng, longest=12, density=0.3):
    """(mines, rows, cols) with at least one mine and one safe cell."""
    rows, cols = rng.randint(1, longest), rng.randint(2, longest)
    count = rng.randint(1, max(1, int(rows * cols * density)))
    return set(rng.sample(all_cells(rows, cols), count)), rows, cols


def follows(view, cell, is_mine, numbers, known, total=None):
    """Whether these numbers and known mines, and the total if it is given, force the claim."""
    hidden = cells_of(view, ".")
    near = [(around(n, len(view), len(view[0])) & hidden, int(view[n[0]][n[1]])) for n in numbers]

    def can_finish(mines, safe, rest):
        if not rest:
            return total is None or len(mines) <= total <= len(hidden - safe)
        (cells, shown), *rest = rest
        free, need = cells - mines - safe, shown - len(cells & mines)
        choices = map(set, combinations(free, need)) if need >= 0 else []
        return any(can_finish(mines | some, safe | (free - some), rest) for some in choices)

    if is_mine:
        return not can_finish(set(known), {cell}, near)
    return not can_finish({*known, cell}, set(), near)


def rotations(rows):
    """A picture turned and mirrored, in all eight ways."""
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield from (rows, rows[::-1])


def perfect_play(view, mines):
    """For each hidden cell, the chance of winning if it is opened next and all else is perfect."""
    rows, cols, hidden = len(view), len(view[0]), frozenset(cells_of(view, "."))
    fitting = frozenset(fitting_layouts(view, mines))

    @cache
    def wins(layouts, cells):
        if len(layouts) == 1:
            return 1
        return max(wins_by(cell, layouts, cells) for cell in cells)

    def wins_by(cell, layouts, cells):
        by_number = defaultdict(set)
        for layout in layouts:
            if cell not in layout:
                by_number[len(layout & around(cell, rows, cols))].add(layout)
        return sum(wins(frozenset(some), cells - {cell}) for some in by_number.values())

    return {cell: Fraction(wins_by(cell, fitting, hidden), len(fitting)) for cell in hidden}


def needs_in(view, known):
    """{number: (its hidden cells other than known mines, how many mines are among them)}"""
    hidden, needs = cells_of(view, "."), {}
    for r, c in cells_of(view, "012345678"):
        near = around((r, c), len(view), len(view[0])) & hidden
        if near - known:
            needs[r, c] = near - known, int(view[r][c]) - len(near & known)
    return needs


def arrangements(needs):
    """Every set of mines that meets all of these needs."""
    found, decided = [frozenset()], set()
    for cells, count in needs:
        found = [
            mines.union(more)
            for mines in found
            if len(cells & mines) <= count
            for more in combinations(cells - decided, count - len(cells & mines))
        ]
        decided |= cells
    return found


def settled_by(needs):
    """(safe cells, mines) that these needs prove by themselves."""
    ways, cells = arrangements(needs), set().union(*(cells for cells, _ in needs))
    return cells.difference(*ways), cells.intersection(*ways)


def safe_cells(view, total):
    """Like brute force, but it lists only the cells beside numbers, so it can manage 9x9."""
    needs = [need for _, need in sorted(needs_in(view, set()).items())]
    seen = set().union(*(cells for cells, _ in needs))
    unseen = cells_of(view, ".") - seen
    ways = [way for way in arrangements(needs) if total - len(unseen) <= len(way) <= total]
    return seen.difference(*ways) | (unseen if all(len(way) == total for way in ways) else set())

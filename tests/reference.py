"""Slow, obvious Minesweeper for the tests to check against. It shares no code with the game."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"


def read_jsonl(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def cells_of(picture, symbols):
    return {
        (r, c) for r, row in enumerate(picture) for c, char in enumerate(row) if char in symbols
    }


def all_cells(rows, cols):
    return [(r, c) for r in range(rows) for c in range(cols)]


def around(cell, rows, cols):
    r, c = cell
    return {
        (i, j)
        for i in range(max(r - 1, 0), min(r + 2, rows))
        for j in range(max(c - 1, 0), min(c + 2, cols))
    } - {cell}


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


def random_layout(rng, longest=12, density=0.3):
    """(mines, rows, cols) with at least one mine and one safe cell."""
    rows, cols = rng.randint(1, longest), rng.randint(2, longest)
    count = rng.randint(1, max(1, int(rows * cols * density)))
    return set(rng.sample(all_cells(rows, cols), count)), rows, cols

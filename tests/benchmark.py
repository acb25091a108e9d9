"""Measure the README's figures: python tests/benchmark.py [section ...]

Needs the `bench` extra, and Linux or macOS for the sections that use a pseudo-terminal.
"""

import os
import sys
import tempfile
import time
from contextlib import closing, suppress
from multiprocessing import Pool
from random import Random
from statistics import mean, median, quantiles

from helpers.reference import all_cells
from minesweeper import Board, Status
from minesweeper.board import sample
from minesweeper.game import Game, Move
from minesweeper.layouts import Level, three_bv
from minesweeper.solver import TooComplexError, TooDenseError, mine_odds, no_guess_board
from minesweeper.solver.hints import hint

try:
    import ms_toollib as peer
except ImportError:
    peer = None


def ms(function, *arguments, **settings):
    began = time.perf_counter()
    function(*arguments, **settings)
    return (time.perf_counter() - began) * 1000


def read_until(player, text):
    """Raw bytes, so that emulating a screen is no part of the time."""
    seen = b""
    while text not in seen:
        seen += os.read(player.master, 65536)


def startup():
    from helpers.pseudo_terminal import Player

    def to_first_screen():
        with closing(Player(["--lang", "en"])) as player:
            began = time.perf_counter()  # Popen returns once the program has been executed
            read_until(player, b"Type two digits")
            return (time.perf_counter() - began) * 1000

    def bare_python():
        with closing(Player(["-c", "pass"], command=[sys.executable])) as player:
            return ms(player.process.wait)

    runs = [(to_first_screen(), bare_python()) for _ in range(41)][1:]  # the first one compiles
    ours, bare = map(median, zip(*runs, strict=True))
    print(f"first screen {ours:.1f} ms, python -c pass {bare:.1f} ms: {ours / bare:.1f} times")


def flood():
    def first_move(rows):
        games = [Game(Level(rows, 100, 1), seed) for seed in range(21)]
        return median(ms(game.play, Move((0, 0))) for game in games)

    small, large = first_move(10), first_move(100)
    print(f"10x100/1 {small:.1f} ms, 100x100/1 {large:.1f} ms: {large / small:.1f} times")


def no_guess():
    for rows, cols, mines in [(9, 9, 10), (16, 16, 40), (16, 30, 99), (16, 30, 130), (16, 30, 170)]:
        start, size = (rows // 2, cols // 2), {"rows": rows, "cols": cols, "mines": mines}
        ours = median(ms(no_guess_board, start, seed=seed, **size) for seed in range(300))
        clicks = mean(three_bv(no_guess_board(start, seed=seed, **size))[0] for seed in range(300))
        line = f"{rows}x{cols}/{mines}: {ours:.3f} ms, mean 3BV {clicks:.0f}"
        if peer:
            board = rows, cols, mines, *start
            theirs = median(ms(peer.laymine_solvable_adjust, *board) for _ in range(300))
            if mines < 100:  # denser than that, its retrying generator takes seconds a board
                retrying = median(ms(peer.laymine_solvable, *board, 10**6) for _ in range(300))
                theirs = min(theirs, retrying)
            line += f"; ms-toollib {theirs:.3f} ms: {theirs / ours:.1f} times as fast"
        print(line)


def expert_game(seed):
    """Yield the board before each hint and at the end. Only the corner itself is kept safe."""
    spots = sample(range(1, 480), 99, Random(seed))
    board = Board((divmod(spot, 30) for spot in spots), rows=16, cols=30)
    board.reveal(0, 0)
    yield board
    while board.status is Status.PLAYING:
        board.reveal(*hint(board.view(), 99).cell)
        yield board


def odds():
    views = [
        board.view()
        for seed in range(60)
        for move, board in enumerate(expert_game(seed))
        if move % 20 == 10 and board.status is Status.PLAYING
    ]
    ours = [min(ms(mine_odds, view, 99) for _ in range(3)) for view in views]
    print(f"{len(views)} expert positions: median {median(ours):.2f} ms, mean {mean(ours):.2f} ms")
    if peer:
        grids = [[[10 if c == "." else int(c) for c in row] for row in view] for view in views]
        theirs = [min(ms(peer.cal_probability_onboard, g, 99) for _ in range(3)) for g in grids]
        print(
            f"ms-toollib: median {median(theirs):.2f} ms, mean {mean(theirs):.2f} ms: "
            f"{median(theirs) / median(ours):.1f} and {mean(theirs) / mean(ours):.1f} times as fast"
        )


def bounds():
    def scattered(mines, opened, spacing):
        board = Board.random(rows=100, cols=100, mines=mines, seed=1)
        numbers = [
            (r, c)
            for r, c in all_cells(100, 100)
            if 1 < board.grid[r][c] < 9 and r % spacing == c % spacing == 0
        ]
        for cell in Random(1).sample(numbers, min(opened, len(numbers))):
            board.reveal(*cell)
        return board.view(), mines

    def count(view, mines):
        with suppress(TooComplexError):
            mine_odds(view, mines)

    def refuse(rows, cols, mines):
        with suppress(TooDenseError):
            no_guess_board((0, 0), rows=rows, cols=cols, mines=mines, seed=1)

    positions = [
        scattered(mines, opened, spacing)
        for mines in (2000, 3500)
        for opened in (300, 1000, 5000)
        for spacing in (1, 2, 3)
    ]
    for name, function in [("hint", hint), ("mine_odds", count)]:
        slowest = max(ms(function, *position) for position in positions)
        print(f"slowest {name} on {len(positions)} scattered 100x100 positions: {slowest:.0f} ms")
    slowest = max(ms(refuse, *size) for size in [(16, 16, 150), (16, 30, 300), (100, 100, 9000)])
    print(f"slowest no-guess refusal: {slowest:.0f} ms")


def is_won(seed):
    *_, board = expert_game(seed)
    return board.status is Status.WON


def wins():
    with Pool() as pool:
        won = sum(pool.map(is_won, range(2000), chunksize=20))
    print(f"taking every hint wins {won} of 2000 expert games: {won / 2000:.1%}")


def redraw():
    from helpers.pseudo_terminal import Player

    def press(key):
        player.send(key)
        read_until(player, b"\x1b[?25h")  # the end of a frame

    with closing(Player(["--cursor", "--level", "expert", "--seed", "1"])) as player:
        press("")
        press(" ")
        for _ in range(40):  # well into the game
            press("i")
            press(" ")
        press("i")
        for name, keys in [("step", "ad"), ("flag and save", "ff")]:
            times = [ms(press, key) for key in keys * 200]
            print(f"{name}: median {median(times):.2f} ms, 95% {quantiles(times, n=20)[-1]:.2f} ms")


if __name__ == "__main__":
    sections = {f.__name__: f for f in (startup, flood, no_guess, odds, bounds, redraw, wins)}
    if unknown := set(sys.argv[1:]) - set(sections):
        sys.exit(f"no section {min(unknown)}; choose from {', '.join(sections)}")
    if not peer:
        print("ms-toollib is not installed, so there are no ratios against it")
    with tempfile.TemporaryDirectory() as scratch:
        # Cached bytecode, as an installed game has, and no touching the real saved game.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(XDG_STATE_HOME=scratch, TERM="xterm")
        for name in sys.argv[1:] or sections:
            print(f"== {name}", flush=True)
            sections[name]()

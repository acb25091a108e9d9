"""Measure the figures in tests/README.md: python tests/benchmark.py [section ...]

Needs the `bench` extra, and Linux or macOS for the sections that use a pseudo-terminal.
`wins` takes half an hour on two cores.
"""

import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from itertools import filterfalse, pairwise, product
from math import dist, sqrt
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles, stdev

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # this checkout, and not an installed copy


from helpers.advice import shown
from helpers.playing import COMMAND
from helpers.reference import all_cells, around
from helpers.sitting import Sitting
from helpers.stuck import stuck_in_a_game
from minesweeper import Board, Status
from minesweeper.attempt import Attempt, Setup
from minesweeper.board import sample
from minesweeper.coach import in_game
from minesweeper.coach.drills import find_puzzle
from minesweeper.coach.explainer import explainer_of
from minesweeper.coach.reasons import Trial
from minesweeper.display.game_scene import game_in_play
from minesweeper.display.scene import Look
from minesweeper.display.screen import typed_pages
from minesweeper.game import Game, Move
from minesweeper.levels import LEVELS, Layout, Level, three_bv
from minesweeper.solver import TooComplexError, TooDenseError, best_move, mine_odds, no_guess_board
from minesweeper.terminal import Window
from minesweeper.words.message import InputError
from minesweeper.words.naming import DRILLS

try:
    import ms_toollib as peer
except ImportError:
    peer = None

WINDOWS = [Window(80, 24), Window(69, 24)]  # the second just holds an expert board
GAMES = 20_000  # seeds 0 and up; none of these was used for tuning


def medians(runs):
    return [median(times) for times in zip(*runs, strict=True)]


def race(functions, *arguments, **settings):
    """Each function's best of three, taken in turn so that a busy machine slows them alike."""
    rounds = [[ms(f, *arguments, **settings) for f in functions] for _ in range(3)]
    return [min(times) for times in zip(*rounds, strict=True)]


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
        with closing(Player(["--lang", "en"], command=COMMAND)) as player:
            began = time.perf_counter()  # Popen returns once the program has been executed
            read_until(player, b"Type two digits")
            return (time.perf_counter() - began) * 1000

    def bare_python():
        with closing(Player(["-c", "pass"], command=[sys.executable])) as player:
            return ms(player.process.wait)

    runs = [(to_first_screen(), bare_python()) for _ in range(101)]
    ours, bare = medians(runs[1:])  # the first one compiles
    print(f"first screen {ours:.1f} ms; python -c pass {bare:.1f} ms")


def flood():
    def first_move(rows):
        games = [Game(Level(rows, 100, 1), seed) for seed in range(21)]
        return median(ms(game.play, Move((0, 0))) for game in games)

    small, large = first_move(10), first_move(100)
    print(f"10x100/1 {small:.1f} ms, 100x100/1 {large:.1f} ms: {large / small:.1f} times")


def no_guess():
    for rows, cols, mines in [(9, 9, 10), (16, 16, 40), (16, 30, 99), (16, 30, 130), (16, 30, 170)]:
        start, size = (rows // 2, cols // 2), {"rows": rows, "cols": cols, "mines": mines}
        (ours,) = medians(race([no_guess_board], start, seed=seed, **size) for seed in range(300))
        clicks = mean(three_bv(no_guess_board(start, seed=seed, **size))[0] for seed in range(300))
        line = f"{rows}x{cols}/{mines}: {ours:.3f} ms, mean 3BV {clicks:.0f}"
        if peer:
            board = rows, cols, mines, *start
            generators = [partial(peer.laymine_solvable_adjust, *board)]
            if mines < 100:  # denser than that, its retrying generator takes seconds a board
                generators.append(partial(peer.laymine_solvable, *board, 10**6))
            # The peer has no seeds, so a best of three would pick its easiest boards.
            runs = (
                [ms(no_guess_board, start, seed=seed, **size), *map(ms, generators)]
                for seed in range(300)
            )
            ours, *theirs = medians(runs)
            line += f"; {min(theirs) / ours:.1f} times as fast as ms-toollib"
        print(line)


def expert_board(seed):
    """With the first corner open. Only the corner itself is kept safe."""
    spots = sample(range(1, 480), 99, Random(seed))
    board = Board((divmod(spot, 30) for spot in spots), rows=16, cols=30)
    board.reveal(0, 0)
    return board


def hinted(game):
    """Take every hint, and yield each before it is played."""
    while game.status is Status.PLAYING:
        yield (answer := in_game.hint(game))
        game.play(Move(answer.cell))


def odds():
    views = []
    for seed in range(60):
        game = Game(LEVELS["expert"], 0, Layout(expert_board(seed).mines), [Move((0, 0))])
        views += [game.board.view() for n, _ in enumerate(hinted(game)) if n % 20 == 10]

    def both(view):
        calls = [partial(mine_odds, view, 99)]
        if peer:
            grid = [[10 if symbol == "." else int(symbol) for symbol in row] for row in view]
            calls.append(partial(peer.cal_probability_onboard, grid, 99))
        return race(calls)

    ours, *theirs = medians(map(both, views))
    ratio = f", {theirs[0] / ours:.2f} times as fast as ms-toollib" if peer else ""
    print(f"{len(views)} positions: {ours:.2f} ms{ratio}")


def afresh(question, game, *cell):
    """An answer, with its words, that owes nothing to the one before it."""
    explainer_of.cache_clear()
    return shown(game.board.view(), question(game, *cell))


def advice_in(seed):
    """How many answers took each number of pages, by kind, language and window."""
    game, rng, tally = Game(LEVELS["expert"], seed), Random(seed), Counter()
    attempt = Attempt(Setup(game.level), game)

    def count(kind, view, answer):
        scene = game_in_play(attempt, [answer], keeps_score=True)._replace(view=view)
        for language, window in product(("en", "zh"), WINDOWS):
            pages = typed_pages(scene, Look(language, window=window))
            tally[kind, language, window, len(pages)] += 1
            tally["too tall"] += any(len(page) > window.lines for page in pages)
            tally["cut"] += any(not page[-2].endswith(tuple(".?。？")) for page in pages)

    for hint in hinted(game):
        count("hints", view := game.board.view(), hint)
        if game.layout:
            near = sorted(filterfalse(game.is_open, around(hint.cell, 16, 30) | {hint.cell}))
            count("others", view, in_game.tip(game))
            count("others", view, in_game.about(game, rng.choice(near)))
    if game.status is Status.LOST:
        count("others", game.view_before_loss(), in_game.verdict(game).proof)
    return tally


def advice():
    with Pool() as pool:
        tally = sum(pool.map(advice_in, range(150)), Counter())
    print(f"150 expert games; {tally['too tall']} answers had a page too tall for its window")
    print(f"{tally['cut']} had a page that ended within a sentence")
    print("answers of 1, 2, 3, 4 and more pages")
    for row in product(("hints", "others"), ("en", "zh"), WINDOWS):
        counts = [tally[(*row, pages)] for pages in range(1, 100)]
        print(*row, *counts[:4], sum(counts[4:]))


def unproved_in(rows, cols, mines, seed):
    """(questions that got no argument, questions) in one game."""
    reasons = [
        stuck.explainer.why(cell, stuck.flags)
        for stuck in stuck_in_a_game(rows, cols, mines, seed)
        for cell in stuck.questions()
    ]
    return sum(isinstance(reason.argument, Trial) for reason in reasons), len(reasons)


def proofs():
    for *size, games in [(9, 9, 10, 20_000), (16, 16, 40, 5000), (16, 30, 99, 800)]:
        with Pool() as pool:
            results = pool.map(partial(unproved_in, *size), range(games), chunksize=10)
        unproved, questions = map(sum, zip(*results, strict=True))
        rate = unproved / questions
        # The questions of one game fare alike, so the margin comes from how much the games differ.
        spread = stdev(some - rate * asked for some, asked in results)
        margin = 1.96 * spread * sqrt(games) / questions
        print(f"{size}, {games} games: {unproved} of {questions}, {rate:.2%} +- {margin:.2%}")


def practice():
    for name in DRILLS:
        rng = Random(1)
        for is_bare in [True, False] if "-" in name else [True]:
            times = [ms(find_puzzle, name, is_bare, rng) for _ in range(200)]
            kind = name if is_bare else f"{name} behind flags"
            print(f"{kind}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")

    def before_the_last_move(*options):
        """A game played by someone who sees the mines, and so guesses a good deal."""
        sitting = Sitting(*options, writable=False, clock=time.monotonic).type("8,15")
        game = sitting.game
        for cell in all_cells(game.level.rows, game.level.cols):
            if not (game.is_open(cell) or cell in game.board.mines):
                game.play(Move(cell))
        return sitting, "{},{}".format(*game.undo().cell)

    ends = [before_the_last_move("--level", "expert", "--seed", str(seed)) for seed in range(30)]
    times = [ms(sitting.type, move) for sitting, move in ends]
    counted = sum("v review," not in sitting.text for sitting, _ in ends)
    print(
        f"30 expert end screens, {counted} with a count: "
        f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
    )

    sitting, move = before_the_last_move("--size", "100x100", "--mines", "2000", "--seed", "1")
    sitting.type(move)
    began = time.monotonic()
    sitting.press("v")
    moments = [began, *(moment for moment, _ in sitting.progress), time.monotonic()]
    longest = max(after - before for before, after in pairwise(moments))
    print(
        f"v on 100x100: {moments[-1] - began:.1f} s, "
        f"with at most {longest:.1f} s between signs of progress"
    )


def bounds():
    def scattered(mines, opened, spacing):
        game = Game(Level(100, 100, mines, safe_start=False), 1)
        numbers = [
            (r, c)
            for r, c in all_cells(100, 100)
            if 1 < game.board.grid[r][c] < 9 and r % spacing == c % spacing == 0
        ]
        game.play_line(
            [Move(cell) for cell in Random(1).sample(numbers, min(opened, len(numbers)))]
        )
        return game

    def slowest_answer(game):
        """As the game stands, and again once no cell is safe, if that comes soon."""
        times = []
        for _ in range(12):
            view, mines = game.board.view(), game.level.mines
            mine = min(game.board.mines, key=lambda cell: abs(cell[0] - 50) + abs(cell[1] - 50))
            times += [ms(afresh, in_game.hint, game), ms(afresh, in_game.about, game, mine)]
            try:
                safe = [cell for cell, risk in mine_odds(view, mines).items() if not risk]
            except TooComplexError:
                break
            times.append(ms(best_move, view, mines))
            if not safe:
                break
            game.play_line([Move(cell) for cell in safe])
            if game.status is Status.WON:
                break
        return max(times)

    def refuse(rows, cols, mines):
        with suppress(TooDenseError):
            no_guess_board((0, 0), rows=rows, cols=cols, mines=mines, seed=1)

    settings = list(product((2000, 3500), (30, 300, 1000, 5000), (1, 2, 3)))
    slowest = max(slowest_answer(scattered(*setting)) for setting in settings)
    print(f"slowest answer in {len(settings)} scattered 100x100 games: {slowest:.0f} ms")
    slowest = max(ms(refuse, *size) for size in [(16, 16, 150), (16, 30, 300), (100, 100, 9000)])
    print(f"slowest no-guess refusal: {slowest:.0f} ms")


def files():
    """Files at the size limit that repeat what some pattern of the reader looks for."""
    units = [
        *'\r 1\\雷[*,"',
        "-|",
        "mines ",
        "12]",
        "x;",
        "1.",
        "[]",
        "xh ",
        '"ab",',
        '{"a":',
        "x y ",
        "\t",
        "ab ",
        "|-|+",
    ]
    starts, ends = ["", "Title ", "[", '"..",', "|"], ["", " title", "]"]
    around_them = ["{}\n01?\n01?", "  A B C\n{}", "2 40\n{}", "0 |1 .|\n{}"]
    texts = ["[" * 499_000 + "]" * 499_000, ("?" * 100 + "\n") * 100 + "Mines: 2000"]
    rng = Random(1)
    # One long line, or as many rows or lines as the reader's limits let through.
    for unit, lines, _ in product(units, (1, 240, 19_000), range(3)):
        start, end, whole = map(rng.choice, (starts, ends, around_them))
        room = (2_990 if lines == 240 else 990_000 // lines) - len(start + end + "\n")
        line = start + unit * (room // len(unit.encode())) + end + "\n"
        texts.append(whole.format(line * lines))

    # Many different characters in the rows, and as many lines of words as there can be.
    rows = ["".join(chr(0x1F000 + 100 * row + col) for col in range(100)) for row in range(30)]
    texts.append("\n".join(rows) + "\n" + ("word " + chr(0xF0000) * 10 + "\n") * 19_000)
    texts += [word * (990_000 // len(word.encode())) + "\n01?\n01?" for word in ("1 no ", "雷, ")]

    def open_as(option):
        with suppress(InputError):
            Sitting(option, "file.txt", writable=False)

    times = []
    for text in texts:
        Path("file.txt").write_bytes(text.encode())
        times += [ms(open_as, "--board"), ms(open_as, "--position")]
    print(f"slowest of {len(texts)} files, each as a board and as a position: {max(times):.0f} ms")


def least_risky(odds):
    """Among equals, the one with the fewest unknown neighbours, which wins the most."""
    least = min(odds.values())
    unknown = {cell for cell, risk in odds.items() if risk < 1}
    safest = [cell for cell, risk in odds.items() if risk == least]
    return min(safest, key=lambda cell: (len(around(cell, 16, 30) & unknown), cell))


def both_ways(seed):
    """(whether best_move wins, whether the least risky cell does)"""
    results = []
    for looks_ahead in (True, False):
        board = expert_board(seed)
        while board.status is Status.PLAYING:
            odds = mine_odds(view := board.view(), 99)
            cells = [cell for cell, risk in odds.items() if not risk]
            for cell in cells or [best_move(view, 99).cell if looks_ahead else least_risky(odds)]:
                board.reveal(*cell)
        results.append(board.status is Status.WON)
    return results


def wins():
    with Pool() as pool:
        best, safest = zip(*pool.map(both_ways, range(GAMES), chunksize=20), strict=True)
    gains = [a - b for a, b in zip(best, safest, strict=True)]
    for name, results in [("best_move", best), ("least risky", safest), ("difference", gains)]:
        margin = 1.96 * stdev(map(float, results)) / sqrt(GAMES)
        print(f"{name}: {sum(results)} of {GAMES}, {sum(results) / GAMES:.2%} +- {margin:.2%}")


def guesses():
    views = []
    for seed in range(300):
        board = expert_board(seed)
        while board.status is Status.PLAYING:
            odds = mine_odds(view := board.view(), 99)
            safe = [cell for cell, risk in odds.items() if not risk]
            views += [] if safe else [view]
            for cell in safe or [best_move(view, 99).cell]:
                board.reveal(*cell)
    runs = [race([best_move], view, 99) for view in views]
    (ours,) = medians(runs)
    print(f"{len(views)} expert guesses: {ours:.1f} ms")
    print(f"the slowest took {max(runs)[0]:.0f} ms")

    def judge(game):
        explainer_of.cache_clear()
        in_game.verdict(game)

    hints, verdicts = [], []
    for seed in range(2):  # at each guess we hit a mine nearby, take that back, and go on
        game = Game(Level(100, 100, 2400), seed, moves=[Move((50, 50))])
        while game.status is Status.PLAYING and len(verdicts) < 25 * (seed + 1):
            hints.append(ms(afresh, in_game.hint, game))
            explainer = explainer_of(game.board.view(), 2400)
            if not (cells := sorted(explainer.safe)):
                guess = in_game.hint(game).cell
                by_distance = sorted(
                    filterfalse(game.is_open, all_cells(100, 100)), key=partial(dist, guess)
                )
                unsure = (c for c in by_distance if c not in explainer.mines)
                game.play(Move(next(c for c in unsure if c in game.board.mines)))
                verdicts.append(ms(judge, game))
                game.undo()
                cells = [next(c for c in by_distance if c not in game.board.mines)]
            game.play_line([Move(cell) for cell in cells])
    for name, times in [("hints", hints), ("verdicts", verdicts)]:
        print(f"{len(times)} {name} in 2 games of 100x100/2400:", end=" ")
        print(f"median {median(times):.0f} ms, slowest {max(times):.0f} ms")


def redraw():
    from helpers.pseudo_terminal import Player

    def press(key):
        player.send(key)
        read_until(player, b"\x1b[?25l")  # a frame starts so, and is written all at once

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
    sections = {
        f.__name__: f
        for f in (
            startup,
            flood,
            no_guess,
            odds,
            advice,
            proofs,
            practice,
            bounds,
            files,
            guesses,
            redraw,
            wins,
        )
    }
    if unknown := set(sys.argv[1:]) - set(sections):
        sys.exit(f"no section {min(unknown)}; choose from {', '.join(sections)}")
    if not peer:
        print("ms-toollib is not installed, so there are no ratios against it")
    with tempfile.TemporaryDirectory() as scratch:
        # Cached bytecode, as an installed game has, and no touching the real saved game.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(XDG_STATE_HOME=scratch, TERM="xterm", PYTHONPATH=str(ROOT))
        os.chdir(scratch)
        for name in sys.argv[1:] or sections:
            print(f"== {name}", flush=True)
            sections[name]()

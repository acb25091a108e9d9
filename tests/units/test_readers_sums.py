"""A reader with a pencil checks every count in a reason, against the picture at that step.

The reader knows only the view and the English words. Nothing here comes from the coach's data.
"""

import re
from random import Random

import pytest

from helpers.advice import shown
from helpers.reference import around, cells_of, random_position
from helpers.sitting import Sitting
from minesweeper import Board, Status
from minesweeper.coach.answers import Coach
from minesweeper.coach.explainer import Explainer

COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
CELL = r"\(\d+,\d+\)"
PARTS = {
    "NUMBER": rf"([Tt]he \d at {CELL})",
    "CELLS": rf"({CELL}(?:(?:, | and | or ){CELL})*)",
    "COUNT": f"({'|'.join(COUNTS)})",
}
CLAUSES = {}


def clause(wording):
    for name, pattern in PARTS.items():
        wording = wording.replace(name, pattern)
    return lambda check: CLAUSES.setdefault(re.compile(wording), check)


def cells_in(text):
    return {(int(row), int(col)) for row, col in re.findall(r"(\d+),(\d+)", text or "")}


class Pencil:
    """The picture as the reader has marked it so far."""

    def __init__(self, view, cell, known):
        self.view, self.cell, self.known = view, cell, known
        self.mines, self.safe = set(known), set()
        self.needs = []  # (cells, mines among them), as the words have just said
        self.allowed = []

    def beside(self, number):
        """What it shows, and its hidden cells."""
        ((row, col),) = cells_in(number)
        assert number[4] == self.view[row][col]
        near = around((row, col), len(self.view), len(self.view[0]))
        return int(number[4]), {(r, c) for r, c in near if self.view[r][c] == "."}

    def short(self, number):
        """How many mines it lacks, and the cells that could still take them."""
        shows, near = self.beside(number)
        return shows - len(near & self.mines), near - self.mines - self.safe

    @clause("NUMBER has only COUNT hidden neighbours?, CELLS")
    def only(self, number, count, cells):
        assert self.beside(number) == (COUNTS.index(count), cells_in(cells))
        assert self.cell in cells_in(cells)

    @clause("NUMBER already has its mines?, CELLS")
    def has(self, number, cells):
        shows, near = self.beside(number)
        assert (len(cells_in(cells)), cells_in(cells) | {self.cell} <= near) == (shows, True)

    @clause("NUMBER needs COUNT (more )?of CELLS")
    def needs_of(self, number, count, more, cells):
        assert self.short(number)[0] == COUNTS.index(count)
        assert cells_in(cells) == self.beside(number)[1] - self.mines
        assert bool(more) == (COUNTS.index(count) < int(number[4]))
        self.needs.append((cells_in(cells), COUNTS.index(count)))

    @clause("Even if CELLS (?:is one|are mines), (?:COUNT of )?CELLS (?:is a mine|are mines)")
    def even_if(self, others, count, cells):
        before, missing = self.needs.pop()
        assert cells_in(cells) == before - cells_in(others) != before
        assert COUNTS.index(count or "one") == missing - len(cells_in(others))
        self.needs.append((cells_in(cells), COUNTS.index(count or "one")))

    @clause(
        "(?:That|That makes COUNT mines, and) fills NUMBER(?:, which needed only COUNT more)?"
        "(?:, and so clears cells? CELLS)?"
    )
    def fills(self, total, number, count, cleared):
        assert bool(total) == (len(self.needs) > 1)
        assert not total or COUNTS.index(total) == sum(mines for _, mines in self.needs)
        missing, rest = self.short(number)[0], self.beside(number)[1] - self.mines
        assert missing == (COUNTS.index(count) if count else int(number[4]))
        for cells, mines in self.needs:
            assert cells <= rest  # or a step is missing
            missing, rest = missing - mines, rest - cells
        assert (missing, (cells_in(cleared) or {self.cell}) <= rest) == (0, True)
        self.safe, self.needs = self.safe | cells_in(cleared), []

    @clause("NUMBER allows only COUNT (?:more )?in CELLS")
    def allows(self, number, count, cells):
        missing, free = self.short(number)
        assert (missing, cells_in(cells) <= free) == (COUNTS.index(count), True)
        before, wanted = self.needs.pop()
        self.needs.append((before - cells_in(cells), wanted - missing))
        self.allowed.append(missing)

    @clause(
        r"(?:So|That makes at most COUNT(?: \([\d+]+\))? of the COUNT, so) "
        "CELLS (?:is a mine|are mines)"
    )
    def so(self, total, needed, cells):
        before, wanted = self.needs.pop()
        assert bool(total) == (len(self.allowed) > 1)
        if total:
            assert COUNTS.index(total) == sum(self.allowed) == COUNTS.index(needed) - wanted
        assert (before - self.safe, wanted) == (cells_in(cells), len(cells_in(cells)))
        assert self.cell in cells_in(cells)

    @clause("(?:Back to CELLS: )?suppose it is (a mine|safe)")
    def suppose(self, _, what):
        (self.safe if what == "safe" else self.mines).add(self.cell)

    @clause("NUMBER(?:, still COUNT short(?: even with CELLS)?,)? needs (?:a mine|mines) at CELLS")
    def forces(self, number, count, supposed, cells):
        missing, free = self.short(number)
        assert missing == (COUNTS.index(count) if count else int(number[4])) == len(free)
        assert cells_in(supposed) == self.beside(number)[1] & self.mines - self.known
        assert cells_in(cells) == free
        self.mines |= free

    @clause(
        "NUMBER is (?:already filled|filled by CELLS(?: and COUNT known mines?)?,) "
        "and clears cells? CELLS"
    )
    def clears(self, number, supposed, known, cells):
        near = self.beside(number)[1]
        assert not supposed or COUNTS.index(known or "no") == len(near & self.known)
        assert (self.short(number)[0], cells_in(cells) <= near - self.mines) == (0, True)
        assert cells_in(supposed) == near & self.mines - self.known
        self.safe |= cells_in(cells)

    @clause("That gives NUMBER COUNT mines?, which is too many")
    def too_many(self, number, count):
        shows, near = self.beside(number)
        assert shows < COUNTS.index(count) == len(near & self.mines)

    @clause(
        "That leaves NUMBER with "
        "(?:(at most|only its) COUNT (?:known )?mines?, which is too few|no place for a mine)"
    )
    def too_few(self, number, how, count):
        shows, near = self.beside(number)
        assert (how == "at most") == bool(near - self.safe - self.known)
        assert shows > COUNTS.index(count or "no") == len(near - self.safe)


def read(view, cell, lines):
    """Check each clause of an answer from a pipe, and return their kinds."""
    argument, notes = [*lines, ""][:2]
    pencil = Pencil(view, cell, cells_in("".join(re.findall("Known mines?: [^h]*", notes))))
    for sentence in argument.split(". "):
        assert len(re.findall(PARTS["NUMBER"], sentence)) <= 2
    rest, kinds = argument.split(": ", 1)[1], set()
    while rest:
        found = [
            (match, check) for wording, check in CLAUSES.items() if (match := wording.match(rest))
        ]
        assert found, f"the reader is lost at: {rest}"
        match, check = found[0]
        check(pencil, *match.groups())
        kinds.add(check.__name__)
        rest = re.sub(r"^(, but |\. Then |\. Also, |\. ?)", "", rest[match.end() :])
    return kinds


def test_every_count_in_real_games_is_true_at_its_own_step():
    kinds = set()
    for seed in range(6):
        board = Board.random(rows=9, cols=14, mines=28, seed=seed, start=(4, 7))
        board.reveal(4, 7)
        while board.status is Status.PLAYING:
            explainer = Explainer(view := board.view(), 28)
            for cell in explainer.safe | explainer.mines:
                advice = Coach(explainer).about(cell)
                lines = shown(view, advice, piped=True)[1]
                if re.search("no short way|mines (is|are) certain|already known", "".join(lines)):
                    continue  # a trial has no steps, and counting is checked in test_explainer.py
                kinds |= read(view, cell, lines)
                forced = cells_in("".join(re.findall(r"(?:a mine|mines) at [^.t]*", lines[0])))
                forced |= {cell} if "suppose it is a mine" in lines[0] else set()
                assert not forced or not forced & cells_of(shown(view, advice)[0], ".")
            safe = explainer.safe or [min(cells_of(view, ".") - board.mines)]
            for cell in safe:
                board.reveal(*cell)
    assert kinds == {check.__name__ for check in CLAUSES.values()}


@pytest.mark.parametrize(
    ("seed", "moves", "cell", "words"),
    [
        ("97022", "1029 1128 1129 1326 1527 1328", (14, 29), "still one short even with (14,29)"),
        ("97003", "0526 0527 0626 0627 0727", (8, 26), "Even if (5,28) is one, (6,28), (7,26) or"),
    ],
)
def test_two_answers_that_a_reader_could_not_follow(seed, moves, cell, words):
    sitting = Sitting("--level", "expert", "--seed", seed, piped=True)
    text = sitting.type("0815", moves, "h{},{}".format(*cell)).text
    assert words in text
    read(sitting.board, cell, re.search("(?s)Cell .*", text)[0].splitlines())


def counts_in_small_games():
    """The English answer through a pipe, for each cell that a count settles."""
    rng = Random(1)
    for _ in range(150):
        view, total = random_position(rng, 3, 9)
        explainer = Explainer(view, total)
        for cell in sorted(explainer.safe | explainer.mines):
            if explainer.why(cell).pattern == "count":
                yield shown(view, Coach(explainer).about(cell), piped=True)[1][0]


def test_a_count_takes_one_group_to_a_sentence_and_ends_with_their_sum():
    most_groups = 0
    for answer in counts_in_small_games():
        needs = [COUNTS.index(count) for count in re.findall(r"needs (\w+)", answer)]
        assert all(sentence.count("needs") <= 1 for sentence in answer.split(". "))
        total = re.search(r"That makes (\w+)(?: \((.*?)\))?(?: of the \w+)?, so", answer)
        assert bool(total) == (len(needs) > 1)
        if total:
            assert COUNTS.index(total[1]) == sum(needs)
            assert total[2] == ("+".join(map(str, needs)) if len(needs) > 2 else None)
        most_groups = max(most_groups, len(needs))
    assert most_groups > 2


def test_a_pattern_is_named_bare_only_where_the_board_shows_its_numbers():
    rng, kinds = Random(2), set()
    for _ in range(60):
        view, total = random_position(rng, 4, 6)
        explainer = Explainer(view, total)
        for cell in explainer.safe | explainer.mines:
            text = " ".join(shown(view, Coach(explainer).about(cell), piped=True)[1])
            if name := re.search(r"the (1-[12]) pattern", text):
                numbers = sorted(re.findall(r"[Tt]he (\d) at", text))
                is_bare = "-".join(numbers) == name[1]
                assert is_bare != ("subtracting known mines" in text)
                kinds.add(is_bare)
    assert kinds == {True, False}

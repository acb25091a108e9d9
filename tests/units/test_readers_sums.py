"""A reader with a pencil checks every count in a reason, against the picture at that step.

The reader knows only the view and the English words. Nothing here comes from the coach's data.
"The 2 at (1,1)" has one meaning: that number, with all of its hidden cells.
"""

import re
from itertools import chain
from random import Random

import pytest

from helpers.advice import COUNTS, ask, shown
from helpers.reference import around, cells_of, random_position, read_jsonl
from helpers.sitting import Sitting
from helpers.stuck import stuck_in_a_game
from minesweeper import Board, Status
from minesweeper.coach.answers import Coach
from minesweeper.coach.explainer import Explainer
from minesweeper.display.scene import with_symbols

CELL = r"\(\d+,\d+\)"
PARTS = {
    "NUMBER": rf"(the \d at {CELL})",
    "CELLS": rf"({CELL}(?:(?:, | and | or ){CELL})*)",
    "COUNT": rf"({'|'.join(COUNTS)}|\d+)",
    "TERMS": r"(?: \(([\d +]+)\))?",
    "MARKED": r"(?: \((\d+) flagged and (\d+) not\))?",
}
CLAUSES = {}


def clause(wording):
    for name, pattern in PARTS.items():
        wording = wording.replace(name, pattern)
    return lambda check: CLAUSES.setdefault(re.compile(wording, re.IGNORECASE), check)


def figure(count):
    return int(count) if count.isdigit() else COUNTS.index(count)


def cells_in(text):
    return {(int(row), int(col)) for row, col in re.findall(r"(\d+),(\d+)", text or "")}


class Pencil:
    """The picture as the reader has marked it so far."""

    def __init__(self, rows, total, cell, known):
        self.view, self.total = [row.replace("F", ".") for row in rows], total
        self.cell, self.flags = cell, cells_of(rows, "F")
        self.known = known | self.flags
        self.mines, self.safe = set(self.known), set()
        self.needs = []  # (cells, mines among them), as the words have just said
        self.allowed = []
        self.remainders = []  # (cells, mines among them)
        self.are_apart = False  # whether the words have said so of a count's groups
        self.left = None  # the mines not yet known, once the words have said how many
        self.is_broken = False
        self.has_come_back = False  # to the cell that was asked about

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

    def add_up(self, total, terms, counts):
        assert figure(total) == sum(counts)
        assert terms == (" + ".join(map(str, counts)) if len(counts) >= 4 else None)
        assert self.are_apart == (len(counts) > 1)

    def apart(self):
        """The cells of the needs so far, which must have none in common, and their counts."""
        places = [cell for cells, _ in self.needs for cell in cells]
        assert len(places) == len(set(places))
        return set(places), [mines for _, mines in self.needs]

    def come_back(self, cells):
        assert self.cell in (cells_in(cells) or {self.cell})
        self.has_come_back = True

    @clause("NUMBER has only COUNT hidden neighbours?, CELLS")
    def only(self, number, count, cells):
        assert self.beside(number) == (figure(count), cells_in(cells))
        self.come_back(cells)

    @clause("NUMBER already has its mines?, CELLS")
    def has(self, number, cells):
        shows, near = self.beside(number)
        assert len(cells_in(cells)) == shows
        assert cells_in(cells) | {self.cell} <= near
        self.come_back(None)  # this one sentence began at the cell

    @clause("NUMBER needs COUNT (more )?of CELLS")
    def needs_of(self, number, count, more, cells):
        assert self.short(number)[0] == figure(count) < len(cells_in(cells))
        assert cells_in(cells) == self.beside(number)[1] - self.mines
        assert bool(more) == (figure(count) < int(number[4]))
        self.needs.append((cells_in(cells), figure(count)))

    @clause(
        "those cells touch both numbers, so they (?:hold COUNT of the COUNT mines|fill both), "
        "which leaves (?:exactly )?COUNT(?: mine)? for CELLS"
    )
    def leaves(self, taken, wanted, count, cells):
        (inner, inner_mines), (outer, outer_mines) = self.needs.pop(), self.needs.pop()
        assert inner < outer
        assert not taken or (figure(taken), figure(wanted)) == (inner_mines, outer_mines)
        assert bool(taken) == (inner_mines < outer_mines)
        remainder = cells_in(cells), figure(count)
        assert remainder == (outer - inner, outer_mines - inner_mines)
        self.needs.append(remainder)
        self.remainders.append(remainder)

    @clause("(?:but )?as we saw, CELLS must hold (?:just )?COUNT mines?")
    def as_we_saw(self, cells, count):
        remainder = cells_in(cells), figure(count)
        assert remainder in self.remainders
        if self.left is not None:  # one group of a count
            self.needs.append(remainder)
        else:  # a limit on what another number needs
            self.limit(*remainder)

    @clause("these groups share no cell")
    def share_no_cell(self):
        self.apart()
        self.are_apart = True

    @clause("even if CELLS (?:is a mine|are mines), at least COUNT of CELLS (?:is|are) too")
    def even_if(self, others, count, cells):
        before, missing = self.needs.pop()
        assert cells_in(cells) == before - cells_in(others) != before
        assert figure(count) == missing - len(cells_in(others))
        self.needs.append((cells_in(cells), figure(count)))

    @clause(
        "that (?:makes COUNT mines, which )?fills NUMBER(?:, which needed only COUNT more)?"
        ", and so clears (?:this cell|cells? CELLS)"
    )
    def fills(self, total, number, count, cleared):
        if not self.remainders:
            assert len(self.needs) == (2 if total else 1)
        self.needs = self.needs[-2:] if total else self.needs[-1:]
        places, counts = self.apart()
        missing, free = self.short(number)[0], self.beside(number)[1] - self.mines
        assert missing == sum(counts) == figure(count or number[4]) == figure(total or str(missing))
        assert places <= free  # or a step is missing
        assert (cells_in(cleared) or {self.cell}) <= free - places
        self.safe, self.needs = self.safe | cells_in(cleared), []
        self.has_come_back = not cleared

    def limit(self, cells, mines):
        before, wanted = self.needs.pop()
        self.needs.append((before - cells, wanted - mines))
        self.allowed.append(mines)

    @clause("(?:but )?NUMBER allows only COUNT (?:more )?in CELLS")
    def allows(self, number, count, cells):
        missing, free = self.short(number)
        assert missing == figure(count)
        assert cells_in(cells) <= free
        self.limit(cells_in(cells), missing)

    @clause("(?:so|that makes at most COUNTTERMS of the COUNT, so) CELLS (?:is a mine|are mines)")
    def so(self, total, _, needed, cells):
        before, wanted = self.needs.pop()
        assert bool(total) == (len(self.allowed) > 1 and any(self.allowed))
        if total:
            assert figure(total) == sum(self.allowed) == figure(needed) - wanted
        assert (before, wanted) == (cells_in(cells), len(cells_in(cells)))
        self.come_back(cells)

    @clause(
        "(?:now count: )?(?:the board has just COUNT mines?|just COUNT mines? (?:is|are) left"
        "|every mine on the board is already knownMARKED"
        r"|(\d+) of the (\d+) mines (?:is|are) certainMARKED, which leaves COUNT)"
    )
    def mines_left(self, whole, left, flagged, unflagged, known, total, *rest):
        flagged, unflagged = flagged or rest[0], unflagged or rest[1]
        self.left, self.needs = figure(whole or left or rest[2] or "no"), []
        assert self.left == self.total - len(self.known)
        assert not known or (int(known), int(total)) == (len(self.known), self.total)
        assert not (whole and self.known)
        assert not left or self.known == self.flags  # as the status line says
        if self.flags and self.known != self.flags:
            assert (int(flagged), int(unflagged)) == (len(self.flags), len(self.known - self.flags))

    @clause("(?:that makes COUNTTERMS, )?so none is left for this cell")
    def none_left(self, total, terms):
        places, counts = self.apart()
        assert sum(counts) == self.left
        assert self.cell not in places
        assert bool(total) == (len(counts) > 1)
        self.add_up(total or str(self.left), terms, counts)
        self.come_back(None)

    @clause(
        "(?:(?:that makes COUNTTERMS of the COUNT, )?so (the other )?COUNT (?:mines? )?must be in "
        "the only cells? left, CELLS|and only CELLS can take (?:it|them))"
    )
    def last_cells(self, total, terms, wanted, other, count, cells, only_cells):
        places, counts = self.apart()
        assert bool(other) == any(counts)
        rest = cells_of(self.view, ".") - self.known - places
        assert (cells_in(cells or only_cells), len(rest)) == (rest, self.left - sum(counts))
        assert bool(total) == (len(counts) > 1 and any(counts))
        assert not count or figure(count) == len(rest)
        if total:
            self.add_up(total, terms, counts)
            assert figure(wanted) == self.left
        self.come_back(cells or only_cells)

    @clause("if this cell were safe")
    def if_safe(self):
        assert not self.remainders
        self.safe.add(self.cell)

    @clause("NUMBER would need (?:COUNT (?:more )?of|a mine at|mines at) CELLS")
    def would_need(self, number, count, cells):
        missing = figure(count) if count else len(cells_in(cells))
        assert self.short(number) == (missing, cells_in(cells))
        assert self.cell in self.safe & self.beside(number)[1]
        self.needs.append((cells_in(cells), missing))

    @clause("that makes COUNTTERMS, which is too many, so this cell is a mine")
    def more_than_are_left(self, total, terms):
        _, counts = self.apart()
        self.add_up(total, terms, counts)
        assert sum(counts) > self.left
        self.come_back(None)

    @clause("suppose this cell is (a mine|safe)")
    def suppose(self, what):
        assert not self.remainders
        self.needs = []
        (self.safe if what == "safe" else self.mines).add(self.cell)

    @clause("so this cell is (a mine|safe)")
    def so_the_opposite(self, what):
        assert self.is_broken
        assert self.cell in (self.mines if what == "safe" else self.safe)
        self.come_back(None)

    @clause("NUMBER(?:, still COUNT short(?: even with CELLS)?,)? needs (?:a mine|mines) at CELLS")
    def forces(self, number, count, supposed, cells):
        missing, free = self.short(number)
        assert missing == (figure(count or number[4])) == len(free)
        assert cells_in(supposed) == self.beside(number)[1] & self.mines - self.known
        assert cells_in(cells) == free
        self.mines |= free

    @clause(
        "(?:but )?NUMBER is (?:already filled|filled by CELLS(?: and COUNT known mines?)?,) "
        "and clears cells? CELLS"
    )
    def clears(self, number, supposed, known, cells):
        near = self.beside(number)[1]
        assert not supposed or COUNTS.index(known or "no") == len(near & self.known)
        assert self.short(number)[0] == 0
        assert cells_in(cells) <= near - self.mines
        assert cells_in(supposed) == near & self.mines - self.known
        if self.left is not None:  # one group of a count
            self.needs.append((cells_in(cells), 0))
        elif self.needs and self.cell not in self.mines | self.safe:
            self.limit(cells_in(cells), 0)
        else:
            self.safe |= cells_in(cells)

    @clause("That gives NUMBER COUNT mines?, which is too many")
    def too_many(self, number, count):
        shows, near = self.beside(number)
        assert shows < COUNTS.index(count) == len(near & self.mines)
        self.is_broken = True

    @clause(
        "That leaves NUMBER with "
        "(?:(at most|only its) COUNT (?:known )?mines?, which is too few|no place for a mine)"
    )
    def too_few(self, number, how, count):
        shows, near = self.beside(number)
        assert (how == "at most") == bool(near - self.safe - self.known)
        assert shows > COUNTS.index(count or "no") == len(near - self.safe)
        self.is_broken = True


def read(rows, total, cell, lines):
    """Check each clause of an answer from a pipe, and return their kinds."""
    argument, notes = [*lines, ""][:2]
    named = cells_in("".join(re.findall("Known mines?: [^h]*", notes)))
    named |= cells_in("".join(re.findall("already has its mines?, .*", argument)))
    pencil = Pencil(rows, total, cell, named)
    for sentence in argument.split(". "):
        assert len(re.findall(PARTS["NUMBER"], sentence.lower())) <= 2
    rest, kinds = argument.split(": ", 1)[1], set()
    while rest:
        found = [
            (match, check) for wording, check in CLAUSES.items() if (match := wording.match(rest))
        ]
        assert found, f"the reader is lost at: {rest}"
        match, check = found[0]
        pencil.has_come_back = False
        check(pencil, *match.groups())
        kinds.add(check.__name__)
        rest = re.sub(r"^(\. Then |\. Also, |\. ?|, and (?!only)|, )", "", rest[match.end() :])
    assert pencil.has_come_back
    return kinds


def read_about(rows, total, cell):
    """As `read`, for the coach's answer. A trial has no steps, and a list that is cut no sum."""
    advice = ask(rows, total, "h{},{}".format(*cell))
    lines = shown(rows, advice, piped=True)[1]
    if re.search(r"no short way|and \d+ more", "".join(lines)):
        return set()
    forced = cells_in("".join(re.findall(r"needs (?:a mine|mines) at [^.t]*", lines[0])))
    forced |= {cell} if "uppose this cell is a mine" in lines[0] else set()
    assert not forced or not forced & cells_of(shown(rows, advice)[0], ".")
    return read(rows, total, cell, lines)


def questions_in_real_games():
    for seed in range(6):
        board = Board.random(rows=9, cols=14, mines=28, seed=seed, start=(4, 7))
        board.reveal(4, 7)
        while board.status is Status.PLAYING:
            explainer = Explainer(view := board.view(), 28)
            yield from ((view, 28, cell) for cell in explainer.safe | explainer.mines)
            for cell in explainer.safe or [min(cells_of(view, ".") - board.mines)]:
                board.reveal(*cell)


def questions_in_small_positions():
    """These are rich in counts."""
    rng = Random(1)
    for _ in range(150):
        view, total = random_position(rng, 3, 9)
        explainer = Explainer(view, total)
        yield from ((view, total, cell) for cell in explainer.safe | explainer.mines)


def questions_when_stuck():
    """On each standard level, when single numbers have run out."""
    for rows, cols, total, games in [(9, 9, 10, 40), (16, 16, 40, 8), (16, 30, 99, 1)]:
        for stuck in chain(*(stuck_in_a_game(rows, cols, total, seed) for seed in range(games))):
            picture = with_symbols(stuck.explainer.view, dict.fromkeys(stuck.flags, "F"))
            yield from ((picture, total, cell) for cell in stuck.questions())


def hard_questions():
    for each in read_jsonl("hard-questions.jsonl"):
        yield each["rows"], each["total"], tuple(each["cell"])


def test_every_count_is_true_at_its_own_step_and_the_last_is_about_the_cell():
    sources = questions_in_real_games, questions_in_small_positions, questions_when_stuck
    questions = chain(hard_questions(), *(source() for source in sources))
    kinds = set().union(*(read_about(*question) for question in questions))
    assert kinds == {check.__name__ for check in CLAUSES.values()}


def test_a_number_never_stands_for_its_remainder():
    rows, total, cell = ["..0", ".2.", ".1."], 2, (0, 0)
    assert read_about(rows, total, cell)
    false_of_the_2 = (
        "Cell 00 is a mine: suppose this cell is safe. Then the 2 at (1,1), still one short, "
        "needs a mine at (0,1). That gives the 0 at (0,2) one mine, which is too many. "
        "So this cell is a mine."
    )
    with pytest.raises(AssertionError):
        read(rows, total, cell, [false_of_the_2])


@pytest.mark.parametrize(
    ("rows", "total", "question"),
    [
        (["......", "......", ".21111", ".10000"], 4, "h10"),  # a chain could prove this with one
        (["......", "12..2.", "01....", "01.2.."], 4, "h22"),  # and a supposed count this
    ],
)
def test_no_remainder_is_used_under_a_supposition(rows, total, question):
    assert "no short way" in " ".join(shown(rows, ask(rows, total, question))[1])


@pytest.mark.parametrize(
    ("row", "total", "words"),
    [
        ("0...0", 1, "clears cell b. So one mine must be in the only cell left, c."),
        ("0....0", 2, "clears cell b. So two mines must be in the only cells left, c and d."),
        ("0..", 1, "clears cell a. So one mine must be in the only cell left, b."),
    ],
)
def test_groups_that_need_no_mine_are_not_added_up(row, total, words):
    assert read_about([row], total, (0, 2))
    assert " ".join(shown([row], ask([row], total, "h02"))[1]).endswith(words)


def test_a_sum_of_four_groups_is_spelled_out():
    rows = [".1..1..1..1.."]
    assert read_about(rows, 4, (0, 12))
    words = " ".join(shown(rows, ask(rows, 4, "h0,12"))[1])
    assert "These groups share no cell. That makes four (1 + 1 + 1 + 1), so" in words


@pytest.mark.parametrize(
    ("seed", "moves", "cell", "words"),
    [
        ("97022", "1029 1128 1129 1326 1527 1328", (14, 29), "still one short even with (14,29)"),
        ("97003", "0526 0527 0626 0627 0727", (8, 26), "Even if (5,28) is a mine, at least one of"),
    ],
)
def test_two_answers_that_a_reader_could_not_follow(seed, moves, cell, words):
    sitting = Sitting("--level", "expert", "--seed", seed, piped=True)
    text = sitting.type("0815", moves, "h{},{}".format(*cell)).text
    assert words in text
    read(sitting.board, 99, cell, re.search("(?s)Cell .*", text)[0].splitlines())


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

"""A tip's question can be answered from what the tip names, or the tip says that more is needed.

The player here knows only the view, the flags and the English words, and believes every flag that
the tip does not doubt.
"""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from helpers.advice import COUNTS, ask, named_in, shown
from helpers.reference import around, cells_of, follows, random_position, safe_cells
from helpers.sitting import Sitting
from helpers.stuck import stuck_in_a_game
from minesweeper import Board, Status
from minesweeper.coach.explainer import Explainer
from minesweeper.display.scene import with_symbols

SECOND_STEP = re.compile(
    r"(?:What does|look at|beside) the \d at (\(\d+,\d+\))(?: still need\?|\.)"
)


@cache
def views_with_a_safe_cell():
    """Small ones, hard ones, and every turn of games played by the hint. Each has its total."""
    rng = Random(1)
    views = [random_position(rng, *rng.choice([(3, 6), (4, 5)])) for _ in range(150)]
    for seed in range(250):
        views += [(stuck.explainer.view, 9) for stuck in stuck_in_a_game(5, 7, 9, seed)]
    for seed in range(12):
        board = Board.random(rows=6, cols=9, mines=12, seed=seed, start=(3, 4))
        board.reveal(3, 4)
        while board.status is Status.PLAYING:
            views.append((view := board.view(), 12))
            step = Explainer(view, 12).easiest_safe_cell()
            board.reveal(*step.cell if step else min(cells_of(view, ".") - board.mines))
    return [(view, total) for view, total in views if Explainer(view, total).safe]


def positions(share_of_flags, most_wrong_flags):
    """(view, total, flags). A wrong flag is on any cell that need not be a mine."""
    rng = Random(1)
    for view, total in views_with_a_safe_cell():
        mines = Explainer(view, total).mines
        flags = {mine for mine in sorted(mines) if rng.random() < share_of_flags}
        if most_wrong_flags:
            others = sorted(cells_of(view, ".") - mines)
            flags.update(rng.choices(others, k=rng.randint(1, most_wrong_flags)))
        yield view, total, flags


class Player:
    def __init__(self, view, total, flags):
        self.view, self.total, self.flags = view, total, flags
        rows = with_symbols(view, dict.fromkeys(flags, "F"))
        self.tip, *notes = shown(rows, ask(rows, total, "t"), piped=True)[1]
        on_flags, _, on_known_mines = "".join(notes).partition("Known mine")
        self.doubted = named_in(on_flags)
        self.known = flags - self.doubted | named_in(on_known_mines)
        assert on_flags.count("Don't trust") == bool(self.doubted)

    def hidden_beside(self, number):
        return around(number, len(self.view), len(self.view[0])) & cells_of(self.view, ".")

    def works_out(self, question, *, mines):
        """The mines, or the safe cells, that follow from what the question names."""
        numbers = named_in(question) - cells_of(self.view, ".")
        is_a_count = re.search("count(ing| the mines)|every layout", question)
        if is_a_count:  # it sends the player to all of the numbers
            numbers = cells_of(self.view, "012345678")
        total = self.total if is_a_count or "mine total" in question else None
        undecided = cells_of(self.view, ".") - self.known
        numbers = [number for number in sorted(numbers) if self.hidden_beside(number)]
        return {c for c in undecided if follows(self.view, c, mines, numbers, self.known, total)}

    def follows_the_tip(self):
        """(the cells that it types an f for, the cells that it then opens)"""
        second_step = SECOND_STEP.search(self.tip)
        if not second_step:
            return set(), self.works_out(self.tip, mines=False)
        first_step = self.tip[: second_step.start()]
        if "hidden neighbour" in first_step:
            (first,) = named_in(first_step)
            typed = self.hidden_beside(first) - (self.flags if "the other" in first_step else set())
        else:
            typed = self.works_out(first_step, mines=True)
        ((row, col),) = named_in(second_step[1])
        beside, mines = self.hidden_beside((row, col)), self.known | typed
        still_needs = int(self.view[row][col]) - len(beside & mines)
        assert still_needs >= 0, (self.view, self.flags, self.tip)
        return typed, set() if still_needs else beside - mines


@pytest.mark.parametrize("most_wrong_flags", [0, 3])
def test_whoever_types_what_a_tip_says_opens_no_mine_and_takes_off_no_flag(most_wrong_flags):
    kinds = Counter()
    for view, total, flags in positions(0.4, most_wrong_flags):
        player = Player(view, total, flags)
        typed_an_f, opened = player.follows_the_tip()
        assert typed_an_f.isdisjoint(flags), (view, flags, player.tip)
        assert opened <= safe_cells(view, total), (view, flags, player.tip)
        kinds["two steps"] += bool(typed_an_f and opened)
        kinds["beside a flag"] += "the other" in player.tip and bool(typed_an_f)
        assert bool(most_wrong_flags) or not player.doubted
    assert min(kinds.values()) > 10, kinds


@pytest.mark.parametrize(("share_of_flags", "most_wrong_flags"), [(0, 0), (0.4, 0), (0.4, 3)])
def test_whoever_does_just_what_a_tip_says_finds_a_safe_cell_or_is_told_of_more(
    share_of_flags, most_wrong_flags
):
    kinds = Counter()
    for view, total, flags in positions(share_of_flags, most_wrong_flags):
        player = Player(view, total, flags)
        second_step = SECOND_STEP.search(player.tip)
        if not second_step:
            assert player.works_out(player.tip, mines=False), (view, player.tip)
            kinds["one step"] += 1
            continue

        found = player.works_out(player.tip[: second_step.start()], mines=True)
        assert found, (view, player.tip)
        ((row, col),) = named_in(second_step[1])
        unflagged = player.hidden_beside((row, col)) - player.known - found
        still_needs = int(view[row][col]) - len(player.hidden_beside((row, col)) - unflagged)
        more = re.search(r"(\w+) more mines? (to find )?beside", player.tip)
        promised = COUNTS.index(more[1]) if more else 0
        assert len(unflagged) > still_needs  # so that a safe cell is left in the end

        is_easy = "hidden neighbour" in player.tip
        # After a harder step, a sharp player may see more mines than the tip had in mind.
        assert still_needs == promised if is_easy else still_needs <= promised, (view, player.tip)
        kinds[is_easy, bool(more)] += 1
    assert len(kinds) == 5, kinds


@pytest.mark.parametrize(
    ("rows", "total", "warning"),
    [
        ("F.2/23./.21", 3, "Don't trust your flag at (0,0)."),
        ("2.2/2.F", 2, "Don't trust your flag at (1,2)."),
    ],
)
def test_a_flag_beside_the_second_number_is_doubted(rows, total, warning):
    rows = rows.split("/")
    assert shown(rows, ask(rows, total, "t"), piped=True)[1][1:] == [warning]


def test_a_beginner_is_told_to_flag_only_the_cell_that_has_no_flag():
    sitting = Sitting("--level", "beginner", "--no-guess", "--seed", "1", piped=True)
    sitting.type("44", "52", "41", "30", "f42", "32", "62", "63", "t")
    assert "only two hidden neighbours, including the flagged one. Flag the other. " in sitting.text


@pytest.mark.parametrize(
    ("rows", "english", "chinese"),
    [
        ("3.2./F...", "including the flagged one. Flag the others.", "先给其余几格插上旗"),
        ("3.2./FF..", "including the flagged ones. Flag the other.", "先给另一格插上旗"),
    ],
)
def test_the_flags_and_the_other_cells_each_have_their_own_plural(rows, english, chinese):
    rows = rows.split("/")
    for language, phrase in [("en", english), ("zh", chinese)]:
        assert phrase in shown(rows, ask(rows, 3, "t"), language, piped=True)[1][0]


def test_a_mine_that_the_tip_marks_is_not_one_more_to_find():
    rows = ["..2.", ".342", "...."]
    board, lines = shown(rows, ask(rows, 5, "t"))
    assert board[0][3] == "m"
    assert " ".join(lines).endswith("then look at the 2 at (1,3). Each m is a known mine.")


@pytest.mark.parametrize(
    ("rows", "takes_the_total"),
    [(["..", "..", ".3", ".3", ".."], True), (["..3.1", ".....", "..2.1"], False)],
)
def test_a_trial_names_the_mine_total_just_when_it_takes_it(rows, takes_the_total):
    player = Player(rows, 4, flags=set())
    assert "try each way" in player.tip
    assert ("and the mine total" in player.tip) == takes_the_total
    assert player.works_out(player.tip, mines=False)

"""The search for a guess, beside a plain one that lists every layout and skips nothing."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from helpers.reference import (
    around,
    brute_force_odds,
    cells_of,
    fitting_layouts,
    perfect_play,
    random_position,
)
from minesweeper.solver import best_move, guessing, lookahead
from minesweeper.solver.budget import Budget
from minesweeper.solver.coin_tosses import boosts, coin_tosses
from minesweeper.solver.odds import LayoutCounter, solve
from minesweeper.solver.position import Position


class Plain:
    """A position: its size, its hidden cells, and the layouts that still fit."""

    def __init__(self, size, hidden, layouts):
        self.size, self.hidden, self.layouts = size, hidden, layouts
        self.risk = {c: Fraction(sum(c in each for each in layouts), len(layouts)) for c in hidden}
        self.undecided = {cell for cell in hidden if 0 < self.risk[cell] < 1}
        self.live = sorted(c for c in hidden if not self.risk[c] and self.near(c, self.undecided))

    def near(self, cell, cells):
        return len(around(cell, *self.size) & cells)

    def guesses(self, most_unseen, boost):
        unseen = {c for c in self.undecided if around(c, *self.size) <= self.hidden}
        seen, kinds = self.undecided - unseen, {}
        for cell in sorted(unseen):
            beside = self.near(cell, seen)
            kind = self.near(cell, unseen), beside, -boost.get(cell, 1), cell if beside else ()
            kinds.setdefault(kind, cell)
        return [*seen, *(kinds[kind] for kind in sorted(kinds)[:most_unseen])]

    def mean(self, cell, worth):
        by_number = defaultdict(list)
        for layout in self.layouts:
            if cell not in layout:
                by_number[self.near(cell, layout)].append(layout)
        if len(by_number) == 1 and self.risk[cell]:
            return 0
        ways = [
            (len(some), Plain(self.size, self.hidden - {cell}, some)) for some in by_number.values()
        ]
        return sum(count * worth(after) for count, after in ways) / sum(count for count, _ in ways)

    def worth(self):
        if len(self.live) >= 4 or not self.undecided:
            return 1
        return 1 - (0.07 + min(self.risk[cell] for cell in self.undecided)) * 0.6 ** len(self.live)

    def worth_after_a_move(self):
        if self.worth() == 1:
            return 1
        if self.live:
            return self.mean(
                min(self.live, key=lambda c: self.near(c, self.undecided)), Plain.worth
            )
        guesses = sorted(
            self.guesses(1, {}), key=lambda c: (self.risk[c], self.near(c, self.undecided), c)
        )
        best = max((1 - self.risk[cell]) * self.mean(cell, Plain.worth) for cell in guesses[:2])
        return best or (1 - self.risk[guesses[0]]) * self.worth()

    def choices(self, boost):
        """The best guess after one move, and after two."""

        def score(cell, power, worth):
            return round(
                float(1 - self.risk[cell]) ** power * boost.get(cell, 1) * self.mean(cell, worth),
                10,
            )

        def promise(cell):
            return (
                -round((1 - self.risk[cell]) * boost.get(cell, 1), 10),
                self.near(cell, self.undecided),
                cell,
            )

        queue = sorted(self.guesses(4, boost), key=promise)
        quick = {cell: score(cell, 1, Plain.worth) for cell in queue}
        ranked = sorted(queue, key=lambda cell: -quick[cell])
        finalists = [c for c in queue if c in ranked[:4] and quick[c] >= 0.95 * quick[ranked[0]]]
        return ranked[0], max(finalists, key=lambda c: score(c, 1.15, Plain.worth_after_a_move))


def stuck_views(rng, count):
    """(view, total, its solution, the boosts) where no cell is safe."""
    while count:
        view, total = random_position(rng, *rng.choice([(3, 5), (2, 7), (5, 3), (3, 6)]))
        solution = solve(Position(view, total), Budget())
        if not solution.odds.safe:
            problem = solution.problem.assuming(mines=solution.odds.mines)
            tosses = list(coin_tosses(problem, solution.shape, LayoutCounter(Budget())))
            yield (
                view,
                total,
                solution._replace(problem=problem),
                boosts(tosses, solution.odds.layouts),
            )
            count -= 1


def search(solution, boost, limit=float("inf")):
    return solution.shape.cell(lookahead.best_guess(solution, boost, LayoutCounter(Budget(limit))))


def test_the_search_agrees_with_a_plain_one():
    second_move_mattered = 0
    for view, total, solution, boost in stuck_views(Random(1), 70):
        plain = Plain((len(view), len(view[0])), cells_of(view, "."), fitting_layouts(view, total))
        quick, full = plain.choices({solution.shape.cell(i): boost[i] for i in boost})
        assert search(solution, boost) == full, (view, total)
        second_move_mattered += quick != full
    assert second_move_mattered > 5


def test_wherever_the_work_runs_out_the_answer_is_the_best_so_far(monkeypatch):
    scored, real_score, stages = [], lookahead._score, set()

    def note(now, index, weight, worth, *rest):
        score = real_score(now, index, weight, worth, *rest)
        if now is solution:
            scored.append((worth.__name__, score, now.shape.cell(index)))
        return score

    monkeypatch.setattr(lookahead, "_score", note)
    for view, total, solution, boost in stuck_views(Random(2), 5):
        odds = brute_force_odds(view, total)
        for limit in [0, *(int(1.5**power) for power in range(10, 26))]:
            scored.clear()
            cell = search(solution, boost, limit)
            assert odds[cell] < 1
            stage = scored[-1][0] if scored else "nothing scored"
            scores = {each: score for name, score, each in scored if name == stage}
            assert not scores or scores[cell] == pytest.approx(max(scores.values()))
            done = len(scored)
            search(solution, boost)
            stages |= {stage} if len(scored) > 2 * done else set()  # so it had been cut short
    assert stages == {"nothing scored", "_worth", "_worth_after_a_move"}


def test_the_picture_at_the_top_of_the_file(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 0)
    view, a, b = ("...1.", "1.11."), (0, 0), (0, 1)
    risks, wins = brute_force_odds(view, 2), perfect_play(view, 2)
    assert [5 * chance for chance in (risks[a], wins[a], risks[b], wins[b])] == [1, 1, 2, 2]
    assert best_move(view, 2).cell == b


def test_a_wall_of_a_50_50_that_may_form_beats_a_corner_of_the_same_risk(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 0)
    view = ("2....", ".....")  # with (0,2) and (1,2) both mines, nothing tells (0,1) from (1,1)
    wins = perfect_play(view, 5)
    assert wins[0, 2] > wins[0, 4]
    assert best_move(view, 5).cell == (0, 2)


def test_where_two_finalists_score_nearly_alike_the_safer_is_taken(monkeypatch):
    ((view, total, solution, boost),) = stuck_views(Random(4), 1)
    risks = brute_force_odds(view, total)
    assert risks[search(solution, boost)] == Fraction(1, 5)
    monkeypatch.setattr(lookahead, "CAUTION", 1)
    assert risks[search(solution, boost)] == Fraction(1, 3)

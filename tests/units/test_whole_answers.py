"""Whatever the position and the flags, an answer is true, and says all that it leans on."""

import re
from random import Random

import pytest

from helpers.advice import ask, named_in, shown
from helpers.reference import all_cells, around, brute_force_odds, cells_of, random_position
from helpers.sitting import Sitting
from minesweeper.coach.explainer import Explainer
from minesweeper.words.text import width


def flagged_positions(rng, count):
    """(view, the same with some flags, right or wrong, total)"""
    for _ in range(count):
        view, total = random_position(rng, *rng.choice([(2, 8), (3, 6), (5, 4)]))
        rows = [re.sub("[.]", lambda _: rng.choice("...F"), row) for row in view]
        yield view, rows, total


@pytest.mark.parametrize("piped", [False, True])
def test_every_mine_and_flag_that_an_argument_meets_is_shown_or_named(piped, can_count):
    leaned_on = doubted = 0
    for view, rows, total in flagged_positions(Random(f"{piped}{can_count}"), 40):
        explainer, flags = Explainer(view, total), cells_of(rows, "F")
        odds, size = brute_force_odds(view, total), (len(view), len(view[0]))
        for cell in explainer.safe | explainer.mines:
            reason, advice = explainer.why(cell, flags), ask(rows, total, "h{},{}".format(*cell))
            beside = set().union(*(around(number, *size) for number in reason.numbers))
            met = flags if reason.uses_total else flags & beside
            unproved = {flag for flag in met if odds[flag] < 1} - {cell}
            for language, word in [("en", "flag"), ("zh", "旗")]:
                board, lines = shown(rows, advice, language, piped=piped)
                assert len(lines) <= 2 or not piped
                text = (" " if language == "en" else "").join(lines)
                marked = set(all_cells(*size)) - cells_of(board, ".")
                assert reason.known <= marked | named_in(text)
                on_flags = [part for part in re.split("[.。]", text) if word in part]
                assert unproved <= named_in("".join(on_flags))
                # Even a right flag needs a word, if the argument treats its cell as unknown.
                uncounted = set() if reason.is_one_number else met - reason.known - {cell}
                assert uncounted <= named_in("".join(on_flags))
            leaned_on += bool(reason.known - flags)
            doubted += bool(unproved)
    assert min(leaned_on, doubted) > 10


def test_whatever_an_answer_calls_safe_a_mine_or_wrong_is_so(can_count, little_work):
    claims = 0
    for view, rows, total in flagged_positions(Random(can_count), 45):
        odds = brute_force_odds(view, total)
        risky = [cell for cell in odds if odds[cell]]
        # A verdict on a forced guess takes a search, and claims nothing that is checked here.
        risky = risky if 0 in odds.values() else [cell for cell in risky if odds[cell] == 1]
        for question in [
            "h",
            *("h{}{}".format(*c) for c in odds),
            *("v{}{}".format(*c) for c in risky),
        ]:
            text = " ".join(shown(rows, ask(rows, total, question), piped=True)[1])
            for pattern, risk in [
                (r"(?:Hint:|Cell) (\d)(\d) is safe", 0),
                (r"Cell (\d)(\d) is a mine", 1),
                (r"\((\d),(\d)\) was safe", 0),
                (r"known that \((\d),(\d)\) was a mine", 1),
            ]:
                for row, col in re.findall(pattern, text):
                    assert odds[int(row), int(col)] == risk, text
                    claims += 1
            for wrong in re.findall(r"Your flags? at ([^.]*) wrong", text):
                assert not any(odds[flag] for flag in named_in(wrong))
    assert claims > 150


def test_a_puzzle_never_accepts_a_cell_that_could_be_a_mine(can_count, little_work, tmp_path):
    accepted = 0
    for view, rows, total in flagged_positions(Random(3), 12):
        (tmp_path / "position.txt").write_text("\n".join(rows).replace(".", "?") + "\n")
        if "." not in "".join(rows) or len(cells_of(rows, "F")) > total:
            continue
        sitting = Sitting("--position", "position.txt", "--mines", str(total), piped=True)
        for cell, risk in brute_force_odds(view, total).items():
            is_right = "\nRight: " in sitting.type("{}{}".format(*cell)).text
            assert is_right == (risk == 0) if can_count else not (is_right and risk)
            accepted += is_right
    assert accepted > 8


def test_only_a_long_list_of_known_mines_is_cut():
    rows = [".1" + "." * 4 + "1.1" * 30]
    _, (argument, notes) = shown(rows, ask(rows, 31, "h0,3"), piped=True)
    assert "30 of the 31 mines are certain" in argument
    assert len(named_in(notes)) == 20
    assert "and 10 more" in notes


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "options",
    ["", "--level expert", "--level intermediate --no-guess", "--size 12x30 --mines 60 --no-guess"],
)
def test_an_end_screen_has_four_lines_under_the_board(options, language, can_count):
    rng = Random(options)
    for seed in range(999_999_990, 999_999_994):
        sitting = Sitting(*options.split(), "--seed", str(seed), "--lang", language, writable=False)
        for _ in range(rng.randint(1, 4)):
            if not sitting.session.is_over:
                sitting.type(rng.choice(sitting.hidden(False)))
        if not sitting.session.is_over:
            sitting.type(rng.choice(sitting.hidden(True)))
        below = re.search("(?s)(You (win|lose)|成功|失败).*", sitting.text)[0].splitlines()
        assert max(map(width, below)) < 80
        assert len(below) == 4, sitting.text


def test_a_first_move_loss_offers_no_review():
    assert "review" not in Sitting().lose().text


def test_a_retry_that_passes_over_the_safe_start_does_not_contradict_itself():
    sitting = Sitting("--level", "beginner", "--seed", "5").type("44", "r", "47")
    assert "(4,7) was a guess, while (4,4) was safe" in sitting.text
    assert "No puzzle to review. (4,7) was a guess" in sitting.press("v").text
    assert "44 is safe: the mines are laid to keep clear" in sitting.press("u").text


@pytest.mark.parametrize("piped", [False, True])
def test_a_long_list_of_ignored_flags_is_cut(piped):
    rows = [".1." + "F" * 30]
    words = " ".join(shown(rows, ask(rows, 31, "h0,3"), piped=piped)[1])
    assert len(named_in(words.partition("This proof ignores your flags at")[2])) == 20
    assert words.endswith("and 9 more.")

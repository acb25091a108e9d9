"""Each drill's puzzles, checked by plain counting; and the course."""

import re
from itertools import combinations
from math import dist
from random import Random

import pytest

from helpers.reference import cells_of, needs_in, safe_cells, settled_by
from helpers.sitting import Sitting
from minesweeper.coach.course import LESSONS
from minesweeper.coach.drills import find_puzzle
from minesweeper.coach.puzzles import Result
from minesweeper.display.scene import Look
from minesweeper.display.screen import typed_pages
from minesweeper.terminal import Window
from minesweeper.words.naming import DRILLS
from minesweeper.words.text import width

LINES = ["1-1", "1-2", "1-2-1", "1-2-2-1"]


def lines_of(name, needs):
    """Each run of numbers, side by side, that need what the pattern's name says."""
    wanted = [int(need) for need in name.split("-")]
    for r, c in needs:
        for down, across in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            line = [(r + n * down, c + n * across) for n in range(len(wanted))]
            if [needs.get(number, (0, 0))[1] for number in line] == wanted:
                yield line


def flags_that_single_numbers_prove(view):
    return set().union(*(settled_by([need])[1] for need in needs_in(view, set()).values()))


@pytest.mark.parametrize(
    ("name", "is_bare"), [*((n, True) for n in DRILLS), *((n, False) for n in LINES)]
)
def test_the_pattern_proves_a_safe_cell_and_nothing_easier_does(name, is_bare):
    rng = Random(name)
    for _ in range(4):
        view, total, flags, *_ = find_puzzle(name, is_bare, rng)
        needs, by_singles = needs_in(view, flags), flags_that_single_numbers_prove(view)
        assert (len(view), len(view[0])) == (9, 9)
        if name == "basic":
            assert not flags
            assert any(not count for _, count in needs_in(view, by_singles).values())
            continue
        assert flags == by_singles
        assert not any(any(settled_by([need])) for need in needs.values())

        pairs = {pair: settled_by([needs[n] for n in pair]) for pair in combinations(needs, 2)}
        telling = [set(pair) for pair, settled in pairs.items() if any(settled)]
        by_numbers = settled_by([needs[number] for number in sorted(needs)])[0]
        if name in ("count", "hard"):
            assert not telling
            assert bool(by_numbers) == (name == "hard")
            assert safe_cells(view, total)
            continue
        lines = [line for line in lines_of(name, needs) if settled_by([needs[n] for n in line])[0]]
        shown = ["-".join(view[r][c] for r, c in line) for line in lines]
        assert any((text == name) == is_bare for text in shown)
        if name == "1-2":
            assert not any({needs[n][1] for n in pair} == {1} for pair in telling)
        elif name != "1-1":  # a pair may prove something only as a part of a run
            runs = [line for run in LINES[2:] for line in lines_of(run, needs)]
            assert all(any(pair <= set(run) for run in runs) for pair in telling)


def position(sitting):
    left = int(re.search(r"(?:Mines left|剩余雷数): (-?\d+)", sitting.text)[1])
    view = [re.sub("[a-zF]", ".", row) for row in sitting.board]
    return view, left + len(cells_of(sitting.board, "F"))


def answer(sitting, *, rightly=True):
    view, total = position(sitting)
    safe = safe_cells(view, total)
    return sitting.type("{}{}".format(*min(safe if rightly else cells_of(view, ".") - safe)))


@pytest.mark.parametrize("name", DRILLS)
def test_every_hidden_cell_is_judged_rightly(name):
    sitting = Sitting("--drill", name, "--seed", "1")
    for _ in range(2):
        view, total = position(sitting)
        safe = safe_cells(view, total)
        for cell in sorted(cells_of(view, "."), key=safe.__contains__):
            text = sitting.type("{}{}".format(*cell)).text
            start = (
                "Right: {}{} is safe: " if cell in safe else "Not yet: {}{} (is a mine|has a risk)"
            )
            assert re.search("(?m)^" + start.format(*cell), text)
            assert position(sitting) == (view, total)
            assert len(text.splitlines()) <= 24
        sitting.type("")
    assert sitting.course.results == [(name, Result.MISSED)] * 2


def test_a_pattern_comes_bare_at_first_and_then_behind_flags():
    sitting = Sitting("--drill", "1-2-1", "--seed", "2")
    told = ["subtract the flags" in sitting.text] + [
        "subtract the flags" in sitting.type("n").text for _ in range(4)
    ]
    assert told == [False, False, False, True, True]


def test_a_seed_repeats_a_drill():
    first, again, other = (Sitting("--drill", "--seed", seed).type("n").board for seed in "112")
    assert first == again != other


def test_the_course_takes_three_aces_in_a_row_for_each_pattern_and_fits_the_window():
    sitting = Sitting("--drill", "--seed", "3")

    def screen_in(language):
        (page,) = typed_pages(sitting.session.scene(), Look(language, window=Window(80, 24)))
        return page

    for _ in range(18):
        sitting.type("{}{}".format(*min(cells_of(sitting.board, "1"))))
        for lines in map(screen_in, ["en", "zh"]):
            assert len(lines) <= 24
            assert max(map(width, lines)) < 80
        answer(sitting).type("")
    assert sitting.course.results == [(name, Result.ACED) for name in DRILLS[:6] for _ in range(3)]
    assert "finished the course" in sitting.text
    assert "what you missed" not in sitting.text


def farewell(sitting, language="en"):
    return sitting.course.farewell().say(language)


def two_in_a_row():
    sitting = Sitting("--drill", "--seed", "4")
    assert "(2 so far)" in answer(answer(sitting).type("")).type("").text
    return sitting


@pytest.mark.parametrize("slip", ["h", "n", "wrong", "t h", "t wrong"])
def test_a_hint_a_skip_or_a_wrong_answer_starts_the_run_again_and_says_so(slip):
    sitting = two_in_a_row()
    for typed in slip.split():
        answer(sitting, rightly=False) if typed == "wrong" else sitting.type(typed)
    assert "starts your run of 3 again (0 so far)" in sitting.text
    if slip != "n":
        assert "(0 so far)" in answer(sitting).type("").text
    assert farewell(sitting).startswith("Right at the first try, without help: 2 of 3 on single")


def test_a_puzzle_solved_after_a_tip_neither_counts_nor_breaks_the_run():
    sitting = answer(two_in_a_row().type("t"))
    assert "this one does not count toward the 3 in a row (2 so far)" in sitting.text
    assert "does not count" not in answer(Sitting("--drill", "basic").type("t")).text
    sitting.type("")
    assert "those with a tip are not counted (2 so far)" in sitting.text
    assert "Lesson 2" in answer(sitting).type("").text


@pytest.mark.parametrize(("lesson", "faced"), [("4", 2), ("5", 1)])
@pytest.mark.parametrize("seed", "12")
def test_a_lessons_hint_names_the_cell_of_its_rule(lesson, faced, seed):
    sitting, name = Sitting("--drill", lesson, "--seed", seed, piped=True), DRILLS[int(lesson) - 1]
    for _ in range(3):
        cell = tuple(map(int, re.search(r"Hint: (\d)(\d)", sitting.type("h").text).groups()))
        assert f"{name} pattern" in sitting.text
        needs = needs_in(position(sitting)[0], cells_of(sitting.board, "F"))
        runs = [
            line
            for line in lines_of(name, needs)
            if any(needs[n][1] == faced and dist(n, cell) == 1 for n in line)
        ]
        sides = [set().union(*(needs[n][0] for n in line)) for line in runs]
        assert any(len(set(axis)) == 1 for side in sides for axis in zip(*side, strict=True))
        sitting.type("n")


def test_the_first_lesson_says_what_to_type_and_its_tips_need_no_flags():
    english, chinese = (
        Sitting("--drill", "--seed", "1", "--lang", each, piped=True) for each in ("en", "zh")
    )
    assert "Type the safe cell, not the mine" in english.text
    assert "第 3 行第 4 列" in chinese.text
    for _ in range(25):
        assert not re.search(
            "(?i)flag|旗", english.type("n", "t").text + chinese.type("n", "t").text
        )


def test_a_right_answer_takes_the_flag_off_its_cell():
    sitting = Sitting("--drill", "basic", "--seed", "1")
    name = "{}{}".format(*min(safe_cells(*position(sitting))))
    assert not cells_of(sitting.type("f" + name, name).board, "F")


def test_the_mix_leans_toward_what_was_missed():
    sitting = Sitting("--drill", "--seed", "5").type(*"n" * 12)
    for _ in range(18 + 12):
        answer(sitting).type("")
    assert [name for name, _ in sitting.course.results[-12:]].count("basic") > 6
    assert "more of what you missed" in sitting.text


def test_flags_are_notes_and_enter_waits_for_a_right_answer():
    sitting = Sitting("--drill", "basic", "--seed", "1")
    view, total = position(sitting)
    cell = min(safe_cells(view, total))
    assert cells_of(sitting.type("f{}{}".format(*cell), "", "u", "?", "").board, "F") == {cell}
    assert f"Puzzle 1   Mines left: {total - 1}" in sitting.text
    assert "Right: " in answer(sitting).type("?", "").text  # that Enter only closes the help
    assert "Puzzle 2" in sitting.type("").text


@pytest.mark.parametrize("name", ["1-2-1", "1-2-2-1"])
def test_a_lesson_says_where_the_mines_really_are(name):
    needs = needs_in(["." * len(name.split("-")), name.replace("-", "")], set())
    (facing,) = {name.split("-")[col] for _, col in settled_by(list(needs.values()))[1]}
    assert f"the mines face the two {facing}s" in LESSONS[name].en
    assert f"雷正对着两个 {facing}" in LESSONS[name].zh


def test_a_flag_in_a_puzzle_is_reported_as_it_goes_on_and_off():
    sitting = Sitting("--drill", "basic", "--seed", "1")
    name = "{}{}".format(*min(cells_of(sitting.board, ".")))
    assert f"Flagged {name}" in sitting.type("f" + name).text
    assert f"Took the flag off {name}" in sitting.type("f" + name).text


@pytest.mark.parametrize("lesson", range(1, 7))
def test_a_lesson_can_be_started_takes_subtraction_last_and_says_how_to_go_on(lesson):
    sitting = Sitting("--drill", str(lesson), "--seed", "1")
    assert f"Lesson {lesson} of 6" in sitting.text
    assert farewell(sitting).endswith(f"start with --drill {lesson}")
    first_two = sitting.text + answer(sitting).text + sitting.type("").text + answer(sitting).text
    assert not re.search("passed|subtract the flags", first_two)
    assert ("subtract the flags" in sitting.type("").text) == (2 <= lesson <= 5)
    assert f"you have passed lesson {lesson}!" in answer(sitting).text
    assert farewell(sitting).endswith(f"--drill {lesson + 1}" if lesson < 6 else "the mines left.")
    assert ("g starts a real game" in sitting.text) == (lesson == 6)
    assert ("here is a mix" in sitting.type("").text) == (lesson == 6)
    assert "passed" not in answer(sitting).text


def test_the_first_lessons_say_what_is_on_the_screen():
    first, second = (" ".join(Sitting("--drill", n).text.split()) for n in "12")
    assert "You win by opening" in first
    assert "a blank has none" in first
    assert "F is a flag" in second


def test_the_tally_has_chinese_names():
    sitting = answer(Sitting("--drill", "basic", "--lang", "zh"))
    assert farewell(sitting, "zh") == "不用提示一次答对：单个数字 1 题中对 1 题。"


@pytest.mark.parametrize("word", ["g", "游戏"])
@pytest.mark.parametrize("drill", ["3", "1-2"])
def test_g_leads_to_a_no_guess_game_that_is_saved_and_scored(drill, word):
    sitting = Sitting("--drill", drill).type(word)
    assert "Now a real game" in sitting.text
    assert sitting.type("44").board == Sitting("--resume").board or sitting.session.is_over
    assert "New best time for beginner no-guess" in sitting.win().text


def test_g_in_a_game_changes_nothing():
    sitting = Sitting().begin()
    board = sitting.board
    assert sitting.type("g").board == board
    assert "n starts a new game" in sitting.text


@pytest.mark.parametrize("name", LINES)
def test_every_right_answer_names_the_lessons_pattern_and_no_other(name):
    sitting, pointed = Sitting("--drill", name, "--seed", "7", piped=True), 0
    for _ in range(4):
        view, total = position(sitting)
        for cell in sorted(safe_cells(view, total)):
            text = sitting.type("{}{}".format(*cell)).text
            assert set(re.findall(r"the (\S+) pattern", text)) == {name}
            assert text.count("pattern") == 1
            if pointer := re.search(r"was about .* at (.*), which proves \((\d),(\d)\)", text):
                numbers = [(int(r), int(c)) for r, c in re.findall(r"(\d),(\d)", pointer[1])]
                needs = needs_in(view, cells_of(sitting.board, "F"))
                assert sorted(needs[n][1] for n in numbers) == sorted(map(int, name.split("-")))
                proved = settled_by([needs[n] for n in numbers])[0]
                assert (int(pointer[2]), int(pointer[3])) in proved
                assert "Your answer is right too. This puzzle was about" in text
                is_bare = sorted(view[r][c] for r, c in numbers) == sorted(name.split("-"))
                assert is_bare != ("(after subtracting known mines)" in text)
                pointed += 1
        sitting.type("")
    assert pointed


def test_a_seed_also_repeats_the_game_after_the_drill_which_then_does_not_count():
    first, again = (Sitting("--drill", "--seed", "8").type("g", "44") for _ in range(2))
    assert first.board == again.board
    assert "not counted: --seed" in first.win().text

"""Tips, hints, questions and verdicts, as the player reads them."""

import re
from fractions import Fraction
from math import dist
from pathlib import Path
from random import Random

import pytest

from helpers.advice import ask, shown
from helpers.reference import (
    DATA,
    all_cells,
    brute_force_odds,
    cells_of,
    follows,
    perfect_play,
    random_position,
    tangled_board,
)
from helpers.sitting import Sitting
from minesweeper.coach.explainer import Explainer, explainer_of
from minesweeper.coach.phrases import percent
from minesweeper.solver import best_move, guessing
from minesweeper.words.patterns import PATTERNS
from minesweeper.words.text import width

CASES = (DATA / "answers.txt").read_text("utf-8").split("\n\n")[1:]


def on(rows, *typed, language="en", piped=True):
    Path("game.txt").write_text("\n".join(rows))
    return Sitting("--board", "game.txt", "--lang", language, writable=False, piped=piped).type(
        *typed
    )


def answer_lines(sitting):
    """What stands between the status and the prompt, or the replay line."""
    lines = sitting.text.splitlines()
    status = next(
        n
        for n, line in enumerate(lines)
        if re.match("Mines left|剩余雷数|You (win|lose)|成功|失败", line)
    )
    after = "Type two|Row,|请输入|Replay|复现|Any key|按任意键"
    end = next(n for n, line in enumerate(lines) if re.match(after, line))
    return lines[status + 1 : end]


def names_of(cells):
    return [f"{row},{col}" for row, col in cells]


def said(sitting):
    return " ".join(answer_lines(sitting))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.split(" | ")[0])
def test_the_exact_words_of_every_kind_of_answer(case):
    heading, *lines = case.splitlines()
    _, total, question = heading.split(" | ")
    pictures = [
        line.replace("    ", "|").replace(" ", "").split("|")[1:]
        for line in lines
        if line[0] == " "
    ]
    rows, lettered = zip(*pictures, strict=True)
    advice = ask(rows, int(total), question)
    assert shown(rows, advice)[0] == lettered
    for language in ("en", "zh"):
        assert shown(rows, advice, language)[1] == [
            line[4:] for line in lines if line[:2] == language
        ]
        board, piped = shown(rows, advice, language, piped=True)
        assert board == rows
        assert len(piped) <= 2
        assert not re.search(r"处的 \d 的", "".join(piped))  # two 的 in a row read badly
        assert not re.search(r"\b[b-df-m]\b", " ".join(piped), re.ASCII)  # a pipe has no letters


@pytest.mark.parametrize(
    ("options", "typed", "english", "chinese"),
    [
        (
            "--level beginner",
            "t",
            "Tip: open any cell. The first move never hits a mine here.",
            "思路: 随便翻开一格，这里的第一步不会踩雷。",
        ),
        (
            "--level beginner",
            "h",
            "Hint: 44 is safe: the mines are laid to keep clear of this first move.",
            "提示: 44 是安全的：布雷时会避开这第一步。",
        ),
        (
            "--level beginner",
            "44|r|h44",
            "Cell 44 is safe: the mines are laid to keep clear of this first move.",
            "格子 44 是安全的：布雷时会避开这第一步。",
        ),
        (
            "--level beginner",
            "44|r|t",
            "Tip: this board's first move was safe, and still is.",
            "思路: 本局原来的第一步仍然是安全的。",
        ),
        (
            "--level beginner",
            "44|r|22",
            "(2,2) was a guess, while (4,4) was safe. u shows why.",
            "(2,2) 是猜的，其实 (4,4) 是安全的。按 u 查看原因。",
        ),
        (
            "--level beginner",
            "44|f16 25",
            "That chord trusted the flag at (1,6), which was wrong.",
            "(1,6) 处的旗插错了，所以快速翻开时踩到了雷。",
        ),
        (
            "",
            "11",
            "Bad luck: the first move can hit a mine. With --level beginner it never does.",
            "运气不好：和原版一样，第一步也可能踩雷。用 --level beginner 就不会。",
        ),
    ],
)
def test_the_exact_words_of_what_only_a_game_knows(options, typed, english, chinese):
    for language, words in [("en", english), ("zh", chinese)]:
        assert (
            said(
                Sitting(*options.split(), "--seed", "1", "--lang", language).type(*typed.split("|"))
            )
            == words
        )


@pytest.mark.parametrize(
    ("chance", "text"),
    [("1/5000", "<0.1%"), ("4999/5000", ">99.9%"), ("1/2", "50%"), ("1/3", "33.3%"), ("1", "100%")],
)
def test_a_chance_is_never_rounded_into_a_certainty(chance, text):
    assert percent(Fraction(chance)) == text


def test_a_tiny_risk_on_a_real_board():
    assert "risk of <0.1%" in said(on(["*" + "." * 99] + ["." * 100] * 49, "h0505"))


def test_known_mines_are_never_subtracted_in_silence():
    words = said(Sitting("--level", "beginner", "--seed", "9").type("44", "h20"))
    assert "the 2 at (2,1) is filled by a and one known mine" in words
    assert "Each m is a known mine" in words


def test_a_wrong_flag_is_mentioned():
    assert "Your flag at (0,3) is wrong" in said(
        Sitting("--level", "beginner", "--seed", "1").type("44", "12 13 14 f03", "h")
    )


def test_a_hint_finishes_the_thought_that_the_tip_began(can_count):
    rng, compared = Random(can_count), 0
    for _ in range(200):
        view, mines = random_position(rng)
        if not Explainer(view, mines).safe:
            continue
        tip, hint = ask(view, mines, "t"), ask(view, mines, "h")
        if "is safe:" in (words := " ".join(shown(view, hint)[1])):
            numbers = [
                set(re.findall(r"\(\d,\d\)", text))
                for text in (words, "".join(shown(view, tip)[1]))
            ]
            assert numbers[0] & numbers[1] or not all(numbers)
            assert "safe" not in "".join(shown(view, tip)[1])
            compared += all(numbers)
    assert compared > 60


def test_the_proof_waits_until_undo_brings_back_the_board_that_it_describes():
    sitting = Sitting("--level", "beginner", "--seed", "1").type("44", "22")
    assert not cells_of(sitting.board, "abc.")  # the end screen shows the whole board
    assert said(sitting) == "You could have known that (2,2) was a mine. u shows why."
    assert "Took back 22. You could have known that (2,2) was a mine" in said(sitting.type("u"))
    assert cells_of(sitting.board, "abc") == {(2, 2), (3, 2), (4, 2)}
    assert not cells_of(sitting.type("f00").board, "abc")


def test_a_50_50_is_never_blamed_though_another_cell_is_safe():
    sitting = on(["*.*......", "..*....*."], "01 11 13 04")
    assert "is safe" in said(sitting.type("h"))
    assert "a 50/50 that nothing can ever settle" in said(sitting.type("h00"))
    assert (
        said(sitting.type("00"))
        == "Bad luck: that was a 50/50, and nothing could ever have settled it."
    )


def test_a_guess_is_blamed_only_if_another_wins_more_often():
    rng, blamed, spared = Random(2), 0, 0
    while min(blamed, spared) < 15:
        view, mines = random_position(rng, *rng.choice([(2, 5), (3, 4)]))
        odds = brute_force_odds(view, mines)
        if len(odds) > 8 or min(odds.values()) == 0:
            continue
        chances = perfect_play(view, mines)
        for cell in (cell for cell in odds if min(odds.values()) < odds[cell] < 1):
            words = " ".join(shown(view, ask(view, mines, "v{}{}".format(*cell)))[1])
            if "better guess" in words:
                assert chances[cell] < max(chances.values())
                blamed += 1
            elif chances[cell] == max(chances.values()):
                assert re.search("fair guess|50/50", words)
                spared += 1


def test_a_guess_is_not_blamed_if_the_better_one_was_no_safer():
    view = ["...1", "....", "...."]
    odds, chances = brute_force_odds(view, 4), perfect_play(view, 4)
    assert min(odds.values()) < odds[0, 1] == odds[2, 1]
    assert chances[0, 1] < chances[2, 1] == max(chances.values())
    assert "(0,1) was a fair guess" in " ".join(shown(view, ask(view, 4, "v01"))[1])


def test_a_verdict_that_would_need_a_long_search_blames_nothing(monkeypatch):
    monkeypatch.setattr(guessing, "SECOND_OPINION_LIMIT", 0)
    advice = ask([".1...."], 2, "v00")
    assert [shown([".1...."], advice, language)[1] for language in ("en", "zh")] == [
        ["Bad luck: nothing was safe, so you had to guess. (0,0) had a risk of 50%."],
        ["运气不好：当时只能猜。(0,0) 是雷的概率为 50%。"],
    ]


@pytest.mark.parametrize("options", [[], ["--seed", "1"]])
@pytest.mark.parametrize("typed", ["t", "h", "h{}", "u", "r"])
def test_the_status_says_when_the_ranking_is_lost(options, typed):
    sitting = Sitting(*options).begin()
    assert "not counted" not in sitting.type("h{},{}".format(*sitting.game.moves[0].cell)).text
    sitting.type(typed.format(sitting.hidden(True)[0]))
    assert re.search(r"(?m)^Mines left: 10   Time: 0 s   not counted$", sitting.text)


@pytest.mark.parametrize(
    ("name", "total", "mines", "safe"),
    [
        ("basic", None, "a", "b"),
        ("1-1", None, "", "c"),
        ("1-2", None, "d", "a"),
        ("1-2-1", None, "bd", "ace"),
        ("1-2-2-1", None, "cd", "abef"),
        ("count", 1, "a", "b"),
    ],
)
def test_the_pictures_in_the_help_prove_what_they_say(name, total, mines, safe):
    lines = PATTERNS.say("en").splitlines()
    at = next(n for n, line in enumerate(lines) if line.startswith(name + " "))
    rows = [line[10:22:2] for line in lines[at : at + 2]]
    assert rows == [line[10:22:2] for line in PATTERNS.say("zh").splitlines()[at : at + 2]]
    view = [re.sub("[a-f]", ".", row) for row in rows]
    for letter in mines + safe:
        (cell,) = cells_of(rows, letter)
        assert follows(view, cell, letter in mines, cells_of(view, "12"), [], total)


def test_a_riskier_guess_is_compared_with_the_best():
    sitting = on(["*....*......."], "0001 0000")
    assert "was a better guess. u shows why." in said(sitting)
    verdict = said(sitting.type("u"))
    assert re.search(r"\(0,0\) had a risk of 50%.* only 10%", verdict)


def test_a_first_move_that_loses_on_classic_names_a_gentler_level():
    assert "--level beginner" in Sitting().lose().text
    assert "beginner" not in Sitting().begin().lose().text


@pytest.mark.parametrize("wish", ["t", "h", "h{}"])
def test_all_advice_costs_the_ranking(wish):
    sitting = Sitting().begin()
    assert "not counted" in sitting.type(wish.format(sitting.hidden(True)[0])).win().text


def test_before_the_first_move():
    assert "risk of 12.3%" in said(Sitting().type("h"))
    assert said(Sitting("--level", "expert").type("h")).startswith("Hint: 0815 is safe")
    assert said(Sitting("--level", "expert").type("f0815", "h")).startswith("Hint: 0000 is safe")
    assert said(Sitting("--no-guess").type("07", "r", "h")).startswith("Hint: 07 is safe")
    assert "guess" not in said(Sitting("--no-guess").type("07", "r", "t"))


def test_a_hint_names_only_a_start_that_the_game_accepts():
    sitting = Sitting("--size", "1x100", "--no-guess", "--seed", "2").type("h")
    assert "0050" not in said(sitting)  # the centre, from which this seed finds no board
    assert sitting.type(said(sitting).split()[1]).game.moves


@pytest.mark.parametrize("wish", ["t", "h", "h04", "h00"])
def test_two_layouts_with_one_view_get_the_same_words(wish, can_count):
    layouts = [["*....", "....*"], [".*..*", "....."], ["...*.", "*...."]]
    assert len({on(rows, "11 f00", wish, piped=False).text for rows in layouts}) == 1


def test_past_the_bound_the_game_claims_only_what_it_knows(little_work):
    mines, opened = tangled_board()
    rows = ["".join(".*"[(r, c) in mines] for c in range(40)) for r in range(40)]
    sitting = on(rows, " ".join(f"{r},{c}" for r, c in opened))
    assert re.match(r"Hint: \d{4} looks least risky, by estimate only", said(sitting.type("h")))
    assert "may be time to guess" in said(sitting.type("t"))
    assert "too many arrangements to count its risk" in said(sitting.type("h0000"))
    assert "too tangled to count" in said(sitting.lose())


@pytest.mark.parametrize(("language", "piped"), [("en", True), ("en", False), ("zh", False)])
def test_every_answer_in_an_expert_game_fits(language, piped):
    rng = Random(language + str(piped))
    sitting = Sitting(
        "--level",
        "expert",
        "--seed",
        str(rng.randrange(10**9)),
        "--lang",
        language,
        writable=False,
        piped=piped,
    )

    def fits(line):
        lines = sitting.type(line).text.splitlines()
        if piped:
            assert len(answer_lines(sitting)) <= 2
        else:
            assert max(map(width, lines)) < 80
            assert len(lines) <= 24
        assert len(sitting.board) == 16 or not (
            piped or "-+" in sitting.text
        )  # the frame goes first

    game = sitting.game
    while not sitting.session.is_over:
        fits("h")
        cell = sitting.session.advised_cell
        if game.layout and rng.random() < 0.4:
            near = rng.choice([c for c in all_cells(16, 30) if dist(c, cell) < 3])
            for line in ("t", "h{},{}", "f{},{}"):  # a right flag or a wrong one
                fits(line.format(*near))
            if mines := sorted(game.board.mines - game.flags):
                fits("{},{}".format(*min(mines, key=lambda mine: dist(mine, cell))))
                assert len(answer_lines(sitting)) == 1
                sitting.type("u")
        # Every safe cell is opened at once, since the long answers come when few are left.
        safe = sorted(explainer_of(game.board.view(), 99).safe) or [cell]
        names = sitting.hidden(False)[:1] if cell in game.board.mines else names_of(safe)
        flagged = set(names_of(game.flags)) & set(names)
        sitting.type(" ".join([*("f" + name for name in flagged), *names]))
    assert game.board.exploded is None


def test_a_guess_says_why_it_is_best_and_its_verdict_never_scolds():
    heard = set()
    for seed in range(14):
        sitting = Sitting("--size", "7x7", "--mines", "13", "--seed", str(seed), writable=False)
        while not sitting.session.is_over:
            words, cell = said(sitting.type("h")), sitting.session.advised_cell
            if "best guess" in words:
                assert cell == best_move(sitting.game.board.view(), 13).cell
                heard |= set(
                    re.findall("50/50|wins less often|another risky guess|Best play wins", words)
                )
            safe = sorted(explainer_of(sitting.game.board.view(), 13).safe)
            sitting.type(" ".join(names_of(safe or [cell])))
        assert re.match("This win|Bad luck: .*(a fair guess|50/50|you had to guess)", said(sitting))
    assert len(heard) == 4


def test_a_piped_status_line_never_changes():
    assert "\nMines left: 2\n" in on([".*..*."], "00", "h").text


def test_a_tip_never_gives_a_safe_cell_away_by_its_flag(can_count):
    rows = ["1.1.F."]
    assert ("wrong" in "".join(shown(rows, ask(rows, 1, "h"))[1])) == can_count  # it takes counting
    assert "(0,4)" not in "".join(shown(rows, ask(rows, 1, "t"))[1])


def test_a_tip_for_a_cell_that_only_trial_proves():
    rows = [".1..", ".11."]
    assert shown(rows, ask(rows, 2, "t"))[1][0].startswith("Tip: try each way to satisfy (0,1) and")


def test_a_lost_chord_blames_the_wrong_flag_and_not_a_right_one():
    sitting = on(["*..*", "..*."], "11 f00 f01 11")
    assert said(sitting) == "That chord trusted the flag at (0,1), which was wrong."


def test_with_flags_on_the_centre_and_one_corner_a_hint_starts_at_the_other():
    assert said(Sitting("--size", "4x8").type("f 24 00", "h")).startswith("Hint: 37 is safe")


@pytest.mark.parametrize(
    ("rows", "moves", "sentence"),
    [
        (
            ["*..*", "....", "...*"],
            ["10 11 22", "03"],
            "The mine at (0,3) was hard to see, but (0,2) was safe. u shows why.",
        ),
        (
            ["....", "****", "...."],
            ["01 02 21 22", "12"],
            "(1,2) had to be a mine, but that was hard to see. u shows why.",
        ),
    ],
)
def test_a_verdict_does_not_say_that_a_mine_with_no_argument_could_be_known(rows, moves, sentence):
    assert said(on(rows, *moves)) == sentence


def test_a_tip_asks_for_a_flag_only_after_it_has_asked_for_a_mine():
    rows = ["..100", "..210", "12F10", "01110", "00000"]
    assert re.search(
        r"for the other cells\? Which cells must be mines\? Flag them, then look at",
        shown(rows, ask(rows, 4, "t"), piped=True)[1][0],
    )


def test_the_tip_of_a_supposed_count_names_only_the_numbers_that_would_share_the_mine():
    rows = ["..2.2.....", "...1....1."]
    tip = " ".join(shown(rows, ask(rows, 4, "t"))[1])
    assert "unless the 2 at (0,2) and the 2 at (0,4) share a mine." in tip


def test_a_wrong_flag_is_not_counted_among_the_certain_mines():
    rows = ["1F..F1....1"]
    words = " ".join(shown(rows, ask(rows, 3, "h0,3"))[1])
    assert "2 of the 3 mines are certain (1 flagged and 1 marked m)" in words


def test_no_cell_wears_the_letter_l():
    rows = [".1." * 8 + "."]
    (lettered,), _ = shown(rows, ask(rows, 8, "h0,24"))
    assert re.sub("[1.]", "", lettered) == "abcdefghijknopqr"

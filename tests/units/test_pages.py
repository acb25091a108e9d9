"""An answer that is too long for the window comes in pages, under the whole board."""

import re
from itertools import chain
from pathlib import Path
from random import Random

import pytest

from helpers.playing import board_in
from helpers.reference import read_jsonl
from helpers.sitting import Sitting
from minesweeper import Board, Status
from minesweeper.coach import in_game
from minesweeper.coach.explainer import explainer_of
from minesweeper.display.footer import fit
from minesweeper.display.game_scene import game_in_play
from minesweeper.display.scene import Look
from minesweeper.display.screen import typed_pages
from minesweeper.game import Move
from minesweeper.terminal import Window
from minesweeper.words.text import paginate, width

STATUS = r"Mines left|剩余雷数|Puzzle \d|第 \d+ 题"
NEXT_PAGE = r"Page \d+ of \d+\. Enter|第 \d+ 页.*回车"
# The opening of this expert game has a long answer at 0613.
LONG_ANSWER = ("--level", "expert", "--seed", "95011"), ("0815", "h0613")


def words_on(page):
    """What stands between the status line and the prompt, without its spaces."""
    status = next(number for number, line in enumerate(page) if re.match(STATUS, line))
    return "".join("".join(page[status + 1 : -1]).split())


def board_on(page):
    """The column labels and the rows, with their letters."""
    return page[:2], board_in("\n".join(page))


def answers_in(seed):
    """A scene for a sample of the answers in an expert game, from its start to its end."""
    rng, attempt = Random(seed), Sitting("--level", "expert", "--seed", str(seed)).session.attempt
    game = attempt.game
    game.play(Move((8, 15)))
    while game.status is Status.PLAYING:
        explainer = explainer_of(game.board.view(), 99)
        for cell in rng.sample(sorted(explainer.safe), min(len(explainer.safe), 2)):
            yield game_in_play(attempt, [in_game.about(game, cell)], keeps_score=True)
        hidden = [(r, c) for r in range(16) for c in range(30) if not game.is_open((r, c))]
        lucky_guess = next(cell for cell in hidden if cell not in game.board.mines)
        game.play_line([Move(cell) for cell in sorted(explainer.safe) or [lucky_guess]])


def test_every_page_has_every_row_and_fits_and_together_they_are_the_whole_answer():
    paged = 0
    for scene in chain(*map(answers_in, range(1, 4))):
        for language in ("en", "zh"):
            (whole,) = typed_pages(scene, Look(language, window=Window(80, 99)))
            for window in (Window(80, 24), Window(69, 24)):
                pages = typed_pages(scene, Look(language, window=window))
                assert "".join(map(words_on, pages)) == words_on(whole)
                for page in pages:
                    assert board_on(page) == board_on(whole)
                    assert len(page) <= window.lines
                    assert max(map(width, page)) <= window.columns
                    assert words_on(page).endswith((".", "。"))
                    assert bool(re.match(NEXT_PAGE, page[-1])) == (page is not pages[-1])
                paged += len(pages) > 1
    assert paged > 10


def at_a_long_answer(**settings):
    options, lines = LONG_ANSWER
    sitting = Sitting(*options, **settings).type(*lines)
    assert "Cell 0613" in sitting.text
    return sitting


def test_enter_turns_the_pages_and_then_starts_again():
    sitting = at_a_long_answer()
    first = sitting.text
    assert "Page 1 of 2" in first
    assert sitting.type("").text.endswith("Row,column> ")
    assert sitting.type("").text == first


def test_any_other_line_is_played_at_once_and_the_next_answer_starts_at_its_first_page():
    assert "Flagged 0000" in at_a_long_answer().type("f0000").text
    assert "Cell 0613" in at_a_long_answer().type("", "h0613").text


def test_a_new_window_size_starts_the_pages_again():
    sitting = at_a_long_answer()
    sitting.console.window = lambda: Window(69, 24)
    assert "Cell 0613" in sitting.type("").text


def test_a_pipe_has_no_pages():
    assert not re.search(NEXT_PAGE, at_a_long_answer(piped=True).text)


def test_the_enter_that_finishes_u_on_the_end_screen_turns_no_page():
    Path("game.txt").write_text(".*..*.")
    sitting = Sitting("--board", "game.txt", window=(40, 8)).type("00 01")
    while re.search(NEXT_PAGE, sitting.text):
        assert sitting.press("\n").session.is_over
    first_page = sitting.press("u").text
    assert "Page 1" in first_page
    sitting.console.clock = lambda: 0
    assert sitting.type("ndo").text == first_page
    sitting.type("01").press("u")
    assert sitting.type("").text == first_page
    assert sitting.type("").text != first_page


@pytest.mark.parametrize("window", [(60, 16), (40, 16), (21, 16)])
def test_in_a_drill_the_answer_comes_first_and_enter_turns_the_pages_before_the_puzzle(window):
    sitting = Sitting("--drill", "hard", "--seed", "1", window=window)
    assert "Three numbers" in sitting.text
    cell = re.search(r"Hint: (\d\d) is", sitting.type("h").text)[1]
    assert "Right: " in sitting.type(cell).text
    puzzle, pages = sitting.session.subject, 1
    while "Page " in sitting.text:
        assert len(sitting.board) == 9
        assert len(sitting.console.lines) <= window[1]
        assert sitting.type("").session.subject is puzzle
        pages += 1
    assert pages > 1
    assert sitting.type("").session.subject is not puzzle


def test_a_window_with_no_room_for_a_page_gets_the_whole_answer_and_the_size_that_it_needs():
    words = " ".join(at_a_long_answer(window=(80, 19)).text.split())
    assert re.search("Cell 0613 .* shows why.* 19 lines tall, and this board needs 21", words)


def test_a_page_ends_with_a_sentence_unless_that_is_longer_than_a_page():
    text = "One two. Three (t tip, ? help).\nA very long sentence comes last of all, here."
    assert paginate(text, columns=14, height=2) == [
        ["One two."],
        ["Three (t tip,", "? help)."],
        ["A very long", "sentence comes"],
        ["last of all,", "here."],
    ]


def test_in_a_review_enter_turns_the_pages_and_a_cell_is_judged_from_any_of_them():
    options, (first_move, question) = LONG_ANSWER
    sitting = Sitting(*options).type(first_move).lose().press("v").type(question)
    assert re.search(r"(?s)Puzzle 1 of 1.*Cell 0613.*Page 1", sitting.text)
    assert len(sitting.board) == 16
    assert "Cell 0613" not in sitting.type("").text
    assert "Right: 0613" in sitting.type("0613").text
    while "Page " in sitting.text:
        assert "Puzzle 1 of 1" in sitting.type("").text
    assert "You lose" in sitting.type("").text


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", ["9x9", "3x7", "12x4", "16x30"])
def test_a_window_is_warned_just_when_something_is_cut_and_the_size_named_is_enough(size, language):
    sitting = Sitting("--size", size, "--seed", "1", "--lang", language, writable=False)
    scenes = [sitting.session.scene(), sitting.type("1,1", "h").session.scene()]
    rng, warned = Random(size), []
    for _ in range(150):
        scene, window = rng.choice(scenes), Window(rng.randint(12, 100), rng.randint(6, 25))
        pages = typed_pages(scene, Look(language, window=window))
        needs = lines_or_columns_needed(pages)
        if not needs:
            for page in pages:
                assert len(page) <= window.lines
                assert max(map(width, page)) <= window.columns
                assert any(re.match(STATUS, line) for line in page)
        else:
            larger = Window(needs.get("columns", window.columns), needs.get("lines", window.lines))
            assert not lines_or_columns_needed(typed_pages(scene, Look(language, window=larger)))
        warned.append(bool(needs))
    assert set(warned) == {True, False}


def lines_or_columns_needed(pages):
    """What the warning asks for, if there is one. It may be spread over several pages."""
    below_the_rows = ("\n".join(page).rpartition("|")[2].partition("\n")[2] for page in pages)
    text = "".join("".join(below_the_rows).split())
    text = re.sub(r"Page\d+of.*?>|第\d+页.*?>", "", text)
    patterns = {"columns": r"wide,andthisboardneeds(\d+)|需要(\d+)列"}
    patterns["lines"] = r"tall,andthisboardneeds(\d+)|需要(\d+)行"
    found = {name: re.search(pattern, text) for name, pattern in patterns.items()}
    return {name: int(match[1] or match[2]) for name, match in found.items() if match}


@pytest.mark.parametrize(("options", "lines"), [([], 14), (["--level", "expert"], 21)])
def test_the_rows_a_status_an_outcome_and_the_prompt_are_all_that_must_fit(options, lines):
    assert "window" not in Sitting(*options, window=(100, lines)).text
    scene = Sitting(*options).session.scene()
    pages = typed_pages(scene, Look(window=Window(100, lines - 1)))
    assert lines_or_columns_needed(pages) == {"lines": lines}


def hard_answers():
    """The scene of each, and how many lines its board takes without the frame."""
    for question in read_jsonl("hard-questions.jsonl"):
        Path("position.txt").write_text("\n".join(question["rows"]).replace(".", "?"))
        options = "--position", "position.txt", "--mines", str(question["total"])
        scene = Sitting(*options).type("h{},{}".format(*question["cell"])).session.scene()
        yield scene, len(scene.view) + (2 if scene.level.big else 1)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_last_page_of_an_answer_has_only_the_reminder_of_the_keys(language):
    rng, reminders = Random(1), set()
    for scene, board_lines in hard_answers():
        for _ in range(8):
            window = Window(rng.choice([80, 100]), board_lines + rng.randint(4, 9))
            look = Look(language, window=window)
            *_, last = typed_pages(scene, look)
            task = fit(*scene.task, look)
            above_the_prompt = last[: -len(fit(scene.prompt, look))]
            has_reminder = above_the_prompt[-len(task) :] == task
            assert not (has_reminder and re.match(STATUS, above_the_prompt[-len(task) - 1]))
            reminders.add(has_reminder)
    assert reminders == {True, False}  # it is left out only where it can't share a page


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_reminder_of_the_keys_moves_no_word_to_another_page(language):
    paged = 0
    for scene, board_lines in hard_answers():
        for spare_lines in range(4, 9):
            look = Look(language, window=Window(80, board_lines + spare_lines))
            reminder = "".join("".join(fit(*scene.task, look)).split())
            with_it = [words_on(page).replace(reminder, "") for page in typed_pages(scene, look)]
            assert with_it == list(map(words_on, typed_pages(scene._replace(task=()), look)))
            paged += len(with_it) > 1
    assert paged > 20


def positions_that_need_a_guess():
    """From expert games, with every cell open that logic proves safe."""
    for seed in range(12):
        board = Board.random(rows=16, cols=30, mines=99, seed=seed, start=(0, 0))
        safe = [(0, 0)]
        while safe:
            for cell in safe:
                board.reveal(*cell)
            safe = explainer_of(board.view(), 99).safe
        if board.status is Status.PLAYING:
            yield "\n".join(board.view()).replace(".", "?")


@pytest.mark.parametrize(
    ("language", "keys"), [("en", "? help, q quit)"), ("zh", "? 帮助，q 退出）")]
)
def test_a_position_that_needs_a_guess_opens_with_the_reminder_of_the_keys(language, keys):
    left_out_after_a_hint = 0
    for rows in positions_that_need_a_guess():
        Path("position.txt").write_text(rows)
        options = "--position", "position.txt", "--mines", "99", "--lang", language
        assert keys in Sitting(*options).text

        low = Sitting(*options, window=(80, 22))
        while re.search(NEXT_PAGE, low.text):
            low.type("")
        assert keys in low.text
        pages = typed_pages(low.type("h").session.scene(), Look(language, window=Window(80, 22)))
        left_out_after_a_hint += keys not in "".join(chain(*pages))
    assert left_out_after_a_hint


@pytest.mark.parametrize("question", ["t", "h", "h01", "h02", "02", "12"])
def test_a_scene_has_an_answer_from_when_one_is_asked_for_until_it_is_replaced(question):
    Path("position.txt").write_text("01??\n01??\n01??\nTotal mines: 2")
    sitting = Sitting("--position", "position.txt")
    has_an_answer = [
        sitting.type(line).session.scene().has_an_answer for line in ("", question, "", "x")
    ]
    assert has_an_answer == [False, True, True, False]


def test_after_a_flag_the_outcome_is_on_the_first_page_and_the_reminder_is_on_the_next():
    sitting = Sitting("--drill", "3", "--seed", "1", window=(80, 18)).type("f00")
    assert re.search("Flagged 00.*\nPage 1 of 2", sitting.text)
    assert "q quit).\nType two digits" in sitting.type("").text


def test_a_reminder_with_no_words_above_it_starts_on_the_first_page():
    scene = Sitting("--drill", "--seed", "1").session.scene()._replace(lesson=())
    first, *others = typed_pages(scene, Look(window=Window(60, 14)))
    assert words_on(first).startswith("Findacell")
    assert others


def test_a_window_that_is_too_short_for_pages_gets_no_warning_while_everything_fits():
    """In 40 columns, the prompt of a page would take one more line than the game's own."""
    sitting = Sitting("--size", "12x4", "--seed", "1", window=(40, 17)).type("u")
    assert sitting.console.lines[-2:] == ["There is no move to undo.", "Row,column> "]
    pages = typed_pages(sitting.type("h").session.scene(), Look(window=Window(40, 17)))
    assert lines_or_columns_needed(pages) == {"lines": 18}

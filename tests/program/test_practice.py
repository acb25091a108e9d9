"""Puzzles through the real program: piped, typed, and with the cursor."""

import re
import subprocess
from pathlib import Path

import pytest

from helpers.playing import COMMAND, board_in, run, screens
from helpers.sitting import Sitting
from minesweeper.terminal import Console

GAME = ("--board", "game.txt")


@pytest.fixture(autouse=True)
def game_file(plain_environment):
    Path("game.txt").write_text(".*..*.*")


@pytest.mark.parametrize(
    ("language", "starts"),
    [
        ("en", ["Puzzle 1 of 2", "Not yet: 01 ", "Right: 03 ", "You lose"]),
        ("zh", ["第 1 题", "再想想: 01 ", "对: 03 ", "失败"]),
    ],
)
def test_a_piped_review(language, starts):
    _, _, *shown = screens(*GAME, "--lang", language, typed="00 02 05 04\nv\n01\n03\nv\n")
    assert [f"\n{start}" in screen for start, screen in zip(starts, shown, strict=True)] == [
        True
    ] * 4
    assert {board_in(screen) for screen in shown[:3]} == {("1.1....",)}


@pytest.mark.parametrize("ending", ["q\n", ""])
def test_a_piped_drill_ends_with_its_score(ending):
    drill = ("--drill", "1-2", "--seed", "1")
    cell = re.search(r"Hint: (\d\d) is safe", run(*drill, typed="h\n").stdout)[1]
    result = run(*drill, typed=f"{cell}\n\nn\n{ending}")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (
        0,
        "Right at the first try, without help: 1 of 2 on the 1-2 pattern.",
    )
    assert "\nPuzzle 3   Mines left: " in result.stdout
    assert not Path("state").exists()


def test_a_typed_review(start):
    player = start(*GAME).sees("Type two").send("00 02 05 04\r").sees("v review 2 puzzles")
    player.send("v").sees("Puzzle 1 of 2").send("03\r").sees("Right: 03")
    assert player.board == ("1a1....",)
    assert (
        "Took back" in player.send("\rn\r").sees("1 of 1 right").send("u").sees("Mines left").text
    )


def test_a_review_with_the_cursor(start):
    player = start(*GAME, "--cursor").sees("q quit").send("aaa dd ddd a ").sees("You lose")
    player.send("v").sees("Puzzle 1 of 2").send(" ").sees("Not yet: 05").send("aa ").sees(
        "Right: 03"
    )
    assert "You lose" in player.send("\rn").sees("0 of 1 right").text


def test_a_drill_with_the_cursor(start):
    player = start("--drill", "--cursor").sees("Lesson 1").send("i").sees("Hint:")
    player.send(" ").sees("Right:").send(" ").sees("Puzzle 2").send("1").sees(
        "not work in this puzzle"
    )
    assert player.send("q").exit_status() == 0
    assert re.search(rb"0 of 1 on single numbers.\s+To go on .* --drill 1", player.output)


def test_a_drills_last_lines_are_wrapped_between_words(start):
    player = start("--drill", size=(36, 40)).sees("Lesson 1").send("n\rq\r")
    assert player.exit_status() == 0
    assert "without help: 0 of 1 on single numbers. To go on with the course, start" in player.words


def test_the_help_leads_to_the_course():
    assert "--drill" in screens(typed="?\n")[1]
    assert "New to Minesweeper? --drill" in run("--help").stdout


def test_a_position_piped_and_with_the_cursor(start):
    Path("position.txt").write_text("01??\n01??\n01??\n")
    position = ("--position", "position.txt", "--mines", "2")
    for screen, begins in zip(
        screens(*position, typed="t\nh\nh12\n")[1:], ["Tip: ", "Hint: 02 ", "Cell 12 "], strict=True
    ):
        assert f"\n{begins}" in screen
    player = start(*position, "--cursor").sees("2 cells safe").send("e").sees("Cell 12 is a mine")
    assert player.send("w ").sees("Right: 02").send("q").exit_status() == 0
    assert run(*position[:2]).returncode == 2


def test_esc_leaves_the_review_and_does_not_start_one(start):
    player = start(*GAME, "--cursor").sees("q quit").send("aaa dd ddd a ").sees("You lose")
    player.send("v").sees("v or Esc goes back").send("\x1b").sees("no puzzle tried")
    assert "Took back" in player.send("\x1b\x1bxu").sees("Mines left").text


@pytest.mark.parametrize("options", [[], ["--cursor"]])
def test_a_drill_leads_to_a_game_that_can_be_resumed(start, options):
    enter = "" if options else "\r"
    player = start("--drill", "2", *options).sees("Lesson 2").send("g" + enter).sees("a real game")
    player.send("f" if options else "f44\r").sees("Mines left: 9")
    assert player.send("q" + enter).exit_status() == 0
    assert b"--drill 2" in player.output
    resumed = start("--resume").sees("Resumed your beginner no-guess game")
    assert ("Space open" in resumed.text) == bool(options)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("kind", ["drill", "review", "position"])
def test_a_puzzles_help_lists_just_the_keys_that_work(kind, language):
    Path("position.txt").write_text("01??\n01??\n01??\nMines: 2")
    options = {"drill": ["--drill"], "review": GAME, "position": ["--position", "position.txt"]}

    def puzzle():
        sitting = Sitting(*options[kind], "--lang", language, writable=False)
        return sitting.type("00 02 05 04").press("v") if kind == "review" else sitting

    page = puzzle().type("?").text
    assert len(page.splitlines()) <= 24
    assert "--drill" not in page
    for key in "urnvg":
        is_refused = re.search("not work in this puzzle|不能用这个命令", puzzle().type(key).text)
        assert bool(re.search(rf"(?<![a-zA-Z]){key} ", page)) != bool(is_refused), key


PASTE = ("--position", "-")
USUAL, LATER = "01??\n01??\n01??\n", "011?\n01??\n01??\n"
END = "\n\n"  # of a paste on a terminal, after its last line has been entered


def test_a_paste_through_a_pipe_and_then_others():
    typed = f"\n{USUAL}\nh\nr\n01?\n0\n\nr\n\nr\n{LATER}\n22\n".replace("\n", "\r\n")
    first, hint, bad, empty, later, right = screens(*PASTE, "--mines", "2", typed=typed)
    assert {board_in(screen) for screen in (first, hint, bad, empty)} == {("01..",) * 3}
    assert "Also safe: (2,2)." in hint
    assert "line 2: this row is 1 wide" in bad
    assert "no board" in empty
    assert board_in(later)[0] == "011."
    assert "Right: 22" in right


def test_a_paste_may_end_with_the_input():
    assert "2 mines" in screens(*PASTE, typed=USUAL + "Mines: 2")[0]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        pytest.param("?\n" * 101, "at most 100", id="tall"),
        pytest.param(("?" * 99 + "\n") * 30_000, "at most 1 MB", id="endless"),
        pytest.param("?" * 5_000, "at most 100", id="wide"),
        (b"01?\xff\n01??", "UTF-8"),
        ("", "no board"),
    ],
)
def test_a_paste_has_a_files_limits(typed, cause):
    result = run(*PASTE, "--mines", "2", typed=typed)
    assert result.returncode == 2
    assert result.stdout == ""
    assert cause in result.stderr


def test_a_paste_at_a_terminal_keeps_its_tabs(start):
    player = start(*PASTE).sees("Paste the whole board").send("\t1\t?\t?\r" * 3 + "Mines: 2\r")
    assert player.sees("Mines: 2").words.count("1 ? ?") == 3
    assert player.send("\r\r").sees("r new paste").board == ("01..",) * 3
    player.send(f"r\r{LATER}Mines: 2\n{END}".replace("\n", "\r")).sees("3 cells safe")
    assert player.board[0].startswith("011")
    assert (player.send("q\r").exit_status(), player.modes) == (0, player.modes_at_start)


def test_a_paste_and_then_the_cursor(start):
    player = start(*PASTE, "--mines", "2", "--cursor").sees("Paste the whole board")
    paste(player, USUAL + END).sees("Arrows move").send("i").sees("Also safe: b")
    assert "not work" in player.send("r").sees("lists what does").text


def test_a_digit_under_the_cursor_says_what_a_cell_shows(start):
    Path("position.txt").write_text(USUAL + "Mines: 2")
    player = start("--position", "position.txt", "--cursor").sees("Arrows move")
    player.send("i").sees("Press 2 on a cell").send("5").sees("No layout of mines fits 02=5")
    assert player.send("1").sees("Noted 02=1").board[0] == "011+"
    assert player.send("u").sees("Took back 02=1").board[0] == "01+."


def paste(player, text):
    return player.send(text.replace("\n", "\r"))


@pytest.mark.parametrize(
    ("answer", "settings"), [("2", {}), ("总雷数：２", {}), ("1 mines left", {"TERM": "dumb"})]
)
def test_a_paste_with_no_total_is_followed_by_a_question(start, answer, settings):
    player = start(*PASTE, **settings).sees("Paste the whole board")
    paste(player, "01??\n01F?\n01??\n3 more mines\n" + END).sees("It has 1 flag.")
    player.send("many\r").sees("not a number of mines").send("9\r").sees("no layout with 9 mines")
    player.send("Mines: 1\r").sees("1 could be all the mines, or only")
    assert "2 mines" in player.send(answer + "\r").sees("The total is from your answer").text


@pytest.mark.parametrize(
    ("rows", "cols", "usual"), [(9, 9, "beginner.* has 10"), (30, 16, "expert.* has 99")]
)
def test_the_usual_total_is_mentioned_and_enter_does_not_take_it(start, rows, cols, usual):
    Path("position.txt").write_text(("?" * cols + "\n") * rows)
    player = start("--position", "position.txt", size=(80, 50)).sees("How many")
    assert re.search(usual, player.words)
    assert "23 mines" in player.send_in_pieces(["\r", "\r", "23\r"]).sees("your answer").text
    assert b"not a number" not in player.output


@pytest.mark.parametrize("cursor", [False, True])
def test_a_file_is_asked_about_again_only_when_it_holds_another_game(start, cursor):
    file, reread = Path("position.txt"), "r" if cursor else "r\r"
    file.write_text(USUAL)
    player = start("--position", file.name, *(["--cursor"] if cursor else [])).sees("How many")
    player.send("2\r").sees("2 cells safe")
    file.write_text(LATER)
    assert "2 mines" in player.send(reread).sees("3 cells safe").text
    file.write_text("??10\n??10\n??10")
    player.send(reread).sees("Add --mines N" if cursor else "How many")
    assert (player.send("q\r").exit_status(), player.modes) == (0, player.modes_at_start)


@pytest.mark.parametrize("slip", ["01??\n01Q?\n01??\n\nThanks\n", "01??\n04??\n01??\n"])
def test_a_refused_paste_gets_another_try_and_nothing_spills(start, slip):
    player = paste(start(*PASTE, "--mines", "2").sees("Paste the"), slip + END).sees("board again")
    assert re.search('line 2: "Q" is not a cell|no layout of mines fits', player.words)
    assert paste(player, USUAL + END).sees("2 cells safe").board == ("01..",) * 3


@pytest.mark.parametrize("keys", ["q\r", "\x04"])
@pytest.mark.parametrize(
    ("before", "prompt"), [("", "Paste the"), ("1Q\n\n\n", "again"), (USUAL + END, "How many")]
)
def test_q_leaves_each_of_a_pastes_prompts(start, before, prompt, keys):
    player = paste(start(*PASTE).sees("Paste the"), before).sees(prompt)
    assert (player.send(keys).exit_status(), player.modes) == (0, player.modes_at_start)


@pytest.mark.parametrize("settings", [{}, {"TERM": "dumb"}])
@pytest.mark.parametrize(
    "text",
    ["01??\n\n01??\n\n01??\n", "01??\n\n01??\n\n01??", "\n01??\n01??\n01??", USUAL + "\n"],
)
def test_three_enters_end_any_paste_and_the_spare_ones_answer_nothing(start, text, settings):
    player = paste(start(*PASTE, **settings).sees("Enter until the board appears"), text)
    assert "no line plainly" not in player.send_in_pieces("\r\r\r").sees("How many").text
    assert player.send("2\r").sees("2 cells safe").board == ("01..",) * 3
    assert b"not a number" not in player.output


@pytest.fixture
def stalling(monkeypatch):
    """The game finds a long silence after every line."""
    monkeypatch.setattr(Console, "_is_input_coming", lambda _: False)


def test_a_stall_in_a_paste_from_windows_cuts_nothing_after_a_typed_size(start, stalling):
    player = start(*PASTE, "--mines", "10").sees("Paste the")
    player.send("9x9\r" + ("?" * 9 + "\r\n") * 9 + "\r")
    assert "Read 9 rows" in player.sees("Mines left").text


def test_a_total_that_comes_after_a_stall_is_not_taken_for_keys(start, stalling):
    player = start(*PASTE, "--cursor", "--mines", "10").sees("Paste the")
    player.send_in_pieces([("?" * 9 + "\r") * 9 + "\r", "Total mines: 10\r\r\r"])
    assert "Read 9 rows" in player.sees("Arrows move").send("z").sees('"z" does nothing').text
    assert player.board == ("." * 9,) * 9


def test_q_quits_after_a_spare_enter_at_the_prompt_for_another_paste(start):
    player = paste(start(*PASTE, "--mines", "2").sees("Paste the"), USUAL + END).sees("2 cells")
    assert player.send("r\r").sees("Paste the").send("\rq\r").exit_status() == 0


def test_rows_may_be_typed_after_a_paste(start, stalling):
    player = paste(start(*PASTE).sees("Paste the"), "Total mines: 10\n" + "?????\n" * 5)
    for rows in range(6, 10):
        player.send("?????").until(lambda rows=rows: player.text.count("?????") == rows)
        player.send_in_pieces("\r")
    assert player.send("\r\r").sees("Read 9 rows").board == (".....",) * 9


def test_with_the_cursor_a_spare_enter_checks_no_cell(start):
    player = paste(start(*PASTE, "--mines", "2", "--cursor").sees("Paste the"), USUAL + END)
    assert "Read 3 rows" in player.sees("Arrows move").send("\r\rz").sees("does nothing").text
    assert "12 is a mine" in player.send("\r").sees("Not yet").text


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("options", [[], ["--cursor"]])
def test_a_positions_help_explains_the_plus_and_is_no_quiz(start, options, language):
    Path("position.txt").write_text(USUAL + "Mines: 2")
    player = start("--position", "position.txt", "--lang", language, *options).sees("y 0")
    page = player.send("?" if options else "?\r").sees("a b c").text
    assert re.search(r"\+ (marks|标出)", page)
    assert not re.search("answer|作答", page)


def test_a_total_after_an_empty_line_in_the_same_paste_counts(start):
    player = paste(start(*PASTE).sees("Paste the"), ("?" * 9 + "\n") * 9 + "\n\nMines: 23\n" + END)
    assert "23 mines" in player.sees("from line 12").text


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="no endless device")
def test_an_endless_line_is_refused_for_its_size():
    with open("/dev/zero") as zeros:
        result = subprocess.run([*COMMAND, *PASTE], stdin=zeros, capture_output=True, timeout=60)
    assert result.returncode == 2
    assert b"at most 1 MB" in result.stderr


def test_each_paste_is_asked_for_its_own_total(start):
    player = paste(start(*PASTE).sees("Paste the"), USUAL + END).sees("How many")
    player.send("2\r").sees("2 cells safe").send("r\r").sees("Paste the")
    paste(player, LATER + END).until(lambda: re.search("How many|cells safe", player.words))
    assert "How many" in player.words


@pytest.mark.parametrize("stream", ["utf-8", "cp1252", "gbk"])
@pytest.mark.parametrize("file", ["utf-8-sig", "utf-16"])
def test_a_piped_position_is_a_file_whatever_the_streams_encoding(stream, file):
    data = "01??\r\n01??\r\n01🚩?\r\n总雷数: 2\r\n".encode(file)
    (screen,) = screens(*PASTE, typed=data, PYTHONIOENCODING=stream)
    assert board_in(screen) == ("01..", "01..", "01F.")


def test_q_in_place_of_a_piped_position_quits():
    assert screens(*PASTE, typed="q\n" + USUAL) == []


def test_a_later_paste_of_another_game_uses_its_own_total():
    another = "1???\n????\n????\n"
    pastes = [
        USUAL + "Total mines: 4",
        LATER + "Total mines: 4",
        another + "Total mines: 7",
        another,
    ]
    typed = "\n\nr\n".join(paste.strip() for paste in pastes)
    first, same_game, other_game, with_no_total = screens(*PASTE, "--mines", "2", typed=typed)
    assert "Mines left: 2" in first
    assert "Mines left: 2" in same_game
    assert "7 mines. The total is from line 4." in other_game
    assert "no line plainly gives the number" in with_no_total


def test_a_line_that_a_terminal_has_cut_short_is_refused(start):
    player = start(*PASTE).sees("Paste the")
    assert "again" in paste(player, "?" * 4200 + "\n\n\n").sees("over 4096").sees("q quits").words


def test_a_paste_of_empty_lines_is_no_board(start):
    player = paste(start(*PASTE, "--mines", "2").sees("Paste the"), USUAL + END).sees("2 cells")
    paste(player.send("r\r").sees("Paste the"), "\n" * 300).sees("no board in it")
    assert player.board == ("01..",) * 3


@pytest.mark.parametrize(
    ("text", "cause", "last_line"),
    [
        ("My game\n\n01??\n01??\n", "every line has a word", 1),
        ("01??\r\n\r\n01??\r\n", "a single row", 1),
        ("\n\r\n01??\n\n01??\n", "a single row", 3),
        ("01??\n01??\n\nTotal mines: 1\n", "Add --mines N", 2),
    ],
)
def test_a_piped_position_that_is_refused_says_where_it_ended(text, cause, last_line):
    total = [] if "Total" in text else ["--mines", "1"]
    refused = run(*PASTE, *total, typed=text)
    assert refused.returncode == 2
    assert cause in refused.stderr
    assert re.search(f"(?s)ended after line {last_line}\\..*--position FILE", refused.stderr)
    Path("position.txt").write_bytes(text.encode())
    assert "2 rows, 4 columns" in screens("--position", "position.txt", *total)[0]


@pytest.mark.parametrize("ending", ["", "\n", "\n\n"])
def test_a_piped_refusal_has_the_inputs_line_numbers_and_blames_only_a_real_empty_line(ending):
    refused = run(*PASTE, "--mines", "2", typed="\n\n01??\n01Q?" + ending).stderr
    assert 'line 4: "Q" is not a cell' in refused
    assert ("up to an empty line" in refused) == (ending == "\n\n")


def test_a_single_piped_row_is_told_how_to_get_read():
    assert "--position FILE" in run(*PASTE, "--mines", "1", typed="01??").stderr

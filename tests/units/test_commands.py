import re
from pathlib import Path
from random import Random

import pytest

from helpers.playing import ON_BOARD
from helpers.reference import cells_of
from helpers.sitting import Sitting
from minesweeper.game import Move
from minesweeper.inputs.commands import Action, Press, Refusal
from minesweeper.inputs.typed import parse
from minesweeper.levels import CLASSIC, LEVELS, Size
from minesweeper.words.naming import cell_name

EXPERT = LEVELS["expert"]


@pytest.mark.parametrize(
    "line",
    [
        "34",
        "3 4",
        "3,4",
        "(3, 4)",
        "(3 4)",
        "３４",
        "3，4",
        "3、4",
        "（３，４）",
        "3\u30004",
        "\ufeff 34\r",
    ],
)
def test_every_spelling_of_a_cell(line):
    assert parse(line, CLASSIC.size) == [Move((3, 4))]


@pytest.mark.parametrize("line", ["12,7", "12 7", "1207", "(12, 07)"])
def test_every_spelling_on_a_big_board(line):
    assert parse(line, EXPERT.size) == [Move((12, 7))]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("5", "05"),
        ("f5", "f05"),
        ("34 56 f70", "34 56 f70"),
        ("F3,4 5 6", "f34 56"),
        ("f 34 56", "f34 f56"),
        ("12 f 3 4 (5,6)", "12 f34 f56"),
        ("(1,2), (3,4)", "12 34"),
        ("34,56", "34 56"),
        ("03，45 , 60、f07", "03 45 60 f07"),
        ("f03,f04", "f03 f04"),
        ("f 34,56", "f34 f56"),
        ("f 12 f34,56", "f12 f34 f56"),
        ("03 04", "03 04"),
        ("(03,04)", "34"),
    ],
)
def test_several_moves_and_flags(line, meaning):
    moves = parse(line, CLASSIC.size)
    assert " ".join("f" * m.flag + cell_name(m.cell, CLASSIC.size) for m in moves) == meaning


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("Q", Action.QUIT),
        (" exit ", Action.QUIT),
        ("？", Action.HELP),
        ("撤销", Action.UNDO),
        (" ", Press.ENTER),
    ],
)
def test_commands(line, action):
    assert parse(line, CLASSIC.size) is action


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *((f"{row}9", "columns run from 0 to 8") for row in range(9)),
        ("99", "rows run from 0 to 8"),
        ("9", "columns run from 0 to 8"),
        ("345", "3 digits"),
        ("3456", "4 digits"),
        ("3 4 5", '"5" is a row without a column'),
        ("34 5", '"5" is a row without a column'),
        *((text, "not a cell") for text in ["-1", "+3", "3_4", "3²", "⑫", "٣٤", "abc", "3.4"]),
        ("34 zz 56", '"zz" is not a cell'),
        *(
            (text, "one cell or two")
            for text in ["03,04", "f03, 04", "00,00", "56,03,04", "h03,04"]
        ),
        ("f34,56", "f 34 56 flags both"),
        ("f34,34", "f 34 flags"),
        ("34,59", '"59" is off the board: columns'),
        ("34 f", "f needs a cell"),
        ("h34 56", "one cell at a time"),
        ("h99", "off the board"),
        ("34 h56", "line of its own"),
        ("34 u", "line of its own"),
        ("3\ufffd4", "not text"),
        ("\x1b[2J", r'"\?\[2j"'),
        pytest.param("34 " * 1366, "over 4096", id="long"),
        pytest.param("1," + "9" * 4000, "off the board", id="huge"),
    ],
)
def test_a_refusal_names_its_cause_and_a_right_form(line, cause):
    assert re.search(cause + ".*like 34", parse(line, CLASSIC.size).reason.say("en"))


@pytest.mark.parametrize("line", ["34", "5", "127", "16,0", "0030", "0012,0007", "12 7 3"])
def test_a_big_board_refuses_what_could_be_misread(line):
    assert "like 1207" in parse(line, EXPERT.size).reason.say("en")


def test_a_comma_parts_whole_cells_on_a_big_board_too():
    assert parse("1207,0003 03,04", EXPERT.size) == [Move((12, 7)), Move((0, 3)), Move((3, 4))]


def test_ten_is_the_longest_side_that_takes_two_digits():
    assert parse("99", Size(10, 10)) == [Move((9, 9))]
    assert parse("10 2", Size(11, 3)) == [Move((10, 2))]


@pytest.mark.parametrize("size", [CLASSIC.size, EXPERT.size, Size(3, 12), Size(12, 3)])
def test_any_line_is_refused_or_stays_on_the_board(size):
    rng, accepted = Random(1), 0
    for _ in range(3000):
        line = "".join(rng.choices("0011223789  ,f()-²３\t\x1c", k=rng.randint(1, 7)))
        if isinstance(moves := parse(line, size), Refusal | Press):
            continue
        accepted += len(moves)
        assert all(0 <= r < size.rows and 0 <= c < size.cols for (r, c), _ in moves)
    assert accepted > 10


def after_an_opening(**settings):
    """The 2 at 66 touches the mines 76 and 77, and the mine 78 has a flag."""
    return Sitting(*ON_BOARD, **settings).type("00", "f78")


def lines_offered(sitting):
    """(the one that flags, the one that opens), or None if the line was played."""
    offer = re.search(r"(?m)^To flag, type (.*)\nTo open, type (.*)$", sitting.text)
    return offer and offer.groups()


@pytest.mark.parametrize(
    ("line", "flagging", "opening"),
    [
        ("f76 77", "f76 f77", "77 f76"),
        ("F7,6 7,7", "f76 f77", "77 f76"),
        ("f(7,6) (7,7)", "f76 f77", "77 f76"),
        ("88 f76 77", "88 f76 f77", "88 77 f76"),
        ("f76 77 86", "f76 f77 f86", "77 86 f76"),
        ("f76 77 65 88", "f76 f77 65 88", "77 f76 65 88"),
        ("f78 77", "f78 f77", "77 f78"),
        ("f76 77 77", "f76 f77", "77 f76"),
        ("f76 77 86 77 65 86", "f76 f77 f86 65", "77 86 f76 65"),
        ("77 f76 77", "f76 f77", "77 f76"),
    ],
)
def test_one_f_straight_before_a_hidden_cell_is_refused_on_a_terminal_only(line, flagging, opening):
    typed = after_an_opening()
    moves = list(typed.game.moves)
    assert lines_offered(typed.type(line)) == (flagging, opening)
    assert typed.game.moves == moves
    assert after_an_opening(piped=True).type(line).session.is_over


@pytest.mark.parametrize(
    "line",
    [
        *["f76 65", "f78 78", "f76 76", "f76 78", "88 f76", "f 76 77", "f76 f77 88", "f76 f 77"],
        *["f76 65 88", "f76 78 88"],
    ],
)
def test_a_line_whose_flags_are_beyond_doubt_is_played(line):
    typed, piped = (after_an_opening(piped=piped).type(line) for piped in (False, True))
    assert len(typed.game.moves) > 2
    assert typed.game.moves == piped.game.moves


def test_a_flag_a_chord_and_an_opening_are_played():
    sitting = Sitting("--level", "beginner", "--seed", "3").type("44", "f61 71 00")
    assert sitting.game.moves[1:] == [Move((6, 1), flag=True), Move((7, 1)), Move((0, 0))]


def test_the_question_is_true_of_a_flag_that_would_come_off():
    sitting = after_an_opening().type("f78 77")
    assert "did you mean to flag or to open 77?" in sitting.text
    flagging, _ = lines_offered(sitting)
    assert sitting.type(flagging).game.flags == {(7, 7)}


def test_either_line_on_offer_is_played_and_has_every_move():
    rng, offers = Random(1), 0
    for _ in range(60):
        cells = rng.sample(["65", "66", "76", "77", "78", "86", "87", "88"], rng.randint(2, 5))
        flag_at = rng.randrange(len(cells))
        line = " ".join("f" * (at == flag_at) + cell for at, cell in enumerate(cells))
        for offered in lines_offered(after_an_opening().type(line)) or []:
            assert sorted(offered.replace("f", "").split()) == sorted(cells)
            assert f"f{cells[flag_at]}" in offered
            typed, piped = (after_an_opening(piped=piped).type(offered) for piped in (False, True))
            assert "Not played" not in typed.text
            assert typed.game.moves == piped.game.moves
            offers += 1
    assert offers > 20


def test_in_a_puzzle_the_line_that_opens_keeps_its_flag():
    Path("position.txt").write_text("01??\n01??\n01??\nTotal mines: 2")
    sitting = Sitting("--position", "position.txt")
    _, opening = lines_offered(sitting.type("f12 02"))
    assert "Right: 02" in sitting.type(opening).text
    assert sitting.board[1] == "01F."


def test_the_doubt_about_a_flag_is_spelled_for_a_big_board():
    sitting = Sitting("--level", "expert").type("f0,0 12,7")
    assert lines_offered(sitting) == ("f0000 f1207", "1207 f0000")


def a_game_and_a_puzzle():
    """Both show one picture, in which only the last row and the last column are hidden."""
    Path("game.txt").write_text("....\n...*\n.*..")
    Path("position.txt").write_text("001?\n112?\n????\nTotal mines: 2")
    game = Sitting("--board", "game.txt", piped=True).type("00")
    puzzle = Sitting("--position", "position.txt", piped=True)
    assert game.board == puzzle.board
    return game, puzzle


def outcome_on(sitting):
    return re.search("Mines left.*\n(.*)", sitting.text)[1]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("f 22 20 21", "Took the flag off 22. Flagged 21 (row 2, column 1)."),
        ("f 22 23", "Took the flags off 22 and 23."),
        ("f 22 23 12", "Took the flags off 22 and 23. 12 "),
        ("f 12 22", "12 is already open. Took the flag off 22."),
        ("f 20 20 21", "Took the flag off 20. Flagged 21"),
        ("f 22 22 21", "Flagged 21"),
    ],
)
def test_a_line_names_the_flags_that_it_took_off(line, outcome):
    for sitting in a_game_and_a_puzzle():
        assert outcome_on(sitting.type("f 22 23", line)).startswith(outcome)


def test_the_flags_that_are_named_as_taken_off_are_those_that_the_board_has_lost():
    rng, lost_in_all = Random(1), 0
    for sitting in a_game_and_a_puzzle():
        for _ in range(100):
            cells = rng.sample(["03", "10", "12", "13", "20", "21", "22"], rng.randint(1, 5))
            before = cells_of(sitting.board, "F")
            lost = before - cells_of(sitting.type(" ".join(["f", *cells])).board, "F")
            named = "".join(re.findall(r"Took the flags? off (.*?)\.", sitting.text))
            assert sorted(re.findall(r"\d\d", named)) == sorted(f"{r}{c}" for r, c in lost)
            lost_in_all += len(lost)
    assert lost_in_all > 100


def test_a_flag_that_came_off_is_named_before_an_opening_or_an_answer():
    game, puzzle = (sitting.type("f22", "20 f22") for sitting in a_game_and_a_puzzle())
    assert outcome_on(game.type("f23", "f23 23")).startswith("Took the flag off 23. Opened 23")
    assert "\nTook the flag off 22.\nRight: 20" in puzzle.text


def test_however_many_flags_came_off_each_is_named():
    cells = [f"00{col:02}" for col in range(30)]
    line = " ".join(["f", *cells])
    sitting = Sitting("--level", "expert", piped=True).type(line, line)
    assert re.findall(r"\d{4}", outcome_on(sitting)) == cells

"""The file reader: a small file for each step and each refusal. ` / ` parts the lines."""

import json
from pathlib import Path

import pytest

from helpers.playing import screens
from helpers.sitting import Sitting
from minesweeper.board_files.reader import parse_board, parse_position, read_board
from minesweeper.words.message import InputError


def as_bytes(content):
    return content if isinstance(content, bytes) else content.replace(" / ", "\n").encode()


def mines_in(content):
    board, _ = parse_board(as_bytes(content))
    return " / ".join("".join(".*"[number >= 9] for number in row) for row in board.grid)


def picture_in(content):
    view, flags, *_ = parse_position(as_bytes(content))
    return " / ".join(
        "".join("F" if (r, c) in flags else symbol for c, symbol in enumerate(row))
        for r, row in enumerate(view)
    )


@pytest.mark.parametrize(
    ("content", "mines"),
    [
        # Bytes, and the two readers of their own.
        ("\ufeff．．＊\r\n...".encode("utf-16-be"), "..* / ..."),
        (b",,x\r\r\n,,\r\r\n", "..* / ..."),
        (b"\3\2\0\1\2\0", "..* / ..."),
        (" y 0 1 2 / x +-----+ / 0 |X 1 #| / 1 |  1 1| / You lose", "..* / ..."),
        # Words.
        ("# Level 3: 3x5 / ``` / ..* / ... / ``` / 谢谢", "..* / ..."),
        ("Field #1: / ..*. / ....", "..*. / ...."),
        ("Saved 2024-01-15 10:30 / .,.,* / .,.,.", "..* / ..."),
        ("Saved 2024-01-15 10:30 /  / ..* / ...", "..* / ..."),
        (",, / My board,, / ,,x / ,,", "..* / ..."),
        ("Title /  /   x /     / ", "..* / ..."),
        ("Seed 12345 / ..* / ...", "..* / ..."),
        ("* Easy * / ..*.. / .....", "..*.. / ....."),
        ("Field #1: / 01* / 011", "..* / ..."),
        ("# level 3 / +---+ / |  #| / |   | / +---+", "..* / ..."),
        ("Seed 12345 /  / 01* / 011", "..* / ..."),
        # A size line, and first rows that look like one.
        ("2 3 / Easy / ..* / ... / 0 0", "..* / ..."),
        ("3x2x1 / ..* / ...", "..* / ..."),
        ("2 3 / " + json.dumps([[0, 0, 1], [0, 0, 0]], indent=2), "..* / ..."),
        ("2 2 / 0 1 / 0 0", ".* / .."),
        ("1 1 / * 1 / 1 1", ".. / *. / .."),
        ("2x2 / 2x2", ".*. / .*."),
        ("  1 2 / 1 . * / 2 . . / 3 . .", ".* / .. / .."),
        ("2 3 /   0 1 2 / 0 . . * / 1 . . .", "..* / ..."),
        # Spacing.
        ("1#22# /  / 12#21", ".*..* / ..*.."),
        ("x   /  /   x", "*.. / ... / ..*"),
        # Lists.
        ("[[ 1  1] /  [-1  1]]", ".. / *."),
        ("[[0 0 / 1] / [0 0 / 0]]", "..* / ..."),
        ("'..*', / '...',", "..* / ..."),
        ("[ ][ ][*] / [ ] [ ] [ ]", "..* / ..."),
        # Frames.
        ("┌───┐ / │  *│ / │   │ / └───┘", "..* / ..."),
        ("|--x| / |---|", "..* / ..."),
        (". | . | * / :-: | :-: | :-: / . | . | .", "..* / ..."),
        ("    A   B /   +---+---+ / 1 |   | * | /   +---+---+ / 2 |   |   |", ".* / .."),
        # Cells.
        ("0.0,1.0 / 0.,0.0e+00", ".* / .."),
        ("1. .. / *. ..", ".... / *..."),
        ("\t..* / \t...", "..* / ..."),
        ("\t\tx / \t\t", "..* / ..."),
        (",,x /  / ,,", "..* / ..."),
        ("x    /   x  ", "*.... / ..*.."),
        ("x x x x x / x x   x x / x", "***** / **.** / *...."),
        # Labels, and edges that are none.
        ("   012 / 0: ..* / 1: ...", "..* / ..."),
        ("0 1 2 / 1 . * / 2 . .", ".* / .."),
        ("0 0 1 / 0 1 0 / 1 0 0", "..* / .*. / *.."),
        # Marks.
        ("1 -1 / 1 1", ".* / .."),
        ("19 / 11", ".* / .."),
        ("_1\ufe0f\u20e3💣 / _11", "..* / ..."),
        ("ssx / sss", "..* / ..."),
        (",1,1,0 / ,1,1,1", "**. / ***"),
        ("**o / ***", "**. / ***"),
        ("*   1   1   * / .   1   1   .", "*..* / ...."),
        ("*1 ..* / 11 ...", "*...* / ....."),
    ],
)
def test_a_board_is_read(content, mines):
    assert mines_in(content) == mines


@pytest.mark.parametrize(
    ("content", "picture"),
    [
        ("1??1 /  / 12??", "1..1 / 12.."),
        ("### /  / ###", "... / ..."),
        ("### Help /  / ### / ###", "... / ..."),
        ("Mines: 12 / 01? / 01?", "01. / 01."),
        ("Level 11 / 01??? / 01???", "01... / 01..."),
        ("Good-oh / 01? / 01?", "01. / 01."),
        # As long as a row, but with no mark, with a gap, or beside gaps or a frame.
        ("Game / 01?? / 01??", "01.. / 01.."),
        ("No 1 / 01?? / 01??", "01.. / 01.."),
        ("Map1 / 0 1 ? ? / 0 1 ? ?", "01.. / 01.."),
        ("Map1 / |01??| / |01??|", "01.. / 01.."),
        ("__main__ / 01? / 01?", "01. / 01."),
        ("Saved 2024-01-15 10:30 / 0,1,? / 0,1,?", "01. / 01."),
        ("01** / 01F*", "01.. / 01F."),
        ("01.. / 01*.", "01.. / 01F."),
        (".1HH / .1!H", "01.. / 01F."),
        ('["01\\u2b1c\\u2b1c", "01\\ud83d\\udea9\\u2b1c"]', "01.. / 01F."),
        (" │1234│ / —│————│ / 1│/1..│ / 2│/1*.│ / —│————│", "01.. / 01F."),
        ("0,0,1,2,3 / 0,0,1,?,? / 1,0,1,F,?", "01.. / 01F."),
        ("0 A B C D / 1 0 1 ? ? / 2 0 1 F ?", "01.. / 01F."),
        ("   A B / 1 |1 #| / 2 |1 #|", "1. / 1."),
        ("   0 1 2 / 0  . . . / 1  . . .", "... / ..."),
        ("..1 / ..1 11 / 111 1. /     11", "..1000 / ..1011 / 11101. / 000011"),
    ],
)
def test_a_position_is_read(content, picture):
    assert picture_in(content) == picture


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("我的棋盘\n.*".encode("gbk"), "save it as UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ('[["*", "1\\r1"]]', "line 1: a cell has a line break"),
        (b"\4\3\0\2\1\1\4\2", "not a text file"),
        (b"\xff\3\0\1\1\1", "at most 100"),
        pytest.param("*." + "\n" * 1_000_000, "at most 1 MB", id="large"),
        pytest.param("*." + "\n" * 30_000, "at most 20000 lines", id="endless"),
        pytest.param("*.\n" * 101, "at most 100", id="tall"),
        pytest.param("*" + "." * 500_000, "at most 100", id="wide"),
        pytest.param("[" * 400_000 + "1" + "]" * 400_000, "at most 100", id="deep"),
        pytest.param("[" + '{"a":' * 100_000 + "1,]", "line 1: .* whole list", id="deep JSON"),
        ("", "no board"),
        ("Only a title", "line 1: every line has a word"),
        ("+--+ / :-|-: ", "no board"),
        ("..* / some words / ...", 'line 2: "some" stands between'),
        ("..* first row / .*. / ...", "line 1: this looks like a row"),
        ("0,NaN,0,1 / 0,0,1,0", "line 1: this looks like a row"),
        (",,,a note / ,x, / ,,", "line 1: this looks like a row"),
        ("4 5 / ..* / ...", "line 1: the size is given as 4x5, and the rows make 2x3"),
        ("2x3x2 / ..* / ...", "gives 2 mines, and the rows have 1"),
        ("board = [ / '..*', / ]", "line 1: .* one whole list"),
        ("+--+ / |.*| / +--+ / +--+ / |.*|", "line 4: a second board"),
        ("|x | / |  | / | x", "line 3: this line does not fit the frame"),
        ("0,1,2 / 0,0,1 / 0,0,0", "line 1: labels are read only when"),
        ("1: ..* / 2: ... / 3: ...", "line 1: labels are read only when"),
        ("2 / ..* / .*.", "line 1: this row is 1 wide, and the board is 3 wide"),
        ("..* / .o.", 'line 2: "o" is not a cell'),
        ("..* / 2..", "line 2: column 0 says 2, and the count of mines around it is 0"),
        (" 1* /   1", "line 2: column 1 says 0"),
        ("*,1,,1,. / .,1,,1,*", "line 1: a blank between two digits may be a cell"),
        ("..... / *1  1*", "line 2: a blank between two digits may be a cell"),
        ("XXX / XMX", 'line 2: "M" is not a cell.*"X" was taken for a mine'),
        ("### / #B#", 'line 2: "B" is not a cell.*"#" was taken for a mine'),
        ("xx / x*", 'needs a mine.*"\\*" was taken for a mine. "x" was taken for a mine'),
        ("*   /  U  /   *", 'line 2: "U" is not a cell'),
        ("x   /  /   旗", "line 3: this looks like a row"),
        ("    /  *  é /    ", 'line 2: .* reads " \\*  é"'),
        ("... / ..* / ..word", "line 3: this looks like a row"),
        ("1x3 / flag . *", "line 2: every line has a word"),
        ("...", "needs a mine and a safe cell"),
        ("0 |1 .|", "open it with --position"),
        ("0 |1 #| / 0 |1 #|", "line 2: a second board"),
        ("0 |1 #| / 1 |1 1", "line 2: this should be row 1"),
        ("0 |1 #| / More: v", "line 2: .* only a part"),
    ],
)
def test_a_refused_board_gets_its_cause_and_the_plain_form(content, cause):
    Path("game.txt").write_bytes(as_bytes(content))
    with pytest.raises(InputError, match=f"(?s)game.txt: .*{cause}") as refusal:
        read_board("game.txt")
    assert "one row a line" in str(refusal.value) or "1 MB" in cause


# One file for each condition in slips.py. Without that condition, its row would be dropped.
@pytest.mark.parametrize(
    ("read", "content"),
    [
        pytest.param(picture_in, "01??? / 01??? / 01?旗旗", id="over half"),
        pytest.param(picture_in, "01?? / 01?? / Ol??", id="a row's length"),
        pytest.param(picture_in, " 01旗旗 / 01?? / 01??", id="a row's length, above and indented"),
        pytest.param(mines_in, "*. / .. / .flag", id="one of two"),
        pytest.param(picture_in, "1?? / 110 / 23 note", id="a digit that is new"),
        pytest.param(picture_in, "??? / ??? / 122 note", id="the only digits"),
        pytest.param(mines_in, "1,1,0 / 1,1,0 / 2,3,note", id="a new digit on a board"),
        pytest.param(picture_in, "0000 / 1111 / ???? note", id="the only hidden cells"),
        pytest.param(mines_in, "0000 / 1110 / xxx1 note", id="the only mines"),
        pytest.param(picture_in, "0000 / 111* / ???? note", id="hidden cells beside a * flag"),
        pytest.param(picture_in, "????? / 11111 / __note__", id="the only zeros"),
        pytest.param(picture_in, "0000 / 1?22 / FFF note", id="the only flags"),
        pytest.param(mines_in, "0,1,* / 0,1,1 / 0,0note,旗", id="a note on a cell"),
        pytest.param(mines_in, "0,1,* / 0,1,1 / 0.0,0.0,NaN", id="decimals"),
        pytest.param(
            mines_in,
            "| . | . | NaN | / |---|---|---| / | . | . | * | / | . | . | . |",
            id="Markdown",
        ),
        pytest.param(mines_in, "..* /  / ... /  / ..NaN", id="double-spaced"),
        pytest.param(mines_in, "..* /  / ..NaN", id="two rows, double-spaced"),
        pytest.param(mines_in, "x     x /   x /  / x note", id="beyond a row with no mine"),
        pytest.param(picture_in, "Board: ??2 / ??2 / 221 /        ", id="hidden among blanks"),
        pytest.param(picture_in, "top?2 / ?2 / 11     ", id="hidden right after a word"),
        pytest.param(picture_in, "Board: F1 / 11 /       / 11 / ?1", id="a flag among blanks"),
        pytest.param(picture_in, "第一行H1 / 11 /       / 11 / H1", id="a letter beside Chinese"),
        pytest.param(picture_in, "Board: 11 / ?1 / 11     ", id="numbers among blanks"),
        pytest.param(picture_in, "?1     / 11 /        note", id="only blanks"),
        pytest.param(picture_in, "[?][1][ ] / [1][1][ ] / top [ ][ ][ ]", id="empty boxes"),
        pytest.param(picture_in, "?|1| / 1|1| / top ||", id="an empty row of a table"),
        pytest.param(picture_in, "?1     / 11 / 旗", id="one letter"),
    ],
)
def test_a_line_of_words_that_could_be_a_row_is_refused(read, content):
    with pytest.raises(InputError, match="this looks like a row"):
        read(content)


@pytest.mark.parametrize(
    "title",
    [
        "Mines left: 12",
        "Any ideas?",
        "Level 2, try 14",
        "My map",
        "第3关",
        "Some title,,,,,",
        "my_board",
    ],
)
def test_a_plain_title_is_set_aside_among_blanks(title):
    assert picture_in(f"{title} / ?1     / 11 / 11 / ?1") == ".10000 / 110000 / 110000 / .10000"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("01?x / 01??", 'and "x" could both mean hidden'),
        ("01?. / 01??", 'and "\\?" could both mean hidden'),
        (".1?. / .1??", '(?s)line 1: .*"." was taken for 0'),
        ("12? / 1?", "line 2: a blank or a missing cell touches"),
        ("0,1,-1 / 0,1,-1", 'line 1: "-1" is not a cell'),
        ("01? / 09?", 'line 2: "9" is not a cell'),
        ("0 |1 #| / You lose", "with --board"),
        ("0 / 1 / 2 / 3", "no board"),
        ("  0 1 2 / 0 / 1 / 2", "no board"),
        (",旗, / 1,1,1 / 1,?,?", "line 1: this looks like a row"),
        ("  1? / 111? / F旗  ", "line 3: this looks like a row"),
        ('[ / "01?", / "01??", / "01?" / ]', "line 3: this row is 4 wide"),
        ("01? / 0\x1b[2J\t" + "1" * 99, r'The line reads "0\?\[2J 1{31}\.\.\."'),
    ],
)
def test_a_refused_position_gets_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        picture_in(content)


BOARD, POSITION = "..* / ...", "01.. / 01F."
# Each refusal that gives advice: the file, a part of the advice, and the file after following it.
ADVICE_ON_BOARDS = [
    ("我的棋盘\n..*\n...".encode("gbk"), "save it as UTF-8", "我的棋盘 / ..* / ..."),
    (b"PK\3\4\x14\0\xff", "write the rows as plain text", "..* / ..."),
    ("..\ufffd / ...", "type the line again", "..* / ..."),
    ("..* top / ... end", "keep only the cells", "..* / ..."),
    ('{"grid": ["..*", "..."]}', "keep only the cells", '["..*", "..."]'),
    ("..[*] / ...", "keep only the cells", "..* / ..."),
    ("..* / Field 2 / .*.", "keep one board", "..* / ..."),
    ("+---+ / |..*| / |...| / +---+ / |.*.|", "keep just one", "+---+ / |..*| / |...| / +---+"),
    ("..雷 / ...", "write only a mark for each cell", "..* / ..."),
    ("Game 1.2.3 / ..* / ...", "delete the line", "..* / ..."),
    ("4 5 / ..* / ...", "Correct it", "2 3 / ..* / ..."),
    ("  0 1 2 /   ----- / 0 . . * / 1 . . .", "delete the labels, and any line", ". . * / . . ."),
    ("0 1 2 / . . * 0 / . . . 1", "delete the labels", ". . * / . . ."),
    ("..* / ___", r"If it is a row of cells, write \* for each mine and \. for", "..* / ..."),
    ("..* / |...|", "give it the same bars", "|..*| / |...|"),
    ("..* / ... / 10", "not a row of the board, delete it", "..* / ..."),
    ("XXM / XXX", r"write \* for each mine and . for each safe cell", "..* / ..."),
    ("xx* / xxx", r"write \* for each mine and . for each safe cell", "..* / ..."),
]
ADVICE_ON_POSITIONS = [
    ("⬛1⬜⬜ / ⬛1🚩⬜", r"write \? for hidden, F for a flag and 0 for empty", "01?? / 01F?"),
    (".1?. / .1F?", r"write \? for hidden, F for a flag and 0 for empty", "01?? / 01F?"),
    ("01?? / 01+?", r"write \? for hidden, F for a flag and 0 for empty", "01?? / 01F?"),
    ("|0|1| | | / |0|1|F| |", r"blanks were taken for gaps.*write \? for hidden", "01?? / 01F?"),
    (".1   / .1? ", r"blanks were taken for gaps.*F for a flag", "01?? / 01F?"),
    ("01?? / 01F? / ____", "may be a border. If it is, delete it", "01?? / 01F?"),
    ("|01??| / 01F?", "give it the same bars", "|01??| / |01F?|"),
    (" 1?? /  1F", "write a mark for every cell", "01?? / 01F?"),
]


@pytest.mark.parametrize(
    ("read", "meant", "content", "advice", "mended"),
    [(mines_in, BOARD, *case) for case in ADVICE_ON_BOARDS]
    + [(picture_in, POSITION, *case) for case in ADVICE_ON_POSITIONS],
)
def test_a_file_opens_once_its_refusals_advice_is_followed(read, meant, content, advice, mended):
    with pytest.raises(InputError, match=advice):
        read(content)
    assert read(mended) == meant


def test_a_blank_between_digits_may_be_filled_in_or_deleted():
    assert mines_in("*,1,0,1,. / .,1,0,1,*") == "*.... / ....*"
    assert mines_in("*,1,1,. / .,1,1,*") == "*... / ...*"


@pytest.mark.parametrize("padding", ["", " " * 20])
def test_the_upper_of_two_lines_of_labels_may_be_deleted(padding):
    tens, units = " " * 22 + "1 1", "  0 1 2 3 4 5 6 7 8 9 0 1"
    rows = [f"{label} 0 0 0 0 0 0 0 0 0 1 ? ?" for label in range(3)]
    with pytest.raises(InputError, match=r"(?s)line 1: .*not a row of the board, delete it"):
        picture_in(" / ".join([tens + padding, units, *rows]))
    assert picture_in(" / ".join([units, *rows])) == " / ".join(["0000000001.."] * 3)


def test_an_uneven_row_between_others_is_surely_a_row():
    with pytest.raises(InputError, match="this row is 2 wide") as refusal:
        picture_in("01? / 01 / 01?")
    assert "delete" not in str(refusal.value)


def test_a_position_may_have_a_gap_between_digits():
    assert picture_in("?1 1? / 11 11 / 00 00") == ".11. / 1111 / 0000"


def test_the_first_screen_names_every_skipped_line():
    Path("game.txt").write_text("words\n" * 500 + "\nmore\n*..\n...\nthanks\n\nfrom\nme")
    assert "line 1-500, 502, 505, 507-508." in screens("--board", "game.txt")[0]


def test_a_row_that_passes_for_a_size_is_read_under_the_true_size():
    rows = "9 3 2 / 3 9 9 / 2 9 3 / 1 1 1"
    with pytest.raises(InputError, match="put the true size on a line above it"):
        mines_in(rows)
    assert mines_in("4x3 / " + rows) == "*.. / .** / .*. / ..."


@pytest.mark.parametrize(
    ("content", "read", "option", "other_way", "meant"),
    [
        (b"\3\2\0\1\2\0", picture_in, "--board", mines_in, BOARD),
        ("0 |1 #|", picture_in, "--board", mines_in, ".*"),
        ("0 |1 .|", mines_in, "--position", picture_in, "1."),
    ],
)
def test_a_file_opens_with_the_option_that_its_refusal_names(
    content, read, option, other_way, meant
):
    with pytest.raises(InputError, match=f"with {option}"):
        read(content)
    assert other_way(content) == meant


def test_the_largest_board_in_the_longest_form():
    row = "[\n" + "1,\n" + "0,\n" * 98 + "0\n]"
    board, _ = parse_board(("[\n" + ",\n".join([row] * 100) + "\n]").encode())
    assert (board.rows, board.view(show_all=True)[50]) == (100, "#3" + "0" * 98)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "nothing", tmp_path):
        with pytest.raises(InputError, match="can't be read"):
            read_board(str(path))


def test_the_first_screen_says_what_was_read():
    Path("game.txt").write_text("Tricky\n```\n*....\n..*..\n....*\n```\n")
    first, second = screens("--board", "game.txt", typed="01\n")
    assert "3 rows, 5 columns, 3 mines. Skipped as words: line 1." in first
    assert "3 rows" not in second


@pytest.mark.parametrize("options", ["--seed 1", "--level expert --seed 1"])
def test_a_pasted_end_screen_is_its_board(options):
    sitting = Sitting(*options.split()).type("4,4")
    sitting.type("f" + sitting.hidden(False)[0]).lose()
    assert parse_board(sitting.text.encode())[0].mines == sitting.game.board.mines

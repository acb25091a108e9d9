import re
from random import Random

import pytest

from helpers.playing import screens
from helpers.reference import all_cells, cells_of, picture, random_layout
from helpers.sitting import Sitting
from minesweeper.board_files import board as board_file
from minesweeper.board_files.board import read_board
from minesweeper.words.message import InputError

CLEAN = "*....\n..*..\n....*\n"
SOLUTION = ("#2110", "12#21", "0112#")


def parse_board(text):
    return board_file.parse_board(text.encode())


def read(tmp_path, content):
    path = tmp_path / "board.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_board(str(path))[0].view(show_all=True)


def separated(separator):
    return "\n".join(separator.join(row) for row in CLEAN.split())


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.strip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n \n"),
        *(CLEAN.replace("*", mark) for mark in "#xX＊"),
        *(("\ufeff" + CLEAN).encode(name) for name in ["utf-8", "utf-16-le", "utf-16-be"]),
        *(separated(separator) for separator in [" ", "\t", ",", ", ", ";"]),
        "\n".join(SOLUTION),
        "3 5\n" + CLEAN,
        "3,5,,,\n,,,,\n" + separated(","),
        "My board\n\n3 5\n" + CLEAN,
        *(f"{title}\n{CLEAN}" for title in ["Tricky", "# Level 3: 3x5", "Board 2026-12-25"]),
        "***** A really hard one *****\n" + CLEAN,
        ("我的棋盘\n" + CLEAN).encode("gbk"),
        ("Café noir\n" + CLEAN).encode("cp1252"),
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    assert read(tmp_path, content) == SOLUTION


def test_a_first_row_of_two_digits_is_not_taken_for_a_size(tmp_path):
    assert read(tmp_path, "1 1\n* 1\n1 1") == ("11", "#1", "11")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("*....\n\n..*.\n....*", "line 3: this row has 4"),
        ("*...\n..*..\n....*", "line 1: this row has 4"),
        *(
            (f"{row}\n{CLEAN}", "line 1: .* is not a cell")
            for row in ["..o..", "ooooo", "ooMoo", ".abc.", "01lO0", "-----", "*…."]
        ),
        ("*....\nsome words\n....*", "line 2: .* is not a cell"),
        ("Title\r\n*....\r\n2.*..", "line 3: column 0 says 2"),
        ("4 5\n" + CLEAN, "the size is given as 4x5"),
        ("3 5\n*....\n..*..\n..*", "line 4: this row has 3"),
        pytest.param("*.\n" * 101, "line 101: .* at most 100", id="tall"),
        pytest.param("*1" + "\n" * 10_000 + "11", "at most 100", id="endless"),
        pytest.param("*" + "." * 100, "line 1: .* at most 100", id="wide"),
        pytest.param(CLEAN + "\n" * 1_000_000, "at most 1 MB", id="large"),
        ("..*.  # my first board\n....\n*...", "line 1: this could be a row"),
        ("first row: ..*.\n....\n*...", "line 1: this could be a row"),
        (",,,,a note\n,x,,,\n,,,x,", "line 1: this could be a row"),
        (",,,,\n,infinity,1,1,\n,1,*,1,\n,1,1,1,", "line 2: this could be a row"),
        ("a note,,x\n,x,\n,,", "line 1: this could be a row"),
        ("3 4\n....\n.*..\n...*\n2 2\n*.\n..\n0 0", "line 5: the file holds two boards"),
        ("0 |1 #|\n1 |1 1|\n0 |1 #|", "line 3: the file holds two boards"),
        (".,,*\n,*,.", "line 1: a blank here may or may not"),
        ("*1\n11\n\n  111\n  1*1\n  111", "line .: "),
        ("*..\n.Ｏ.", 'line 2: "O" is not'),
        ("*..\n.M.", 'line 2: "M" is not'),
        (b"\4\3\0\2\1\1\4\2", "not a whole .mbf"),
        (b"\4\3\0\2\1\1\1\1", "not a whole .mbf"),
        (b"\xff\3\0\1\1\1", "at most 100"),
        ("0,1,10,10\n0,1,10,10\n0,1,11,10\n", 'line 1: "10" is not a cell'),
        ("0 1 10 10\n0 1 10 10\n0 1 11 10\n", 'line 1: "10" is not a cell'),
        ("3 4\n2\n1 1\n2 3\n", r"line 1: .* coordinates.*\nA board has one row a line"),
        ("3\n....\n.#..\n...#\n....", "gives 3 mines, and the rows have 2"),
        (",,,\n,x,,\n,,,x\n,,,,\n", "line 4: this line has only blanks or separators"),
        (b"*.\n.\xe9", "line 2: this is not UTF-8"),
        ("inf,0,0,0\n0,1,0,0\n0,0,0,1", "line 1: this could be a row"),
        *(
            (text.encode(encoding), "save (the file|it) as UTF-8")
            for text, encoding in [
                ("．．．．\n．＊．．\n．．．＊", "gbk"),
                ("．．．．\n.*..\n...*", "gbk"),
                ("....\n.＊..\n...*", "gbk"),
                ("空空\n空雷", "gbk"),
                ("我的棋盘\n....\n.*..\n...*", "utf-16-le"),
            ]
        ),
        ("", "no board"),
        ("Only a title", "no board"),
        ("...", "needs a mine"),
        ("***", "safe cell"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match="board.txt: .*" + cause):
        read(tmp_path, content)


def test_the_largest_board(tmp_path):
    view = read(tmp_path, ("*" + "." * 99 + "\n") * 100)
    assert (len(view), view[50]) == (100, "#3" + "0" * 98)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "nothing", tmp_path):
        with pytest.raises(InputError, match="can't be read"):
            read_board(str(path))


USUAL = ("1110", "1#21", "112#")


@pytest.mark.parametrize(
    ("content", "solution"),
    [
        (",,,,\n,1,1,1,\n,1,*,1,\n,1,1,1,\n,,,,\n", ("00000", "01110", "01#10", "01110", "00000")),
        ("1*1  1*\n", ("1#1001#",)),
        ("1 * 1 1 *\n", ("1#11#",)),
        ("1,*,,\n", ("1#",)),
        (",,,\r\n,x,,\r\n,,,x\r\n", USUAL),
        ("111\n1*21\n112*", USUAL),
        ("3 4\n    \n *\n   *", USUAL),
        ("3 4\n....\n.*..\n...*\n0 0\n", USUAL),
        ("┌────┐\n│    │\n│ *  │\n│   *│\n└────┘", USUAL),
        (" y 0 1 2 3\nx +-------+\n0 |X 1 1  |\n1 |1 # 2 1|\n2 |1 1 2 #|\nYou lose", USUAL),
        (b"\4\3\0\2\1\1\3\2", USUAL),
        ("+-+\n| |\n|*|\n| |\n| |\n|*|\n+-+\n", ("1", "#", "1", "1", "#")),
        ("3\nooo\noxo\noox\n", ("111", "1#2", "12#")),
        *(
            (content, USUAL)
            for content in [
                "3 4\n????\n?*??\n???*\n",
                "----\n-x--\n---x\n",
                "|----|\n|-x--|\n|---x|\n",
                "0000\n0*00\n000*\n",
                "2\n....\n.#..\n...#\n",
                "3 4 2\n....\n.*..\n...*\n",
                "4x3x2\n....\n.*..\n...*\n",
                "0.0,0.0,0.0,0.0\n0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n",
                "[[0, 0, 0, 0],\n [0, 1, 0, 0],\n [0, 0, 0, 1]]\n",
                "[[0,0,0,0],[0,1,0,0],[0,0,0,1]]",
                "[[0. 0. 0. 0.]\n [0. 1. 0. 0.]\n [0. 0. 0. 1.]]",
                "board = [\n    '....',\n    '.*..',\n    '...*',\n]\n",
                '["....", ".*..", "...*"]',
                "```\n....\n.*..\n...*\n```\n",
                "Try this:\n```text\n....\n.*..\n...*\n```\nGood luck!\n",
                "v2\n....\n.*..\n...*\n",
                "1,1,1,0\n1,\u22121,2,1\n1,1,2,\u22121\n",
                "1,1,1,\n1,*,2,1\n1,1,2,*\n,,,,\n,,,,\n",
                "1,1,1,,\n1,*,2,1,\n1,1,2,*,\n,,,,\n",
            ]
        ),
    ],
)
def test_forms_that_could_be_taken_for_a_smaller_board(tmp_path, content, solution):
    assert read(tmp_path, content) == solution


def test_the_first_screen_says_what_was_read(tmp_path):
    (tmp_path / "game.txt").write_text("Tricky\n" + CLEAN)
    first, second = screens("--board", "game.txt", typed="01\n")
    assert "3 rows, 5 columns, 3 mines. Skipped as words: line 1." in first
    assert "3 rows" not in second


@pytest.mark.parametrize("options", ["--seed 1", "--level expert --seed 1"])
def test_a_pasted_end_screen_is_its_board(tmp_path, options):
    sitting = Sitting(*options.split()).type("4,4")
    sitting.type("f" + sitting.hidden(False)[0]).lose()
    assert read(tmp_path, sitting.text) == sitting.game.board.view(show_all=True)


# Each form is: how a zero, another number (None for itself) and a mine are written; the separator;
# and what goes around the rows.
def bare(rows, _):
    return rows


def sized(rows, cols):
    return [f"{len(rows)} {cols}", *rows, "0 0"]


def titled(rows, _):
    return ["Yesterday evening", *rows]


def framed(rows, _):
    rule = "+" + "-" * len(rows[0]) + "+"
    return [rule, *(f"|{row}|" for row in rows), rule]


def labelled(rows, _):
    return [f"{number} |{row}|" for number, row in enumerate(rows)]


def signed(rows, _):
    return [*rows, "Yesterday evening"]


def quoted(rows, _):
    return ["[", *(f'  "{row}",' for row in rows), "]"]


def lettered(rows, cols):
    return ["  " + " ".join("ABCDEFG"[:cols]), *(f"{n} {row}" for n, row in enumerate(rows, 1))]


FORMS = [
    *((".", ".", "*", gap, wrap) for gap in ["", " ", ","] for wrap in (bare, sized, titled)),
    *(("0", None, mine, gap, bare) for mine in ["#", "-1", "9"] for gap in ["", " ", "\t"]),
    *(("0", "0", "1", gap, bare) for gap in ["", " ", ","]),
    *(("", number, "x", gap, bare) for number in ["", None] for gap in ",;\t"),
    *((" ", number, "*", "", wrap) for number in [" ", None] for wrap in (bare, framed)),
    *((" ", None, "#", " ", wrap) for wrap in (bare, framed, labelled)),
    (".", ".", "*", " | ", framed),
    (".", ".", "*", "", signed),
    ("0", None, "#", " ", lettered),
    *((zero, number, "*", "", quoted) for zero, number in ["..", "  ", (" ", None)]),
]


def spell(solution, form):
    zero, number, mine, _, _ = form
    marks = {"0": zero, "#": mine} | ({} if number is None else dict.fromkeys("12345678", number))
    return [[marks.get(symbol, symbol) for symbol in row] for row in solution]


def write(cells, form):
    return "\n".join(form[4]([form[3].join(row) for row in cells], len(cells[0]))) + "\n"


def unpadded_size(text):
    rows = re.sub(r'[ ,;\t|"]|\+-+\+\n|[][]\n', "", text).splitlines()
    return len(rows), max(map(len, rows))


def solved(mines, rows, cols):
    return picture(set(all_cells(rows, cols)), mines, rows, cols)


def random_solutions(seed, count):
    layouts = (random_layout(Random(seed * 1000 + n), longest=7) for n in range(1000))
    return [solved(*layout) for layout in layouts if min(layout[1:]) > 2][:count]


@pytest.mark.parametrize("form", FORMS)
def test_random_boards_read_back_the_same(form):
    for solution in random_solutions(1, 60):
        assert parse_board(write(spell(solution, form), form))[0].view(True) == solution


@pytest.mark.parametrize("form", FORMS)
def test_with_one_character_damaged_a_file_is_refused_or_reads_as_it_says(form):
    rng, refused = Random(FORMS.index(form)), 0
    for solution in random_solutions(2, 20):
        cells = spell(solution, form)
        text = write(cells, form)
        for _ in range(40):
            at, new = rng.randrange(len(text)), rng.choice(["", "", *".*0129 ,;xo|"])
            damaged = text[:at] + new + text[at + 1 :]
            if re.fullmatch("[A-Za-z ]+[.]{3}", damaged.splitlines()[0]):
                continue  # a title that trails off...
            try:
                board, _ = parse_board(damaged)
            except InputError:
                refused += 1
                continue
            if new in (".", "0") and (board.rows, board.cols) == unpadded_size(damaged):
                continue  # it now writes its zeros, so blank margins are no cells
            # It keeps its size, and only a cell that now says otherwise may have changed.
            assert (board.rows, board.cols) == (len(cells), len(cells[0])), damaged
            changed = board.mines ^ cells_of(solution, "#")
            if len(changed) == 1:
                ((r, c),) = changed
                said = [list(row) for row in cells]
                said[r][c] = new
                assert damaged in (write(said, form), write(said, form)[:-1])
            elif changed:  # its only mine mark is gone, or its first has come
                assert not set(damaged) & set("2345678"), damaged
    assert refused > 200

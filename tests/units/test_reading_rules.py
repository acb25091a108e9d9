"""Each rule of the file reader, on the small file that it exists for. ` / ` parts the lines."""

import pytest

from minesweeper.board_files.board import parse_board
from minesweeper.words.message import InputError

READ = [
    # text.py
    ("[[0, 1], [0, 0]]", ".* / .."),
    ('["..", ".*"]', ".. / .*"),
    ('[".", "*"]', ".*"),
    ("0.0,1.0 / 0.,0.0e+00", ".* / .."),
    ("*1 / 1.", "*. / .."),
    ("1. .. / *. ..", ".... / *..."),
    ("11. 11 / *.. .*", "..... / *...*"),
    ("See: / ``` / .* / ``` / Thanks", ".*"),
    ('[ / "    ", /   "  * ", /   "    " / ]', ".... / ..*. / ...."),
    ('"2*2", / "2*2",', ".*. / .*."),
    ('"*", / ,', "*. / .."),
    ("[  *] / [   ]", "..* / ..."),
    ("[[ 1  1] /  [-1  1]]", ".. / *."),
    ('[ "1", "*", ]', ".*"),
    ('["..", / ".*"]', ".. / .*"),
    ("[1][*][1] / [1][1][1]", ".*. / ..."),
    ("1\ufe0f\u20e3💣", ".*"),
    # outline.py: labels
    ("  A B / 1 . * / 2 . .", ".* / .."),
    ("0 1 1 / 0 1 * / 0 1 1", "... / ..* / ..."),
    ("0 0 1 / 0 1 0 / 1 0 0", "..* / .*. / *.."),
    ("0 1 2 / 1 . * / 2 . .", ".* / .."),
    # titles.py
    (".... / .*.. / Good luck", ".... / .*.."),
    ("v2 / .*.", ".*."),
    ("x2 / x2", "*. / *."),
    ("** my board ** / .*", ".*"),
    ("3x5 board / 1*1", ".*."),
    ("board 12 / *1", "*."),
    ("and so... / .*.", ".*."),
    ("12 tricks / *1", "*."),
    ("best of 2026 / .*..", ".*.."),
    # outline.py
    ("1 1 / * 1", ".. / *."),
    ("1  / .*", ".*"),
    ("2 2 / ** / ..", "** / .."),
    ("1 / * ", ". / *"),
    ("2 2 / |* / |", ".* / .."),
    (".* /  ", ".*"),
    ("11 / *1", ".. / *."),
    ("2x2 / 2x2", ".*. / .*."),
    ("1 3 / .*. / 0 0", ".*."),
    ("2 2 / 0 1 / 0 0", ".* / .."),
    ("1 3 / |*|", ".*."),
    ("|--| / |-x|", ".. / .*"),
    ("|--| / |-1 1|", "*."),
    # cells.py and blanks.py
    ("10 00 / 00 00", "*... / ...."),
    ("1* / 11", ".* / .."),
    ("1 2 / *1,,", "*."),
    ("*,2,1 / 1,2,* / ,1,1 / ,", "*.. / ..* / ... / ..."),
    ("*, /  / ,*", "*. / .*"),
    ("   1 * /    1 1", "..* / ..."),
    ("1  * / 1  1", ".* / .."),
    ("1,*, / ,,", ".*"),
    (",x / ,", ".* / .."),
    ("  1 * /   1 1", "..* / ..."),
    ("2 3 / * / *", "*.. / *.."),
    # board.py
    ("01 / 00", ".* / .."),
    ("1 -1 / 1 1", ".* / .."),
    ("19 / 11", ".* / .."),
    ("_ 1 * 1 / _ 1 1 1 / _ _ _ _", "..*. / .... / ...."),
    ("_ 1 9 / _ 1 1", "..* / ..."),
    ("ox / oo", ".* / .."),
    ("2 / .*. / ...", ".*. / ..."),
]
REFUSED = [
    ("0 |1 #| / 0 |1 #|", "two boards"),
    ("0 |1 #| / 1 |1 1", "should be row 1"),
    ("0 |1 #| / More: v", "only a part"),
    ("llMll / ..*..", "is not a cell"),
    (".abc. / ..*..", "is not a cell"),
    ("..* / .*. last row", "could be a row"),
    ("l1 / *1", "could be a row"),
    ("a note,,x / .,x,.", "could be a row"),
    (".*. first row / ..*", "could be a row"),
    ("first row: .*. / ..*", "could be a row"),
    ("  * first row / *  ", "could be a row"),
    (",,a note / ,x,", "could be a row"),
    ("1  / *1", "line 1"),
    ("1|2 / *1", "line 1"),
    ("  / *", "needs a mine and a safe cell"),
    ("    / *1", "may or may not be a cell"),
    ("1,11 / *,,", "the size is given as"),
    ("+--+ / |.*| / +--+ / +--+ / |.*|", "two boards"),
    ("|.*| / |..", "does not fit the frame"),
    ("+---+ / |.*|", "does not fit the frame"),
    ("*,11 / *,1,1", '"11" is not a cell'),
    ("0 10 / 0 10", '"10" is not a cell'),
    (".,,* / ,*,.", "may or may not be a cell"),
    (".*  /  * *", "may or may not be a cell"),
    ("1 1 / 2 3", "list of coordinates"),
]


def mines_in(text):
    board, _ = parse_board(text.replace(" / ", "\n").encode())
    rows = ("".join(".*"[number >= 9] for number in row) for row in board.grid)
    return " / ".join(rows)


@pytest.mark.parametrize(("text", "mines"), READ)
def test_a_file_that_needs_a_rule_to_be_read(text, mines):
    assert mines_in(text) == mines


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_a_file_that_needs_a_rule_to_be_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        mines_in(text)

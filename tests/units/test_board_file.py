import pytest

from minesweeper.inputs.board_file import read_board
from minesweeper.words.message import InputError

CLEAN = "*....\n..*..\n....*\n"
SOLUTION = ("#2110", "12#21", "0112#")


def read(tmp_path, content):
    path = tmp_path / "board.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_board(str(path)).view(show_all=True)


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
        ("4 5\n" + CLEAN, "line 1: the size is given as 4x5"),
        ("3 5\n*....\n..*..\n..*", "line 4: this row has 3"),
        pytest.param("*.\n" * 101, "line 101: .* at most 100", id="tall"),
        pytest.param("*" + "." * 100, "line 1: .* at most 100", id="wide"),
        pytest.param(CLEAN + "\n" * 1_000_000, "at most 1 MB", id="large"),
        ("", "no board"),
        ("Only a title", "no board"),
        ("...", "needs a mine"),
        ("***", "safe cell"),
        (b"\x89PNG\r\n\x1a\n\0\0", "line . *: .* is not a cell"),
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

import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from helpers.playing import run, screens
from minesweeper.board_files.reader import parse_board, parse_position
from minesweeper.board_files.totals import TotalError, agreed_total

README = Path(__file__).parents[2] / "README.md"
FILES_PAGE = README.parent / "minesweeper" / "board_files" / "README.md"


def test_the_bot_wins_its_game(capsys):
    exec(re.search(r"```python\n(.*?)```", README.read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("<Board 9x9/10, won\n")


@pytest.mark.parametrize(("language", "column"), [("en", 0), ("zh", 1)])
def test_a_piped_screen_ends_at_a_line_that_the_readme_lists_and_at_no_other(language, column):
    table = README.read_text("utf-8").partition("| English | Chinese |")[2]
    endings = tuple(row[column] for row in re.findall(r"(?m)^\| `(.*)` \| `(.*)` \|", table))
    Path("position.txt").write_text("01??\n01??\n01??\nTotal mines: 2")
    commands = [*"thhuvvrnp??x", "", "h1,1", "f1,1", "1,2=1"]
    cells = [f"{row},{col}" for row in range(3) for col in range(9)]
    status = re.compile("(.*   )?(Mines left|剩余雷数): |(You win|You lose|成功|失败)(   |$)")
    modes = ["--seed 1", "--size 3x12 --seed 1", "--drill --seed 1", "--position position.txt"]

    rng, seen = Random(1), set()
    for options in modes:
        typed = [rng.choice(rng.choice([commands, cells])) for _ in range(200)]
        output = run(*options.split(), "--lang", language, typed="\n".join(typed) + "\n").stdout
        lines = output.splitlines()
        ends = [at for at, line in enumerate(lines) if line.startswith(endings)]
        assert len(ends) == 1 + len(typed)
        for end_before, end in pairwise([-1, *ends]):
            screen = lines[end_before + 1 : end + 1]
            # A screen starts with its board, or in a pause with its status, of which it has one.
            assert re.match(" +y 0", screen[0]) or status.match(screen[0]), screen
            assert len(list(filter(status.match, screen))) == 1, screen
        seen |= {ending for ending in endings for at in ends if lines[at].startswith(ending)}
    assert len(seen) == len(endings) == 5


def test_the_screen_is_a_real_one(start):
    shown = re.search(r"```text\n(.*?)\n```", README.read_text("utf-8"), re.DOTALL)[1]
    player = start("--seed", "2").sees("Type two").send("44\r").sees("Opened")
    assert player.text.rstrip() == shown


def test_the_readme_and_both_helps_list_the_same_options():
    def options(text):
        return set(re.findall(r"--[a-z][a-z-]+", text)) - {
            "--help",
            "--version",
            "--clear",
            "--from",
        }

    documented = options(README.read_text("utf-8"))
    assert documented == options(run("--help").stdout)
    assert documented == options(run("--help", "--lang", "zh").stdout)


def test_the_picture_is_a_real_one(start):
    import picture  # only now, since it needs a pseudo-terminal

    assert picture.PATH.relative_to(README.parent).as_posix() in README.read_text("utf-8")
    assert picture.draw() == picture.PATH.read_text("utf-8")


def test_the_example_of_a_position_opens():
    _, position = re.findall(r"(?s)```text\n(.*?)```", README.read_text("utf-8"))
    Path("position.txt").write_text(position)
    assert "Read 3 rows, 4 columns, 2 mines." in screens("--position", "position.txt")[0]


@pytest.mark.parametrize("page", [README, FILES_PAGE], ids=["README", "files"])
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((.*?)\)", page.read_text("utf-8"))
    assert links
    assert [link for link in links if not (page.parent / link).exists()] == []


def in_the_row(text):
    """What is written as code in the row that has this text as one of its cells."""
    (row,) = [line for line in FILES_PAGE.read_text("utf-8").splitlines() if f"| {text} |" in line]
    found = re.findall("`(.*?)`", row)
    assert found
    return found


def test_the_table_of_a_boards_marks():
    for mine in in_the_row("A mine") + in_the_row("A mine, failing those"):
        safe = "0" if mine == "1" else "."
        board, _ = parse_board(f"{safe},{safe},{safe}\n{safe},{safe},{mine}".encode())
        assert board.mines == {(1, 2)}
    for safe in in_the_row("A safe cell"):
        assert parse_board(f"{safe}xx\nxxx".encode())[0].view(show_all=True) == ("3##", "###")


def test_the_table_of_a_positions_marks():
    def read(zero="0", hidden="?", flag="F"):
        return parse_position(f"{zero}1{hidden}\n{zero}1{flag}".encode())[:2]

    meant = ("01.", "01."), {(1, 2)}
    for hidden in in_the_row("Hidden") + in_the_row("Hidden, failing those"):
        assert read(hidden=hidden) == meant
    for flag in in_the_row("A flag"):
        assert read(flag=flag) == meant
    for zero in in_the_row("A zero"):
        assert read(zero=zero) == meant


def test_the_table_of_totals():
    def total(line, flags):
        return agreed_total(parse_position(f"01?\n01?\n{line}".encode()).counts, flags)

    for line in in_the_row("all the mines"):
        assert total(line, flags=3) == 20
    for line in in_the_row("the flags are added"):
        assert total(line, flags=3) == 23
    for line in in_the_row("all the mines, if there is no flag"):
        assert total(line, flags=0) == 20
        with pytest.raises(TotalError):
            total(line, flags=3)


def test_the_forms_that_the_files_page_shows_are_read_or_refused_as_it_says():
    page = FILES_PAGE.read_text("utf-8")
    for form, file, is_read in [
        ("|---|---|", "|.|*|\n|---|---|\n|.|.|", True),
        ("|-|-|", "|.|*|\n|-|-|\n|.|.|", False),
        ("+---+", "+---+\n|. *|\n|. .|\n+---+", True),
        ("=====", "=====\n|. *|\n|. .|\n=====", True),
        ("_____", "_____\n|. *|\n|. .|\n_____", True),
        ("array(...)", "array([[0, 1],\n       [0, 0]])", False),
    ]:
        assert f"`{form}`" in page
        Path("game.txt").write_text(file)
        assert run("--board", "game.txt").returncode == (0 if is_read else 2)

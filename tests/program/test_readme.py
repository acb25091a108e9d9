import re
from pathlib import Path

from helpers.playing import run

README = Path(__file__).parents[2] / "README.md"


def test_the_bot_wins_its_game(capsys):
    exec(re.search(r"```python\n(.*?)```", README.read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("<Board 9x9/10, won\n")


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

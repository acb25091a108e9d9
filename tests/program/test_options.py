import re
import sys
from pathlib import Path

import pytest

from helpers.playing import board_in, run, screens
from helpers.sitting import Sitting
from minesweeper import __version__
from minesweeper.solver import no_guess
from minesweeper.words.message import InputError
from minesweeper.words.text import width


@pytest.mark.parametrize(
    ("options", "rows", "cols", "mines"),
    [
        ("--level classic", 9, 9, 10),
        ("--level intermediate", 16, 16, 40),
        ("--level=expert", 16, 30, 99),
        ("--level 高级", 16, 30, 99),
        ("--size 20X10", 20, 10, 30),
        ("--size 16x30", 16, 30, 99),
        ("--size 1x2", 1, 2, 1),
        ("--mines 20", 9, 9, 20),
    ],
)
def test_boards(options, rows, cols, mines):
    screen = Sitting(*options.split(), piped=True).text
    assert board_in(screen) == ("." * cols,) * rows
    assert f"Mines left: {mines}\n" in screen


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 9x9 --mines 81", "1 to 80"),
        ("--mines 0", "1 to 80"),
        ("--mines -1", "1 to 80"),
        ("--mines ²", "1 to 80"),
        *((f"--size {size}", "sides from 1 to 100") for size in ["0x5", "101x5", "1x1", "9"]),
        ("--level hard", "classic|beginner"),
        ("--level expert --size 5x5", "together"),
        ("--board board.txt --seed 1", "together"),
        ("--board missing.txt", "missing.txt: can't be read"),
        ("--board board.txt --no-guess", "together"),
        ("--size 16x30 --mines 400 --no-guess", "can't serve 400 mines"),
        ("--size 2x2 --no-guess", "can't serve"),
        ("--resume --seed 1", "together"),
        ("--scores --cursor", "together"),
        *(
            (f"--drill {rest}", "the drills are basic, 1-1, 1-2, 1-2-1, 1-2-2-1, count, hard")
            for rest in ["2-2", "--level expert", "1-1 --resume", "--scores", "--board board.txt"]
        ),
        ("--seed x", "whole number"),
        ("--seed --no-guess", "needs a value"),
        ("--seed", "needs a value"),
        ("--lang fr", "zh|en"),
        ("--colour", "not an option"),
        ("--version=2", "--version takes no value"),
        ("--lev expert", '"--lev" is not an option'),
    ],
)
def test_a_refusal_names_its_cause_in_one_line(options, cause, monkeypatch):
    monkeypatch.setattr(no_guess, "WORK_LIMIT", no_guess.WORK_LIMIT // 10)
    with pytest.raises(InputError, match=re.escape(cause)) as refusal:
        Sitting(*options.split())
    assert "\n" not in str(refusal.value) + refusal.value.message.say("zh")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--cursor", "needs a terminal"),
        ("-hard", '"-hard" is not an option; see --help'),
        ("--mines 0 --lang zh", "应为 1 到 80"),
    ],
)
def test_refusals_are_one_line_and_status_2(options, cause):
    result = run(*options.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1


def test_help_and_version():
    for language in ("en", "zh"):
        assert max(map(width, run("--help", "--lang", language).stdout.splitlines())) < 80
    assert run("--version").stdout == f"minesweeper {__version__}\n"
    assert run("-help").stdout.startswith("usage: minesweeper")
    assert run("-h", "--lang", "zh").stdout.startswith("用法: minesweeper")


@pytest.mark.skipif(sys.platform == "win32", reason="the display language counts there too")
@pytest.mark.parametrize(
    ("locale", "word"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "剩余雷数"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C.UTF-8"}, "Mines left"),
        ({"LC_MESSAGES": "zh_TW.UTF-8"}, "剩余雷数"),
        ({"LANGUAGE": "fr:zh_CN:en"}, "剩余雷数"),
        ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "en_GB:zh"}, "Mines left"),
        ({"LC_ALL": "C", "LANGUAGE": "zh_CN"}, "Mines left"),
        ({"LANG": "fr_FR.UTF-8"}, "Mines left"),
    ],
)
def test_the_locale_picks_the_language(start, monkeypatch, locale, word):
    monkeypatch.delenv("LANGUAGE")
    assert word in start(**locale).sees("y 0").text


def test_an_option_inside_a_file_name_is_no_option():
    Path("my --lang zh.txt").write_text("*.")
    assert "Mines left" in screens("--board", "my --lang zh.txt")[0]


@pytest.mark.parametrize("mistake", ["--colour", "--seed"])
def test_a_mistake_before_lang_is_told_in_that_language(mistake):
    assert "请看 --help" in run(mistake, "--lang", "zh").stderr

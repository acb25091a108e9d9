import ast
from functools import cache
from pathlib import Path
from string import Formatter
from unicodedata import east_asian_width

import pytest

import minesweeper
from minesweeper.words.message import SPACE, Mention, Message, Role, when
from minesweeper.words.text import width, wrap

ENGLISH_GRAMMAR = {"s", "a", "are", "known_are", "them", "mines", "count", "verb"}


@cache
def every_message():
    """Each `Message("...", "...")` in the source."""
    found = []
    for path in Path(minesweeper.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("Message"), [ast.Constant(en), ast.Constant(zh)]):
                    found.append(Message(en, zh))
    return found


def test_a_message_keeps_its_cells_as_data_and_its_values_as_they_are():
    mine = Mention((3, 5), Role.MINE)
    how = when("cursor", Message("press", "按"), Message("type", "输入"))
    message = SPACE.join([Message("{a} at {b}.", "{b} 的 {a}。")(a="{b}", b=mine), how])
    assert mine in message.pieces("zh")
    assert message.say("en") == "{b} at (3,5). type"
    assert "".join(map(str, message.pieces("zh", ["cursor"]))) == "(3,5) 的 {b}。按"


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_works_in_both_languages_on_any_console():
    messages = every_message()
    assert len(messages) > 50
    for message in messages:
        assert fields(message.en) - ENGLISH_GRAMMAR == fields(message.zh) - ENGLISH_GRAMMAR
        assert message.en.isascii()
        assert message.zh.encode("gbk", "replace").decode("gbk") == message.zh
        assert "A" not in map(east_asian_width, message.zh)  # ambiguous width


@pytest.mark.parametrize("columns", [10, 33, 79])
def test_wrapping_fits_and_loses_nothing(columns):
    for message in every_message():
        for text in (message.en, message.zh):
            lines = wrap(text, columns)
            assert max(map(width, lines)) <= columns
            assert not any(line.startswith(tuple("，。；：、）！？")) for line in lines[1:])
            assert "".join("".join(lines).split()) == "".join(text.split())

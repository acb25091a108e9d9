import importlib
import pkgutil
from itertools import chain
from string import Formatter
from unicodedata import east_asian_width

import pytest

import minesweeper
from minesweeper.words.message import Message
from minesweeper.words.wrapping import width, wrap


def every_message():
    for module in pkgutil.walk_packages(minesweeper.__path__, "minesweeper."):
        if not module.name.endswith(("posix", "windows")):
            values = vars(importlib.import_module(module.name)).values()
            tables = [value.values() for value in values if isinstance(value, dict)]
            yield from (value for value in chain(values, *tables) if isinstance(value, Message))


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_works_in_both_languages_on_any_console():
    messages = list(every_message())
    assert len(messages) > 50
    for message in messages:
        assert fields(message.en) - {"s"} == fields(message.zh)  # Chinese has no plural
        assert message.en.isascii()
        assert message.zh.encode("gbk", "replace").decode("gbk") == message.zh
        assert "A" not in map(east_asian_width, message.zh)  # ambiguous width


@pytest.mark.parametrize("columns", [10, 33, 79])
def test_wrapping_fits_and_loses_nothing(columns):
    for message in every_message():
        for text in message:
            lines = wrap(text, columns)
            assert max(map(width, lines)) <= columns
            assert not any(line.startswith(tuple("，。；：、）！？")) for line in lines[1:])
            assert "".join("".join(lines).split()) == "".join(text.split())

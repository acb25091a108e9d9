"""From the command line to options. Nothing is tried or read here: that is in launch.py."""

import re
from argparse import SUPPRESS, ArgumentError, ArgumentParser
from typing import NamedTuple

from minesweeper.levels import CLASSIC, LEVELS, LONGEST_SIDE, Level, usual_mines
from minesweeper.words import refusals as words
from minesweeper.words.message import InputError, Language, Message
from minesweeper.words.naming import CHINESE_NAMES, COURSE, DRILLS
from minesweeper.words.text import normalised, quoted

_LANGUAGES: dict[str, Language] = {"zh": "zh", "en": "en"}
_CUSTOM, _FILES = ["--size", "--mines"], ["--board", "--position"]
_WITH_VALUE = ["--level", *_CUSTOM, *_FILES, "--seed", "--lang", "--drill"]
_SWITCHES = ["--no-guess", "--cursor", "--resume", "--scores", "--version", "--help"]
# Kept from argparse, which would read any word that starts with -h as -h and a value.
_SHORT_HELP = ["-h", "-help"]
_KIND_OF_BOARD = ["--level", *_CUSTOM, "--no-guess"]
_CONFLICTS = {
    "--drill": [*_KIND_OF_BOARD, *_FILES, "--resume", "--scores"],
    "--position": ["--level", "--size", "--no-guess", "--seed", "--board", "--resume", "--scores"],
    "--scores": [*_KIND_OF_BOARD, "--seed", "--board", "--resume", "--cursor"],
    "--resume": ["--seed", "--board"],
    "--board": [*_KIND_OF_BOARD, "--seed"],
    "--level": _CUSTOM,
}
# The fields of a Level that each option sets. --resume looks for a game that agrees on those.
_CHOOSES = {
    "--level": ["rows", "cols", "mines", "safe_start"],
    "--size": ["rows", "cols"],
    "--mines": ["mines"],
    "--no-guess": ["no_guess"],
}


class Options(NamedTuple):
    level: Level = CLASSIC
    seed: int | None = None
    board_file: str | None = None
    drill: str | None = None  # its name, or the number of the lesson that the course is to start at
    position_file: str | None = None
    total: int | None = None  # of the position, if --mines gives it
    cursor: bool = False
    resume: bool = False
    scores: bool = False
    help: bool = False
    version: bool = False
    chosen: frozenset[str] = frozenset()  # which fields of `level` were asked for, and not defaults


def language_in(arguments: list[str]) -> Language | None:
    """Read by itself, so that even a mistake before `--lang` is told in that language."""
    given, _ = _split(arguments, with_value=["--lang"], switches=[])
    return _LANGUAGES.get(given.get("--lang", ""))


def _split(
    arguments: list[str], with_value: list[str], switches: list[str]
) -> tuple[dict[str, str], list[str]]:
    """Each option with its value, and the other words. The messages are ours, for their Chinese."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for option in with_value:
        parser.add_argument(option, dest=option, nargs="?", const="", default=SUPPRESS)
    for option in switches:
        parser.add_argument(option, dest=option, action="store_const", const="", default=SUPPRESS)
    try:
        given, others = parser.parse_known_args(arguments)
    except ArgumentError as error:  # as in --cursor=yes
        raise InputError(words.TAKES_NO_VALUE(option=error.argument_name)) from None
    return vars(given), others


def options_in(arguments: list[str]) -> Options:
    """Impossible or conflicting options raise InputError."""
    arguments = ["--help" if word in _SHORT_HELP else word for word in arguments]
    given, others = _split(arguments, _WITH_VALUE, _SWITCHES)
    if others:
        raise InputError(words.UNKNOWN(text=quoted(others[0])))
    for option in _WITH_VALUE:
        if given.get(option) == "" and option != "--drill":
            raise InputError(words.NO_VALUE(option=option))
    if "--help" in given:
        return Options(help=True)
    if "--version" in given:
        return Options(version=True)
    for first, rivals in _CONFLICTS.items():
        for second in rivals:
            if first in given and second in given:
                conflict = words.CONFLICT(first=first, second=second)
                raise _listing_drills(conflict) if first == "--drill" else InputError(conflict)
    if "--lang" in given and given["--lang"] not in _LANGUAGES:
        raise _bad_value(given, "--lang", "|".join(_LANGUAGES))
    drill = (normalised(given["--drill"]) or "1") if "--drill" in given else None
    if drill and drill not in (*DRILLS, *map(str, range(1, len(COURSE) + 1))):
        raise _listing_drills(words.NO_SUCH_DRILL(text=quoted(given["--drill"])))
    cursor, mines = "--cursor" in given, given.get("--mines")
    if "--position" in given:
        if mines and not re.fullmatch("[1-9][0-9]{0,3}", mines):
            raise _bad_value(given, "--mines", words.A_TOTAL)
        total = int(mines) if mines else None
        return Options(position_file=given["--position"], total=total, cursor=cursor)

    level = _level(given)
    if "--no-guess" in given:
        level = level._replace(safe_start=True, no_guess=True)
    return Options(
        level,
        _seed(given),
        given.get("--board"),
        drill,
        cursor=cursor,
        resume="--resume" in given,
        scores="--scores" in given,
        chosen=frozenset(field for option in given for field in _CHOOSES.get(option, ())),
    )


def _seed(given: dict[str, str]) -> int | None:
    if "--seed" not in given:
        return None
    if not re.fullmatch("[0-9]{1,100}", given["--seed"]):
        raise _bad_value(given, "--seed", words.A_SEED)
    return int(given["--seed"])


def _level(given: dict[str, str]) -> Level:
    if "--size" not in given and "--mines" not in given:
        name = normalised(given.get("--level", "classic"))
        level = next((LEVELS[key] for key in LEVELS if name in (key, CHINESE_NAMES[key])), None)
        if level is None:
            raise _bad_value(given, "--level", "|".join(LEVELS))
        return level

    wanted_size = normalised(given.get("--size", f"{CLASSIC.rows}x{CLASSIC.cols}"))
    size = re.fullmatch("([0-9]{1,3})[x×]([0-9]{1,3})", wanted_size)
    rows, cols = map(int, size.groups()) if size else (0, 0)
    if rows * cols < 2 or max(rows, cols) > LONGEST_SIDE:
        raise _bad_value(given, "--size", words.A_SIZE(limit=LONGEST_SIDE))
    mines = given.get("--mines", str(usual_mines(rows, cols)))
    if not re.fullmatch("[0-9]{1,5}", mines) or not 0 < int(mines) < rows * cols:
        wanted = words.A_COUNT(most=rows * cols - 1, rows=rows, cols=cols)
        raise _bad_value(given, "--mines", wanted)
    return Level(rows, cols, int(mines))


def _listing_drills(cause: Message) -> InputError:
    return InputError(words.THE_DRILLS(cause=cause, names=", ".join(DRILLS), last=len(COURSE)))


def _bad_value(given: dict[str, str], option: str, wanted: Message | str) -> InputError:
    return InputError(words.BAD_VALUE(option=option, wanted=wanted, text=quoted(given[option])))

"""The command line: from arguments to options, and back for a replay."""

import os
import re
from typing import NamedTuple

from minesweeper.game import Game, Move, Outcome
from minesweeper.layouts import CLASSIC, LEVELS, LONGEST_SIDE, Layout, Level, usual_mines
from minesweeper.ui.text import InputError, Language, Message, narrow, printable, quoted

USAGE = Message(
    """\
usage: minesweeper [options]

With no options, the original game: 9x9, 10 mines, two digits to open a cell.

  --level NAME      classic (the default), beginner 9x9/10,
                    intermediate 16x16/40 or expert 16x30/99
  --size ROWSxCOLS  a custom board, with sides up to 100
  --mines N         a custom number of mines
  --no-guess        a board that logic alone can clear
  --seed N          the same game every time
  --board FILE      play this layout: one row a line, . safe and * a mine
  --cursor          play with keys and mouse
  --resume          continue the unfinished game
  --scores          show best times and games won
  --lang zh|en      Chinese or English
  --help            show this
  --version         show the version""",
    """\
用法: minesweeper [选项]

不加选项就是原版游戏：9x9，10 颗雷，输入两位数字翻开一格。

  --level 难度      classic（默认）、beginner 9x9/10、
                    intermediate 16x16/40 或 expert 16x30/99
  --size 行x列      自定义棋盘，边长最多 100
  --mines N         自定义雷数
  --no-guess        无猜模式：只靠推理就能获胜
  --seed N          每次都是同一局
  --board 文件      玩指定的布局：每行一排，. 是安全格，* 是地雷
  --cursor          用按键和鼠标来玩
  --resume          继续没下完的一局
  --scores          显示最快用时和获胜局数
  --lang zh|en      中文或英文
  --help            显示本帮助
  --version         显示版本""",
)
UNKNOWN = Message("{text} is not an option; see --help", "{text} 不是选项，请看 --help")
NO_VALUE = Message("{option} needs a value; see --help", "{option} 后面需要一个值，请看 --help")
BAD_VALUE = Message("{option} takes {wanted}, not {text}", "{option} 应为 {wanted}，不能是 {text}")
CONFLICT = Message(
    "{first} and {second} can't be used together", "{first} 和 {second} 不能同时使用"
)
A_SEED = Message("a whole number, 0 or more", "0 或正整数")
A_SIZE = Message(
    "ROWSxCOLS, like 16x30, with sides from 1 to {limit} and at least two cells",
    "行x列（例如 16x30，边长 1 到 {limit}，至少两格）",
)
A_COUNT = Message("1 to {most} on a {rows}x{cols} board", "1 到 {most}（棋盘是 {rows}x{cols}）")
TOO_DENSE = Message(
    "--no-guess can't serve {mines} mines on a {rows}x{cols} board; try fewer mines or more room",
    "--no-guess 无法在 {rows}x{cols} 的棋盘上安排 {mines} 颗雷，请减少雷数或加大棋盘",
)

_WITH_VALUE = ["--level", "--size", "--mines", "--seed", "--board", "--lang"]
_SWITCHES = ["--no-guess", "--cursor", "--resume", "--scores", "--version", "--help", "-h"]
_RANDOM_BOARD = ["--level", "--size", "--mines", "--no-guess", "--seed"]
_CONFLICTS = {
    "--scores": [*_RANDOM_BOARD, "--board", "--resume", "--cursor"],
    "--resume": [*_RANDOM_BOARD, "--board"],
    "--board": _RANDOM_BOARD,
    "--level": ["--size", "--mines"],
}


class Options(NamedTuple):
    level: Level = CLASSIC
    seed: int | None = None
    board_file: str | None = None
    layout: Layout | None = None  # the board file's
    cursor: bool = False
    resume: bool = False
    scores: bool = False
    help: bool = False
    version: bool = False


def asked_language(arguments: list[str]) -> Language | None:
    """Found apart from the other options, so that a mistake in them is told in this language."""
    asked = re.findall(r"--lang[ =](zh|en)", " ".join(arguments))
    return None if not asked else "zh" if asked[-1] == "zh" else "en"


def parse_options(arguments: list[str]) -> Options:
    """Impossible or conflicting options raise InputError."""
    given = _given(arguments)
    if "--help" in given or "--version" in given:
        return Options(help="--help" in given, version="--version" in given)
    for first, others in _CONFLICTS.items():
        for second in others:
            if first in given and second in given:
                raise InputError(CONFLICT(first=first, second=second))
    if given.get("--lang", "en") not in ("zh", "en"):
        raise _bad_value(given, "--lang", "zh|en")

    options = Options(
        _level(given),
        cursor="--cursor" in given,
        resume="--resume" in given,
        scores="--scores" in given,
    )
    if "--seed" in given:
        if not re.fullmatch("[0-9]{1,100}", given["--seed"]):
            raise _bad_value(given, "--seed", A_SEED)
        options = options._replace(seed=int(given["--seed"]))
    if "--no-guess" in given:
        options = options._replace(level=_without_guessing(options.level))
    if "--board" in given:
        options = _with_board(options, given["--board"])
    return options


def replay_options(level: Level, seed: int, board_file: str | None) -> str:
    """The options that give this board again."""
    if board_file is not None:
        return f"--board {printable(_shell_word(board_file))}"
    if level.name is None:
        words = [f"--size {level.rows}x{level.cols} --mines {level.mines}"]
    else:
        words = [] if level == CLASSIC else [f"--level {level.name}"]
    return " ".join([*words, *["--no-guess"] * level.no_guess, f"--seed {seed}"])


def _given(arguments: list[str]) -> dict[str, str]:
    """Each option that was given, with its text.

    argparse would do this, but its help and errors speak no Chinese, and it is slow to import.
    """
    given, words = {}, iter(arguments)
    for word in words:
        option, equals, text = word.partition("=")
        if word in _SWITCHES:
            given["--help" if word == "-h" else word] = ""
        elif option not in _WITH_VALUE:
            raise InputError(UNKNOWN(text=quoted(word)))
        else:
            given[option] = text if equals else next(words, "")
            if not given[option] or given[option].startswith("--"):
                raise InputError(NO_VALUE(option=option))
    return given


def _level(given: dict[str, str]) -> Level:
    if "--size" not in given and "--mines" not in given:
        level = LEVELS.get(narrow(given.get("--level", "classic")))
        if level is None:
            raise _bad_value(given, "--level", "|".join(LEVELS))
        return level

    size = re.fullmatch("([0-9]{1,3})[x×]([0-9]{1,3})", narrow(given.get("--size", "9x9")))
    rows, cols = map(int, size.groups()) if size else (0, 0)
    if rows * cols < 2 or max(rows, cols) > LONGEST_SIDE:
        raise _bad_value(given, "--size", A_SIZE(limit=LONGEST_SIDE))
    mines = given.get("--mines", str(usual_mines(rows, cols)))
    if not re.fullmatch("[0-9]{1,5}", mines) or not 0 < int(mines) < rows * cols:
        raise _bad_value(given, "--mines", A_COUNT(most=rows * cols - 1, rows=rows, cols=cols))
    return Level(rows, cols, int(mines))


def _without_guessing(level: Level) -> Level:
    """Try the density now, so that the refusal doesn't wait for the first move."""
    level = level._replace(safe_start=True, no_guess=True)
    for start in (level.centre, (0, 0)):
        if Game(level, seed=0).play(Move(start)) is Outcome.TOO_DENSE:
            raise InputError(TOO_DENSE(mines=level.mines, rows=level.rows, cols=level.cols))
    return level


def _with_board(options: Options, path: str) -> Options:
    from minesweeper.ui.board_file import read_board  # the plain game starts without it

    board = read_board(path)
    level = Level(board.rows, board.cols, len(board.mines), safe_start=False)
    return options._replace(level=level, board_file=path, layout=Layout(board.mines))


def _bad_value(given: dict[str, str], option: str, wanted: Message | str) -> InputError:
    return InputError(BAD_VALUE(option=option, wanted=wanted, text=quoted(given[option])))


def _shell_word(path: str) -> str:
    if re.fullmatch(r"[\w./:-]+", path.replace(os.sep, "/")):
        return path
    return f'"{path}"' if os.name == "nt" else "'" + path.replace("'", r"'\''") + "'"

"""Why a typed line, an option or a file was refused, and what was read from a file that wasn't."""

from minesweeper.levels import LONGEST_SIDE, Level
from minesweeper.words.message import LINE_BREAK, SPACE, Message, plural
from minesweeper.words.text import quoted

# ---- Typed lines

REFUSED = Message(
    "{cause} Type the row, then the column, like {cell} or {row},{col}.",
    "{cause}请先写行再写列，例如 {cell} 或 {row},{col}。",
)
NOT_A_MOVE = Message("{text} is not a cell or a command.", "{text} 不是格子，也不是命令。")
UNDECODABLE = Message("That line has bytes that are not text.", "这一行含有无法解码的字节。")
TOO_LONG = Message("That line is over {limit} characters.", "这一行超过了 {limit} 个字符。")
NO_COLUMN = Message("{text} is a row without a column.", "{text} 只有行，没有列。")
WRONG_DIGITS = Message(
    "{text} has {count} digits, and a cell here has {digits}.",
    "{text} 有 {count} 位数字，而这个棋盘的格子是 {digits} 位。",
)
NO_SUCH_ROW = Message(
    "{text} is off the board: rows run from 0 to {last}.", "{text} 超出了棋盘：行号是 0 到 {last}。"
)
NO_SUCH_COLUMN = Message(
    "{text} is off the board: columns run from 0 to {last}.",
    "{text} 超出了棋盘：列号是 0 到 {last}。",
)
NOTHING_TO_FLAG = Message("f needs a cell after it.", "f 后面需要跟一个格子。")
NOT_ALONE = Message("{text} goes on a line of its own.", "{text} 需要单独写一行。")
TAIL = Message(
    "{text} was begun on the end screen, so it was not played. Type it again, or u to go back.",
    "{text} 是在结束画面上开始输入的，所以没有执行。请重新输入，或输入 u 回到上一局。",
)
NOT_NUMBERS = Message(
    "{text} is not a cell, = and a digit. Type {cell}=2 for a number, or f{cell} for a flag.",
    "{text} 的写法不对。记数字请输入 {cell}=2，插旗请输入 f{cell}。",
)
ONE_AT_A_TIME = Message("h asks about one cell at a time.", "h 一次只能问一格。")

# ---- Options

UNKNOWN = Message("{text} is not an option; see --help", "{text} 不是选项，请看 --help")
NO_VALUE = Message("{option} needs a value; see --help", "{option} 后面需要一个值，请看 --help")
TAKES_NO_VALUE = Message(
    "{option} takes no value; see --help", "{option} 后面不能跟值，请看 --help"
)
BAD_VALUE = Message("{option} takes {wanted}, not {text}", "{option} 应为 {wanted}，不能是 {text}")
CONFLICT = Message(
    "{first} and {second} can't be used together", "{first} 和 {second} 不能同时使用"
)
THE_DRILLS = Message(
    "{cause}; the drills are {names}, and the lessons 1 to {last}",
    "{cause}；练习有 {names}，课程是第 1 到 {last} 课",
)
NO_SUCH_DRILL = Message("there is no drill {text}", "没有 {text} 这个练习")
A_TOTAL = Message("the number of mines on the whole board", "整个棋盘的雷数")
A_SEED = Message("a whole number, 0 or more", "0 或正整数")
A_SIZE = Message(
    "ROWSxCOLS, like 16x30, with sides from 1 to {limit} and at least two cells",
    "行x列（例如 16x30，边长 1 到 {limit}，至少两格）",
)
A_COUNT = Message("1 to {most} on a {rows}x{cols} board", "1 到 {most}（棋盘是 {rows}x{cols}）")
TOO_DENSE = Message(
    "--no-guess can't serve {mines} mines on a {rows}x{cols} board; try fewer mines or more room",
    "--no-guess 无法在 {rows}x{cols} 的棋盘上布置 {mines} 颗雷，请减少雷数或加大棋盘",
)

NEEDS_TERMINAL = Message(
    "--cursor needs a terminal that can move its cursor; leave it out to type moves",
    "--cursor 需要能移动光标的终端；去掉它就可以输入坐标来玩",
)
STREAM_FAILED = Message("input or output failed: {cause}", "输入或输出失败: {cause}")

# ---- Board and position files

IN_FILE = Message("{path}: {cause}", "{path}: {cause}")
ON_LINE = Message("line {line}: {cause}", "第 {line} 行: {cause}")
UNREADABLE = Message("can't be read ({cause})", "无法读取（{cause}）")
TOO_LARGE = Message("this is too large: at most 1 MB", "不能超过 1 MB")
NO_ROWS = Message("there is no board in it", "里面没有棋盘")
NOT_A_CELL = Message("{text} is not a cell", "{text} 不是格子")
NOT_TEXT = Message("this is not UTF-8 text; save it as UTF-8", "这不是 UTF-8 文本，请另存为 UTF-8")
RAGGED = Message(
    "this row is {count} wide, and the board is {cols} wide",
    "这一行有 {count} 格，而棋盘宽 {cols} 格",
)
WRONG_SIZE = Message(
    "the size is given as {given}, and the rows make {found}",
    "写的大小是 {given}，实际是 {found}",
)
TOO_BIG = Message(
    "a board has at most {limit} rows and columns", "棋盘最多 {limit} 行、{limit} 列"
)(limit=LONGEST_SIDE)
WRONG_DIGIT = Message(
    "column {col} says {digit}, and the count of mines around it is {count}",
    "第 {col} 列写的是 {digit}，但它周围有 {count} 颗雷",
)
NO_GAME = Message("a board needs a mine and a safe cell", "棋盘至少要有一颗雷和一个安全格")
TWO_BOARDS = Message(
    "a second board starts here; keep just one", "第二个棋盘从这里开始；请只保留一个"
)
WORDS_BETWEEN_ROWS = Message(
    "words stand between the rows; move them above or below the board",
    "文字夹在棋盘中间；请把它移到棋盘的上面或下面",
)
ROW_OR_TITLE = Message(
    "this could be a row or a title; put the words on a line of their own",
    "分不清这是棋盘的一行还是标题；请把文字单独写一行",
)
BROKEN_LIST = Message("this is not one whole list of rows", "这不是一个完整的、由各行组成的列表")
BROKEN_FRAME = Message("this line does not fit the frame", "这一行与边框对不上")
LABELS_ON_ONE_EDGE = Message(
    "labels count up along one edge only; label both the top and the side, or neither",
    "只有一条边上有连续的编号；行号和列号请都写上，或者都不写",
)
BLANK_BY_HIDDEN = Message(
    "a blank or a missing cell touches a hidden one; write a mark for every cell, with no indent",
    "空白或缺少的格子紧挨着未翻开的格子；请给每一格都写上符号，不要缩进",
)
DOT_BY_HIDDEN = Message(
    '"." was taken for 0, but it touches a hidden cell; use one mark for hidden cells',
    '"." 被当作 0，但它紧挨着未翻开的格子；未翻开的格子请只用一种符号',
)
TWO_HIDDEN_MARKS = Message(
    "{one} and {other} could both mean hidden; keep one of them",
    "{one} 和 {other} 都可能表示未翻开；请只用一种",
)
WRONG_COUNT = Message(
    "the first line gives {given} mines, and the rows have {found}",
    "第一行写的是 {given} 颗雷，实际有 {found} 颗",
)
IS_A_POSITION = Message(
    "this is a half-played game; open it with --position",
    "这是玩到一半的局面，请用 --position 打开",
)
IS_A_BOARD = Message(
    "this game is over; play its board with --board", "这一局已经结束，可以用 --board 重玩"
)
SCROLLED = Message("this screen shows only a part of its board", "这个画面只显示了棋盘的一部分")
NOT_A_SCREEN_ROW = Message(
    "this should be row {row} as the game draws it", "这里应该是游戏画面的第 {row} 行"
)
BOARD_EXAMPLE = Message(
    "{cause}\nA board has one row a line, with . for a safe cell and * for a mine:"
    "\n  ....\n  .*..\n  ...*",
    "{cause}\n棋盘文件每行一排，. 是安全格，* 是地雷：\n  ....\n  .*..\n  ...*",
)
POSITION_EXAMPLE = Message(
    "{cause}\nA position has one row a line, with ? for hidden and F for a flag:"
    "\n  01??\n  01F?\n  01??\n  Total mines: 2",
    "{cause}\n局面文件每行一排，? 是未翻开的格子，F 是旗：\n  01??\n  01F?\n  01??\n  总雷数: 2",
)

NO_TOTAL = Message("no line plainly gives the number of mines", "没有哪一行写明了总雷数")
MAY_BE_A_COUNTER = Message(
    "{count} could be all the mines, or only those not yet flagged",
    "{count} 可能是总雷数，也可能是还没插旗的雷数",
)
TWO_TOTALS = Message(
    "the total is given as both {one} and {other}", "总雷数既是 {one} 又是 {other}"
)
TOO_MANY_FLAGS = Message(
    "it has {flags} flags for a total of {total}", "有 {flags} 面旗，却只有 {total} 颗雷"
)
NOTHING_LEFT = Message(
    "every hidden cell is a mine, so none is left to open", "未翻开的格子全是雷，没有可以翻的了"
)
NO_FIT_HERE = Message(
    "no layout of mines fits the numbers around {cell}", "{cell} 附近的数字互相矛盾，雷怎么摆都不对"
)
NO_FIT_TOTAL = Message(
    "no layout with {mines} in all fits these numbers; check the total, "
    "and that this is the whole board",
    "总共 {mines}时，雷怎么摆都不对；请检查总雷数，以及这是不是整个棋盘",
)
MEANINGS = {".": Message("a hidden cell", "未翻开的格子"), "F": Message("a flag", "旗")}

READ = Message("Read {rows}, {cols}, {mines}.", "已读入 {rows}、{cols}、{mines}。")
ROWS, COLUMNS = Message("{n} row{s}", "{n} 行"), Message("{n} column{s}", "{n} 列")
TITLE = Message("Skipped as words: line {lines}.", "第 {lines} 行是文字，不算棋盘。")


def mines(count: int) -> Message:
    return Message("{n} mine{s}", "{n} 颗雷")(n=count, s=plural(count))


def with_meanings(cause: Message, meanings: dict[str, str]) -> Message:
    """A position that no layout fits may have a mark that its writer meant in another way."""
    taken = [
        Message("{mark} was taken for {meaning}.", "{mark} 被当作{meaning}。")(
            mark=quoted(mark) if mark else Message("A blank", "空白"),
            meaning=MEANINGS.get(meaning, Message("0", "数字 0")),
        )
        for mark, meaning in meanings.items()
    ]
    return LINE_BREAK.join([cause, SPACE.join(taken)]) if taken else cause


def summary(level: Level, titles: list[int]) -> Message:
    rows, cols = (noun(n=n, s=plural(n)) for noun, n in [(ROWS, level.rows), (COLUMNS, level.cols)])
    read = READ(rows=rows, cols=cols, mines=mines(level.mines))
    lines = ", ".join(map(str, titles if len(titles) < 6 else [*titles[:3], "...", titles[-1]]))
    return SPACE.join([read, TITLE(lines=lines)]) if titles else read

"""Why a typed line or an option was refused. For files, see about_files.py."""

from minesweeper.words.message import Message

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
ONE_CELL_OR_TWO = Message(
    "{text} could be one cell or two. Put a space between two cells.",
    "{text} 可能是一格，也可能是两格。两格之间请用空格。",
)
ONE_FLAG_OR_TWO = Message(
    "{text} could flag one cell or both. f {cells} flags both.",
    "{text} 可能是插一面旗，也可能是两面。两格都插旗，请输入 f {cells}。",
)
FLAG_OR_OPEN = Message(
    "Not played: did you mean to flag or to open {cells}?\n"
    "To flag, type {flagging}\n"
    "To open, type {opening}",
    "没有执行：{cells} 是要插旗，还是要翻开？\n要插旗，请输入 {flagging}\n要翻开，请输入 {opening}",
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

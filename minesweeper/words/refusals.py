"""Why a typed line was not played."""

from minesweeper.words.message import Message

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
ONE_AT_A_TIME = Message("h asks about one cell at a time.", "h 一次只能问一格。")

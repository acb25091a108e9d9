"""What is wrong with a board file."""

from minesweeper.words.message import Message

IN_FILE = Message("{path}: {cause}", "{path}: {cause}")
ON_LINE = Message("line {line}: {cause}", "第 {line} 行: {cause}")
UNREADABLE = Message("can't be read ({cause})", "无法读取（{cause}）")
TOO_LARGE = Message("a board file is at most 1 MB", "棋盘文件不能超过 1 MB")
NO_ROWS = Message("there is no board in this file", "文件里没有棋盘")
NOT_A_CELL = Message(
    "{text} is not a cell: use . for safe, * # or x for a mine, or a digit",
    "{text} 不是格子：安全格写 . 或数字，地雷写 * # 或 x",
)
RAGGED = Message(
    "this row has {count} cells, and the board is {cols} wide",
    "这一行有 {count} 格，而棋盘宽 {cols} 格",
)
WRONG_SIZE = Message(
    "the size is given as {given}, and the rows make {found}",
    "写的大小是 {given}，实际是 {found}",
)
TOO_BIG = Message("a board has at most {limit} rows and columns", "棋盘最多 {limit} 行、{limit} 列")
WRONG_DIGIT = Message(
    "column {col} says {digit}, and the count of mines around it is {count}",
    "第 {col} 列写的是 {digit}，但它周围有 {count} 颗雷",
)
NO_GAME = Message("a board needs a mine and a safe cell", "棋盘至少要有一颗雷和一个安全格")

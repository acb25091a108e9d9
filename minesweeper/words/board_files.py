"""What was read from a board file, or what is wrong with it."""

from minesweeper.board import Board
from minesweeper.words.message import SPACE, Message, plural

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
BINARY = Message(
    "this is a binary file, and not a whole .mbf board", "这是二进制文件，而且不是完整的 .mbf 棋盘"
)
TWO_BOARDS = Message(
    "the file holds two boards, and the second starts here; keep just one",
    "文件里有两个棋盘，第二个从这里开始；请只保留一个",
)
ROW_OR_TITLE = Message(
    "this could be a row or a title; put the words on a line of their own",
    "分不清这是棋盘的一行还是标题；请把文字单独写一行",
)
HOLE = Message(
    "the blank at column {col} may or may not be a cell; write . for every safe cell",
    "分不清第 {col} 列的空白是不是格子；请把每个安全格都写成 .",
)
BROKEN_FRAME = Message("this line does not fit the frame", "这一行与边框对不上")
NOT_A_SCREEN_ROW = Message(
    "this should be row {row} as the game draws it", "这里应该是游戏画面的第 {row} 行"
)

READ = Message("The file has {rows}, {cols}, {mines}.", "文件里有 {rows}、{cols}、{mines}。")
ROWS, COLUMNS = Message("{n} row{s}", "{n} 行"), Message("{n} column{s}", "{n} 列")
MINES = Message("{n} mine{s}", "{n} 颗雷")
TITLE = Message("Skipped as a title: line {lines}.", "第 {lines} 行是标题，已跳过。")


def summary(board: Board, titles: list[int]) -> Message:
    counts = [(ROWS, board.rows), (COLUMNS, board.cols), (MINES, len(board.mines))]
    rows, cols, mines = (noun(n=n, s=plural(n)) for noun, n in counts)
    read = READ(rows=rows, cols=cols, mines=mines)
    lines = ", ".join(map(str, titles)) if len(titles) < 5 else f"{titles[0]}-{titles[-1]}"
    return SPACE.join([read, TITLE(lines=lines)]) if titles else read

"""What was read from a board or position file, or why it was refused.

A refusal names the true cause. If it gives advice, then following that advice removes the cause.
"""

from minesweeper.levels import LONGEST_SIDE, Level
from minesweeper.words.message import SPACE, Message, plural

IN_FILE = Message("{path}: {cause}", "{path}: {cause}")
ON_LINE = Message(
    "line {line}: {cause}\nThe line reads {quote}", "第 {line} 行: {cause}\n这一行是 {quote}"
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

# ---- The file as a whole

UNREADABLE = Message("can't be read ({cause})", "无法读取（{cause}）")
TOO_LARGE = Message("this is too large: at most 1 MB", "不能超过 1 MB")
TOO_MANY_LINES = Message("this is too long: at most {limit} lines", "不能超过 {limit} 行")
TOO_BIG = Message(
    "a board has at most {limit} rows and columns", "棋盘最多 {limit} 行、{limit} 列"
)(limit=LONGEST_SIDE)
NOT_TEXT = Message(
    "this is not a text file; write the rows as plain text",
    "这不是文本文件；请把棋盘的各行写成纯文本",
)
NOT_UTF_8 = Message("this is not UTF-8 text; save it as UTF-8", "这不是 UTF-8 文本，请另存为 UTF-8")
LOST_CHARACTER = Message(
    "a character here was lost in copying; type the line again",
    "这一行有字符在复制时变成了乱码；请重新输入这一行",
)
NO_ROWS = Message("there is no board in it", "里面没有棋盘")
IS_MBF = Message(
    "this is an .mbf board, with no cell open; play it with --board",
    "这是 .mbf 棋盘，不是玩到一半的局面；请用 --board 打开",
)
IS_A_POSITION = Message(
    "this is a half-played game; open it with --position",
    "这是玩到一半的局面，请用 --position 打开",
)
IS_A_BOARD = Message(
    "this game is over; play its board with --board", "这一局已经结束，可以用 --board 重玩"
)

# ---- Its lines

ONLY_WORDS = Message(
    "every line has a word in it, such as {word}, so none is a row; keep only the cells",
    "每一行都有文字，例如 {word}，所以找不到棋盘；请只保留格子",
)
WORDS_BETWEEN_ROWS = Message(
    "{word} stands between the rows; keep one board, with only a mark for each cell",
    "{word} 夹在棋盘中间；请只保留一个棋盘，每格只写一个符号",
)
ROW_OR_TITLE = Message(
    "this looks like a row, but {word} is not a cell. If it is a row, write only a mark for each "
    "cell. If not, delete the line.",
    "这一行像是棋盘的一行，但 {word} 不是格子。"
    "如果是棋盘，请每格只写一个符号；如果不是，请删掉这一行。",
)
RAGGED = Message(
    "this row is {count} wide, and the board is {cols} wide",
    "这一行有 {count} 格，而棋盘宽 {cols} 格",
)
BLANKS_AS_GAPS = Message(
    "blanks were taken for gaps, which leaves the rows uneven. If they are cells, {advice}.",
    "空格被当作了间隔，所以各行的格数不一样。如果空格也是格子，{advice}。",
)
MAY_BE_NO_ROW = Message(
    "If this line is not a row of the board, delete it.", "如果这一行不是棋盘的格子，请删掉它。"
)
WRONG_SIZE = Message(
    "the size is given as {given}, and the rows make {found}. Correct it, or if this line is a "
    "part of the board, put the true size on a line above it.",
    "写的大小是 {given}，实际是 {found}。请改正；"
    "如果这一行是棋盘的一部分，请在它上面加一行，写上真正的大小。",
)
BROKEN_LIST = Message(
    "the brackets do not make one whole list of rows; keep only the cells",
    "方括号没有组成一个完整的列表；请只保留格子",
)
BREAK_IN_A_CELL = Message("a cell has a line break in it", "有一格里含有换行符")
BROKEN_FRAME = Message(
    "this line does not fit the frame: its bars (|) differ from those of line {other}. "
    "If it is a border, delete it. If it is a row of cells, give it the same bars.",
    "这一行与边框对不上：竖线（|）的数目和第 {other} 行不同。"
    "如果它是边框，请删掉它；如果是一行格子，请给它写上同样的竖线。",
)
UNDERSCORES = Message(
    "a line of underscores may be a border. If it is, delete it. "
    "If it is a row of cells, {advice}.",
    "这一行全是下划线，可能是边框。如果是边框，请删掉它；如果是一行格子，{advice}。",
)
WALL = Message(
    "a line of {mark} may be a border. If it is, delete it all the way round. "
    "If it is a row of cells, write * for each mine on the board.",
    "这一行全是 {mark}，可能是边框。如果是边框，请把四周的边框都删掉；"
    "如果是一行格子，请把棋盘上的雷都写成 *。",
)
SIDE_BY_SIDE = Message(
    "every row has a wide gap in the middle. If these are two boards, keep just one. "
    "If it is one board, close the gap.",
    "每一行的中间都有一段空白。如果是并排的两个棋盘，请只保留一个；如果是一个棋盘，请删掉这段空白。",
)
TWO_BOARDS = Message(
    "a second board starts here; keep just one", "第二个棋盘从这里开始；请只保留一个"
)
STRAY_LABELS = Message(
    "labels are read only when they run along the top and down the left, right next to the "
    "cells; delete the labels, and any line drawn beside them",
    "行号和列号必须都有，写在左边和上边，并且紧挨着格子；请删掉编号，以及编号旁边的分隔线",
)
SCROLLED = Message("this screen shows only a part of its board", "这个画面只显示了棋盘的一部分")
NOT_A_SCREEN_ROW = Message(
    "this should be row {row} as the game draws it", "这里应该是游戏画面的第 {row} 行"
)

# ---- Its marks

TAKEN_FOR = Message("{mark} was taken for {meaning}.", "{mark} 被当作{meaning}。")
NONE_HIDDEN = Message(
    "No mark was taken for a hidden cell; write ? for each one that is.",
    "没有哪个符号被当作未翻开的格子；未翻开的格子请写 ?。",
)
A_BLANK = Message("A blank", "空白")
NOT_A_CELL = Message("{text} is not a cell; {advice}", "{text} 不是格子；{advice}")
WRITE_A_BOARD = Message(
    "write * for each mine and . for each safe cell", "请把雷都写成 *，安全格都写成 ."
)
WRITE_A_POSITION = Message(
    "write ? for hidden, F for a flag and 0 for empty",
    "未翻开的格子请写 ?，旗写 F，空白写 0",
)
NO_GAME = Message("a board needs a mine and a safe cell", "棋盘至少要有一颗雷和一个安全格")
NO_GAME_IN_TEXT = Message("{cause}; {advice}", "{cause}；{advice}")(
    cause=NO_GAME, advice=WRITE_A_BOARD
)
WRONG_DIGIT = Message(
    "column {col} says {digit}, and the count of mines around it is {count}",
    "第 {col} 列写的是 {digit}，但它周围有 {count} 颗雷",
)
WRONG_COUNT = Message(
    "this line gives {given} mines, and the rows have {found}",
    "这一行写的是 {given} 颗雷，实际有 {found} 颗",
)
BLANK_BETWEEN_DIGITS = Message(
    "a blank between two digits may be a cell. If it is, write 0 there. If not, delete it.",
    "两个数字之间的空白可能是一格。如果是，请写上 0；如果不是，请删掉它。",
)
BLANK_BY_HIDDEN = Message(
    "a blank or a missing cell touches a hidden one; write a mark for every cell, with no indent",
    "空白或缺少的格子紧挨着未翻开的格子；请给每一格都写上符号，不要缩进",
)
DOT_BY_HIDDEN = Message(
    'a "." touches a hidden cell, so it is no 0; {advice}',
    '"." 紧挨着未翻开的格子，不可能是 0；{advice}',
)(advice=WRITE_A_POSITION)
TWO_HIDDEN_MARKS = Message(
    "{one} and {other} could both mean hidden; {advice}",
    "{one} 和 {other} 都可能表示未翻开；{advice}",
)

# ---- A position's total, and whether a layout fits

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

# ---- What was read

READ = Message("Read {rows}, {cols}, {mines}.", "已读入 {rows}、{cols}、{mines}。")
ROWS, COLUMNS = Message("{n} row{s}", "{n} 行"), Message("{n} column{s}", "{n} 列")
TITLE = Message("Skipped as words: line {lines}.", "第 {lines} 行是文字，不算棋盘。")


def mines(count: int) -> Message:
    return Message("{n} mine{s}", "{n} 颗雷")(n=count, s=plural(count))


def summary(level: Level, titles: list[int]) -> Message:
    rows, cols = (noun(n=n, s=plural(n)) for noun, n in [(ROWS, level.rows), (COLUMNS, level.cols)])
    read = READ(rows=rows, cols=cols, mines=mines(level.mines))
    lines = ", ".join(_as_ranges(titles))
    return SPACE.join([read, TITLE(lines=lines)]) if titles else read


def _as_ranges(numbers: list[int]) -> list[str]:
    """1, 2, 3 and 7 become 1-3 and 7, so that a long text can have all of its lines named."""
    firsts = sorted(set(numbers) - {number + 1 for number in numbers})
    lasts = sorted(set(numbers) - {number - 1 for number in numbers})
    return [f"{a}-{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True)]

"""How to start the game, and how to play it."""

from minesweeper.layouts import Level
from minesweeper.words.message import LINE_BREAK, Message, when
from minesweeper.words.naming import about, example_cell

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
  --resume          continue the latest unfinished game;
                    with --level or --size, the latest of that kind
  --scores          show wins, losses and best times
  --lang zh|en      Chinese or English
  --help            show this
  --version         show the version""",
    """\
用法: minesweeper [选项]

不加选项就是原版游戏：9x9，10 颗雷，输入两位数字翻开一格。

  --level 难度      经典 classic（默认）、初级 beginner 9x9/10、
                    中级 intermediate 16x16/40 或 高级 expert 16x30/99
  --size 行x列      自定义棋盘，边长最多 100
  --mines N         自定义雷数
  --no-guess        无猜模式：只靠推理就能获胜
  --seed N          每次都是同一局
  --board 文件      玩指定的布局：每行一排，. 是安全格，* 是地雷
  --cursor          用按键和鼠标来玩
  --resume          继续最近未完成的一局，可用 --level 或 --size 指定
  --scores          显示胜负局数和最快用时
  --lang zh|en      中文或英文
  --help            显示本帮助
  --version         显示版本""",
)

WELCOME = Message(
    "{cell} opens row {row}, column {col}; f{cell} flags it. Type ? for help, q to quit.",
    "{cell} 翻开第 {row} 行第 {col} 列，f{cell} 插旗。输入 ? 查看帮助，q 退出。",
)
RULES = Message(
    """\
To win, open every cell that is not a mine. A number counts the mines in the
8 cells around it, diagonals too, and a blank has none.
. hidden    F your flag, on a cell that you think is a mine
# mine      X a wrong flag; these two show only at the end""",
    """\
翻开所有不是地雷的格子即可获胜。数字表示周围 8 格（斜角也算）里有几颗雷，
空白表示周围没有雷。
. 未翻开    F 你插的旗，用来标记你认为是雷的格子
# 地雷      X 插错的旗；这两种只在一局结束时显示""",
)
HELP = Message(
    """\
{cell} opens row {row}, column {col}. f{cell} flags it; f{cell} again takes the flag off.
Type an open number with all its flags set to open the rest around it (chord).
Stuck? t gives a tip, h a hint, and h{cell} says what is known about {cell}.
u undo   r retry   n new game   p pause   q quit   More: minesweeper --help""",
    """\
{cell} 翻开第 {row} 行第 {col} 列。f{cell} 插旗，再输入一次 f{cell} 就拔旗。
数字周围插够旗后，输入这个数字的位置，可以快速翻开它周围其余的格子。
卡住了？t 给思路，h 给提示，h{cell} 问 {cell} 是不是雷、为什么。
u 撤销   r 重玩本局   n 新的一局   p 暂停   q 退出   更多: minesweeper --help""",
)
CURSOR_WELCOME = Message("Move with the arrows, WASD or hjkl.", "用方向键、WASD 或 hjkl 移动光标。")
CURSOR_HELP = Message(
    """\
Arrows, WASD or hjkl move; with Shift, five cells; Home, End, PgUp, PgDn jump.
Space or click opens. f or right click flags, and again takes the flag off.
Opening a number with all its flags set opens the rest around it (chord).
Stuck? t gives a tip, i a hint, and e says what is known about this cell.
r retry   p pause   1 2 3 change level   u also takes back r, n, 1, 2 or 3""",
    """\
方向键、WASD 或 hjkl 移动；Shift 加方向键走五格；Home、End、PgUp、PgDn 到边。
空格或左键翻开。f 或右键插旗，再按一次就拔旗。
数字周围插够旗后，再翻一次这个数字，可以快速翻开它周围其余的格子。
卡住了？t 给思路，i 给提示，e 问光标所在的格子是不是雷、为什么。
r 重玩本局   p 暂停   1 2 3 换难度   误按了 r、n、1、2、3，可以按 u 回去""",
)


def how_to_play(level: Level) -> Message:
    controls = when("cursor", CURSOR_HELP, about(HELP, example_cell(level), level))
    return LINE_BREAK.join([RULES, controls])

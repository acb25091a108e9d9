"""How to start the game, and how to play it."""

from minesweeper.levels import CLASSIC, Level
from minesweeper.words.message import LINE_BREAK, NOTHING, SPACE, Message, Symbol, plural, when
from minesweeper.words.naming import about, example_cell

USAGE = Message(
    """\
usage: minesweeper [options]

With no options, the original game: {rows}x{cols}, {mines} mine{s}, {digits} digits to open a cell.
New to Minesweeper? --drill teaches it from the start.

  --level NAME      classic (the default), beginner 9x9/10,
                    intermediate 16x16/40 or expert 16x30/99
  --size ROWSxCOLS  a custom board, with sides up to 100
  --mines N         a custom number of mines
  --no-guess        a board that logic alone can clear
  --seed N          the same game every time
  --board FILE      play this layout: one row a line, . safe and * a mine
  --position FILE   find what is safe on a half-played board; - to paste it
  --cursor          play with keys and mouse (Windows: tried only under Wine)
  --resume          continue the latest unfinished game;
                    with --level or --size, the latest of that kind
  --scores          show wins, losses, best times and win rates
  --drill [NAME]    take the course; --drill 4 starts at lesson 4. Or practise
                    one of basic, 1-1, 1-2, 1-2-1, 1-2-2-1, count and hard
  --lang zh|en      Chinese or English
  --help            show this
  --version         show the version""",
    """\
用法: minesweeper [选项]

不加选项就是原版游戏：{rows}x{cols}，{mines} 颗雷，输入{digits}位数字翻开一格。
第一次玩扫雷？--drill 从头教起。

  --level 难度      经典 classic（默认）、初级 beginner 9x9/10、
                    中级 intermediate 16x16/40 或 高级 expert 16x30/99
  --size 行x列      自定义棋盘，边长最多 100
  --mines N         自定义雷数
  --no-guess        无猜模式：只靠推理就能获胜
  --seed N          每次都是同一局
  --board 文件      玩指定的布局：每行一排，. 是安全格，* 是地雷
  --position 文件   分析玩到一半的局面，写 - 就是粘贴；可用 --mines 给出总雷数
  --cursor          用按键和鼠标来玩（Windows 版只在 Wine 下试过）
  --resume          继续最近未完成的一局，可用 --level 或 --size 指定
  --scores          显示胜负局数、最快用时和胜率
  --drill [名称]    整套课程，--drill 4 从第 4 课开始；或只练一种：
                    basic、1-1、1-2、1-2-1、1-2-2-1、count 或 hard
  --lang zh|en      中文或英文
  --help            显示本帮助
  --version         显示版本""",
)(
    rows=CLASSIC.rows,
    cols=CLASSIC.cols,
    mines=CLASSIC.mines,
    s=plural(CLASSIC.mines),
    digits=Message("four", "四") if CLASSIC.big else Message("two", "两"),
)

WELCOME = Message(
    "{cell} opens row {row}, column {col}; f{cell} flags it. Type ? for help, q to quit.",
    "{cell} 翻开第 {row} 行第 {col} 列，f{cell} 插旗。输入 ? 查看帮助，q 退出。",
)
RULES = Message(
    """\
To win, open every cell that is not a mine. A number counts the mines in the{soft_break}\
8 cells around it, diagonals too, and {zero} has none.
{hidden} hidden    {flag} your flag, on a cell that you think is a mine
{mine} mine, {wrong} a wrong flag (at the end){gap}a b c cells in a hint, m a known mine""",
    """\
翻开所有不是地雷的格子即可获胜。数字表示周围 8 格（斜角也算）里有几颗雷，{soft_break}\
{zero}表示周围没有雷。
{hidden} 未翻开    {flag} 你插的旗，用来标记你认为是雷的格子
{mine} 地雷，{wrong} 插错的旗（结束时显示）{gap}a b c 提示里说到的格子，m 已知的雷""",
)(
    zero=Symbol("0"),
    hidden=Symbol("."),
    flag=Symbol("F"),
    mine=Symbol("#"),
    wrong=Symbol("X"),
    soft_break=when("narrow", SPACE, LINE_BREAK),
    gap=when("narrow", LINE_BREAK, Message("    ", "    ")),
)
THREE_BV = Message(
    "3BV is the fewest clicks that clear this board without flags or chords.",
    "3BV 是不插旗扫完这一局最少要翻几次。",
)
HELP = Message(
    """\
{cell} opens row {row}, column {col}. f{cell} flags it; f{cell} again takes the flag off.
Type an open number with all its flags set to open the rest around it (chord).
Stuck? t gives a tip, h a hint, and h{cell} says what is known about {cell}.
u undo   r retry   n new game   p pause   q quit   ? again shows the patterns
New to the game? Start with --drill. --help lists the other options.""",
    """\
{cell} 翻开第 {row} 行第 {col} 列。f{cell} 插旗，再输入一次 f{cell} 就拔旗。
数字周围插够旗后，输入这个数字的位置，可以快速翻开它周围其余的格子。
卡住了？t 给思路，h 给提示，h{cell} 问 {cell} 是不是雷、为什么。
u 撤销   r 重玩本局   n 新的一局   p 暂停   q 退出   再输入 ? 查看常用定式
第一次玩？请用 --drill 启动（其他选项见 --help）""",
)
CURSOR_WELCOME = Message("Move with the arrows, WASD or hjkl.", "用方向键、WASD 或 hjkl 移动光标。")
CURSOR_HELP = Message(
    """\
Arrows, WASD or hjkl move; with Shift, five cells; Home, End, PgUp, PgDn jump.
Space or click opens. f or right click flags, and again takes the flag off.
Opening a number with all its flags set opens the rest around it (chord).
Stuck? t gives a tip, i a hint, and e says what is known about this cell.
r retry   p pause   1 2 3 change level   u also takes back r, n, 1, 2 or 3
? again shows the patterns. New here? Start with --drill""",
    """\
方向键、WASD 或 hjkl 移动；按住 Shift 走五格；Home、End、PgUp、PgDn 到边。
空格或左键翻开。f 或右键插旗，再按一次就拔旗。
数字周围插够旗后，再翻一次这个数字，可以快速翻开它周围其余的格子。
卡住了？t 给思路，i 给提示，e 问光标所在的格子是不是雷、为什么。
r 重玩本局   p 暂停   1 2 3 换难度   误按了 r、n、1、2、3，可以按 u 回去
再按 ? 查看常用定式。第一次玩？请用 --drill 启动""",
)
PUZZLE_HELP = Message(
    """\
{naming} Nothing explodes here.
f{cell} puts a flag there as a note, and f{cell} again takes it off.
Stuck? t gives a tip, h a hint, and h{cell} says what is known about {cell}.""",
    """\
{naming}这里不会踩雷。
f{cell} 插旗做记号，再输入一次 f{cell} 就拔旗。
卡住了？t 给思路，h 给提示，h{cell} 问 {cell} 是不是雷、为什么。""",
)
CURSOR_PUZZLE_HELP = Message(
    """\
Arrows, WASD or hjkl move. {naming} Nothing explodes here.
f or right click puts a flag as a note, and again takes it off.
Stuck? t gives a tip, i a hint, and e says what is known about this cell.""",
    """\
方向键、WASD 或 hjkl 移动。{naming}这里不会踩雷。
f 或右键插旗做记号，再按一次就拔旗。
卡住了？t 给思路，i 给提示，e 问光标所在的格子是不是雷、为什么。""",
)
# What it does to name a cell: typed, and with --cursor. A position is no quiz, so it has no answer.
ANSWERING = (
    Message(
        "{cell} gives row {row}, column {col} as your answer.",
        "输入 {cell} 就是用第 {row} 行第 {col} 列作答。",
    ),
    Message("Space or click answers.", "空格或左键作答，"),
)
CHECKING = (
    Message(
        "{cell} checks whether row {row}, column {col} is safe.",
        "输入 {cell} 可以检查第 {row} 行第 {col} 列是否安全。",
    ),
    Message("Space or click checks a cell.", "空格或左键检查一格是否安全，"),
)
# A Chinese input method takes the letter keys for itself. English readers need no such line.
INPUT_METHOD = Message("", "\n按字母键没有反应？请切换到英文输入（通常是按 Shift）。")
LAST_KEYS = Message(
    "p pause   q quit   ? again shows the patterns", "p 暂停   q 退出   再按 ? 查看常用定式"
)


def how_to_play(level: Level, *, shows_3bv: bool) -> Message:
    typed = about(HELP, example_cell(level.size), level.size)
    controls = when("cursor", NOTHING.join([CURSOR_HELP, INPUT_METHOD]), typed)
    return LINE_BREAK.join([THREE_BV, RULES, controls] if shows_3bv else [RULES, controls])


def how_to_practise(level: Level, ways_on: Message, *, is_a_quiz: bool) -> Message:
    """`ways_on` explains what only this kind of puzzle has."""
    typing, pointing = ANSWERING if is_a_quiz else CHECKING
    cell = example_cell(level.size)
    typed = about(PUZZLE_HELP, cell, level.size, naming=about(typing, cell, level.size))
    pointed = NOTHING.join([CURSOR_PUZZLE_HELP(naming=pointing), INPUT_METHOD])
    return LINE_BREAK.join([RULES, when("cursor", pointed, typed), ways_on, LAST_KEYS])

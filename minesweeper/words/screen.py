"""The fixed parts of a screen: the status line, the prompt, and the table of scores."""

from minesweeper.words.message import Message

GAP = Message("   ", "   ")

# The Chinese prompt and 失败 are the original's own words.
PROMPT = Message(
    "Type two digits: the row (x), then the column (y)",
    "请输入两位数字,第一位为x轴,第二位为y轴",
)
BIG_PROMPT = Message("Row,column> ", "请输入 行,列> ")
PAUSE = Message(
    "Any key starts a new game (u undo, r retry, q quit) ",
    "按任意键开始新的一局（u 撤销，r 重玩，q 退出）",
)
LINE_PAUSE = Message(
    "Enter starts a new game (u undo, r retry, q quit)",
    "按回车开始新的一局（u 撤销，r 重玩，q 退出）",
)

WON = Message("You win", "成功")
LOST = Message("You lose", "失败")
MINES_LEFT = Message("Mines left: {count}", "剩余雷数: {count}")
TIME = Message("Time: {seconds} s", "用时: {seconds} 秒")
HIT = Message("Mine hit: {cell}", "踩雷: {cell}")
THREE_BV = Message("3BV: {clicks}", "3BV: {clicks}")
CLEARED = Message("3BV: {done} of {clicks} cleared", "3BV: 完成 {done}/{clicks}")
SPEED = Message("3BV/s: {speed}", "3BV/s: {speed}")
REPLAY = Message("Replay: minesweeper {options}", "复现命令: minesweeper {options}")
REPLAY_FROM = Message("{replay}  then open {cell}", "{replay}  第一步 {cell}")
TOO_SMALL = Message(
    "The window is {have}, and this board needs {need}. Enlarge it, or use --cursor.",
    "窗口大小是 {have}，这个棋盘需要 {need}。请放大窗口，或使用 --cursor。",
)

CURSOR_KEYS = Message(
    "Space open  f flag  t tip  i hint  e why  u undo  n new  ? help  q quit",
    "空格 翻开  f 插旗  t 思路  i 提示  e 为什么  u 撤销  n 新局  ? 帮助  q 退出",
)
FEWEST_KEYS = Message("? help  q quit", "? 帮助  q 退出")
CURSOR_PAUSE = Message(
    "Space starts a new game (1 2 3 level, u undo, r retry, q quit)",
    "按空格开始新的一局（1 2 3 选难度，u 撤销，r 重玩，q 退出）",
)
MORE = Message("More: {directions}", "可滚动: {directions}")
BACK_TO_BOARD = Message("Enter shows the board again.", "按回车回到棋盘。")

NO_SCORES = Message("No games won yet.", "还没有获胜的记录。")
HEADINGS = Message("Level|Won|Lost|Best time (s)", "难度|胜局|负局|最快用时（秒）")

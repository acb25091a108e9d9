"""What a game says: its status and prompt, what each command did, and how saving went."""

from minesweeper.words.message import Message

# ---- The status line and the prompt

GAP = Message("   ", "   ")
BLANK = Message("a blank", "空白")  # stands for a Symbol that is drawn as a space

# The Chinese prompt and 失败 are the original's own words.
PROMPT = Message(
    "Type two digits: the row (x), then the column (y)\n",
    "请输入两位数字,第一位为x轴,第二位为y轴\n",
)
# The player types on this same line, or expert would not fit in 24.
BIG_PROMPT = Message("Row,column> ", "请输入 行,列> ")
ANY_KEY = Message(
    "Any key starts a new game ({review}u undo, r retry, q quit) ",
    "按任意键开始新的一局（{review}u 撤销，r 重玩，q 退出）",
)
ENTER_FOR_NEW_GAME = Message(
    "Enter starts a new game ({review}u undo, r retry, q quit)",
    "按回车开始新的一局（{review}u 撤销，r 重玩，q 退出）",
)
REVIEW = Message("v review, ", "v 复盘，")
REVIEW_OF = Message("v review {count} puzzle{s}, ", "v 复盘 {count} 题，")

WON = Message("You win", "成功")
LOST = Message("You lose", "失败")
MINES_LEFT = Message("Mines left: {count}", "剩余雷数: {count}")
TIME = Message("Time: {seconds} s", "用时: {seconds} 秒")
UNRANKED = Message("not counted", "不计成绩")
HIT = Message("Mine hit: {cell}", "踩雷: {cell}")
THREE_BV = Message("3BV: {clicks}", "3BV: {clicks}")
CLEARED = Message("3BV: {done} of {clicks} cleared", "3BV: 完成 {done}/{clicks}")
SPEED = Message("3BV/s: {speed}", "3BV/s: {speed}")
REPLAY = Message("Replay: {options}", "复现选项: {options}")
REPLAY_FROM = Message("{replay}  then open {cell}", "{replay}  第一步 {cell}")
TOO_NARROW = Message(
    "The window is {have} columns wide, and this board needs {need}.",
    "窗口宽 {have} 列，这个棋盘需要 {need} 列。",
)
TOO_SHORT = Message(
    "The window is {have} lines tall, and this board needs {need}.",
    "窗口高 {have} 行，这个棋盘需要 {need} 行。",
)
ENLARGE_IT = Message("Enlarge it, or use --cursor.", "请放大窗口，或使用 --cursor。")

CURSOR_KEYS = Message(
    "Space open  f flag  t tip  i hint  e why  u undo  n new  ? help  q quit",
    "空格 翻开  f 插旗  t 思路  i 提示  e 为什么  u 撤销  n 新局  ? 帮助  q 退出",
)
FEWEST_KEYS = Message("? help  q quit", "? 帮助  q 退出")
SPACE_FOR_NEW_GAME = Message(
    "Space starts a game (1 2 3 level, {review}u undo, r retry, q quit)",
    "按空格开始新的一局（1 2 3 选难度，{review}u 撤销，r 重玩，q 退出）",
)
NOT_A_KEY = Message(
    "{key} does nothing here. Keys are English letters, and ? lists them.",
    "{key} 不是这里的按键。请切换到英文输入，按 ? 查看按键。",
)
MORE = Message("More {directions}", "{directions}还有格子")
ABOVE, BELOW = Message("above", "上方"), Message("below", "下方")
TO_THE_LEFT, TO_THE_RIGHT = Message("left", "左边"), Message("right", "右边")
NEXT_PAGE = Message(
    "Page {page} of {pages}. Enter shows the next, or just play on (q quits)> ",
    "第 {page} 页，共 {pages} 页。按回车看下一页，也可以直接操作（q 退出）> ",
)
CURSOR_NEXT_PAGE = Message(
    "Page {page} of {pages}. Enter shows the next, Esc the board.",
    "第 {page} 页，共 {pages} 页。回车看下一页，Esc 回到棋盘。",
)
ANY_KEY_FOR_BOARD = Message("Any key shows the board again.", "按任意键回到棋盘。")
BACK_TO_BOARD = Message("Enter shows the board again.", "按回车回到棋盘。")

NO_SCORES = Message("No games won yet.", "还没有获胜的记录。")
HEADINGS = [
    Message("Level", "难度"),
    Message("Won", "胜局"),
    Message("Lost", "负局"),
    Message("Best time (s)", "最快用时（秒）"),
    Message("Win rate", "胜率"),
]

# ---- What a command did

UNDONE = Message("Took back {move}.", "已撤销 {move}。")
NOTHING_TO_UNDO = Message("There is no move to undo.", "没有可以撤销的操作。")
BROUGHT_BACK = Message("Back to the game that you left.", "已回到刚才那一局。")
UNDO_BRINGS_IT_BACK = Message(
    "This is a new game. u brings back the one that you left.",
    "这是新的一局。按 u 可以回到刚才没玩完的那一局。",
)
RETRYING = Message("The same board again.", "重玩本局。")
RETRYING_FROM = Message(
    "The same board again. Its safe start is {cell}.", "重玩本局，安全的起点是 {cell}。"
)

PAUSED = Message("Paused. Enter shows the board again.", "已暂停。按回车回到棋盘。")

RESUMED = Message(
    "Resumed your {name} game (? for help, q to quit).",
    "继续未完成的一局：{name}（? 帮助，q 退出）。",
)
NOTHING_TO_RESUME = Message(
    "There is no game to resume, so this is a new one.", "没有未完成的一局，这是新的一局。"
)
NONE_OF_THAT_KIND = Message(
    "There is no game to resume of that kind, so this is a new one.",
    "这种棋盘没有未完成的一局，这是新的一局。",
)

NEW_BEST = Message("New best time for {name}!", "新纪录：{name}！")
NOT_COUNTED = Message("This win is not counted: {why}.", "这局不计入成绩：{why}。")
PIPED = Message("it was not played at a terminal", "不是在终端里玩的")
UNWRITABLE = Message("the scores in {folder} can't be written", "无法把成绩写入 {folder}")

# ---- The review and other practice

NO_PUZZLE = Message("No puzzle to review. {verdict}", "没有可复盘的题。{verdict}")
NOTHING_TO_REVIEW = Message("v reviews a game once it is over.", "一局结束后，才能用 v 复盘。")
REVIEWING = Message("Reviewing move {move} of {moves}...", "正在复盘第 {move} 步，共 {moves} 步...")
PUZZLE = Message("Puzzle {number}", "第 {number} 题")
PUZZLE_OF = Message("Puzzle {number} of {count}", "第 {number} 题，共 {count} 题")
TASK = Message("Find a cell that must be safe", "找出一个确定安全的格子")
TYPED_TASK = Message(
    "{task} ({tip}h hint, {keys}? help, q quit).", "{task}（{tip}h 提示，{keys}? 帮助，q 退出）。"
)
TIP_KEY = Message("t tip, ", "t 思路，")
CURSOR_TASK = Message("{task} ({keys}? help).", "{task}（{keys}? 帮助）。")
PUZZLE_KEYS = Message(
    "Arrows move  Space {space}  f flag  t tip  i hint  e why  q quit",
    "方向键 移动  空格 {space}  f 插旗  t 思路  i 提示  e 为什么  q 退出",
)
ANSWER, CHECK = Message("answer", "作答"), Message("check", "检查")
RIGHT, NOT_YET = Message("Right: ", "对: "), Message("Not yet: ", "再想想: ")
GO_ON = Message("Enter goes on, and q quits. ", "按回车继续，q 退出。")
OPEN_IN_PUZZLE = Message(
    "{cell} (row {row}, column {col}) is already open. Choose a hidden cell ({hidden}).",
    "{cell}（第 {row} 行第 {col} 列）已经翻开了，请选一个未翻开的格子（{hidden}）。",
)
NOT_IN_PRACTICE = Message(
    "That does not work in this puzzle. ? lists what does.",
    "这道题里不能用这个命令，? 查看能用的。",
)
ONLY_IN_A_POSITION = Message(
    "= works only with --position. Here, type just the cell, after f to flag it.",
    "= 只能在 --position 里用。在这里只输入格子的位置；要插旗，就在前面加 f。",
)
ALREADY_A_GAME = Message(
    "g leaves a drill. Here, n starts a new game.", "g 用于离开练习。开新局请用 n。"
)

# ---- Trouble with saved games and scores

UNUSABLE = Message(
    "Progress can't be saved in {folder} ({cause}).", "无法在 {folder} 保存进度（{cause}）。"
)
DAMAGED = Message("{path} is damaged.", "{path} 已损坏。")
SET_ASIDE = Message("{path} is damaged; it is kept as {name}.", "{path} 已损坏，已另存为 {name}。")
NEWER = Message(
    "{path} is from a newer version, and is left as it is.", "{path} 来自更新的版本，不会改动它。"
)
DROPPED = Message(
    "Only {most} unfinished games are kept, so an old one has made way for this.",
    "最多保留 {most} 局未完成的游戏，较早的一局已被删除。",
)

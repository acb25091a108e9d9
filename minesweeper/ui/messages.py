"""What the game says during play, in English and Chinese."""

from minesweeper.ui.text import Message

SPACE = Message(" ", "")
GAP = Message("   ", "   ")

# The Chinese prompt and 失败 are the original's own words.
PROMPT = Message(
    "Type two digits: the row (x), then the column (y)",
    "请输入两位数字,第一位为x轴,第二位为y轴",
)
BIG_PROMPT = Message("Row,column> ", "请输入 行,列> ")
PAUSE = Message(
    "Any key starts a new game (u undo, r retry, q quit) ",
    "按任意键开始新的一局（u 撤销，r 重试，q 退出）",
)
LINE_PAUSE = Message(
    "Enter starts a new game (u undo, r retry, q quit)",
    "按回车开始新的一局（u 撤销，r 重试，q 退出）",
)

WON = Message("You win", "成功")
LOST = Message("You lose", "失败")
MINES_LEFT = Message("Mines left: {count}", "剩余地雷: {count}")
TIME = Message("Time: {seconds} s", "用时: {seconds} 秒")
HIT = Message("Mine hit: {cell}", "踩雷: {cell}")
THREE_BV = Message("3BV: {clicks}", "3BV: {clicks}")
REPLAY = Message("Replay: minesweeper {options}", "重玩本局: minesweeper {options}")
REPLAY_FROM = Message("{replay}  then open {cell}", "{replay}  第一步 {cell}")
TOO_SMALL = Message(
    "The window is {have}, and this board needs {need}. Enlarge it, or use --cursor.",
    "窗口大小是 {have}，这个棋盘需要 {need}。请放大窗口，或使用 --cursor。",
)

WELCOME = Message(
    "{cell} opens row {row}, column {col}; f{cell} flags it. Type ? for help, q to quit.",
    "{cell} 翻开第 {row} 行第 {col} 列，f{cell} 插旗。输入 ? 查看帮助，q 退出。",
)
HELP = Message(
    """\
Open every cell that is not a mine. A number counts the mines touching it.
  {cell:<7}open row {row}, column {col} (also {row},{col} or {row} {col}); a line may hold several
  f{cell:<6}flag or unflag it; a lone f flags every cell after it
  chord  type an open number with all its flags set, to open the rest around it
  h hint    u undo    r retry this board    n new game    q quit
Other levels and sizes: minesweeper --help""",
    """\
翻开所有不是地雷的格子即可获胜。数字表示周围八格里有几颗雷。
  {cell:<7}翻开第 {row} 行第 {col} 列（也可写 {row},{col} 或 {row} {col}）；一行可以写多个
  f{cell:<6}插旗或拔旗；单独的 f 对它后面的每一格都有效
  连开   数字周围插够旗后，输入这个数字的位置，翻开它周围其余的格子
  h 提示    u 撤销    r 重试本局    n 新的一局    q 退出
其他难度和大小: minesweeper --help""",
)
CURSOR_WELCOME = Message("Move with the arrows, WASD or hjkl.", "用方向键、WASD 或 hjkl 移动光标。")
CURSOR_KEYS = Message(
    "Space open  f flag  i hint  u undo  r retry  n new  ? help  q quit",
    "空格 翻开  f 插旗  i 提示  u 撤销  r 重试  n 新局  ? 帮助  q 退出",
)
CURSOR_PAUSE = Message(
    "Space starts a new game (u undo, r retry, q quit)",
    "按空格开始新的一局（u 撤销，r 重试，q 退出）",
)
CURSOR_HELP = Message(
    """\
Open every cell that is not a mine. A number counts the mines touching it.
Arrows, WASD or hjkl move. Space, Enter or left click opens; f or right click
flags. Opening a number with all its flags set opens the rest around it.
Straight after r or n, u brings the game back.""",
    """\
翻开所有不是地雷的格子即可获胜。数字表示周围八格里有几颗雷。
方向键、WASD 或 hjkl 移动。空格、回车或左键翻开；f 或右键插旗。
数字周围插够旗后，再翻一次这个数字，就会翻开它周围其余的格子。
误按了 r 或 n，紧接着按 u 可以回到原来那一局。""",
)
MORE = Message("More: {directions}", "还有: {directions}")
NEEDS_TERMINAL = Message(
    "--cursor needs a terminal that can move its cursor; leave it out to type moves",
    "--cursor 需要能移动光标的终端；去掉它就可以输入坐标来玩",
)
BACK_TO_BOARD = Message("Enter shows the board again.", "按回车回到棋盘。")

OPENED = Message(
    "Opened {cell} (row {row}, column {col}).", "已翻开 {cell}（第 {row} 行第 {col} 列）。"
)
CHORDED = Message("Opened the cells around {cell}.", "已翻开 {cell} 周围的格子。")
FLAGGED = Message(
    "Flagged {cell} (row {row}, column {col}).", "已在 {cell} 插旗（第 {row} 行第 {col} 列）。"
)
UNFLAGGED = Message("Took the flag off {cell}.", "已拔掉 {cell} 的旗。")
ALREADY_OPEN = Message("{cell} is already open.", "{cell} 已经翻开了。")
UNDER_FLAG = Message("{cell} has a flag; take it off first.", "{cell} 插着旗，请先拔旗。")
FLAGS_DIFFER = Message(
    "To chord {cell}, the flags around it must equal its number.",
    "{cell} 周围的旗数与它的数字不同，不能连开。",
)
TOO_DENSE = Message(
    "Found no no-guess board that starts at {cell}. Try another cell, or fewer mines.",
    "没有找到从 {cell} 开始的无猜棋盘。请换一格，或减少雷数。",
)
UNDONE = Message("Took back {move}.", "已撤销 {move}。")
NOTHING_TO_UNDO = Message("There is no move to undo.", "没有可以撤销的操作。")
BROUGHT_BACK = Message("Back to the game that you left.", "已回到刚才那一局。")
RETRYING = Message("The same board again.", "重试同一个棋盘。")
RETRYING_FROM = Message(
    "The same board again. Its safe start is {cell}.", "重试同一个棋盘，安全的起点是 {cell}。"
)

UNFINISHED = Message(
    "A move will replace your unfinished game. To go on with it: q, then --resume.",
    "走一步就会覆盖上次没下完的一局。想继续它，请按 q 退出，再用 --resume 启动。",
)
RESUMED = Message(
    "Resumed your game (? for help, q to quit).", "已继续上次的一局（? 帮助，q 退出）。"
)
NOTHING_TO_RESUME = Message(
    "There is no game to resume, so this is a new one.", "没有可以继续的对局，这是新的一局。"
)
NEW_BEST = Message("New best time for {level}!", "{level} 的新纪录！")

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

STREAM_FAILED = Message("input or output failed: {cause}", "输入或输出失败: {cause}")

"""How to start the game, and how to play it."""

from minesweeper.words.message import Message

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
  --resume          continue the unfinished game
  --scores          show best times and games won
  --lang zh|en      Chinese or English
  --help            show this
  --version         show the version""",
    """\
用法: minesweeper [选项]

不加选项就是原版游戏：9x9，10 颗雷，输入两位数字翻开一格。

  --level 难度      classic（默认）、beginner 9x9/10、
                    intermediate 16x16/40 或 expert 16x30/99
  --size 行x列      自定义棋盘，边长最多 100
  --mines N         自定义雷数
  --no-guess        无猜模式：只靠推理就能获胜
  --seed N          每次都是同一局
  --board 文件      玩指定的布局：每行一排，. 是安全格，* 是地雷
  --cursor          用按键和鼠标来玩
  --resume          继续没下完的一局
  --scores          显示最快用时和获胜局数
  --lang zh|en      中文或英文
  --help            显示本帮助
  --version         显示版本""",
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

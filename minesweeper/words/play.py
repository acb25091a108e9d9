"""What each move or command did."""

from minesweeper.words.message import Message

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

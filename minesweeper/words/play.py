"""What each move or command did."""

from minesweeper.attempt import Aid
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
ASKED_OF_OPEN = Message(
    "Cell {cell} is already open. Ask about a hidden one.",
    "格子 {cell} 已经翻开了，请问未翻开的格子。",
)
UNDER_FLAG = Message("{cell} has a flag; take it off first.", "{cell} 插着旗，请先拔旗。")
FLAGS_DIFFER = Message(
    "To chord {cell}, the flags around it must equal its number.",
    "{cell} 周围的旗数与它的数字不同，不能快速翻开。",
)
TOO_DENSE = Message(
    "Found no no-guess board that starts at {cell}. Try another cell, or fewer mines.",
    "没有找到从 {cell} 开始的无猜局。请换一格，或减少雷数。",
)
UNDONE = Message("Took back {move}.", "已撤销 {move}。")
NOTHING_TO_UNDO = Message("There is no move to undo.", "没有可以撤销的操作。")
BROUGHT_BACK = Message("Back to the game that you left.", "已回到刚才那一局。")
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
AIDS = {
    Aid.HINT: Message("you used a tip or a hint", "用过提示"),
    Aid.UNDO: Message("you used undo", "用过撤销"),
    Aid.RETRY: Message("it was a retry", "这是重玩的一局"),
    Aid.SEED: Message("--seed chose the board", "棋盘是 --seed 指定的"),
    Aid.BOARD_FILE: Message("--board chose the mines", "地雷是 --board 指定的"),
    Aid.UNKNOWN: Message("it had a hint, undo, retry or seed", "用过提示、撤销、重玩或 --seed"),
}
PIPED = Message("it was not played at a terminal", "不是在终端里玩的")
UNWRITABLE = Message("the scores in {folder} can't be written", "无法把成绩写入 {folder}")

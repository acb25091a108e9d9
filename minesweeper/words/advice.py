"""Hints, and the verdict on a loss."""

from minesweeper.words.message import Message

SAFE = Message("Hint: {cell} is safe: {reason}.", "提示: {cell} 是安全的：{reason}。")
GUESS = Message(
    "Hint: {cell} is the best guess, with a risk of {risk}; no cell is certainly safe.",
    "提示: {cell} 是最好的猜测，踩雷的概率是 {risk}；现在没有确定安全的格子。",
)
ESTIMATE = Message(
    "Hint: {cell} looks least risky, by estimate only. No number or pair proves any cell, "
    "and there are too many arrangements to count.",
    "提示: {cell} 估计风险最小，但只是估计。一两个数字推不出结果，而可能的排列又多得数不完。",
)
WRONG_FLAG = Message("Your flag there is wrong.", "那里的旗插错了。")
HAS_FLAG = Message("Take your flag off it first.", "请先拔掉那里的旗。")

WAS_SAFE = Message("{cell} was provably safe: {reason}.", "{cell} 本来可以确定是安全的：{reason}。")
WAS_FORCED = Message(
    "That was a forced guess: you took a risk of {taken}, "
    "and the least on offer was {least}, at {cell}.",
    "这一步只能靠猜：你冒的风险是 {taken}，最小的风险是 {least}，在 {cell}。",
)
WAS_UNCLEAR = Message(
    "No number or pair proved any cell, and there were too many arrangements to tell "
    "whether deeper logic could.",
    "一两个数字推不出结果，而可能的排列多得数不完，无法判断更深的推理是否有解。",
)

FIRST_MOVE = Message("the first move never hits a mine here", "这里的第一步不会踩雷")
SAFE_START = Message("it is where this board starts", "它是这个棋盘的起点")
BLANK = Message("{number} has no mine around it", "{number} 周围没有雷")
FULL_ONE = Message("{number} already has its mine, {known}", "{number} 已经有 {known} 这颗雷")
FULL = Message("{number} already has its mines, {known}", "{number} 已经有 {known} 这些雷")
INSIDE = Message(
    "every hidden cell around {b} also touches {a}, "
    "so {a_cell} gets all its mines from those cells{also}",
    "{b} 周围未翻开的格子都挨着 {a}，所以 {a_cell} 的雷全在这些格子里{also}",
)
OVERLAP = Message(
    "{b} has room for only {room} of its mines away from {a}, "
    "so {a_cell} gets all its mines from the cells they share{also}",
    "{b} 最多只有 {room} 颗雷不挨着 {a}，所以 {a_cell} 的雷全在两者共有的格子里{also}",
)
ALSO = Message(" and from {known}", "，再加上 {known}")
TOTAL = Message(
    "the mine total, {total}, is used up ({places})", "总共 {total} 颗雷都有了着落（{places}）"
)
KNOWN = Message("{count} known", "{count} 颗已知")
BESIDE = Message("{count} beside {numbers}", "{count} 颗挨着 {numbers}")
NOTHING_FITS = Message(
    "no arrangement of the {total} mines that fits the numbers puts one there",
    "{total} 颗雷的任何一种排列，只要符合这些数字，那里都没有雷",
)

IS_MINE = Message("{cells} is a mine, as {reason}", "{cells} 是雷，因为 {reason}")
ARE_MINES = Message("{cells} are mines, as {reason}", "{cells} 是雷，因为 {reason}")
ONLY_CELL = Message("{numbers} touches no other hidden cell", "{numbers} 周围只剩这一格未翻开")
ONLY_CELLS = Message(
    "{numbers} touches only as many hidden cells as it shows",
    "{numbers} 周围未翻开的格数正好等于这个数字",
)
EACH_ONLY_CELLS = Message(
    "{numbers} touch only as many hidden cells as they show",
    "{numbers} 周围未翻开的格数正好等于各自的数字",
)
SHARES_FEW = Message(
    "{b} can share only {shared} of its mines with {a}{also} and needs all its other cells",
    "{b} 最多与 {a} 共有 {shared} 颗雷{also}，其余的格子必须全是雷",
)
WHICH_HAS = Message(" (which has {known})", "（后者已有 {known}）")
IN_BRIEF = Message(
    "the numbers beside each known mine force it", "每颗已知的雷都能由它旁边的数字推出"
)

NUMBER = Message("the {value} at {cell}", "{cell} 的 {value}")
MORE = Message("{count} more", "另外 {count} 个")
COMMA, AND, SEMICOLON = Message(", ", "、"), Message(" and ", " 和 "), Message("; ", "；")

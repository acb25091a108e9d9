"""The coach's sentences. Bots rely on how a tip, a hint and an answer about a cell start."""

from minesweeper.words.message import Message

# {name} is a cell as it is typed. {cell} and {other} are written (3,5), as in a reason.
TIP = Message("Tip: {reason}.", "思路: {reason}。")
TIP_START = Message(
    "Tip: open any cell. The first move never hits a mine here.",
    "思路: 随便翻开一格，这里的第一步不会踩雷。",
)
TIP_RETRY = Message(
    "Tip: this board's first move was safe, and still is.",
    "思路: 本局原来的第一步仍然是安全的。",
)
TIP_GUESS = Message(
    "Tip: no number proves a safe cell, so it is time to guess.",
    "思路: 推不出安全的格子，该猜了。",
)
TIP_UNCLEAR = Message(
    "Tip: no number or pair proves a safe cell, so it may be time to guess.",
    "思路: 一两个数字推不出安全的格子，可能该猜了。",
)
SAFE = Message("Hint: {name} is safe: {reason}.", "提示: {name} 是安全的：{reason}。")
SAFE_START = Message(
    "Hint: {name} is safe: the mines are laid to keep clear of this first move.",
    "提示: {name} 是安全的：布雷时会避开这第一步。",
)
NO_START = Message(
    "No no-guess board starts at the centre or the corner here. n tries another.",
    "从中央或角上开始都找不到无猜局。可以用 n 换一局。",
)
GUESS = Message(
    "Hint: {name} is the best guess, with a risk of {risk}. No cell is sure to be safe.",
    "提示: {name} 是最值得猜的一格，是雷的概率为 {risk}。现在没有确定安全的格子。",
)
COIN_TOSS = Message(
    "Hint: {name} is the best guess, with a risk of {risk}: this 50/50 can't be avoided.",
    "提示: {name} 是最值得猜的一格，是雷的概率为 {risk}：这个二选一躲不掉。",
)
WINS_MORE = Message(
    "Hint: {name} is the best guess, with a risk of {risk}. "
    "{other} is safer, at {other_risk}, but wins less often.",
    "提示: {name} 是最值得猜的一格，是雷的概率为 {risk}。{other} 只有 {other_risk}，但胜率更低。",
)
WILL_NOT_WAIT = Message(
    "Hint: {name} is the best guess, with a risk of {risk}. "
    "{other} is safer, at {other_risk}, but this risk must be run sooner or later.",
    "提示: {name} 是最值得猜的一格，是雷的概率为 {risk}。"
    "{other} 只有 {other_risk}，但这个险迟早要冒。",
)
TELLS_MORE = Message(
    "Hint: {name} is the best guess, with a risk of {risk}. "
    "{other} is safer, at {other_risk}, but promises less help afterwards.",
    "提示: {name} 是最值得猜的一格，是雷的概率为 {risk}。"
    "{other} 只有 {other_risk}，但对后面的帮助较小。",
)
ESTIMATE = Message(
    "Hint: {name} looks least risky, by estimate only. No number or pair proves a safe cell, "
    "and there are too many arrangements to count.",
    "提示: {name} 估计风险最小。一两个数字推不出安全的格子，雷的分布又多得数不完。",
)
CELL_SAFE = Message("Cell {name} is safe: {reason}.", "格子 {name} 是安全的：{reason}。")
CELL_START = Message(
    "Cell {name} is safe: the mines are laid to keep clear of this first move.",
    "格子 {name} 是安全的：布雷时会避开这第一步。",
)
CELL_MINE = Message("Cell {name} is a mine: {reason}.", "格子 {name} 是雷：{reason}。")
CELL_NEEDLESS = Message(
    "Cell {name} has a risk of {risk}. There is no need to guess: another cell is safe.",
    "格子 {name} 是雷的概率为 {risk}。不必猜：别处有确定安全的格子。",
)
CELL_RISKY = Message(
    "Cell {name} has a risk of {risk}. The least on offer is {other_risk}, at {other}.",
    "格子 {name} 是雷的概率为 {risk}。概率最低的是 {other}，为 {other_risk}。",
)
CELL_LEAST_RISKY = Message(
    "Cell {name} has a risk of {risk}. No cell is safer.",
    "格子 {name} 是雷的概率为 {risk}。没有比它更安全的格子。",
)
CELL_UNCLEAR = Message(
    "Cell {name} is not settled by a number or a pair, and there are too many arrangements "
    "to count its risk.",
    "格子 {name} 用一两个数字推不出来，雷的分布又多得数不完，算不出概率。",
)
BAD_CHORD = Message(
    "That chord trusted the flag at {other}, which was wrong. The mine was at {cell}.",
    "{other} 处的旗插错了，所以快速翻开时踩到了 {cell} 的雷。",
)
FIRST_MOVE = Message(
    "Bad luck: as in the original game, the first move can hit a mine.\n"
    "With --level beginner it never does.",
    "运气不好：和原版一样，第一步也可能踩雷。用 --level beginner 就不会。",
)
KNOWN_MINE = Message(
    "You could have known that {cell} was a mine: {reason}.",
    "其实可以推出 {cell} 是雷：{reason}。",
)
MISSED_SAFE = Message(
    "{cell} was a guess, while {other} was safe: {reason}.",
    "{cell} 是猜的，其实可以推出 {other} 是安全的：{reason}。",
)
MISSED_START = Message(
    "{cell} was a guess, while {other}, this board's start, was safe.",
    "{cell} 是猜的，而本局的起点 {other} 是安全的。",
)
BAD_LUCK = Message(
    "Bad luck: nothing was safe, and {cell} was a fair guess, with a risk of {risk}.",
    "运气不好：当时只能猜，猜 {cell} 也合理，它是雷的概率为 {risk}。",
)
NEEDLESS_RISK = Message(
    "Bad luck: nothing was safe. But {cell} had a risk of {risk}, "
    "and the best guess, {other}, only {other_risk}.",
    "运气不好：当时只能猜。不过 {cell} 是雷的概率为 {risk}，最值得猜的 {other} 只有 {other_risk}。",
)
UNCLEAR = Message(
    "No number or pair settled {cell}, and there were too many arrangements to tell more.",
    "一两个数字推不出 {cell}，雷的分布又多得数不完，无法判断。",
)

# What may follow an answer, if there is room.
WRONG_FLAG = Message("Take your flag off it first.", "请先拔掉那里的旗。")
WIN_CHANCE = Message("Best play wins {chance} from here.", "从这里起，最佳走法的胜率为 {chance}。")
ASK = Message("h{name} says why.", "h{name} 可以问为什么。")
ASK_AT_CURSOR = Message("e on {cell} says why.", "在 {cell} 上按 e 可以问为什么。")
ASK_WHICH = Message("h{name} explains {cell}.", "h{name} 解释 {cell}。")
ROOM = Message(
    "The {value} has room for only {room} elsewhere.", "这个 {value} 在别处最多放 {room} 颗。"
)
STILL_HIDDEN = Message("Hidden then: {cells}.", "当时未翻开：{cells}。")
LOOK_BACK = Message("u shows the board as it was.", "按 u 可以看当时的棋盘。")

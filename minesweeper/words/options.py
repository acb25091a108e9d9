"""Why the game could not start, or could not go on."""

from minesweeper.words.message import Message

UNKNOWN = Message("{text} is not an option; see --help", "{text} 不是选项，请看 --help")
NO_VALUE = Message("{option} needs a value; see --help", "{option} 后面需要一个值，请看 --help")
BAD_VALUE = Message("{option} takes {wanted}, not {text}", "{option} 应为 {wanted}，不能是 {text}")
CONFLICT = Message(
    "{first} and {second} can't be used together", "{first} 和 {second} 不能同时使用"
)
A_SEED = Message("a whole number, 0 or more", "0 或正整数")
A_SIZE = Message(
    "ROWSxCOLS, like 16x30, with sides from 1 to {limit} and at least two cells",
    "行x列（例如 16x30，边长 1 到 {limit}，至少两格）",
)
A_COUNT = Message("1 to {most} on a {rows}x{cols} board", "1 到 {most}（棋盘是 {rows}x{cols}）")
TOO_DENSE = Message(
    "--no-guess can't serve {mines} mines on a {rows}x{cols} board; try fewer mines or more room",
    "--no-guess 无法在 {rows}x{cols} 的棋盘上布置 {mines} 颗雷，请减少雷数或加大棋盘",
)

NEEDS_TERMINAL = Message(
    "--cursor needs a terminal that can move its cursor; leave it out to type moves",
    "--cursor 需要能移动光标的终端；去掉它就可以输入坐标来玩",
)
STREAM_FAILED = Message("input or output failed: {cause}", "输入或输出失败: {cause}")

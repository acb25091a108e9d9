"""Why a cell is safe or a mine, and where to look to see it."""

from minesweeper.words.message import Message

# {s} makes a plural. {a} and {b} are a pair: b must share with a all the mines that a needs.
SATISFIED = Message("{a} already touches its mine{s}, {known}", "{a} 周围的雷已找齐：{known}")
ONLY_CELL = Message("it is the only hidden cell that {a} touches", "{a} 周围只剩这一格未翻开")
ONLY_CELLS = Message(
    "{a} touches only {count} hidden cells, so all of them are mines",
    "{a} 周围只剩 {count} 格未翻开，所以全是雷",
)
WAS_SATISFIED = Message("{a} already touched its mine{s}, {known}", SATISFIED.zh)
WAS_ONLY_CELL = Message("it was the only hidden cell beside {a}", "当时 {a} 周围只剩这一格未翻开")
WERE_ONLY_CELLS = Message(
    "the only hidden cells beside {a} were {cells}", "当时 {a} 周围只剩 {cells} 未翻开"
)
MUST_SHARE = Message(
    "{b} must share {count} {more}mine{s} with {a}, which then has enough",
    "{b} 必须在公共格里{more}有 {count} 颗雷，这样 {a} 就够了",
)
SHARES_FEW = Message(
    "{b} can share only {count} {more}mine{s} with {a}, so it needs this cell",
    "{b} 与 {a} 的公共格里最多{more}有 {count} 颗雷，其余的格子只能是雷",
)
SHARES_NONE = Message(
    "{a} has its mines already, so {b} needs this cell",
    "{a} 周围的雷已找齐，{b} 其余的格子只能是雷",
)
MORE = Message("more ", "再")
RUN = Message(
    "{cells} form the {pattern} pattern, where mines fit only facing the {value}s",
    "{cells} 是 {pattern} 定式，雷只能正对着两个 {value}",
)
NOT_ALL_RIGHT = Message(
    "{opposite}, {numbers} could not all be right", "{opposite}，{numbers} 就不能同时成立"
)
WITH_A_MINE = Message("if it were a mine", "如果这格是雷")
WITHOUT_ONE = Message("if it were safe", "如果这格不是雷")
ALL_FOUND = Message(
    "counting the mines left, all {total} are found elsewhere",
    "数一数剩余雷数：{total} 颗雷的位置都已确定",
)
ALL_NEEDED = Message(
    "counting the mines left, {last} must touch {numbers}",
    "数一数剩余雷数：{last}都在 {numbers} 周围",
)
ALL_MINES = Message(
    "counting the mines left, {numbers} can't hold enough of {last} to spare this cell",
    "数一数剩余雷数：{numbers} 周围放不下{last}，其余的格子只能是雷",
)
TOTAL_TOO = Message(
    "counting the mines left: {opposite}, {last} could not satisfy {numbers}",
    "数一数剩余雷数：{opposite}，{last}就无法满足 {numbers}",
)
LAST_ONE = Message("the last one", "最后一颗雷")
LAST_FEW = Message("the last {count}", "最后 {count} 颗雷")
FOUND = Message("{reason}. Mines found so far: {count}", "{reason}。已知的雷有 {count} 颗")
SEE = Message("{cells} prove it", "由 {cells} 可知")
PATTERN = Message("{reason} ({pattern} pattern)", "{reason}（{pattern} 定式）")
KNOWN = Message("{reason}. Known mine{s}: {known}", "{reason}。已知的雷：{known}")

LOOK = Message("look at {numbers}. {then}", "看 {numbers}。{then}")
COUNT_MINES = Message("Count the mines that it already touches", "数一数它周围已经有几颗雷")
COUNT_CELLS = Message(
    "Count its hidden neighbours, and then look at {a}", "数一数它周围还剩几格未翻开，再看 {a}"
)
IT_IS = Message("It is the {pattern} pattern", "这是 {pattern} 定式")
IT_BECOMES = Message(
    "Subtract their known mines, and it is the {pattern} pattern",
    "减去已知的雷，就是 {pattern} 定式",
)
COMPARE = Message("Think about the cells that they share", "想一想它们的公共格")
COUNT_LEFT = Message("try counting the mines left", "试试数一数剩余雷数")
AND_COUNT_LEFT = Message("Then try counting the mines left", "再数一数剩余雷数")

NUMBER = Message("the {value} at {cell}", "{cell} 处的 {value}")
NUMBERS = Message("the numbers at {cells}", "{cells} 处的数字")
NO_NUMBERS = Message("the board", "棋盘")
OTHERS = Message("{count} more", "另外 {count} 格")
COMMA, AND = Message(", ", "、"), Message(" and ", " 和 ")

"""What a line of words says of the number of mines. A wrong total would make advice false.

People will always find a new wording, so it is not enough to find a phrase such as `2 mines` in a
line. We cross out each phrase and word that we know, and see what remains:

    Width 5 Height 2 Mines 3      nothing, so there are 3 mines
    Stuck here, 6 mines left      a remark that stands apart from the count, and does no harm
    Either way, 1 mine            a remark, and nothing to say that this counts the whole board
    3 more mines                  everything, since we don't know what `more` does to a count
"""

import re
from typing import NamedTuple


def _any_of(*lists: str) -> str:
    """A pattern for any of these whole words. Longer ones are tried first, and _ is a space."""
    words = sorted(" ".join(lists).split(), key=len, reverse=True)
    return f"(?<![a-z])(?:{'|'.join(words).replace('_', ' ')})(?![a-z])"


MINES = r"(?:(?<![a-z])(?:mine|bomb)s?(?:count)?(?![a-z])|(?<!扫)地?雷|炸弹)"
ALL = _any_of("total in_total in_all altogether overall 一共 总共 共计 共 总")
LEFT = _any_of("left remain remains remaining to_go unflagged 剩余 剩下 还剩 还有 剩")
FLAGS = "flag flags flag_placed flags_placed flag_used flags_used 旗子 旗"
FOUND = _any_of(FLAGS, "found flagged marked 已标记 已标 已找到 已排 已插")
WHICH = f"(?:{ALL}|{LEFT}|{FOUND})"
LINKS = _any_of("count number num of are is 的 数 量 为 是 有")
SIDES = "width height w h rows cols columns 长 宽 高 行 列 行数 列数 宽度 高度"
PROGRESS = "level round stage time timer time_left moves clicks lives score 时间 用时 难度"
LABELS = _any_of(SIDES, PROGRESS, "size 3bv seed")
SETTINGS = _any_of("mode difficulty player 难度 模式")
UNITS = _any_of(SIDES, "wide high s sec seconds moves cells_left 秒 级")
BOARDS = _any_of("game board puzzle position grid example challenge no\\. 扫雷 游戏 棋盘 局面")
HARMLESS = _any_of(
    "a an the this my it there is are has holds contains containing with and help please",
    "minesweeper minefield custom classic standard beginner intermediate expert easy medium hard",
    "tricky level mode hard_one in_this_one no_guess no-guess",
    "本局 这局 这盘 这个局面 自定义 初级 中级 高级 求助 有 的",
)
# These could mean the mines left. So they do no harm only if the count says which it is.
VAGUE = _any_of(
    "i i've i'm am me have got only just still stuck stuck_here stuck_at now hidden endgame",
    "我 现在 还 只 了 插了 卡住 这里卡住 残局",
)
# With one of these anywhere in the line, the count may be of a part of the board, or a guess.
DOUBTS = _any_of(
    "row column corner edge side half top bottom around near nearby next_to so_far last previous",
    "these those them between under above below either each 角 边 附近 周围 上面 下面 这几格",
    "area region part section upper lower the_right before the_start 左 右 区域 这块 这片 开局",
    "maybe perhaps probably if think least most about roughly more plus 可能 大概 至少 如果 上一局",
)
ONE_MINE = r"\b(?:mine|bomb)[ :=]+\d"  # `mine: 34` may be a cell
OF_THE_BOARD = rf"{BOARDS}|\d ?[x×] ?\d|{MINES}数? ?[:=]"  # its name, its size, or `mines: 7`

JOIN = r'(?:[ :="]|[,;](?! )){0,6}'  # after a label. A spreadsheet's comma has no space after it
NUMBER = r"(?<![-\d#.])\d{1,4}(?![\dx×]|[-./]\d)(?: ?[颗个枚])?"  # but no part of 9x9 or 1.5
VALUE = r"\d+(?:(?: ?[x×] ?| by |[-./:*])\d+)*"  # a number, or a size, a date or a time
LEAD_IN = f"(?:(?:{WHICH}|{LINKS})[ :=]{{0,3}}){{0,4}}"  # `total number of `, or `还剩`
# In English, `left` may follow its count. But in `mines: 9 left: 6` it starts another.
ENDING = rf"(?: ?(?:are |is |still )?(?=[a-z])(?!{LEFT} {MINES}:){WHICH}(?: to find)?(?! ?[:=]))"
COUNTS = [
    rf"{LEAD_IN}{MINES} {LEAD_IN}{NUMBER}(?=(?: [a-z]+ \d+)+$)",  # `mines 7 left 6 time 31`
    f"{LEAD_IN}{MINES} ?{LEAD_IN}{JOIN}{NUMBER}{ENDING}?",  # `mines left: 7` or `雷数: 20`
    rf"{LEAD_IN}{NUMBER} ?(?:{WHICH}的? ?)?{MINES}(?! ?[:=] ?\d){ENDING}?",  # `20 mines`
    f"(?={WHICH}){LEAD_IN}{NUMBER}|{NUMBER}(?:{ENDING}| ?面旗子?)",  # `left: 7` or `3 flags`
]
OTHER_WORD = f"(?<![a-z])(?!{WHICH}|{MINES})[a-z']+"
OTHER_PHRASES = [
    f"{LABELS}{JOIN}{VALUE}(?: ?(?:s|秒)(?![a-z]))?|{VALUE} ?{UNITS}",  # `time: 31 s` or `5 wide`
    rf"(?<![a-z])[io]n (?:a|the|this|my) (?:{VALUE} )?{BOARDS}",  # `on a 4x6 grid`
    rf"{OTHER_WORD} (?={BOARDS}|minesweeper)",  # the `sunday` of `sunday puzzle`
    rf"{SETTINGS}[:=] ?(?:{OTHER_WORD}\b(?! \d))?",  # `mode: ng`, but not `player: hit 3 mines`
    rf"{BOARDS}(?: ?#?{VALUE})?|第 ?\d+ ?[关局题]|{HARMLESS}",  # `puzzle 12`, `第3关` or `with`
    r"\d+(?:(?: ?[x×*] ?| by |:)\d+)+|\d{4}[-/.]\d\d?[-/.]\d\d?",  # a size, a time or a date
    rf"(?<![a-z])[a-z]+ ?[:=] ?{VALUE}",  # a number with a label of its own: `clicks: 31`
]
KNOWN = f"(?P<count>{'|'.join(COUNTS)})|{'|'.join(OTHER_PHRASES)}"
COUNTED = "\0"  # stands where a count was crossed out
BETWEEN_CLAUSES = r"[,;.!?()|。]| - "
ASIDE = r"(?:^|(?<=[,;.!]))(?:[^\0,;.!]*\?|from +[a-z.]+,)"  # `what now?` or `from reddit,`
DECORATION = ' :="#/*`[]{}'


class Count(NamedTuple):
    number: int
    which: str  # ALL, LEFT or FOUND


def plain(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").split())


def counts_in(text: str, *, has_flags: bool) -> list[Count]:
    """Every count in a line that we understand, and none in any other."""
    text = plain(text)
    rest = re.sub(KNOWN, lambda known: COUNTED if known["count"] else " ", text)
    if re.search(f"{DOUBTS}|{ONE_MINE}", text) or re.search(rf"\d|{MINES}|{WHICH}", rest):
        return []
    unknown = re.sub(f"{VAGUE}|{ASIDE}", "", rest)
    clauses = re.split(BETWEEN_CLAUSES, unknown)
    if any(clause.strip(DECORATION + COUNTED) for clause in clauses if COUNTED in clause):
        return []
    # Beside flags, `Stuck here, 6 mines` may mean all the mines or those left.
    may_be_left = has_flags and any(map(str.isalpha, rest))
    may_be_a_part = any(map(str.isalpha, unknown)) and not re.search(OF_THE_BOARD, text)
    must_say_which = may_be_left or may_be_a_part or COUNTED + "?" in rest
    counts = []
    for phrase in filter(None, re.findall(KNOWN, text)):
        kinds = [words for words in (FOUND, LEFT, ALL) if re.search(words, phrase)]
        if kinds[:2] == [FOUND, LEFT] or (must_say_which and not kinds):
            return []
        counts.append(Count(int(re.sub(r"\D", "", phrase)), kinds[0] if kinds else ALL))
    return counts

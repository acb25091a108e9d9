"""The help's second page: a picture of each pattern."""

from minesweeper.words.message import Message, when

PICTURE_WIDTH = 24  # the words start in this column

_SIDE_BY_SIDE = Message(
    """\
A number is filled once it has all its mines. That clears its other neighbours:
they are safe. Subtract known mines first: a 3 with one flag works as a 2.

basic    |1 a 1 b       The first 1 touches only a, so a is a mine. That fills
                        the second 1, so b is safe.

1-1      |a b c         At a wall, the first 1 needs a or b. That fills the
         |1 1           second 1, so c is safe.

1-2       a b c d       The 2 needs two of b, c and d, and the 1 allows one in
            1 2         b and c. So d is a mine, the 1 is filled, a is safe.

1-2-1     a b c d e     The 2's mines can't lie side by side, or a 1 would get
            1 2 1       both. So they are b and d, and the rest is safe.

1-2-2-1   a b c d e f   This is 1-2 from each end, so c and d are mines. They
            1 2 2 1     fill all four numbers, and the rest is safe.

count    |1 a b         With one mine left on the board, the 1 needs it. So b
                        is safe, like every cell that the 1 does not touch.""",
    """\
一个数字周围雷齐了，它周围其余的格子就可以排除，都是安全的。
看定式之前先做减法：旁边已有一颗雷的 3，就当作 2。

basic    |1 a 1 b       第一个 1 只挨着 a，所以 a 是雷。
                        这样第二个 1 的雷就齐了，b 安全。

1-1      |a b c         靠墙的 1，雷必在 a、b 中。
         |1 1           这样第二个 1 的雷就齐了，c 安全。

1-2       a b c d       2 在 b、c、d 中要有两颗雷，而 1 只容许 b、c 中有一颗。
            1 2         所以 d 是雷；另一颗让 1 的雷齐了，a 安全。

1-2-1     a b c d e     2 的两颗雷不能相邻，否则会有一个 1 挨着两颗。
            1 2 1       所以 b、d 是雷，其余安全。

1-2-2-1   a b c d e f   从两头看都是 1-2，所以 c、d 是雷。
            1 2 2 1     这样四个数字的雷都齐了，其余安全。

count    |1 a b         数雷：全盘只剩一颗雷时，它一定在这个 1 周围。
                        所以 b 安全，不挨着这个 1 的格子都安全。""",
)


def _stacked(page: str, space: str) -> str:
    """Each picture above its words, so that a narrow window wraps the words and not the picture."""
    introduction, *patterns = (paragraph.split("\n") for paragraph in page.split("\n\n"))
    paragraphs = [space.join(introduction)]
    for lines in patterns:
        picture = "\n".join(line[:PICTURE_WIDTH] for line in lines).rstrip()
        words = space.join(line[PICTURE_WIDTH:] for line in lines)
        paragraphs.append(picture + "\n" + words)
    return "\n\n".join(paragraphs)


_STACKED = Message(_stacked(_SIDE_BY_SIDE.en, " "), _stacked(_SIDE_BY_SIDE.zh, ""))
PATTERNS = when("narrow", _STACKED, _SIDE_BY_SIDE)

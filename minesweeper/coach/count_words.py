"""The words of the reasons that count the mines left. See reason_words.py."""

from minesweeper.board import Cell
from minesweeper.coach import phrases
from minesweeper.coach.phrases import counted, sentences, sum_of
from minesweeper.coach.reasons import Cells, Sharing, SupposedCount
from minesweeper.words.message import Message

# Without this, the groups' mines could not be added up.
APART = Message("these groups share no cell. {sum}", "这几组没有重叠的格子。{sum}")


def counting(sharing: Sharing, is_mine: bool, flags: Cells) -> Message:
    """The mines left, less those that the helpers need, are the mines in all the other cells."""
    helpers, left = sharing.helpers, phrases.mines_left(sharing.target, flags)
    rest, counts = phrases.cells(sharing.rest), counted(len(sharing.rest))
    if is_mine and not helpers:
        text = Message("{left}, and only {rest} can take {them}", "{left}，只能在 {rest}")
        return text(left=left, rest=rest, **counts)

    helpers_need_mines = any(helper.missing for helper in helpers)  # or they only clear cells
    if not is_mine:
        end = Message("so none is left for this cell", "所以这格不会再有雷")
    elif helpers_need_mines:
        end = Message(
            "so the other {count} must be in the only cell{s} left, {rest}",
            "所以余下的 {count} 颗只能在 {rest}",
        )
    else:
        end = Message(
            "so {count} mine{s} must be in the only cell{s} left, {rest}",
            "所以这 {count} 颗雷只能在 {rest}",
        )
    end = end(rest=rest, **counts)
    if len(helpers) > 1 and helpers_need_mines:
        total = sum_of([helper.missing for helper in helpers])
        text = Message("That makes {total}, {so}", "合起来是 {total}，{so}")
        if is_mine:
            text = Message(
                "That makes {total} of the {wanted}, {so}",
                "合起来是 {total}，不到 {wanted} 颗，{so}",
            )
        end = APART(sum=text(total=total, wanted=counted(sharing.target.missing)["count"], so=end))
    return sentences([left, *map(phrases.needs, helpers), end])


def supposed_count(count: SupposedCount, cell: Cell, flags: Cells) -> Message:
    """What is so in any case comes first, and then what we suppose."""
    elsewhere = [need for need in count.helpers if cell not in need.cells]
    beside = [need._replace(cells=need.cells - {cell}) for need in count.beside(cell)]
    supposed = [phrases.needs(need, "would need") for need in beside]
    suppose = Message("if this cell were safe, {needs}", "假如这格不是雷，那么 {needs}")
    end = Message(
        "That makes {total}, which is too many, so this cell is a mine",
        "合起来是 {total}，多了，所以这格是雷",
    )
    return sentences(
        [
            phrases.mines_left(count.board, flags),
            *map(phrases.needs, elsewhere),
            suppose(needs=Message(", and ", "；").join(supposed[:2])),
            *supposed[2:],
            APART(sum=end(total=sum_of([need.missing for need in elsewhere + beside]))),
        ]
    )

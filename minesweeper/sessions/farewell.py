"""What a player who quits is told about the save. Each sentence is checked against the disk."""

from minesweeper.attempt import Attempt
from minesweeper.records.store import Store
from minesweeper.words.message import Message

SAVED = Message(
    "Your game is saved. Start with --resume to continue it.",
    "这一局已保存。下次用 --resume 启动就能继续。",
)
SAVED_BEHIND_ANOTHER = Message(
    "Your game is saved, but --resume brings back another one first.",
    "这一局已保存，不过 --resume 会先继续另一局。",
)
NOT_SAVED = Message("This game is not saved as it stands.", "这一局现在的进度没有保存。")


def about_the_save(attempt: Attempt, store: Store) -> Message:
    """This also makes the game that was quit last the one that --resume brings back."""

    def is_this_game(saved: Attempt) -> bool:
        there, here = saved.game, attempt.game
        if (saved.id, there.moves, there.layout) != (attempt.id, here.moves, here.layout):
            return False
        # A save that has lost a hint would let the resumed game count for the scores.
        return saved.aid is not None or attempt.aid is None

    def comes_back() -> bool:
        resumed = store.latest_game(lambda _: True)
        return resumed is not None and is_this_game(resumed)

    if comes_back():
        return SAVED
    if not store.make_latest(is_this_game):
        return NOT_SAVED
    # Even the latest game waits behind the others, if it has only flags and they have an open cell.
    return SAVED if comes_back() else SAVED_BEHIND_ANOTHER

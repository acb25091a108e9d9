"""What a player who quits is told about the save. Each sentence is checked against the disk."""

from minesweeper.attempt import Attempt
from minesweeper.records.store import Store
from minesweeper.words.message import SPACE, Message

SAVED = Message(
    "Your game is saved. Start with --resume to continue it.",
    "这一局已保存。下次用 --resume 启动就能继续。",
)
MOVES_NOT_SAVED = Message("Your latest moves were not saved.", "最近的几步没有保存。")
HELP_NOT_SAVED = Message(
    "This game was not saved as it stands: its save is from before you took help.",
    "这一局的最新状态没有保存：存档还是你用提示或撤销之前的。",
)
RETRY_NOT_SAVED = Message(
    "A retry is saved only once it has an open cell, so your previous try is kept.",
    "重玩的一局要翻开格子后才会保存，所以存档里还是上一次的进度。",
)
WENT_ON_ELSEWHERE = Message(
    "Another window has gone on with this game, and has saved it.",
    "另一个窗口接着玩了这一局，并且已经保存。",
)
RESUME_THAT = Message("Start with --resume to continue that.", "用 --resume 启动就能从那里继续。")
SAVE_IS_GONE = Message(
    "This game has no save now. It may have ended in another window, or made way for other games.",
    "这一局已经没有存档了：可能在另一个窗口里结束了，也可能给别的存档让了位。",
)


def about_the_save(attempt: Attempt, store: Store) -> Message | None:
    """None if the game is saved, but --resume would bring back another one first."""
    resumed = store.latest_game(lambda _: True)
    if resumed and _holds(resumed, attempt):
        return SAVED
    saves = store.saves_of(attempt)  # only now, since this reads every saved game
    if any(_holds(saved, attempt) for saved in saves):
        return None
    if store.has_failed_to_keep(attempt):
        are_the_moves_saved = any(_has_the_same_moves(saved, attempt) for saved in saves)
        return HELP_NOT_SAVED if are_the_moves_saved else MOVES_NOT_SAVED
    is_unsaved_retry = store.would_replace_progress(attempt)
    if not saves:
        return MOVES_NOT_SAVED if is_unsaved_retry else SAVE_IS_GONE
    in_the_save = RETRY_NOT_SAVED if is_unsaved_retry else WENT_ON_ELSEWHERE
    comes_back = resumed is not None and resumed.id == attempt.id
    return SPACE.join([in_the_save, RESUME_THAT]) if comes_back else in_the_save


def _holds(saved: Attempt, attempt: Attempt) -> bool:
    """A save that has lost a hint would let the resumed game count for the scores."""
    has_lost_the_help = attempt.aid is not None and saved.aid is None
    return _has_the_same_moves(saved, attempt) and not has_lost_the_help


def _has_the_same_moves(saved: Attempt, attempt: Attempt) -> bool:
    there, here = saved.game, attempt.game
    return (saved.id, there.moves, there.layout) == (attempt.id, here.moves, here.layout)

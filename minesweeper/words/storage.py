"""Trouble with saved games and scores."""

from minesweeper.words.message import Message

UNUSABLE = Message(
    "Progress can't be saved in {folder} ({cause}).", "无法在 {folder} 保存进度（{cause}）。"
)
DAMAGED = Message("{path} is damaged.", "{path} 已损坏。")
SET_ASIDE = Message("{path} is damaged; it is kept as {name}.", "{path} 已损坏，已另存为 {name}。")
NEWER = Message(
    "{path} is from a newer version, and is left as it is.", "{path} 来自更新的版本，不会改动它。"
)
DROPPED = Message(
    "Only {most} unfinished games are kept, so an old one has made way for this.",
    "最多保留 {most} 局未完成的游戏，较早的一局已被删除。",
)

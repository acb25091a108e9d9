"""Where unfinished games lie: a file each, named like `12-expert-9f3a61c0.json`.

The number orders them, and the level tells which to spare, so neither takes reading a file. The
last part is new at every save. A window only ever replaces the file that it last saw, so if two
windows go on from the same save, both of their games are kept.
"""

import os
import re
from typing import NamedTuple

from minesweeper.attempt import Setup

MOST_GAMES = 20
CUSTOM = "custom"


class Slot(NamedTuple):
    number: int
    kind: str
    path: str


def slots(folder: str) -> list[Slot]:
    """Latest first."""
    names = os.listdir(folder) if os.path.isdir(folder) else []
    found = filter(None, (re.fullmatch(r"([0-9]+)-(.+)-\w+\.json", name) for name in names))
    return sorted((Slot(int(m[1]), m[2], os.path.join(folder, m[0])) for m in found), reverse=True)


def new_path(folder: str, setup: Setup) -> str:
    number = 1 + max((slot.number for slot in slots(folder)), default=0)
    is_standard = setup.level.name and setup.board_file is None
    kind = setup.level.key.replace(" ", "-") if is_standard else CUSTOM
    return os.path.join(folder, f"{number}-{kind}-{os.urandom(4).hex()}.json")


def surplus(folder: str) -> list[str]:
    """The oldest games beyond the cap, but never the latest of a standard level."""
    every = slots(folder)
    latest = {slot.kind: slot for slot in reversed(every) if slot.kind != CUSTOM}
    others = [slot.path for slot in every if slot not in latest.values()]
    return others[MOST_GAMES - len(latest) :]

import re

import pytest

from helpers.sitting import Sitting
from minesweeper import Status
from minesweeper.display.scene import Look
from minesweeper.display.screen import typed_screen
from minesweeper.game import Move
from minesweeper.inputs.commands import Action
from minesweeper.terminal import Window
from minesweeper.words.wrapping import width


@pytest.mark.parametrize("seed", range(999_999_990, 999_999_994))
def test_every_hint_and_verdict_on_expert_fits_80_by_24(seed):
    def check():
        for language in ("en", "zh"):
            lines = typed_screen(session.scene(), Look(language, False, Window(80, 24)), True)
            assert len(lines) <= 24
            assert max(map(width, lines)) < 80
            assert sum(bool(re.match(r"\d\d \|", line)) for line in lines) == 16

    session = Sitting("--level", "expert", "--seed", str(seed)).session
    game = session.game
    while game.status is Status.PLAYING:
        session.perform(Action.HINT)
        check()
        cell = session.note.cell
        if game.layout and (cell in game.board.mines or len(game.moves) % 20 == 0):
            session.perform([Move(min(game.board.mines))])
            check()
            session.perform(Action.UNDO)
        if cell in game.board.mines:
            hidden = ((r, c) for r in range(16) for c in range(30) if not game.is_open((r, c)))
            cell = next(cell for cell in hidden if cell not in game.board.mines)
        session.perform([Move(cell)])
    check()

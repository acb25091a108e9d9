import re
from pathlib import Path

import pytest

from helpers.playing import ON_BOARD, board_in, screens
from helpers.reference import cells_of
from minesweeper.board_files.reader import parse_position
from minesweeper.display.scene import Look, Scene
from minesweeper.display.viewport import Viewport
from minesweeper.levels import LEVELS
from minesweeper.terminal import Window
from minesweeper.words.message import LINE_BREAK, NOTHING, Advice, InputError, Mention


def test_advice_changes_nothing_through_a_pipe():
    Path("game.txt").write_text("....\n*..*")
    _, before, *answers = screens("--board", "game.txt", typed="00 01\nt\nh\nh12\n")
    for screen, start in zip(answers, ["Tip: ", "Hint: 02 ", "Cell 12 "], strict=True):
        assert board_in(screen) == board_in(before)
        assert f"\n{start}" in screen


def test_the_words_that_name_a_cell_wear_its_highlight(start):
    Path("game.txt").write_text(".*..*.")
    player = start("--board", "game.txt").sees("Type two").send("00 02\rh\r").sees("Hint:")
    cells = [player.screen.buffer[2][3 + 2 * col].bg for col in range(5)]
    line = next(n for n, text in enumerate(player.screen.display) if text.startswith("Hint"))
    places = (player.screen.display[line].index(name) for name in ["a.", "(0,2)", "03"])
    assert [player.screen.buffer[line][place].bg for place in places] == cells[1:4]
    assert (len(set(cells[:4])), cells[0], cells[4]) == (4, "default", "default")


def test_tip_and_why_at_the_cursor(start):
    Path("game.txt").write_text(".*..*.")
    player = start("--cursor", "--board", "game.txt").sees("q quit")
    player.send("aaa dd t").sees("Tip: the 1 at (0,0) has only")
    player.send("i").sees("Press e on a to see why").send("aae").sees("Cell 01 is a mine")
    assert player.board == ("1a1...",)


def test_help_teaches_the_game_within_80_by_24(start):
    player = start(*ON_BOARD).sees("Type two").send("?\r").sees("diagonals too")
    assert player.text.startswith(" y 0 1")
    for lesson in ["F your flag", "X a wrong flag", "takes the flag off", "t gives a tip"]:
        assert lesson in player.text


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("options", ["", "--level expert", "--cursor", "--cursor --level expert"])
def test_each_page_of_the_help_fits_80_by_24(start, options, language):
    enter = "" if "--cursor" in options else "\r"
    first, last = {"en": ("To win", "does not touch"), "zh": ("翻开所有", "的格子都安全")}[language]
    player = start(*options.split(), "--lang", language).sees("y 0")
    assert player.send("?" + enter).sees(first).text.count("|") in (0, 2 * len(player.board))
    page = player.send("?" + enter).sees(last).text
    assert re.match("Mines left|剩余雷数", page)
    assert all(name in page for name in ["1-1", "1-2-1", "1 2 2 1", "count"])
    assert not cells_of(player.send(enter or " ").sees("y 0").board, "012345678")


@pytest.mark.parametrize("options", [[], ["--cursor"]])
def test_the_end_screen_names_the_mine_in_its_colour(start, options):
    Path("game.txt").write_text(".*..*.")
    player = start("--board", "game.txt", *options).sees("Mines left")
    player.send("aaa d " if options else "00 01\r").sees("You could have known")
    colours = {player.screen.buffer[2][5].bg}
    for name in ("Mine hit: 0", "that (0"):
        line, text = next((n, t) for n, t in enumerate(player.screen.display) if name in t)
        colours.add(player.screen.buffer[line][text.index(name) + len(name)].bg)
    assert colours == {"d70000"}


def test_with_the_cursor_an_answer_that_is_too_tall_stays_whole(start):
    Path("position.txt").write_text("??????\n2?22?1\n")
    size = (30, 17)  # room for the words, and not for the board too
    player = start("--position", "position.txt", "--mines", "4", "--cursor", size=size)
    player.sees("q quit").send("i").sees("which is too few.")
    assert "Hint: 05 is safe" in player.words


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("cells", [[(0, 3)], [(15, 3)], [(11, 3), (15, 4)], [(3, 0), (12, 20)]])
def test_with_the_cursor_the_board_scrolls_to_the_rows_that_an_answer_mentions(cells, language):
    text = LINE_BREAK.join([*map(Mention, cells), *["words"] * 6])
    advice, look = Advice(text, cell=cells[0]), Look(language, window=Window(80, 24), cursor=True)
    scene = Scene(LEVELS["expert"], ("." * 30,) * 16, {}, cells[0], NOTHING, [advice], NOTHING)
    lines = Viewport().draw(scene, look, cells[0])
    assert (len(lines), lines[0][:7]) == (24, "  y 0 0")
    assert {f"{row:02}" for row, _ in cells} <= {line[:2] for line in lines}
    with pytest.raises(InputError, match="only a part"):
        parse_position("\n".join(lines).encode())


def test_the_words_on_a_later_page_wear_their_highlight_too(start):
    Path("position.txt").write_text("??????\n2?22?1\nMines: 4")
    player = start("--position", "position.txt", size=(80, 9)).sees("Mines left")
    player.send("h\r").sees("Hint: 05").send("\r").sees("too few")
    line, text = next((n, t) for n, t in enumerate(player.screen.display) if "(1,0)" in t)
    on_the_board = player.screen.buffer[2][3]
    assert on_the_board.data == "2"
    assert player.screen.buffer[line][text.index("(1,0)")].bg == on_the_board.bg != "default"

"""`23=2` in a position: a stuck player says what a cell showed."""

import re
from pathlib import Path
from random import Random

import pytest

from helpers.reference import all_cells, brute_force_odds, cells_of, picture
from helpers.sitting import Sitting

START = ("01..", "01F.", "01..")


def study(text="01??\n01F?\n01??\nTotal mines: 2", **settings):
    Path("position.txt").write_text(text)
    return Sitting("--position", "position.txt", **settings)


@pytest.mark.parametrize("typed", ["02=1", "0,2=1", "0 2 = 1", "(0, 2)=1", "０２＝１"])
def test_a_number_is_entered_advice_uses_it_and_undo_takes_it_back(typed):
    sitting = study().type(typed)
    assert sitting.board[0] == "011."
    assert "Noted 02=1." in sitting.text
    assert "Cell 03 is safe" in sitting.type("h03").text
    assert sitting.type("u").board == START
    assert "Took back 02=1." in sitting.text
    assert "no move to undo" in sitting.type("u").text
    assert Path("position.txt").read_text().startswith("01??")


def test_several_numbers_go_back_one_at_a_time_and_so_does_a_flag_under_one():
    sitting = study().type("f22", "02=1, 22=2")
    assert sitting.board == ("011.", "01F.", "012.")
    assert sitting.type("u").board == ("011.", "01F.", "01F.")


@pytest.mark.parametrize("typed", ["12=1", "02=5", "02=9", "02=1 22=0", "01=3"])
def test_a_number_that_no_layout_fits_changes_nothing(typed):
    sitting = study().type(typed)
    assert f"No layout of mines fits {typed}, so nothing has changed" in sitting.text
    assert sitting.board == START
    assert "no move to undo" in sitting.type("u").text


@pytest.mark.parametrize(
    "typed", ["02=", "=1", "02=12", "02=f", "2=1", "02 22=1", "f02=1", "  ==1"]
)
def test_a_slip_shows_the_right_form(typed):
    sitting = study().type(typed)
    assert sitting.board == START
    assert "=2 for a number" in sitting.text


def test_corrections_that_fit_only_together_go_back_together():
    sitting = study("11?\n???\n???\nMines: 3").type("00=2 01=3")
    assert sitting.board[0] == "23."
    assert "Took back 01=3 00=2." in sitting.type("u").text
    assert sitting.board[0] == "11."


@pytest.mark.parametrize("options", [[], ["--drill"]])
def test_anywhere_else_it_is_refused(options):
    sitting = Sitting(*options)
    board = sitting.board
    assert re.search("only with --position|does not work", sitting.type("23=2").text)
    assert sitting.board == board


@pytest.mark.parametrize("piped", [False, True])
def test_the_first_screen_offers_help_and_no_quiz(piped):
    sitting = study(piped=piped)
    words = " ".join(sitting.text.split())
    assert re.search("Read 3 rows.* 2 cells safe.* Type 23=2 if your game shows 2 at 23", words)
    assert not re.search("Puzzle|Find a cell", words)
    assert "Type 02=2 if your game shows 2 at 02" in sitting.type("h").text


@pytest.mark.parametrize("typed", ["12=F", "02=1 12=f", "1,2 = *", "12="])
def test_a_flag_typed_as_a_number_is_told_what_works(typed):
    words = " ".join(study().type(typed).text.split())
    assert "or f12 for a flag" in words
    assert "--position" not in words
    assert "only with --position" in Sitting().type(typed).text


def test_after_a_hint_every_safe_cell_stays_marked_as_numbers_are_entered():
    rng, marked = Random(2), 0
    for _ in range(10):
        mines = set(rng.sample(all_cells(3, 6), 3))
        solved = picture(set(all_cells(3, 6)), mines, 3, 6)
        opened = {rng.choice(sorted(cells_of(solved, "01")))}
        sitting = study("\n".join(picture(opened, mines, 3, 6)).replace(".", "?") + "\nMines: 3")
        assert "+" not in "".join(sitting.board)
        typed = "h"
        while typed:
            odds = brute_force_odds(picture(opened, mines, 3, 6), 3)
            safe, board = {cell for cell in odds if not odds[cell]}, sitting.type(typed).board
            assert cells_of(board, "+") <= safe <= cells_of(board, "+abcdefgh")
            typed = " ".join(f"{r}{c}={solved[r][c]}" for r, c in sorted(safe)[:1])
            opened |= set(sorted(safe)[:1])
            marked += len(cells_of(board, "+"))
    assert marked > 50


def test_advice_and_numbers_alone_carry_a_game_to_its_end(can_count):
    rng, won = Random(1), 0
    for _ in range(12):
        mines = set(rng.sample(all_cells(3, 5), 3))
        solved = picture(set(all_cells(3, 5)), mines, 3, 5)
        opened = {rng.choice(sorted(set(all_cells(3, 5)) - mines))}
        rows = "\n".join(picture(opened, mines, 3, 5)).replace(".", "?")
        sitting = study(rows + "\nMines: 3", piped=True)
        while hint := re.search(r"Hint: (\d)(\d) (is safe)?", sitting.type("h").text):
            row, col = int(hint[1]), int(hint[2])
            assert not hint[3] or brute_force_odds(sitting.board, 3)[row, col] == 0
            if (row, col) in mines:
                break
            assert "Noted" in sitting.type(f"{row}{col}={solved[row][col]}").text
        else:
            assert cells_of(sitting.board, ".") == mines
            assert "your game is won" in sitting.type("t").text
            won += 1
    assert won > 3


def test_a_position_that_is_read_again_shows_no_safe_cell_until_a_hint():
    sitting = study()
    assert cells_of(sitting.type("h").board, "+") == {(0, 2), (2, 2)}
    assert sitting.type("r").board == START
    assert "A hint shows which" in sitting.text

"""The coach's words and letters for a position, as the display shows them."""

import re

from helpers.reference import cells_of
from minesweeper.coach.answers import Coach, open_cell
from minesweeper.coach.explainer import Explainer
from minesweeper.coach.tips import tip
from minesweeper.coach.verdicts import verdict
from minesweeper.display.footer import with_footer
from minesweeper.display.scene import Look, Scene
from minesweeper.levels import Level
from minesweeper.terminal import Window
from minesweeper.words.message import NOTHING

COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def ask(rows, total, question):
    """`rows` is a view with F for a flag. A question is t, h, h34, or v34 for a loss's proof."""
    view, flags = tuple(row.replace("F", ".") for row in rows), cells_of(rows, "F")
    coach = Coach(Explainer(view, total), flags)
    if len(question) == 1:
        return tip(coach) if question == "t" else coach.hint()
    row, col = map(int, question[1:].split(",") if "," in question else question[1:])
    if view[row][col] != ".":
        return open_cell(view, (row, col), flags)
    return coach.about((row, col)) if question[0] == "h" else verdict(coach, (row, col)).proof


def shown(rows, advice, language="en", *, piped=False, cursor=False):
    """(the board with its letters, the lines of the answer)"""
    scene = Scene(Level.of(rows, 0), tuple(rows), advice.marks, None, NOTHING, [advice], NOTHING)
    look = Look(language, window=None if piped else Window(80, 24), cursor=cursor)
    scene, (_, *lines) = with_footer(scene, look)
    return scene.view, lines


def named_in(text):
    """The cells that a text writes like (3,5)."""
    return {(int(row), int(col)) for row, col in re.findall(r"\((\d+),(\d+)\)", text)}

"""The body of a file is the lines that hold its rows. Words may stand above it and below.

My game          set aside
01??             the body
01??             the body
Total mines: 2   set aside
"""

from typing import NamedTuple

from minesweeper.board_files.board_marks import has_only_mines
from minesweeper.board_files.lines import FENCE, Kind, Line, first_word_in
from minesweeper.words import about_files as words
from minesweeper.words.message import InputError
from minesweeper.words.text import quoted


class Body(NamedTuple):
    lines: list[Line]
    nearest_words: list[Line]  # the one above and the one below, where there are any


def body_of(lines: list[Line], *, is_board: bool) -> Body:
    marked = [index for index, line in enumerate(lines) if line.kind is Kind.MARKS]
    if not marked:
        raise _no_rows(lines)
    aside = [index for index, line in enumerate(lines) if line.is_set_aside]
    above = [index for index in aside if index < marked[0]]
    below = [index for index in aside if index > marked[0]]
    start = above[-1] + 1 if above else 0
    end = below[0] if below else len(lines)
    if marked[-1] > end:
        word = first_word_in(lines[end].text) or FENCE
        raise lines[end].error(words.WORDS_BETWEEN_ROWS(word=quoted(word)))

    body = _without_empty_ends(lines[start:end])
    # Among nothing but mines and blanks, an empty line is a row that has no mine.
    if _is_double_spaced(body) and not (is_board and has_only_mines(body)):
        body = body[::2]
    nearest = [lines[index] for index in above[-1:] + below[:1]]
    return Body(body, [line for line in nearest if line.kind is Kind.WORDS])


def _no_rows(lines: list[Line]) -> InputError:
    with_words = [line for line in lines if line.kind is Kind.WORDS]
    if not with_words:
        return InputError(words.NO_ROWS)
    # The line with the most besides letters is the likeliest to have been meant as a row.
    likeliest = max(with_words, key=lambda line: sum(not char.isalpha() for char in line.text))
    word = quoted(first_word_in(likeliest.text))
    return likeliest.error(words.ONLY_WORDS(word=word))


def _without_empty_ends(lines: list[Line]) -> list[Line]:
    """A line of spaces or commas stays, since it may be a row of blank cells."""
    used = [index for index, line in enumerate(lines) if line.text]
    return lines[used[0] : used[-1] + 1]


def _is_double_spaced(lines: list[Line]) -> bool:
    return not any(line.text for line in lines[1::2])

"""A board or a position, written in any form that the README names, reads back the same."""

import csv
import io
import json
from pprint import pformat
from random import Random
from string import ascii_uppercase

import pytest

from helpers.reference import all_cells, cells_of, flood, picture
from minesweeper.board_files.reader import parse_board, parse_position
from minesweeper.words.message import InputError


# Each form takes rows of cells, in which a blank is " ", and gives the file's text.
def joined(gap, before="", after=""):
    return lambda rows: "\n".join(before + gap.join(row) + after for row in rows)


def spreadsheet(**dialect):
    def write(rows):
        text = io.StringIO()
        csv.writer(text, **dialect).writerows([cell.strip() for cell in row] for row in rows)
        return text.getvalue().replace("\r\n", "\n").removesuffix("\n")

    return write


def framed(gap):
    def write(rows):
        rule = "+" + "-" * len(gap.join(rows[0])) + "+"
        return "\n".join([rule, joined(gap, "|", "|")(rows), rule])

    return write


def markdown(rows):
    return joined(" | ", "| ", " |")([rows[0], ["---"] * len(rows[0]), *rows[1:]])


def numpy_strings(rows):
    return "[" + joined("' '", "['", "']")(rows).replace("\n", "\n ") + "]"


def labelled(form, names, corner=" "):
    def write(rows):
        top = [corner, *names[: len(rows[0])]]
        return form([top, *([name, *row] for name, row in zip(names, rows, strict=False))])

    return write


plain, spaced, commas = joined(""), joined(" "), spreadsheet()
FROM_0, FROM_1 = list("0123456789"), [*"123456789", "10"]
FORMS = {
    "plain": plain,
    "spaced": spaced,
    "csv": commas,
    "semicolons": spreadsheet(delimiter=";"),
    "tsv": spreadsheet(delimiter="\t"),
    "quoted csv": spreadsheet(quoting=csv.QUOTE_ALL),
    "json": json.dumps,
    "indented json": lambda rows: json.dumps(rows, indent=2),
    "strings": lambda rows: json.dumps(plain(rows).split("\n"), indent=2),
    "pprint": pformat,
    "numpy": numpy_strings,
    "boxes": joined("][", "[", "]"),
    "framed": framed(""),
    "framed and spaced": framed(" "),
    "markdown": markdown,
    "labels": labelled(spaced, FROM_0),
    "labels, plain": labelled(plain, FROM_0),
    "labels, csv": labelled(commas, FROM_1, corner="0"),
    "labels, markdown": labelled(markdown, ascii_uppercase),
}
# Where a file has a mark for an empty cell, blanks mean nothing.
UNTIDY_FORMS = {
    "indented": joined("", before="    ", after="  "),
    "wide gaps": joined("  "),
    "empty lines": joined("", after="\n"),
    "from B2": lambda rows: commas([[" ", *row, " "] for row in [[" "] * len(rows[0]), *rows]]),
}


def saved(rng, text, rows, cols):
    """With what people put around the rows, and as their editors save it."""
    size = rng.choice(["", f"{rows} {cols}\n", f"{rows}x{cols}\n"])
    text = rng.choice(["{}", "{}\n", "My game\n\n{}\n\n谢谢\n", "Help\n```\n{}\n```"]).format(
        size + text
    )
    text = text.replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def games(rng, count):
    """(mines, rows, cols, view), with at least one 0 open and one cell hidden."""
    while count:
        rows, cols = rng.randint(3, 9), rng.randint(4, 9)
        mines = set(rng.sample(all_cells(rows, cols), rng.randint(1, rows * cols // 5)))
        solution = picture(set(all_cells(rows, cols)), mines, rows, cols)
        if zeros := sorted(cells_of(solution, "0")):
            opened = flood({rng.choice(zeros)}, mines, rows, cols)
            yield mines, solution, picture(opened, mines, rows, cols)
            count -= 1


@pytest.mark.parametrize("name", FORMS | UNTIDY_FORMS)
def test_a_board_reads_back_the_same(name):
    rng, form = Random(name), (FORMS | UNTIDY_FORMS)[name]
    styles = ["*.", "#_", "xo", "10", "*0n", "90n", "x.n"] + (["* n"] if name in FORMS else [])
    if name in FORMS and "spaced" not in name:  # there, a few lone mines can't show the spacing
        styles.append("x ")
    for mines, solution, _ in games(rng, 20):
        mine, empty, *has_numbers = rng.choice(styles)
        marks = {"#": mine, "0": empty} | dict.fromkeys("" if has_numbers else "12345678", empty)
        text = form([[marks.get(symbol, symbol) for symbol in row] for row in solution])
        board, _ = parse_board(saved(rng, text, len(solution), len(solution[0])))
        assert (board.view(show_all=True), board.mines) == (solution, mines), text


@pytest.mark.parametrize("name", FORMS | UNTIDY_FORMS)
def test_a_position_reads_back_the_same(name):
    rng, form = Random(name), (FORMS | UNTIDY_FORMS)[name]
    styles = ["?F0", "#!.", "HM_", "-P0", "o*/", ".F0", "*F0", "x!0", "⬜🚩0"]
    styles += [".F ", "?* "] if name in FORMS else []
    for mines, _, view in games(rng, 20):
        hidden, flag, empty = rng.choice(styles)
        flags = set(rng.sample(sorted(mines), len(mines) // 2))
        rows = [[{".": hidden, "0": empty}.get(symbol, symbol) for symbol in row] for row in view]
        for row, col in flags:
            rows[row][col] = flag
        data = saved(rng, form(rows), len(view), len(view[0]))
        assert parse_position(data)[:2] == (view, flags), form(rows)


@pytest.mark.parametrize("name", FORMS)
def test_with_one_character_damaged_a_position_is_refused_or_keeps_its_shape(name):
    rng, refused = Random(name), 0
    for _, _, view in games(rng, 5):
        text = FORMS[name]([list(row.replace(".", "?")) for row in view])
        for _ in range(20):
            at, new = rng.randrange(len(text)), rng.choice(["", "", *".*012 ,?-oF|\n"])
            damaged = text[:at] + new + text[at + 1 :]
            try:
                read = parse_position(damaged.encode()).view
            except InputError:
                refused += 1
                continue
            assert list(map(len, read)) == list(map(len, view)), damaged
            assert sum(a != b for a, b in zip("".join(read), "".join(view), strict=True)) <= 1
    assert refused > 25


WORDS = ["旗", "最后一行", "锘縃", "NaN", "flag", "top row", "мина", "علم", "지뢰", "झंडा", "é", "U"]
DOUBLE_SPACED = {"double-spaced": joined(" ", after="\n")}


def with_a_slip(rng, form, rows, words):
    """A word in place of up to a third of a row's cells, or beside it. Edge rows are the risk."""
    row, word = rng.choice([0, -1, rng.randrange(len(rows))]), rng.choice(words)
    if rng.random() < 0.6:
        spoilt, cols = [list(cells) for cells in rows], len(rows[0])
        most = 1 if " " in rows[row] else max(cols // 3, 1)
        for col in rng.sample(range(cols), rng.randint(1, most)):
            spoilt[row][col] = word
        return form(spoilt)
    lines = form(rows).rstrip("\n").split("\n")
    row, gap = min(row, len(lines) - 1), rng.choice(["", " ", "  "])
    lines[row] = rng.choice([lines[row] + gap + word, word + " " + lines[row]])
    return "\n".join(lines)


@pytest.mark.parametrize("name", FORMS | UNTIDY_FORMS | DOUBLE_SPACED)
def test_a_row_with_a_word_in_it_is_never_dropped(name):
    rng, form, refused = Random(name), (FORMS | UNTIDY_FORMS | DOUBLE_SPACED)[name], 0
    can_have_blanks = name in FORMS and "labels" not in name
    for _, solution, view in games(rng, 40):
        is_board, has_blanks = rng.random() < 0.5, can_have_blanks and rng.random() < 0.3
        marks = {"#": "*", ".": rng.choice("?#H⬜"), "0": " " if has_blanks else rng.choice("0_")}
        rows = [[marks.get(cell, cell) for cell in row] for row in (solution if is_board else view)]
        # Among blanks, a word with no marks beside it can't be told from a title.
        data = with_a_slip(rng, form, rows, "旗éж" if has_blanks else WORDS).encode()
        try:
            read = parse_board(data)[0].view(True) if is_board else parse_position(data).view
        except InputError:
            refused += 1
        else:
            assert read == (solution if is_board else view), data.decode()
    assert refused > 20

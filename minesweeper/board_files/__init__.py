"""Reading a layout for --board, or a half-played position for --position.

    text.py                  bytes become lines
    own_screen.py            this game's own screen, whose rows go straight to the last step
    titles.py, totals.py     lines of words above and below the rows, and the mines that they count
    labels.py, outline.py    what else stands around the rows: labels, a header, a frame
    cells.py, blanks.py      rows become cells; blanks.py is the hard case
    board.py, position.py    what the cells mean

reader.py takes a file through those steps. Whatever stays in doubt raises InputError, since a
misread file would silently be another game.

Each rule comes with a file that needs it. In the comments, `01? / 01?` is a file of two lines.
"""

"""Reading a layout for --board, or a half-played position for --position.

    text.py                  bytes become lines
    own_screen.py            this game's own screen, whose rows go straight to the last step
    titles.py                lines of words above and below the rows
    counts.py, totals.py     what one such line says of the mines, and what all of them come to
    outline.py               what else stands around the rows: labels, a header, a frame
    cells.py, blanks.py      rows become cells; blanks.py is the hard case
    board.py, position.py    what the cells mean

reader.py takes a file through those steps. Whatever stays in doubt raises InputError, since a
misread file would silently be another game.

The reader takes no further forms: for anything else, a refusal shows the plain one. No pattern may
take time that grows faster than its line, which the benchmark's `files` section checks.

Each rule comes with a file that needs it. In the comments, `01? / 01?` is a file of two lines.
"""

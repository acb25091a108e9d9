"""From a file's bytes to a layout for --board, or a half-played position for --position.

README.md lists the forms. Start at reader.py, which calls the other files in turn.

    from bytes to rows    lines, sizes, body, lists, frames, cells, labels, borders, slips
    what the marks mean   legend, board_marks, position_marks, totals
    their own readers     mbf, own_screen

In the comments, `01? / 01?` is a file of two lines.
"""

"""From a file's bytes to a layout for --board, or a half-played position for --position.

A file has one reading, and what does not fit it is refused: a misread file would silently be
another game. reader.py lists the steps. In the comments, `01? / 01?` is a file of two lines.
"""

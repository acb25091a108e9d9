"""Reading a layout from a file, as people save them.

file.py gets text out of the bytes, outline.py finds the rows among titles, sizes and frames, and
cells.py decides what separates one cell from the next. What stays in doubt is refused, since a
misread file would silently be another game.
"""

from minesweeper.inputs.board_file.file import read_board

__all__ = ["read_board"]

"""From the state of a game to lines of text. Nothing here reads or writes a stream."""

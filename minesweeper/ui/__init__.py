"""Everything between the player and the game: text in, text out, and the terminal."""

"""What each command does: in a game (playing.py), and in a puzzle (practice.py)."""

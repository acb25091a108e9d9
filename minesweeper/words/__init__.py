"""What the game says, in English and Chinese. Start at message.py; the other files use it."""

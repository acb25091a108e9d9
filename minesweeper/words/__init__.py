"""What the game says, in English and Chinese: message.py is the means, and the rest are topics."""

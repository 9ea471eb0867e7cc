"""What both ends share: the messages, their encryption, and a game's values as JSON."""

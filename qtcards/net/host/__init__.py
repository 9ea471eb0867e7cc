"""The host's end: its server, who may come in, the seats, the game and its file."""

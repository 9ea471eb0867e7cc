"""What a window does with the decks, for any game that plays with one."""

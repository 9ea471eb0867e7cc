"""The user's decks on the disk."""

"""What is said about pictures and decks."""

"""Picture decks, for any game: pictures and their names, the library, and what may leave."""

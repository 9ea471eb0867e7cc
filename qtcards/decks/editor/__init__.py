"""The dialogs in which decks are chosen, made and changed."""

"""Hearts, a game of tricks for four."""

"""A translation to look through: every screen, and a game's speech."""

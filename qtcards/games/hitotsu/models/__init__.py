"""The models of a game of Hitotsu."""

"""The models of a game of Dobble."""

"""Tiles: a few large things to choose from, and the dialogs that are made of them."""

"""Dobble's pictures: the built-in ones, a user's folder, and drawing and printing them."""

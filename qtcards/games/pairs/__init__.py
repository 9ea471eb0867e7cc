"""Pairs: turn two cards, and remember them."""

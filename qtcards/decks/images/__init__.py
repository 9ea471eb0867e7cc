"""Turning a file into small pixels that a card can show."""

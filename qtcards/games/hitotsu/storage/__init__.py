"""Hitotsu's files: saves, autosaves and statistics."""

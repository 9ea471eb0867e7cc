"""Hosting and joining a table, in the window."""

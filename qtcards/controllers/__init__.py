"""What a window does: the games that it keeps, shared tables, and its own commands."""

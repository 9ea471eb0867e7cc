"""What lies on and around the table of any game."""

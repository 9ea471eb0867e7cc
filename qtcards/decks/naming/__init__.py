"""The names that a user has given to pictures."""

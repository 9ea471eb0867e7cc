"""The one set-up, which is made from the options that a game declares."""

"""The page for phones: its files, and the screens that the host draws for it."""

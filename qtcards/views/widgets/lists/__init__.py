"""Lists, which a screen reader steps through one row at a time."""

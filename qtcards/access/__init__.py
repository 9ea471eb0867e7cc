"""Speech and keys: the announcer, its outputs, and the commands."""

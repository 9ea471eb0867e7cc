"""Settings and saves on disk."""

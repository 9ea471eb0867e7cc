"""The home screen, and the dialogs for profiles, "How I play" and the lock."""

"""What may leave this computer, and how it goes into a file or to guests."""

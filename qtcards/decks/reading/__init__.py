"""Reading a set of pictures from a folder, a zip or a deck file."""

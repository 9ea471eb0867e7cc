"""Item models over one seat's view, and the bridge from a table to Qt."""

"""A guest's end: the connection, the seat, and the host's updates in words."""

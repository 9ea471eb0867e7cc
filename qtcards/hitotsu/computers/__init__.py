"""The computer players. Each is a function from a seat's view to its move."""

"""What choosing by looking needs on the screen: its targets, its ring, its bar and its menu."""

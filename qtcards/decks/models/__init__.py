"""The set in use and the changes to it, as the window sees them."""

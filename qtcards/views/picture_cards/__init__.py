"""Large cards with one picture each, on a table that a small child cannot leave by accident."""

"""A shared table's network, behind Qt's signals."""

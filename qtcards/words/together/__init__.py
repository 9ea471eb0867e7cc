"""The words of a table that several devices share."""

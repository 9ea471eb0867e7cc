"""The sentences of Hearts."""

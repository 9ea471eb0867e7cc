"""The words of Hitotsu."""

"""Choosing and printing pictures on the command line."""

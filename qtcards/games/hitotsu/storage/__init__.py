"""Hitotsu's saves as files."""

"""Hitotsu as the window, the page and the command line offer it. `spec` hands over its parts."""

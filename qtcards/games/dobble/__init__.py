"""Dobble as the window and the command line offer it. `spec` hands over its parts."""

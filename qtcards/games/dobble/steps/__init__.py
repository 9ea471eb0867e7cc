"""Dobble's first steps, for one player who cannot yet search a whole card."""

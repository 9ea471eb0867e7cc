"""Rooms from anywhere: the same protocol over an iroh stream, dialled by an invitation."""

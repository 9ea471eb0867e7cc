"""Dobble for several players, at one screen or across devices."""

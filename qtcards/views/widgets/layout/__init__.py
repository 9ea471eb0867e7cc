"""Widgets that only place others, or keep them in view."""

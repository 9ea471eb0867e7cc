"""QtCards: a card table for blind, low-vision, one-switch and sighted players."""

__all__ = ["__version__"]
__version__ = "0.2.0"

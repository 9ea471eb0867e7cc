"""The words of Dobble."""

"""The screens of Dobble."""

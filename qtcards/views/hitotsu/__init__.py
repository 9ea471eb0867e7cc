"""The screens of Hitotsu."""

"""Hitotsu's subcommands."""

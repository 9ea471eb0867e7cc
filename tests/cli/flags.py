from qtcards.catalogs.library import CatalogLibrary
from qtcards.cli import arguments, commands, serve


def served_terms(flags):
    """Return the terms that `serve` would host on, and open no table."""
    _, args = arguments.parse(["serve", *flags.split()], commands.all_commands, CatalogLibrary())
    return serve._terms(args)


def served_rules(flags):
    return served_terms(flags).rules

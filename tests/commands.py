"""The commands of each scope, as the program declares them."""

from qtcards.controllers.window import all_commands


def of(*scopes):
    return [command for command in all_commands() if command.scope in scopes]


WINDOW, EVERY_TABLE = of("window"), of("table")
HITOTSU, DOBBLE = of("hitotsu", "table"), of("dobble", "table")

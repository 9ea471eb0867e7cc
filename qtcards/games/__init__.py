"""All that is particular to a game, in a folder for each. `qtcards.registry` lists them."""

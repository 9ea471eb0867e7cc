"""Seeds for new games."""

import secrets
from typing import Final

from qtcards import hitotsu

# The seeds that people can type, here and in Hitotsu.
SEEDS: Final = range(1, 2**31)


def random_seed() -> int:
    """Pick a seed."""
    return secrets.choice(SEEDS[:-1])


def again(game: hitotsu.Game) -> hitotsu.Game:
    """Deal new cards to the same table."""
    return hitotsu.start(
        game.players, seed=random_seed(), rules=game.rules, size=game.size, computers=game.computers
    )

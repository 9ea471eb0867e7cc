"""The games. No other shared module names one."""

from typing import Final

from qtcards.games.dobble.spec import DOBBLE
from qtcards.games.hearts.spec import HEARTS
from qtcards.games.hitotsu.spec import HITOTSU
from qtcards.games.pairs.spec import PAIRS
from qtcards.table.spec import GameSpec

# What is played where a command, a message or a file names no game.
DEFAULT: Final = HITOTSU
GAMES: Final[dict[str, GameSpec]] = {spec.name: spec for spec in (HITOTSU, DOBBLE, PAIRS, HEARTS)}


def shared_games() -> dict[str, GameSpec]:
    """Return the games that can be played at a shared table."""
    specs = (spec.shared or spec for spec in GAMES.values())
    return {spec.name: spec for spec in specs if spec.codec}


def together(game: str) -> str:
    """Return the name under which the window keeps the `shared` part of a game."""
    return f"{game}-together"


def first_steps(game: str) -> str:
    """Return the name under which the window keeps the `steps` of a game."""
    return f"{game}-steps"


def set_up_games() -> dict[str, GameSpec]:
    """Return those of the `window_games` that have a set-up of their own."""
    steps = [spec.steps for spec in GAMES.values()]
    return {name: spec for name, spec in window_games().items() if spec not in steps}


def window_games() -> dict[str, GameSpec]:
    """Return all that the window keeps a table for: the games, their `shared` parts and steps."""
    shared = {together(name): spec.shared for name, spec in GAMES.items() if spec.shared}
    steps = {first_steps(name): spec.steps for name, spec in GAMES.items() if spec.steps}
    return GAMES | shared | steps

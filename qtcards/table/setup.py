"""Setting up new games."""

import secrets
from datetime import date
from typing import Final, NamedTuple, TypeAlias

from qtcards import hitotsu
from qtcards.hitotsu.rules import usual_seats
from qtcards.hitotsu.view import Level
from qtcards.words import players

# The seeds that people can type, here and in Hitotsu.
SEEDS: Final = range(1, 2**31)


def random_seed() -> int:
    """Pick a seed."""
    return secrets.choice(SEEDS[:-1])


def again(game: hitotsu.Game) -> hitotsu.Game:
    """Deal new cards to the same table."""
    return hitotsu.start(
        game.players, seed=random_seed(), rules=game.rules, size=game.size, levels=game.levels
    )


class Deal(NamedTuple):
    """A game asked for on the command line: one person, then computers."""

    seed: int | None = None
    players: int | None = None
    rules: hitotsu.Rules | None = None
    size: int | None = None
    levels: tuple[Level, ...] | None = None

    def game(self) -> hitotsu.Game:
        """Deal it. The levels go round the computers' seats. Raises `InvalidSetup`."""
        rules = self.rules or hitotsu.CLASSIC
        levels = self.levels or ("steady",)
        others = range(1, self.players or (len(levels) + 1 if levels[1:] else usual_seats(rules)))
        return hitotsu.start(
            players.usual_names(len(others) + 1),
            levels=[None, *(levels[(seat - 1) % len(levels)] for seat in others)],
            seed=self.seed or random_seed(),
            rules=rules,
            size=self.size or 1,
        )


def deal_of(day: date) -> hitotsu.Game:
    """Deal the game that everyone gets on `day`."""
    return Deal(seed=int(f"{day:%Y%m%d}"), levels=("counter",)).game()


class DobbleRequest(NamedTuple):
    """A game of Dobble asked for on the command line. What is `None` comes from the settings."""

    seed: int | None = None
    size: int | None = None
    folder: str | None = None
    theme: str | None = None
    seconds: int | str | None = None  # or "off"


class JoinRequest(NamedTuple):
    """A seat at another's table. With no `name`, the last one is used."""

    address: str
    code: str
    name: str | None = None


# What the window opens on. `None` is the last game.
StartRequest: TypeAlias = hitotsu.Game | Deal | DobbleRequest | JoinRequest | None

"""Setting up new games of Hitotsu."""

from datetime import date
from typing import NamedTuple

from qtcards import hitotsu
from qtcards.hitotsu.rules import is_first_steps, usual_seats
from qtcards.hitotsu.view import Level
from qtcards.table.set_up import random_seed
from qtcards.words import players


def again(game: hitotsu.Game) -> hitotsu.Game:
    """Deal new cards to the same table."""
    return hitotsu.start(
        game.players, seed=random_seed(), rules=game.rules, size=game.size, levels=game.levels
    )


class DealRequest(NamedTuple):
    """A game asked for on the command line: one person, then computers."""

    seed: int | None = None
    players: int | None = None
    rules: hitotsu.Rules | None = None
    size: int | None = None
    levels: tuple[Level, ...] | None = None

    def game(self, name: str = "") -> hitotsu.Game:
        """Deal it. The levels go round the computers' seats. Raises `InvalidSetup`."""
        rules = self.rules or hitotsu.CLASSIC
        levels = self.levels or (("casual",) if is_first_steps(rules) else ("steady",))
        others = range(1, self.players or (len(levels) + 1 if levels[1:] else usual_seats(rules)))
        return hitotsu.start(
            [name or players.person_name(0), *map(players.computer_name, others)],
            levels=[None, *(levels[(seat - 1) % len(levels)] for seat in others)],
            seed=self.seed or random_seed(),
            rules=rules,
            size=self.size or 1,
        )


def deal_of(day: date, name: str = "") -> hitotsu.Game:
    """Deal the game that everyone gets on `day`."""
    return DealRequest(seed=int(f"{day:%Y%m%d}"), levels=("counter",)).game(name)

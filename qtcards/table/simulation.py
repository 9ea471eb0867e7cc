"""Games between computers, of any game, on a clock that does not wait."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import sqrt
from typing import Any, Final

from typing_extensions import override

from qtcards.table.clock import InstantClock
from qtcards.table.engine import AnyEngine, Game, Move
from qtcards.table.match import Match, Owner

_Z_95: Final = 1.96


@dataclass(frozen=True)
class SimulationTally:
    """The results so far. `wins` has an entry for each player; a draw counts for all in it."""

    games: int
    moves: int
    wins: tuple[int, ...]
    draws: int = 0
    points: tuple[int, ...] = ()  # each player's sum of final scores, where that is counted

    @classmethod
    def of(cls, game: Game, seats: Sequence[int]) -> "SimulationTally":
        """Count a finished game, in which the players had these seats."""
        wins = tuple(int(seat in game.winners) for seat in seats)
        points = tuple(game.scores[seat] for seat in seats)
        return cls(1, len(game.moves), wins, int(len(game.winners) > 1), points)

    def interval(self, entry: int) -> tuple[float, float]:
        """Return Wilson's 95% interval for an entry's share of the games."""
        wins, games, square = self.wins[entry], self.games, _Z_95**2
        reach = _Z_95 * sqrt(wins * (games - wins) / max(1, games) + square / 4)
        low, high = ((wins + square / 2 + way * reach) / (games + square) for way in (-1, 1))
        return max(0, low), min(1, high)

    def __add__(self, other: "SimulationTally") -> "SimulationTally":
        return SimulationTally(
            self.games + other.games,
            self.moves + other.moves,
            _added(self.wins, other.wins),
            self.draws + other.draws,
            _added(self.points, other.points),
        )


def _added(some: Sequence[int], others: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(some, others, fillvalue=0)))


class _Computers(Owner[Game, Move]):
    def __init__(self, levels: Sequence[str | None]) -> None:
        self._levels = levels

    @override
    def level_of(self, seat: int) -> str | None:
        return self._levels[seat]


def played_out(engine: AnyEngine, game: Game) -> Game:
    """Let the computers, who have every seat, play a game to its end."""
    clock = InstantClock()
    match: Match[Game, Any, Move] = Match(engine, game, _Computers(game.levels), clock)
    match.plan()
    while not match.game.over:
        clock.run()
        match.go_on()
    return match.game

"""The rules for one player, as a table asks for them."""

from math import floor, inf

from typing_extensions import override

from qtcards import dobble
from qtcards.games.dobble.saves import SavedGame, Step
from qtcards.table.abilities import Ticking
from qtcards.table.engine import Engine, Events


class DobbleEngine(Engine[SavedGame, SavedGame, Step, dobble.Rules], Ticking[SavedGame]):
    """One seat, whose move is a picture or the request for a hint."""

    @override
    def view(self, game: SavedGame, seat: int | None) -> SavedGame:
        return game

    @override
    def as_dealt(self, game: SavedGame) -> SavedGame:
        return game.as_dealt()

    @override
    def movers(self, game: SavedGame) -> tuple[int, ...]:
        return () if game.over else (0,)

    @override
    def mover(self, events: Events) -> int | None:
        return None if isinstance(events[0], dobble.Lost) else 0

    @override
    def play(self, game: SavedGame, seat: int, move: Step, at: float) -> SavedGame:
        return game.play(move)

    @override
    def result(self, events: Events) -> object:
        return events[-1] if events and isinstance(events[-1], dobble.Ended) else None

    @override
    def time_of(self, game: SavedGame) -> float:
        return game.game.time

    @override
    def due(self, game: SavedGame, time: float) -> float | None:
        due = min(game.game.deadline, floor(time) + 1 if game.rules.seconds else inf)
        return None if due == inf else due

    @override
    def wait(self, game: SavedGame, at: float) -> SavedGame:
        return game.play(Step(at))

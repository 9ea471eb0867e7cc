"""Dobble's rules, as a table asks for them."""

from math import floor, inf
from typing import Final, Literal, TypeAlias

from typing_extensions import override

from qtcards import dobble
from qtcards.table.abilities import Countdown
from qtcards.table.engine import Engine, Events, View

HINT: Final = "hint"
Move: TypeAlias = int | Literal["hint"]


class DobbleEngine(Engine[dobble.Game, View, Move, None], Countdown[dobble.Game]):
    """One seat, whose move is a picture or the request for a hint."""

    @override
    def history(self, game: dobble.Game) -> list[Events]:
        return []

    @override
    def movers(self, game: dobble.Game) -> tuple[int, ...]:
        return () if game.over else (0,)

    @override
    def play(self, game: dobble.Game, seat: int, move: Move, at: float) -> dobble.Game:
        return game.hint(at) if move == HINT else game.pick(move, at)

    @override
    def time_of(self, game: dobble.Game) -> float:
        return game.time

    @override
    def due(self, game: dobble.Game, time: float) -> float | None:
        due = min(game.deadline, floor(time) + 1 if game.rules.seconds else inf)
        return None if due == inf else due

    @override
    def wait(self, game: dobble.Game, at: float) -> dobble.Game:
        return game.wait(at)

"""People who play at the same time at one screen, and computers."""

from collections.abc import Mapping

from typing_extensions import override

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Move, SetWait
from qtcards.dobble.party.view import Top, View
from qtcards.table.clock import Clock
from qtcards.table.engine import AnyEngine, Events
from qtcards.table.match import Match, Owner
from qtcards.table.seat import Listener, Seat, Stage


class OneScreen(Seat, Owner[Game, Move]):
    """Runs a match. Its `view` is that of the seat that is `heard`, or else an onlooker's."""

    def __init__(
        self,
        engine: AnyEngine,
        game: Game,
        listener: Listener,
        clock: Clock,
        heard: int | None,
        waits: Mapping[int, float],
    ) -> None:
        for seat, seconds in waits.items():
            game = game.play(SetWait(seat, seconds))
        self._listener, self._heard = listener, heard
        self.match = Match(engine, game, self, clock)
        self._look()

    @property
    @override
    def game(self) -> Game:
        game: Game = self.match.game
        return game

    @property
    @override
    def waiting(self) -> bool:
        return self.game.rules.turns and any(map(self.level_of, self.movers))

    def view_of(self, seat: int) -> View:
        """Return what any seat can see."""
        return self._views[seat]

    def coming(self) -> set[Top]:
        """Return each card that a find can bring to the top of a pile, for drawing it ahead."""
        game, seats = self.game, range(len(self.game.players))
        finds = [(seat, target) for seat in seats for target in game.piles.targets(seat)]
        return {
            Top(place, 1, pile[-1], game.cards[pile[-1]])
            for seat, target in finds
            for place, pile in game.piles.after_find(seat, target, 0)[0].lying.items()
            if pile and pile[-1:] != game.piles.lying[place][-1:]
        }

    @override
    def history(self, last: int) -> list[Events]:
        return self.match.last_lines(self._heard, last)

    @override
    def play(self, move: Move) -> None:
        """Make the move of the seat that it names."""
        self.match.play(getattr(move, "seat", None), move)

    @override
    def step(self) -> None:
        if self.waiting:
            self.match.step()

    @override
    def hold(self, reason: str, *, held: bool) -> None:
        self.match.hold(reason, held=held)

    @override
    def schedule(self) -> None:
        self.match.restart(None)

    @override
    def level_of(self, seat: int) -> str | None:
        return self.game.levels[seat]

    @override
    def pace(self) -> float | None:
        return self._listener.pace()

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        self._look()
        self._listener.happened(events)

    def _look(self) -> None:
        match = self.match
        self.movers, self.result = match.movers, match.result
        self.stage = Stage.RESULT if match.result else Stage.PLAYING
        self._views: list[View] = [*map(match.view, range(len(self.game.players)))]
        self.view = match.view(None) if self._heard is None else self._views[self._heard]

"""People who play at the same time at one screen, and computers."""

from collections.abc import Callable

from typing_extensions import override

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Move
from qtcards.dobble.party.rules import Rules
from qtcards.dobble.party.view import Top, View
from qtcards.table.clock import Clock
from qtcards.table.engine import Engine, Events
from qtcards.table.match import Match, Owner
from qtcards.table.seat import Listener, Seat, Stage


class OneScreen(Seat[Game, View, Move], Owner[Game, Move]):
    """Runs a match. Its `view` is that of the seat that is `heard`, or else an onlooker's.

    `on_move` gets each move and the game after it.
    """

    def __init__(
        self,
        engine: Engine[Game, View, Move, Rules],
        game: Game,
        listener: Listener,
        clock: Clock,
        heard: int | None,
        on_move: Callable[[Move, Game], object],
    ) -> None:
        self._listener, self._heard, self._on_move = listener, heard, on_move
        self.match = Match(engine, game, self, clock)
        self._look()

    @property
    @override
    def game(self) -> Game:
        return self.match.game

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
        try:
            self._listener.happened(events)
        finally:  # A fault of the screen's must not cost the move.
            if move is not None:
                self._on_move(move, self.game)

    def _look(self) -> None:
        match = self.match
        self.movers, self.result = match.movers, match.result
        self.stage = Stage.RESULT if match.result else Stage.PLAYING
        self._views: list[View] = [*map(match.view, range(len(self.game.players)))]
        self.view = match.view(None) if self._heard is None else self._views[self._heard]

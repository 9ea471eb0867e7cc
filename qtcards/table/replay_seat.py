"""A seat at a game that has been played, which shows it one step at a time."""

from typing import Any, Final

from typing_extensions import override

from qtcards.table.engine import Engine, Events, G, M, V
from qtcards.table.seat import Listener, Seat, only_person
from qtcards.words.translator import tr, trn

_STRIDE: Final = 100  # steps between the games that are kept, so that a step back is quick


class ReplaySeat(Seat[G, V, M]):
    """Shows the game of the seat that was `left`, which waits meanwhile.

    With no `viewer` it is shown to its only person, or else as an onlooker saw it.
    """

    def __init__(
        self,
        engine: Engine[G, V, M, Any],
        left: Seat[G, V, M],
        listener: Listener,
        viewer: int | None,
    ) -> None:
        game = left.game
        assert game is not None
        self.left, self._engine, self._listener = left, engine, listener
        self._viewer = only_person(game) if viewer is None else viewer
        self.is_local = left.is_local
        self._whole, self._moves = game, game.moves
        self._kept = [(engine.as_dealt(game), 0)]  # each with the number of its moves
        self.total = len(engine.history(game)) - 1
        left.hold("replay", held=True)
        self.go_to(0)

    @property
    @override
    def game(self) -> G:
        return self._whole

    @property
    def place(self) -> str:
        """How far the game has been stepped through, in words."""
        if not self.shown:
            # i18n: Shown and spoken as stepping through a game begins. {n} is its length.
            return trn("The deal. {n} move follows.", "The deal. {n} moves follow.", self.total)
        # i18n: Shown and spoken while stepping through a game: which move has just been made.
        return tr("Move {n} of {total}.", n=self.shown, total=self.total)

    def go_to(self, number: int) -> None:
        """Show the table after that many steps."""
        self.shown = max(0, min(number, self.total))
        stride, rest = divmod(self.shown, _STRIDE)
        while len(self._kept) <= stride:
            self._kept.append(self._after(*self._kept[-1], _STRIDE))
        self._game, _ = self._after(*self._kept[stride], rest)
        self.view = self._engine.view_in_replay(self._game, self._viewer)

    @override
    def history(self, last: int) -> list[Events]:
        steps = self._engine.history(self._game)[-last:]
        return [self._engine.seen_by(self._viewer, events) for events in steps]

    @override
    def go_on(self) -> None:
        """Go back to the seat that was left."""
        self._listener.sit(self.left)
        self.left.hold("replay", held=False)

    def _after(self, game: G, moves: int, steps: int) -> tuple[G, int]:
        """Play on. A move with no events, such as the passing of time, is no step."""
        while steps:
            game = self._engine.order(game, self._moves[moves])
            moves, steps = moves + 1, steps - bool(game.events)
        return game, moves

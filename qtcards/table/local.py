"""A table on one machine: people who share a screen, and computers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from typing_extensions import override

from qtcards.table.abilities import Drawing
from qtcards.table.clock import Alarm, Clock
from qtcards.table.engine import Engine, Events, G, M, V
from qtcards.table.match import Match, Owner
from qtcards.table.seat import Listener, Seat, Stage, only_person
from qtcards.table.thinker import Thinker


class LocalSeat(Seat[G, V, M], Owner[G, M]):
    """Runs a match, and says whose hand may be shown.

    `on_change` gets each move and the game after it; with no move, the game was replaced.
    """

    def __init__(
        self,
        engine: Engine[G, V, M, Any],
        game: G,
        listener: Listener,
        clock: Clock,
        thinker: Thinker,
        on_change: Callable[[M | None, G], object] = lambda _move, _game: None,
    ) -> None:
        self._listener, self._on_change = listener, on_change
        self._new_match = partial(Match, engine, owner=self, clock=clock, thinker=thinker)
        self._hand_over = Alarm(clock)
        self._begin(game)

    @property
    @override
    def game(self) -> G:
        """The whole game, for saving. What is shown comes from `view`."""
        return self.match.game

    @property
    @override
    def waiting(self) -> bool:
        """Whether the table has a step of its own to take."""
        others = self._viewer not in self.movers or any(map(self.level_of, self.movers))
        return self.stage is Stage.PLAYING and others

    def replace(self, game: G, greeting: str) -> None:
        """Go on from an earlier point of the same game."""
        self.hold("closed", held=True)
        self._begin(game)
        self._listener.sit(self, greeting)
        self._on_change(None, game)

    @override
    def history(self, last: int) -> list[Events]:
        """Return the events of the last steps, as the viewer saw them."""
        return self.match.last_lines(self._viewer, last)

    @override
    def play(self, move: M) -> None:
        """Make the viewer's move, or raise the engine's `illegal_move`."""
        self.match.play(self._viewer, move)

    @override
    def step(self) -> None:
        """Do now what the table is `waiting` to do."""
        if self._person_is_next():
            self._show((), viewer=None, may_interrupt=False)
        elif self.waiting:
            self.match.step()

    @override
    def go_on(self) -> None:
        """Leave a hand-over or a round's result."""
        if self.stage is Stage.HAND_OVER:
            self._show((), viewer=self._people_to_move()[0])
        else:
            self.match.go_on()

    @override
    def hold(self, reason: str, *, held: bool) -> None:
        """Stop the computers for as long as any reason is held."""
        was_held = self.match.held
        self.match.hold(reason, held=held)
        if self.match.held != was_held:
            self._plan_hand_over()

    @override
    def schedule(self) -> None:
        """Start the wait for the next step again."""
        self.match.restart(None)
        self._plan_hand_over()

    @override
    def level_of(self, seat: int) -> str | None:
        """Return the level of a computer's seat."""
        return self.game.levels[seat]

    @override
    def pace(self) -> float | None:
        return self._listener.pace()

    @override
    def stepped(self, events: Events, move: M | None, timed_out: int | None) -> None:
        """Show a step. A result is for everyone to see, so it hides the hand if people share."""
        between_rounds = self.match.result and not self.game.over
        try:
            self._show(events, viewer=only_person(self.game) if between_rounds else self._viewer)
        finally:  # A fault of the screen's must not cost the move.
            if move is not None:
                self._on_change(move, self.game)

    def _begin(self, game: G) -> None:
        self.match = self._new_match(game)
        self.match.skip_result()
        self._look(only_person(game))

    def _look(self, viewer: int | None, events: Events = (), *, may_interrupt: bool = True) -> None:
        """Take the match as it stands, and hide the hand if another person is to move."""
        match, self._viewer = self.match, viewer
        self.movers, self.result = match.movers, match.result
        self.stage = Stage.RESULT if match.result else Stage.PLAYING
        if match.engine.open_table and self._person_is_next():
            self._viewer = self._people_to_move()[0]
        pauses = may_interrupt and match.may_interrupt(viewer)
        drew = isinstance(match.engine, Drawing) and match.engine.draws(events, viewer)
        self.shows_draw = drew and self._person_is_next()
        if self._person_is_next() and not (pauses or self.shows_draw):
            self.stage, self._viewer = Stage.HAND_OVER, None
            self.movers = self._people_to_move()
        self.view = match.view(self._viewer)

    def _show(self, events: Events, *, viewer: int | None, may_interrupt: bool = True) -> None:
        before = self._viewer
        self._look(viewer, events, may_interrupt=may_interrupt)
        seen = self.match.engine.seen_by(self._viewer, events)
        try:
            self._listener.happened(seen, viewer_changed=self._viewer != before)
        finally:
            self._plan_hand_over()

    def _people_to_move(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.movers if not self.level_of(seat))

    def _person_is_next(self) -> bool:
        people = self._people_to_move()
        return self.stage is Stage.PLAYING and bool(people) and self._viewer not in people

    def _plan_hand_over(self) -> None:
        """Leave the viewer time for a move out of turn, before the next person takes the screen."""
        self._hand_over.cancel()
        waits = self.match.held or self.shows_draw
        if self._person_is_next() and not waits and (pace := self.pace()) is not None:
            self._hand_over.set(pace, self.step)

"""A table of Hitotsu on one machine: people who share a screen, and computers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from qtcards import hitotsu
from qtcards.hitotsu.events import Events, seen_by
from qtcards.table.clock import Alarm


class Stage(Enum):
    """What the table is doing."""

    PLAYING = auto()
    HAND_OVER = auto()  # waiting for the next person to take the screen
    RESULT = auto()  # a hand or the game has ended


class Listener(Protocol):
    """The screen. It gets the viewer's view and nothing more."""

    def happened(self, events: Events, *, viewer_changed: bool) -> None:
        """Show the table as it is after `events`, and tell them.

        When the viewer has changed, all that was shown to the last one must be forgotten.
        """

    def pace(self) -> float | None:
        """Return the seconds to leave before the next step, or `None` to wait for `step`."""


class Table:
    """Takes people's moves, makes the computers', and says whose hand may be shown."""

    def __init__(
        self,
        game: hitotsu.Game,
        alarm: Alarm,
        listener: Listener,
        on_move: Callable[[hitotsu.Move, hitotsu.Game], None],
    ) -> None:
        self._game = game
        self._alarm = alarm
        self._listener = listener
        self._on_move = on_move
        self._holds: set[str] = set()
        people = [seat for seat, computer in enumerate(game.computers) if not computer]
        self._shared = len(people) > 1
        self._viewer = people[0] if len(people) == 1 else None
        self.result = _hand_result(game.events) if game.over else None
        self.stage = Stage.RESULT if game.over else Stage.PLAYING
        self._untold: Events = ()
        self._hand_over_if_due()
        self.view = game.view(self._viewer)

    @property
    def game(self) -> hitotsu.Game:
        """The whole game, for saving. Screens use `view`."""
        return self._game

    @property
    def waiting(self) -> bool:
        """Whether the next step is the table's own, not a person's."""
        return self.stage is Stage.PLAYING and self._game.turn != self._viewer

    def history(self, last: int) -> list[Events]:
        """Return the events of the last moves, as the viewer saw them."""
        lines = list(self._game.history[-last:])
        if self._untold:
            lines[-1] = lines[-1][: -len(self._untold)]
        return [seen_by(self._viewer, events) for events in lines]

    def play(self, move: hitotsu.Move) -> None:
        """Make the viewer's move, or raise `IllegalMove`."""
        mover = move.seat if isinstance(move, hitotsu.Jump) else self._game.turn
        if not self._game.over and (self.stage is not Stage.PLAYING or mover != self._viewer):
            raise hitotsu.IllegalMove(move, hitotsu.Reason.NOT_YOUR_TURN)
        self._make(move)

    def step(self) -> None:
        """Do now what the table is `waiting` to do."""
        if not self.waiting:
            return
        if self._hand_over_if_due(after_chance_to_jump=True):
            self._tell((), viewer_changed=True)
        else:
            self._make(self._computer_move())

    def go_on(self) -> None:
        """Leave a hand-over or a hand's result."""
        if self.stage is Stage.PLAYING or self._game.over:
            return
        before, untold = self._viewer, self._untold
        if self.stage is Stage.HAND_OVER:
            self._viewer = self._game.turn
        self.stage, self.result = Stage.PLAYING, None
        self._hand_over_if_due()
        self._tell(untold, viewer_changed=self._viewer != before)

    def hold(self, reason: str, *, held: bool) -> None:
        """Stop the computers for as long as any reason is held."""
        if held != (reason in self._holds):
            self._holds ^= {reason}
            self.schedule()

    def schedule(self) -> None:
        """Set the alarm for the next step, anew. Nothing is set while a person is awaited."""
        self._alarm.cancel()
        if self.waiting and not self._holds and (seconds := self._listener.pace()) is not None:
            self._alarm.set(seconds, self.step)

    def _computer_move(self) -> hitotsu.Move:
        game = self._game
        for seat in {jump.seat for jump in game.jump_ins if game.computers[jump.seat]}:
            if jump := hitotsu.steady_jump(game.view(seat)):
                return jump
        return hitotsu.steady(game.view(game.turn))

    def _make(self, move: hitotsu.Move) -> None:
        self._game = game = self._game.play(move)
        events, viewer = game.events, self._viewer
        self.result = _hand_result(events)
        if self.result:
            self.stage = Stage.RESULT
            if not game.over:
                # The next deal is told when the players are ready for it.
                events, self._untold = events[:-1], events[-1:]
                if self._shared:
                    self._viewer = None
        self._hand_over_if_due()
        self._tell(events, viewer_changed=self._viewer != viewer)
        self._on_move(move, game)

    def _hand_over_if_due(self, *, after_chance_to_jump: bool = False) -> bool:
        turn = self._game.turn
        if not self.waiting or turn is None or self._game.computers[turn]:
            return False
        may_jump = any(jump.seat == self._viewer for jump in self._game.jump_ins)
        if may_jump and not after_chance_to_jump:
            return False
        self.stage, self._viewer = Stage.HAND_OVER, None
        return True

    def _tell(self, events: Events, *, viewer_changed: bool) -> None:
        self.view = self._game.view(self._viewer)
        if self.stage is not Stage.RESULT:
            self._untold = ()
        self._listener.happened(seen_by(self._viewer, events), viewer_changed=viewer_changed)
        self.schedule()


def _hand_result(events: Events) -> hitotsu.HandEnded | None:
    return next((event for event in events if isinstance(event, hitotsu.HandEnded)), None)

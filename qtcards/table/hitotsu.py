"""A table of Hitotsu on one machine: people who share a screen, and computers."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from itertools import islice

from qtcards import hitotsu
from qtcards.hitotsu.events import Events, mover, seen_by
from qtcards.hitotsu.game import history_backwards, move_count
from qtcards.table.clock import Alarm
from qtcards.table.seat import Listener, Seat, Stage, hand_result, only_person
from qtcards.table.thinker import LOOK_AGAIN, Thinker, is_lost


class Table(Seat):
    """Takes people's moves, makes the computers', and says whose hand may be shown."""

    def __init__(
        self,
        game: hitotsu.Game,
        alarm: Alarm,
        listener: Listener,
        on_move: Callable[[hitotsu.Move, hitotsu.Game], None],
        thinker: Thinker,
    ) -> None:
        self._game = game
        self._alarm = alarm
        self._listener = listener
        self._on_move = on_move
        self._holds: set[str] = set()
        self._thinker = thinker
        self._thought: Future[hitotsu.Move] | None = None
        self._shared = game.levels.count(None) > 1
        self._viewer = only_person(game)
        self.result = hand_result(game.events) if game.over else None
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
        lines = [*islice(history_backwards(self._game), last)][::-1]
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
        elif move := self._computer_move():
            self._make(move)
        else:
            self._alarm.set(LOOK_AGAIN, self.step)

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
        if self.waiting:
            self._think()  # while the last move is told
        if self.waiting and not self._holds and (seconds := self._listener.pace()) is not None:
            self._alarm.set(seconds, self.step)

    def _think(self) -> Future[hitotsu.Move] | None:
        game = self._game
        if self._thought is None and game.turn is not None and (level := game.levels[game.turn]):
            self._thought = self._thinker.ask(level, game.view(game.turn))
        return self._thought

    def _computer_move(self) -> hitotsu.Move | None:
        game = self._game
        for seat in {
            jump.seat for jump in game.jump_ins if game.levels[jump.seat] not in (None, "casual")
        }:
            if jump := hitotsu.steady_jump(game.view(seat)):
                return jump
        thought = self._think()
        if thought is None or not thought.done():
            return None
        self._thought = None  # so that it is asked again if its process was lost
        return None if is_lost(thought) else thought.result()

    def _make(self, move: hitotsu.Move) -> None:
        self._game = game = self._game.play(move)
        self._thought = None
        events, viewer = game.events, self._viewer
        self.result = hand_result(events)
        if self.result:
            self.stage = Stage.RESULT
            if not game.over:
                # The next deal is told when the players are ready for it.
                events, self._untold = events[:-1], events[-1:]
                if self._shared:
                    self._viewer = None
        self._hand_over_if_due()
        try:
            self._tell(events, viewer_changed=self._viewer != viewer)
        finally:  # A fault of the screen's must not cost the move.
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
        try:
            self._listener.happened(seen_by(self._viewer, events), viewer_changed=viewer_changed)
        finally:
            self.schedule()


def last_own_move(game: hitotsu.Game) -> int | None:
    """Count the moves before the only person's last one, if that can be undone."""
    seat = None if game.over else only_person(game)
    if seat is None:
        return None
    numbered = zip(reversed(range(move_count(game))), history_backwards(game), strict=False)
    return next((number for number, events in numbered if seat == mover(events)), None)


def undo(game: hitotsu.Game) -> hitotsu.Game:
    """Take back that move and all since, and mark the game."""
    return replace(game.rewound(last_own_move(game) or 0), undone=True)

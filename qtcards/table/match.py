"""One game as it is played: turns, computers, timers and results, wherever its players sit."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from operator import itemgetter
from typing import Any, Final, Generic

from qtcards.table.abilities import Drawing, Interruptions, Rounds, Ticking, TimedRace
from qtcards.table.clock import Alarm, Clock, Stopwatch
from qtcards.table.engine import Engine, Events, M, Reason, S, V
from qtcards.table.thinker import Thinker, is_lost

TIME_TO_INTERRUPT: Final = 2.5  # seconds that a computer adds while a person has a move out of turn
WARNING: Final = 10  # seconds before a turn runs out
_LOOK_AGAIN: Final = 0.02  # seconds, while a computer is still thinking
_TRY_AGAIN: Final = 1  # seconds after a move could not be stored


class Unsaved(Exception):
    """A move could not be stored, and so was not made."""


class Owner(Generic[S, M]):
    """Whoever runs a match: one screen, or the host of a shared table."""

    def level_of(self, seat: int) -> str | None:
        """Return the level of the computer that moves for a seat now, if one does."""
        return None

    def pace(self) -> float | None:
        """Return the seconds to leave before a computer's move, or `None` to wait for `step`."""
        return 0

    def time_limit(self, seat: int) -> int:
        """Return the seconds that a person has for a turn; 0 is no limit."""
        return 0

    def lag(self, seat: int) -> float:
        """Return the seconds that a message needs to a seat and back."""
        return 0

    def is_attended(self) -> bool:
        """Tell whether a player is surely there. If not, hold the match until one is."""
        return True

    def hurry(self, seat: int) -> None:
        """Say that a turn is about to run out."""

    def keep(self, game: S, move: M) -> None:
        """Store a move before anyone hears of it. Raises `Unsaved`."""

    def stepped(self, events: Events, move: M | None, timed_out: int | None) -> None:
        """Tell a step, which is a `move`, a deal or the passing of time.

        A computer has moved for the seat that has `timed_out`.
        """


class Match(Generic[S, V, M]):
    """A game as a series of steps. A round's result stays in sight until `go_on`.

    It sets one alarm, for whatever is due first. Nothing happens by itself before the first `plan`.
    """

    def __init__(
        self,
        engine: Engine[S, V, M, Any],
        game: S,
        owner: Owner[S, M],
        clock: Clock,
        thinker: Thinker | None = None,
    ) -> None:
        self.engine, self.game = engine, game
        self._owner, self._clock, self._thinker = owner, clock, thinker or Thinker()
        played = engine.time_of(game) if isinstance(engine, Ticking | TimedRace) else 0
        self._alarm, self._watch = Alarm(clock), Stopwatch(clock.time, played)
        self._holds: set[str] = set()
        self._began: dict[int | None, float] = {}  # each person's turn, and `None` for the pace
        self._warned: set[int] = set()
        self._thoughts: dict[int, Future[M]] = {}
        self._outrun: set[int] = set()  # computers whose move in a race came too late
        self.lines: list[Events] = []  # the events of each step
        self.result: object = None
        self._next_deal: Events = ()
        for events in engine.history(game):
            self.skip_result()
            self._note(events)

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats whose move is awaited."""
        return () if self.result else self.engine.movers(self.game)

    @property
    def held(self) -> bool:
        """Whether anything keeps the match from going on by itself."""
        return bool(self._holds)

    @property
    def time(self) -> float:
        """The seconds played."""
        return self._watch.read()

    def view(self, seat: int | None) -> V:
        """Return what a seat can see and do."""
        view = self.engine.view(self.game, seat)
        if self.result and isinstance(self.engine, Rounds):
            view = self.engine.without_moves(view)
        return view

    def view_now(self, seat: int | None) -> V:
        """Return a view whose countdowns are true now, for someone who comes between two moves."""
        if isinstance(self.engine, TimedRace):
            return self.engine.view(self.engine.aged(self.game, self.time), seat)
        return self.view(seat)

    def may_interrupt(self, seat: int | None) -> bool:
        """Tell whether a seat has a move out of turn."""
        return isinstance(self.engine, Interruptions) and self.engine.may_interrupt(self.game, seat)

    def is_remark(self, events: Events) -> bool:
        """Tell whether a step left the turn where it was."""
        return isinstance(self.engine, Interruptions) and self.engine.is_remark(events)

    def time_left(self, seat: int) -> float | None:
        """Return the seconds that remain of a seat's turn, if it has a limit."""
        if seat not in self.movers or not (limit := self._owner.time_limit(seat)):
            return None
        now = self._clock.time()
        return limit - (now - self._began.get(seat, now))

    def last_lines(self, seat: int | None, count: int) -> list[Events]:
        """Return the last steps as a seat saw them."""
        lines = self.lines[max(0, len(self.lines) - count) :]
        return [self.engine.seen_by(seat, events) for events in lines]

    def steps_since(self, wanted: Callable[[Events], bool]) -> int:
        """Count the steps after the last one that is `wanted`."""
        found = (back for back, events in enumerate(reversed(self.lines)) if wanted(events))
        return next(found, len(self.lines))

    def play(self, seat: int | None, move: M, *, timed_out: bool = False) -> None:
        """Make a seat's move. Raises the engine's `illegal_move`, or `Unsaved`."""
        if not self.game.over and (seat is None or self.result):
            raise self.engine.refusal(move, Reason.NOT_YOUR_TURN)
        at = self.time
        if isinstance(self.engine, TimedRace):
            move = self.engine.timed(self.game, seat or 0, move, at, self._owner.lag)
        game = self.engine.play(self.game, seat or 0, move, at)
        self._go_to(game, seat, move, timed_out=timed_out)

    def order(self, move: M) -> None:
        """Make a move that is the table's own. Raises the engine's `illegal_move`, or `Unsaved`."""
        self._go_to(self.engine.order(self.game, move), None, move)

    def step(self) -> None:
        """Make a computer's move now, or as soon as one has finished thinking."""
        engine = self.engine
        out_of_turn = engine.interruption(self.game) if isinstance(engine, Interruptions) else None
        found = out_of_turn or self._finished_thought()
        if not found:
            self._alarm.set(_LOOK_AGAIN, self.step)
        elif not self._try(*found):
            self._alarm.set(_TRY_AGAIN, self.step)

    def go_on(self) -> None:
        """Leave a round's result for the next deal."""
        if events := self._next_deal:
            self.skip_result()
            self._step(events)

    def skip_result(self) -> None:
        """Do so without telling anyone, for a game that is taken up."""
        if self._next_deal:
            self.lines.append(self._next_deal)
            self.result, self._next_deal = None, ()

    def hold(self, reason: str, *, held: bool) -> None:
        """Stand still for as long as any reason is held. Each wait then starts again."""
        if held != (reason in self._holds):
            self._holds ^= {reason}
            self.restart(*self._began)

    def allow(self, seconds: float) -> None:
        """Leave the next seconds out of the time played, in place of any left out before."""
        self._watch.rest(seconds)
        self.plan()

    def restart(self, *waits: int | None) -> None:
        """Start some seats' time for a turn again, or with `None` the wait for a computer."""
        self._began = {key: time for key, time in self._began.items() if key not in waits}
        self._warned -= {*waits}
        self.plan()

    def plan(self) -> None:
        """Set the alarm anew."""
        self._alarm.cancel()
        self._watch.run(running=not (self.held or self.game.over))
        if self.held or self.game.over:
            return
        now = self._clock.time()
        if task := min(self._tasks(now), key=itemgetter(0), default=None):
            self._alarm.set(task[0] - now, task[1])

    def _tasks(self, now: float) -> Iterator[tuple[float, Callable[[], object]]]:
        for seat in (each for each in self.movers if each not in self._outrun):
            began = self._began.setdefault(seat, now)
            if thought := self._think(seat):  # while the last move is told
                if (due := self._own_time(seat, thought)) is not None:
                    yield now + self._watch.until(due), partial(self._move_for, seat, thought)
                elif (pace := self._owner.pace()) is not None:
                    yield self._began.setdefault(None, now) + pace, self.step
            elif limit := self._owner.time_limit(seat):
                if limit > WARNING and seat not in self._warned:
                    yield began + limit - WARNING, partial(self._warn, seat)
                yield began + limit, partial(self._end_turn, seat)
        engine = self.engine
        interrupts = isinstance(engine, Interruptions) and engine.interrupts_a_person(self.game)
        if interrupts and (pace := self._owner.pace()) is not None:
            yield self._began.setdefault(None, now) + pace, self.step
        timed = engine if isinstance(engine, Ticking | TimedRace) else None
        if timed and (due := timed.due(self.game, self.time)) is not None:
            yield now + self._watch.until(due), self._wait

    def _think(self, seat: int) -> Future[M] | None:
        level = self._owner.level_of(seat)
        if level and seat not in self._thoughts:
            self._thoughts[seat] = self._thinker.ask(self.engine, level, self.view(seat))
        return self._thoughts[seat] if level else None

    def _own_time(self, seat: int, thought: Future[M]) -> float | None:
        """Return when a computer's move is due, if the move says how long it takes."""
        if not isinstance(self.engine, TimedRace):
            return None
        took = self.engine.time_taken(thought.result())
        return None if took is None else self.engine.shown_at(self.game, seat) + took

    def _move_for(self, seat: int, thought: Future[M]) -> None:
        try:
            self.play(seat, thought.result())
        except Unsaved:
            self._alarm.set(_TRY_AGAIN, self.plan)
        except self.engine.illegal_move:  # Another's find is about to count.
            self._outrun.add(seat)
            self.plan()

    def _finished_thought(self) -> tuple[int, M] | None:
        for seat in self.movers:
            if (thought := self._think(seat)) and thought.done():
                if not is_lost(thought):
                    return seat, thought.result()
                del self._thoughts[seat]
        return None

    def _warn(self, seat: int) -> None:
        self._warned.add(seat)
        self._owner.hurry(seat)
        self.plan()

    def _end_turn(self, seat: int) -> None:
        stand_in = self.engine.levels[self.engine.stand_in]
        if not self._try(seat, stand_in(self.view(seat)), timed_out=True):
            self._alarm.set(_TRY_AGAIN, self.plan)
            return
        if self.is_remark(self.lines[-1]) and seat in self.movers:
            self._try(seat, stand_in(self.view(seat)))
        if isinstance(self.engine, Drawing) and self.engine.in_mid_turn(view := self.view(seat)):
            self._try(seat, stand_in(view))

    def _try(self, seat: int, move: M, *, timed_out: bool = False) -> bool:
        try:
            self.play(seat, move, timed_out=timed_out)
        except Unsaved:
            return False
        return True

    def _wait(self) -> None:
        if isinstance(self.engine, Ticking):
            self.game = self.engine.wait(self.game, self.time)
            self._step(self._note(self.game.events))
        elif isinstance(self.engine, TimedRace):
            if self.engine.costs(self.game, self.time) and not self._owner.is_attended():
                return
            try:
                self.order(self.engine.tick(self.game, self.time))
            except Unsaved:
                self._alarm.set(_TRY_AGAIN, self.plan)

    def _go_to(self, game: S, seat: int | None, move: M, *, timed_out: bool = False) -> None:
        self._owner.keep(game, move)
        self.game = game
        self._step(self._note(game.events), seat, move, timed_out=timed_out)

    def _note(self, events: Events) -> Events:
        self.result = self.engine.result(events)
        if self.result and isinstance(self.engine, Rounds):
            events, self._next_deal = self.engine.split(events)
        if events:
            self.lines.append(events)
        return events

    def _step(
        self,
        events: Events,
        seat: int | None = None,
        move: M | None = None,
        *,
        timed_out: bool = False,
    ) -> None:
        # In a race, one seat's move does not give the others more time.
        racing = {*self.movers} - {seat} if self.engine.races else set()
        self._began = {key: time for key, time in self._began.items() if key in racing}
        self._warned &= racing
        self._thoughts.clear()
        self._outrun.clear()
        try:
            self._owner.stepped(events, move, seat if timed_out else None)
        finally:  # A fault of a screen's must not stop the game.
            self.plan()

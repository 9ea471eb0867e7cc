"""What happens by itself at a host's table, and when: computers' moves, and the end of a wait."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from operator import itemgetter
from typing import Final, TypeAlias

from typing_extensions import override

from qtcards.net.host.table_state import TableState
from qtcards.net.host.updater import Updater
from qtcards.table.abilities import TimedRace
from qtcards.table.clock import Alarm, Clock
from qtcards.table.engine import Events, Game, Move
from qtcards.table.match import TIME_TO_INTERRUPT, WARNING, Owner, Unsaved
from qtcards.words.phrasing import GLANCE, speaking_time

_JUST_NOW: Final = 1  # seconds

Wait: TypeAlias = tuple[float, Callable[[], object]]  # when it ends, and what is done then


class Scheduler(Owner[Game, Move]):
    """Runs the table's match, and has one alarm for whichever wait for a guest ends first.

    `waits` lists those, given the time of the last step.
    """

    def __init__(
        self,
        table: TableState,
        updater: Updater,
        clock: Clock,
        waits: Callable[[float], Iterable[Wait]],
    ) -> None:
        self._updater, self._waits = updater, waits
        self._table, self._roster, self._terms = table, table.roster, table.terms
        self._clock, self._alarm = clock, Alarm(clock)
        self._stopped = False
        self._stepped_at = clock.time()
        self._answered_at = -inf  # when a guest last gave a sign of life

    def restart(self) -> None:
        """Give the guests their whole time to look at a result again."""
        self._stepped_at = self._clock.time()

    def stop(self) -> None:
        """Wait for no guest any longer."""
        self._stopped = True
        self.plan()

    def plan(self) -> None:
        """Set the alarms anew. With nobody here, the game stands still."""
        self._alarm.cancel()
        if match := self._table.match:
            match.hold("empty", held=not self._roster.attending)
            match.hold("pause", held=bool(self._table.paused))
            match.plan()
        waits = () if self._stopped else self._waits(self._stepped_at)
        if wait := min(waits, key=itemgetter(0), default=None):
            self._alarm.set(wait[0] - self._clock.time(), wait[1])

    def resume(self) -> None:
        """Go on with a game that stood still, without the time in which nobody could play."""
        match, engine = self._table.match, self._table.engine
        if match and isinstance(engine, TimedRace):
            if move := engine.resumption(match.game, match.time):
                with suppress(Unsaved):  # The store has reported it.
                    match.order(move)
            self._answered()

    # What the match asks

    @override
    def level_of(self, seat: int) -> str | None:
        player = self._roster[seat]
        return player.level or (self._table.engine.stand_in if player.covered else None)

    @override
    def pace(self) -> float:
        match = self._table.match
        assert match is not None
        if self._terms.pace is not None:
            return self._terms.pace
        if all(each.link.program for each in self._roster.attending if each.link):
            return 0
        told = self._terms.spec.seat_presenter.tell(match.lines[-1], match.view(None))
        seats = map(self._roster.seat_of, self._roster.present)
        interrupts = any(map(match.may_interrupt, seats))
        return GLANCE + speaking_time(told) + (TIME_TO_INTERRUPT if interrupts else 0)

    @override
    def time_limit(self, seat: int) -> int:
        return self._roster.timer(self._roster[seat])

    @override
    def lag(self, seat: int) -> float:
        link = self._roster[seat].link
        return link.lag if link else 0

    @override
    def is_attended(self) -> bool:
        """Ask for a sign of life, since a line that has gone dead is noticed only much later."""
        assert self._table.match is not None
        if self._clock.time() - self._answered_at < _JUST_NOW:
            return True
        self._table.match.hold("unanswered", held=True)
        for link in filter(None, (player.link for player in self._roster.attending)):
            link.call(self._answered)
        return False

    @override
    def hurry(self, seat: int) -> None:
        self._updater.tell(self._roster.news("hurry", self._roster[seat], WARNING))

    @override
    def keep(self, game: Game, move: Move) -> None:
        if not self._table.store.keep(game, move):
            raise Unsaved

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        self._stepped_at = self._clock.time()
        seat = None if move is None or not events else self._table.engine.mover(events)
        if seat is not None and (mover := self._roster[seat]).key and not mover.link:
            mover.stood_in.add(self._table.at)
        late = [] if timed_out is None else [self._roster[timed_out]]
        self._updater.tell(
            *(self._roster.news("timed-out", player) for player in late), lines=1 if events else 0
        )

    def _answered(self) -> None:
        self._answered_at = self._clock.time()
        if self._table.match:
            self._table.match.hold("unanswered", held=False)

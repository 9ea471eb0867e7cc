"""What a shared table does by itself: it moves for computers, and stops waiting for guests."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING, Final, TypeAlias

from qtcards import hitotsu
from qtcards.games.hitotsu.words.events import tell
from qtcards.net.match import Match
from qtcards.net.refusals import Refused
from qtcards.net.roster import Place
from qtcards.net.updates import News
from qtcards.table.clock import Alarm
from qtcards.table.thinker import LOOK_AGAIN, Thinker, is_lost
from qtcards.words.phrasing import GLANCE, speaking_time

if TYPE_CHECKING:
    from qtcards.net.referee import Referee

WARNING: Final = 10  # seconds before a turn runs out
_TRY_AGAIN: Final = 1  # seconds after a move could not be stored

_Task: TypeAlias = tuple[float, Callable[[], object]]


class Scheduler:
    """Sets one alarm, for whatever is due first. With nobody here, the game stands still."""

    def __init__(
        self, referee: "Referee", alarm: Alarm, now: Callable[[], float], thinker: Thinker
    ) -> None:
        self._referee = referee
        self._alarm = alarm
        self._now = now
        self._thinker = thinker
        self.stopped = False
        self.begin_step()

    def begin_step(self) -> None:
        """Count the time from now."""
        self._began = self._not_before = self._now()
        self._warned = False
        self._thought: Future[hitotsu.Move] | None = None

    def plan(self) -> None:
        """Set the alarm anew."""
        self._alarm.cancel()
        if not self.stopped and (task := min(self._tasks(), key=itemgetter(0), default=None)):
            self._alarm.set(max(0, task[0] - self._now()), task[1])

    def stop(self) -> None:
        """Do nothing more."""
        self.stopped = True
        self._alarm.cancel()

    def _tasks(self) -> Iterator[_Task]:
        referee = self._referee
        roster, match, wait = referee.roster, referee.match, referee.terms.wait
        for place in roster.absent:
            if wait is not None and not place.covered:
                yield place.left_at + wait, partial(referee.give_up_on, place)
        if match is None or not roster.present:
            return
        if match.turn is not None:
            yield from self._turn(match, roster[match.turn])
        elif referee.playing:
            for place in filter(roster.timer, roster.awaited):
                yield self._began + roster.timer(place), partial(referee.ready, place, referee.at)

    def _turn(self, match: Match, place: Place) -> Iterator[_Task]:
        if place.level or place.covered:
            self._think(match, place)  # while the last move is told
            due = max(self._began + self._pace(match), self._not_before)
            yield due, partial(self._move_for, match, place)
        elif seconds := self._referee.roster.timer(place):
            if seconds > WARNING and not self._warned:
                yield self._began + seconds - WARNING, partial(self._warn, place)
            yield (
                max(self._began + seconds, self._not_before),
                partial(self._end_turn, match, place),
            )

    def _pace(self, match: Match) -> float:
        if (pace := self._referee.terms.pace) is not None:
            return pace
        if all(place.visitor.program for place in self._referee.roster if place.visitor):
            return 0
        return GLANCE + speaking_time(tell(match.lines[-1], match.game.view(None)))

    def _think(self, match: Match, place: Place) -> Future[hitotsu.Move]:
        view = match.game.view(match.turn)
        self._thought = self._thought or self._thinker.ask(place.level or "steady", view)
        return self._thought

    def _move_for(self, match: Match, place: Place) -> None:
        thought = self._think(match, place)
        if not thought.done():
            self._put_off(LOOK_AGAIN)
        elif is_lost(thought):
            self._thought = None
            self._put_off(LOOK_AGAIN)
        else:
            self._make(thought.result())

    def _warn(self, place: Place) -> None:
        self._warned = True
        self._referee.tell(self._referee.roster.news("hurry", place, WARNING))

    def _end_turn(self, match: Match, place: Place) -> None:
        news = self._referee.roster.news("timed-out", place)
        if self._make(hitotsu.steady(view := match.game.view(match.turn)), news):
            after = match.game.view(view.seat)
            if after.drawn:  # Drawing is only half a turn.
                self._make(hitotsu.steady(after))

    def _make(self, move: hitotsu.Move, *news: News) -> bool:
        try:
            self._referee.make(move, *news)
        except Refused:
            self._put_off(_TRY_AGAIN)
            return False
        return True

    def _put_off(self, seconds: float) -> None:
        self._not_before = self._now() + seconds
        self.plan()

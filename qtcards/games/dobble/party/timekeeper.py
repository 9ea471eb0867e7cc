"""The waits of a race as a player meets them: why, how long, and the time for a reading."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Listen, Move
from qtcards.dobble.party.rules import Rules
from qtcards.dobble.party.view import View
from qtcards.games.dobble.party.countdowns import Countdowns
from qtcards.games.dobble.party.sight import Sight
from qtcards.games.dobble.party.words import waits
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.settings import BY_EAR
from qtcards.storage.settings import SPEECH
from qtcards.table.clock import PendingCall
from qtcards.table.commands import Command
from qtcards.table.engine import Events
from qtcards.table.parts import Part
from qtcards.table.presenter import Cue
from qtcards.table.round_cards import Countdown
from qtcards.words.phrasing import speaking_time

_SOUNDED: Final = 3  # the last seconds of a wait
_TOO_CLOSE: Final = 0.3  # seconds between a sound and the one before it


class Timekeeper(Part[Game, View, Move, Rules]):
    """Follows each view. In a replay it does nothing."""

    presenter: DobblePresenter[Game, View, Move, Rules]

    def __init__(
        self,
        presenter: DobblePresenter[Game, View, Move, Rules],
        sight: Callable[[], Sight],
        now: Callable[[], float],
    ) -> None:
        super().__init__(presenter)
        self._sight, self._now = sight, now
        self._countdowns = Countdowns()
        self._explained: dict[waits.Cause, tuple[int, int]] = {}  # the race in which each was
        self._quiet_at = 0.0  # when all that was said will have been heard
        self._was_held = False
        self._calls: dict[str, PendingCall] = {}

    @property
    def by_ear(self) -> bool:
        """Whether the table is asked to wait while the viewer's cards are read."""
        if (chosen := self.settings[BY_EAR]) is not None:
            return chosen
        return self.presenter.is_heard() or self.settings[SPEECH] == "voice"

    @property
    def why(self) -> str:
        """The reason for a wait, for as long as it is the first of its kind."""
        cause, race = self._cause(), (self.view.seed, self.view.race)
        first = cause and self._explained.get(cause, race) == race
        return waits.reason(cause, self.view) if cause and first else ""

    def countdowns(self) -> dict[int, Countdown]:
        """Return the time that is left of each wait at this screen."""
        return self._countdowns.running(self._sight(), self._now())

    def offer(self) -> str:
        """Tell a guest how to be waited for, since a page cannot tell who uses a screen reader."""
        unknown = self.settings[BY_EAR] is None and not (self.by_ear or self.seat.is_local)
        return waits.offer() if unknown and self._races() else ""

    def news(self) -> str:
        """Say why someone here waits, the first time; and answer a find that does not count yet."""
        held, was_held = self.view.seat in self.view.held, self._was_held
        self._was_held = held
        if (cause := self._cause()) and cause not in self._explained:
            self._explained[cause] = self.view.seed, self.view.race
            # At one screen, the listener need not hear why the others wait for them.
            return "" if self.view.seat in self.view.being_read else waits.reason(cause, self.view)
        return waits.found() if held and not was_held and not self.replaying else ""

    def told(self, events: Events, *, cards: bool, fresh: bool) -> None:
        """Note what was last said, and give the table the time for any `cards` in it."""
        text, now = self.presenter.last_told, self._now()
        if fresh or any(event.seat == self.view.seat for event in events):
            self._quiet_at = now  # A key cuts speech off.
        if not (self.by_ear and self._races()):
            return
        seconds = self.presenter.time_to_hear(text) if cards else speaking_time(text)
        self._quiet_at = max(now, self._quiet_at) + seconds
        if fresh or cards:
            self._listen(self._quiet_at - now if cards else 0)

    def voice_ended(self) -> None:
        """Give back what the own voice did not need."""
        self._quiet_at = self._now()
        if self.view.seat in self.view.being_read and not self.replaying:
            self._listen(0)

    def count(self) -> None:
        """Set the next sound of the viewer's countdown."""
        seat, stands = self.view.seat, self.presenter.holds or self.replaying
        countdown = None if seat is None else self.countdowns().get(seat)
        left = countdown.seconds if countdown and not stands else 0
        if call := self._calls.pop("count", None):
            call.cancel()
        if (second := min(_SOUNDED, ceil(left - _TOO_CLOSE) - 1)) > 0:
            self._later("count", left - second, self._sound)

    @Command("B", waits.command, "say", when=lambda self: self._races())
    def _wait_for_reading(self) -> None:
        self.settings.set(BY_EAR, by_ear := not self.by_ear)
        self.answer(waits.chosen(by_ear=by_ear))
        if by_ear and self._races():
            self._listen(0)

    def _races(self) -> bool:
        view = self.view
        timed = view.rules.edition > 1 and not (view.rules.turns or view.over)
        return timed and view.seat is not None and not self.replaying

    def _cause(self) -> waits.Cause | None:
        views = () if self.replaying else map(self._sight().view_of, self.presenter.people)
        return next(filter(None, map(waits.cause, views)), None)

    def _sound(self) -> None:
        self.display.play(Cue("count"))
        self.count()

    def _listen(self, seconds: float) -> None:
        """Make the move once this step has been told and stored."""
        self._later("listen", 0, partial(self._tell_table, round(seconds, 2)))

    def _tell_table(self, seconds: float) -> None:
        if self._races() and not self.seat.remark():
            assert self.view.seat is not None
            self.presenter.make(Listen(self.view.seat, seconds))

    def _later(self, what: str, seconds: float, call: Callable[[], object]) -> None:
        if waiting := self._calls.get(what):
            waiting.cancel()
        self._calls[what] = self.presenter.later(seconds, call)

"""The clock of the deck that a team plays against."""

from math import ceil

from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.sight import Sight
from qtcards.table.round_cards import Countdown
from qtcards.words import phrasing
from qtcards.words.translator import tr


class DeckClock:
    """Counts on from the last view. It starts again with each find, and each point."""

    def __init__(self) -> None:
        self._run: object = None
        self._view: object = None
        self._whole = self._noted_at = 0.0

    def note(self, sight: Sight, now: float) -> None:
        """Take in a view, if it has just come."""
        view, before = sight.view, self._run
        if view is self._view:
            return
        self._view = view
        self._run, self._noted_at = (view.seed, view.race, view.deck_points), now
        self._whole = max(view.deck_in or 0, self._whole if self._run == before else 0)

    def running(self, sight: Sight, now: float) -> Countdown | None:
        """Return the time until the deck's next point."""
        self.note(sight, now)
        seat, left = sight.seat, sight.view.deck_in
        if left is None:
            return None
        left -= (
            seat.match.time - seat.game.time
            if isinstance(seat, OneScreen)
            else now - self._noted_at
        )
        return Countdown(max(0.01, left), max(0.01, left, self._whole), locked=False)

    def told(self, sight: Sight, now: float) -> str:
        """Say it."""
        if (clock := self.running(sight, now)) is None:
            return ""
        # i18n: Shown and spoken in a game as a team, after its points. {time} is "12 seconds".
        return tr("The deck scores in {time}.", time=phrasing.seconds(ceil(clock.seconds)))

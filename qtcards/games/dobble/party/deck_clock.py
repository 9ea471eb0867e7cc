"""The clock of the deck that a team plays against."""

from math import ceil

from qtcards.dobble.party.view import View
from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.sight import Sight
from qtcards.table.round_cards import Countdown
from qtcards.words import phrasing
from qtcards.words.translator import tr


class DeckClock:
    """Counts on from the last view. It starts again with each find, and each point."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._run: object = None
        self._whole = self._came_at = 0.0

    def running(self, sight: Sight, now: float) -> Countdown | None:
        """Return the time until the deck's next point."""
        seat, view = sight.seat, sight.view
        if view.deck_in is None:
            return None
        if view is not self._view:
            before, self._run = self._run, (view.seed, view.race, view.deck_points)
            self._whole = max(view.deck_in, self._whole if self._run == before else 0)
            self._view, self._came_at = view, now
        if isinstance(seat, OneScreen):  # Its time stands still in a pause.
            left = view.deck_in - (seat.match.time - seat.game.time)
        else:
            left = view.deck_in - (now - self._came_at)
        return Countdown(max(0.01, left), max(0.01, self._whole), locked=False)

    def told(self, sight: Sight, now: float) -> str:
        """Say it."""
        if (clock := self.running(sight, now)) is None:
            return ""
        # i18n: Shown and spoken in a game as a team, after its points. {time} is "12 seconds".
        return tr("The deck scores in {time}.", time=phrasing.seconds(ceil(clock.seconds)))

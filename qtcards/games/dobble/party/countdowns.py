"""The waits of the people at one screen, until their cards turn up."""

from qtcards.dobble.party.view import View
from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.sight import Sight
from qtcards.table.round_cards import Countdown


class Countdowns:
    """Counts on from each view as it comes, and remembers the whole of each wait."""

    def __init__(self) -> None:
        self._wholes: dict[int, float] = {}
        self._view: View | None = None
        self._came_at = 0.0

    def running(self, sight: Sight, now: float) -> dict[int, Countdown]:
        """Return each seat's wait. Nobody knows when a reading will end, so that has none."""
        if sight.view is not self._view:
            same_race = self._view is not None and self._view.race == sight.view.race
            self._wholes = self._wholes if same_race else {}
            self._view, self._came_at = sight.view, now
        found = {}
        for seat in sight.people:
            view = sight.view_of(seat)
            if view.state != "locked" and (view.state != "waiting" or view.being_read):
                continue
            if isinstance(sight.seat, OneScreen):
                left = max(0.01, sight.seat.game.racers[seat].up_at - sight.seat.match.time)
            else:
                left = max(0.01, view.up_in - (now - self._came_at))
            whole = max(left, self._wholes.get(seat, 0))
            found[seat] = Countdown(left, whole, view.state == "locked")
        self._wholes = {seat: each.whole for seat, each in found.items()}
        return found

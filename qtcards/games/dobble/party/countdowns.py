"""The waits of the people at one screen, until their cards turn up."""

from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.sight import Sight
from qtcards.table.round_cards import Countdown


class Countdowns:
    """Remembers the whole of each wait that is running."""

    def __init__(self) -> None:
        self._wholes: dict[int, float] = {}
        self._noted_at = 0.0

    def note(self, sight: Sight, now: float) -> None:
        """Take in a view that has just come."""
        self._noted_at = now
        self._wholes = {seat: it.whole for seat, it in self.running(sight, now).items()}

    def running(self, sight: Sight, now: float) -> dict[int, Countdown]:
        """Return each seat's wait."""
        found = {}
        for seat in sight.people:
            if (view := sight.view_of(seat)).state not in ("waiting", "locked"):
                continue
            if isinstance(sight.seat, OneScreen):
                left = max(0.01, sight.seat.game.racers[seat].up_at - sight.seat.match.time)
            else:
                left = max(0.01, view.up_in - (now - self._noted_at))
            whole = max(left, self._wholes.get(seat, 0))
            found[seat] = Countdown(left, whole, view.state == "locked")
        return found

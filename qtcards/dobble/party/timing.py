"""Each player's part in a race: when their cards turn up, and what a wrong pick costs."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.waits import even_waits

SHORTEST_LOCK: Final = 2
LONGEST_LOCK: Final = 60


class Racer(NamedTuple):
    """A player. Their cards are face down until `up_at`: for their `wait`, and any lock-out."""

    pace: Pace
    wait: float = 0
    by_hand: float | None = None  # a wait that the host has set
    up_at: float = 0
    locked: bool = False  # A lock-out is, or was, part of the time until `up_at`.
    strikes: int = 0  # wrong picks that no find has made up for
    finds: int = 0
    misses: int = 0
    dry: int = 0  # the cards that have gone since their last find

    def lock_out(self, players: int, size: int) -> int:
        """Return the seconds that a wrong pick costs.

        A guess is right once in `size`, and looking wins one card in `players`. So the time that
        guesses lose would have won more cards than they do. That breaks even at `size - 1` below,
        and a short game needs the margin. It doubles while the guessing goes on.
        """
        fair = max(SHORTEST_LOCK, self.pace.seconds * players / (size - 2))
        return round(min(LONGEST_LOCK, fair * 2.0 ** min(self.strikes, 5)))

    def after_find(self, took: float | None, *, anew: bool) -> "Racer":
        """Count a find, and learn from it if it was timed and is not likely to be a guess."""
        doubtful = self.locked or self.strikes > 1
        pace = self.pace if took is None or doubtful else self.pace.after_find(took, anew=anew)
        strikes = max(0, self.strikes - 1)
        return self._replace(pace=pace, strikes=strikes, finds=self.finds + 1, dry=0)

    def after_loss(self, at: float, players: int) -> "Racer":
        """Learn from a card that someone else found `at` that time."""
        learns = at > self.up_at and not self.locked and self.is_awaited(players)
        pace = self.pace.after_looking(at - self.up_at) if learns else self.pace
        return self._replace(pace=pace, dry=self.dry + 1)

    def is_awaited(self, players: int) -> bool:
        """Tell whether the others should wait for this player.

        After a long time without a find they may have walked away, and get every third card.
        """
        return self.dry < 4 * players or self.dry % 3 == 0


def lined_up(
    racers: Sequence[Racer], playing: Sequence[int], began: float, now: float, *, even: bool
) -> tuple[Racer, ...]:
    """Set the waits of a race that begins `now`, after one that `began` earlier.

    A lock-out runs only while the cards would be face up, so a wait does not use it up.
    """
    waits: dict[int, float] = {}
    if even and (awaited := [seat for seat in playing if racers[seat].is_awaited(len(racers))]):
        paces = [racers[seat].pace.seconds for seat in awaited]
        waits = dict(zip(awaited, even_waits(paces), strict=True))

    def line_up(seat: int, racer: Racer) -> Racer:
        wait = waits.get(seat, 0) if racer.by_hand is None else racer.by_hand
        owed = max(0, racer.up_at - max(now, began + racer.wait)) if racer.locked else 0
        return racer._replace(wait=wait, up_at=now + wait + owed, locked=owed > 0)

    return tuple(line_up(seat, racer) for seat, racer in enumerate(racers))

"""Who sits out, when a set has more pictures than a game uses. Built-in ones always go first."""

from collections.abc import Sequence

from qtcards.decks.pictures import Picture
from qtcards.decks.settings import SAT_OUT
from qtcards.storage.settings import Settings


def playing(
    shuffled: Sequence[Picture], needed: int, resting: Sequence[Picture] | None = None
) -> list[Picture]:
    """Return those that play, in their order. Unless told who is `resting`, the last sit out."""
    own_first = sorted(shuffled, key=lambda each: (each in (resting or ()), each.is_built_in))
    chosen = set(own_first[:needed])
    return [each for each in shuffled if each in chosen]


def left_over(pictures: Sequence[Picture], playing: Sequence[Picture]) -> list[Picture]:
    """List the user's own pictures that are not playing."""
    return [each for each in pictures if not each.is_built_in and each not in playing]


class Rotation:
    """Lets the pictures of the set known by `key` take turns, also across restarts."""

    def __init__(self, settings: Settings, key: str) -> None:
        self._settings, self._key = settings, key

    def next_out(self, pictures: Sequence[Picture], *, needed: int) -> tuple[Picture, ...]:
        """Return those of the user's own that sit out next: who did so longest ago, or never."""
        places = self._settings[SAT_OUT].get(self._key, {})
        own = [each for each in pictures if not each.is_built_in]
        queue = sorted(own, key=lambda each: places.get(each.file, -1))
        return tuple(queue[: max(0, len(own) - needed)])

    def note(self, resting: Sequence[Picture]) -> None:
        """Send those who sit out of a game to the back of the queue."""
        if resting:
            stored, rested = self._settings[SAT_OUT], [each.file for each in resting]
            places = stored.get(self._key, {})
            known = dict.fromkeys([*places, *rested])
            queue = sorted(known, key=lambda file: (file in rested, places.get(file, -1)))
            places = {file: place for place, file in enumerate(queue)}
            self._settings.set(SAT_OUT, {**stored, self._key: places})

"""How many pictures Dobble plays with, as the editor of decks asks."""

from typing import NamedTuple

from qtcards.dobble.deck import pictures_needed, sizes_for
from qtcards.games.dobble import sitting_out
from qtcards.games.dobble.settings import SIZE
from qtcards.games.dobble.words import sizes
from qtcards.storage.settings import Settings


class DobbleNeeds(NamedTuple):
    """The `Needs` of the size that the settings name, or else of the largest that works."""

    settings: Settings

    def uses(self, ticked: int) -> int | None:
        """Count the pictures of a full deck of that size."""
        size = self._size(ticked)
        return pictures_needed(size) if size else None

    def explain(self, ticked: int) -> str:
        """Name the size, and say how many it uses."""
        size = self._size(ticked)
        return sizes.uses(ticked, size) if size else sizes.no_size()

    def filled(self, ticked: int) -> int | None:
        """Count the pictures of the next size."""
        size = sitting_out.next_size(ticked, self.settings[SIZE])
        return pictures_needed(size) if size else None

    def use_all(self, ticked: int) -> None:
        """Change to the size that has so many pictures."""
        self.settings.set(SIZE, sizes_for(ticked)[-1])

    def _size(self, ticked: int) -> int | None:
        return max((s for s in sizes_for(ticked) if s <= self.settings[SIZE]), default=None)

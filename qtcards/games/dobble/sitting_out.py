"""Which pictures of a set a deal uses, and how far to fill a set so that it uses all."""

from collections.abc import Sequence

from qtcards.decks import taking_turns
from qtcards.decks.pictures import Picture
from qtcards.dobble import deck


def chosen(
    pictures: Sequence[Picture], size: int, seed: int, resting: Sequence[Picture] | None = None
) -> list[Picture]:
    """Return a deck's pictures by their numbers. Unless told who is `resting`, the seed decides."""
    return taking_turns.playing(deck.in_order(pictures, seed), deck.pictures_needed(size), resting)


def next_size(count: int, size: int) -> int | None:
    """Return the size to fill so many pictures up to, unless all of them play at `size`."""
    larger = (each for each in deck.SIZES if deck.pictures_needed(each) > count and each >= size)
    fits = any(deck.pictures_needed(each) == count for each in deck.SIZES if each >= size)
    return None if fits else next(larger, None)

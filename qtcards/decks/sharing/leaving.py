"""What of a set of pictures may leave this computer: in a deck file, on paper or to a guest."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from qtcards.decks.images import pixels
from qtcards.decks.library import changes
from qtcards.decks.naming.given import given_names
from qtcards.decks.pictures import Artwork, Picture, PictureSet
from qtcards.decks.reading import folder, fresh
from qtcards.decks.sharing import ticks
from qtcards.decks.words import decks
from qtcards.storage import profiles


class Outgoing(NamedTuple):
    """`pictures` and `name` may leave. The rest stays here, and says where they are from."""

    name: str
    pictures: tuple[Picture, ...]
    sources: PictureSet  # has the same pictures in the same order, as this computer knows them
    home: Path
    profile: Path | None

    def standing_for(self, own: Iterable[Picture]) -> tuple[Picture, ...]:
        """Return what leaves for some of the pictures that this computer knows."""
        files = {each.file for each in own}
        twins = zip(self.sources.pictures, self.pictures, strict=True)
        return tuple(bare for source, bare in twins if source.file in files)


def what_may_leave(found: PictureSet, home: Path, profile: Path | None = None) -> Outgoing:
    """Return the ticked pictures as a card shows them, with their given names and recordings.

    The disk decides, whatever was read earlier. A deck has its own ticks. Those of any other
    folder are the `profile`'s, or else everyone's in the data folder `home`. Raises `DeckError`.
    """
    place = Path(found.folder)
    if found.folder and not place.is_file():
        with folder.explaining(place):
            changes.settle(place)
            name, left_out = ticks.of_deck(place)
            for each in [profile] if profile else profiles.folders(home):
                left_out |= ticks.left_out_by(each, place)
            ticked = [each for each in found.pictures if each.file not in left_out]
            found = fresh.as_stored(found._replace(pictures=ticked, name=name or found.name))
    pictures = tuple(_bare(each, number) for number, each in enumerate(found.pictures, 1))
    return Outgoing(decks.name_of(found), pictures, found, home, profile)


def _bare(picture: Picture, number: int) -> Picture:
    if picture.is_built_in:
        return replace(picture, names=given_names(picture))
    artwork = cache(partial(_as_shown, picture.artwork))
    return Picture(f"{number:04}.png", artwork, given_names(picture), recording=picture.recording)


def _as_shown(read: Callable[[], Artwork]) -> Artwork:
    image = pixels.decoded((artwork := read()).data)
    if not image.has_transparency_data:
        return artwork
    (image := pixels.wiped(image)).info = {}
    return artwork._replace(data=pixels.png(image))

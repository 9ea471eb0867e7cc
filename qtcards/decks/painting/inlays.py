"""How a picture and its word share a circle, for a page, which draws them itself."""

from typing import Final

from qtcards.decks.painting import captions, photos
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import Look
from qtcards.table.round_cards import Inlay

AIR: Final = 0.06  # of half a room's height, round a drawing in a box or on a plate


def inlay(picture: Picture, look: Look) -> Inlay:
    """Describe a look in a circle of radius 1."""
    found = Inlay()
    if look.word:
        lines, size, top = captions.caption(look.word, under=look.pictured)
        found = Inlay((1 + top - AIR) / 2, (top - 1 + AIR) / 2, lines, size, top)
    # A built-in picture is never a photo, and measuring it would take time.
    if look.pictured and not picture.is_built_in and photos.is_photo(artwork := picture.artwork()):
        scale, down = photos.filling(artwork, 2, 1 + found.top)
        return found._replace(reach=scale * artwork.reach, down=down + (found.top - 1) / 2)
    return found

"""Telling the names that cameras, phones and chat programs give from those that people give."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

from qtcards.decks.pictures import Picture
from qtcards.decks.words.names import own_name

_MAKERS: Final = (
    "img|img e|image|dsc[nf]?|cimg|imgp|pxl|mvimg|pict?|dji|gopr|win|photo|scan|p|写真|画像"
)
_SIGNS: Final = (
    rf"^({_MAKERS}) ?\(?\d+\)?($|\W)",
    r"^(screen ?shot|whatsapp|line album|スクリーンショット|untitled|無題)",
    r"^(image|sam \d{4})$",
    r"\d{7}",  # a date, a time or a serial number
    r"(19|20)\d\d[ .]\d\d[ .]\d\d.*\d\d[ .]?\d\d",  # a date and a time
    r"^0\d{3}$",  # what a deck calls a pasted picture
    r"^(?=.*\d)(?=.*[a-f])[\da-f ]{16,}$",  # an identifier in hexadecimal
)
_FROM_A_CAMERA: Final = re.compile("|".join(_SIGNS))


def is_cameras(name: str) -> bool:
    """Tell whether a name says nothing of what its picture shows."""
    return bool(_FROM_A_CAMERA.search(unicodedata.normalize("NFKC", name).casefold()))


def unnamed(pictures: Iterable[Picture]) -> list[Picture]:
    """List the pictures that would be called by such a name."""
    return [each for each in pictures if not each.is_built_in and is_cameras(own_name(each))]

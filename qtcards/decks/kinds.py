"""What a file's name says that it is."""

import re
import unicodedata
from typing import Final

_READ: Final = re.compile(r"(?i)\.(png|jpe?g|jpe|jfif|mpo|webp|avif|gif|bmp|svg)$")
JPEG: Final = re.compile(r"(?i)\.(jpe?g|jpe|jfif|mpo)$")
HEIC: Final = re.compile(r"(?i)\.(hei[cf]|hif)$")
UNSUPPORTED: Final = re.compile(
    r"(?i)\.(tiff?|jxl|jp2|psd|xcf|ico|tga|svgz|ai|eps|raw|dng|cr[23]|nef|arw)$"
)
PICTURE: Final = re.compile(
    "(?i)" + "|".join(kind.pattern.removeprefix("(?i)") for kind in (_READ, HEIC, UNSUPPORTED))
)
DETAILS: Final = "deck.json"  # A folder or a zip that has it is a deck.
DECK_SUFFIX: Final = ".qtdeck"
ZIP_SUFFIXES: Final = (DECK_SUFFIX, ".zip")
NUMBERED: Final = re.compile(r"(\d{4})\.(png|jpg)")  # A file in a deck, whose name says nothing.
# For a file dialog.
PATTERNS: Final = (
    "*.png *.jpg *.jpeg *.jfif *.mpo *.heic *.heif *.webp *.avif *.gif *.bmp *.svg *.zip"
)


def fold(text: str) -> str:
    """Make file names and headings equal whatever their case, width or composition."""
    return unicodedata.normalize("NFKC", text).strip().casefold()

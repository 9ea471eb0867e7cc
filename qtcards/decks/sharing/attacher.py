"""A host's own pictures on their way to the guests. Only pixels and names travel."""

import io
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Annotated, Any, Final, Protocol

import msgspec
from msgspec.structs import asdict
from typing_extensions import override

from qtcards.decks import builtin
from qtcards.decks.pictures import ANY_LANGUAGE, Artwork, Picture
from qtcards.decks.sharing import sets
from qtcards.decks.words import decks
from qtcards.decks.words.names import LONGEST_NAME, fallback_name
from qtcards.net.protocol.attachments import Attacher, Stored, Withdrawn
from qtcards.net.protocol.codec import require
from qtcards.net.protocol.messages import ATTACHMENT_BYTES, Attachment

_LARGEST_SIDE: Final = 800  # pixels: the circle round the largest picture that is kept
_MOST_NAMES: Final = 50  # of one picture


class _About(msgspec.Struct, omit_defaults=True):
    """A picture's names by language; and, with no pixels, the code of a built-in one."""

    names: Annotated[dict[str, str], msgspec.Meta(max_length=_MOST_NAMES)] = {}
    built_in: str = ""


class NamesPictures(Protocol):
    """The rules of a game that is played with a deck."""

    @property
    def pictures(self) -> str:
        """The name that `sets` knows them by."""


class PictureAttacher(Attacher):
    """Each picture goes as a transparent square, whose inner circle just holds it."""

    @override
    def key(self, rules: NamesPictures) -> str:
        return rules.pictures if sets.is_own(rules.pictures) else ""

    @override
    def holds(self, key: str) -> bool:
        return sets.is_here(key)

    @override
    def pack(self, key: str) -> list[Attachment]:
        return [*map(_packed, sets.find(key))]

    @override
    def unpack(self, key: str, attachments: Sequence[Attachment]) -> None:
        require(key and len(attachments) <= sets.MOST_SHARED)
        sets.offer([_unpacked(each, place) for place, each in enumerate(attachments)], key)

    @override
    def origin(self, key: str) -> dict[str, Any] | None:
        if (outgoing := sets.shared_as(key)) is None:
            return None
        from qtcards.decks.sharing import origins

        return asdict(found) if (found := origins.of(outgoing)) else None

    @override
    def recall(self, key: str, stored: Stored, home: Path) -> None:
        from qtcards.decks.sharing import origins

        if stored.origin:
            origin = msgspec.convert(stored.origin, origins.Origin)
            require(0 < len(origin.files) <= sets.MOST_SHARED)
            sets.share(origins.recall(origin, home), key)
        elif not stored.attachments:
            raise Withdrawn(decks.game_ended())
        elif not self.holds(key):
            self.unpack(key, stored.attachments)

    @override
    def renew(self, key: str) -> bool:
        if (before := sets.shared_as(key)) is None:
            return False
        from qtcards.decks.sharing import origins

        now = origins.renewed(before)
        if changed := now.sources.pictures != before.sources.pictures:
            sets.share(now, key)
        return changed

    @override
    def trace(self, copies: Sequence[Attachment], home: Path) -> Stored:
        from qtcards.decks.sharing import origins

        pictures = [_unpacked(each, place) for place, each in enumerate(copies)]
        if all(each.english for each in pictures):
            return Stored(v=2, attachments=copies)
        found = origins.trace(pictures, home)
        return Stored(v=2, origin=asdict(found) if found else None)


def _packed(picture: Picture) -> Attachment:
    given = {language: name for language, name in picture.names.items() if name}
    named = [*{ANY_LANGUAGE: fallback_name(picture), **given}.items()][:_MOST_NAMES]
    names = {language: name[: LONGEST_NAME + 1] for language, name in named}
    if picture.english:
        about = _About(
            {code: names[code] for code in names.keys() & given}, builtin.code_of(picture)
        )
        return Attachment(b"", msgspec.to_builtins(about))
    return Attachment(_webp(picture.artwork()), msgspec.to_builtins(_About(names)))


def _webp(artwork: Artwork) -> bytes:
    """Copy the pixels into a new image, so that nothing else of the file comes along."""
    from PIL import Image

    image = Image.open(io.BytesIO(artwork.data))
    side = max(ceil(2 * artwork.reach), *image.size)
    square = Image.new("RGBA", (side, side))
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
    square.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE))
    while True:
        square.save(encoded := io.BytesIO(), "WEBP", quality=82, method=1)
        if encoded.tell() <= ATTACHMENT_BYTES:
            return encoded.getvalue()
        square = square.reduce(2)


def _unpacked(attachment: Attachment, place: int) -> Picture:
    about = msgspec.convert(attachment.about, _About)
    names = {language: name[: LONGEST_NAME + 1] for language, name in about.names.items()}
    if about.built_in:
        found = [each for each in builtin.load().pictures if each.file == about.built_in]
        require(found)
        return Picture(found[0].file, found[0].artwork, names, found[0].english)
    artwork = _artwork(attachment.picture)
    return Picture(str(place + 1), lambda: artwork, names)


def _artwork(webp: bytes) -> Artwork:
    """Decode and measure a picture ourselves, since a host can be any program."""
    from PIL import Image

    from qtcards.decks.images import raster

    try:
        with Image.open(io.BytesIO(webp), formats=["WEBP"]) as image:
            require(max(image.size) <= _LARGEST_SIDE)
            pixels = image.convert("RGBA")
    except Exception as error:  # A damaged file can make a decoder raise almost anything.
        raise ValueError from error
    pixels.info = {}
    return raster.artwork(pixels.crop(raster.marked_box(pixels)))

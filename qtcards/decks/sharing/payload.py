"""A picture as it goes to a guest. Only pixels, names and samples travel."""

import io
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Annotated, Final

import msgspec
from PIL import Image

from qtcards.decks import builtin
from qtcards.decks.images import pixels, raster
from qtcards.decks.pictures import ANY_LANGUAGE, Artwork, Picture
from qtcards.decks.recordings import stored
from qtcards.decks.words.names import LONGEST_NAME, fallback_name
from qtcards.net.protocol.codec import require
from qtcards.net.protocol.messages import ATTACHMENT_BYTES, Attachment
from qtcards.storage import audio

_LARGEST_SIDE: Final = 800  # pixels: the circle round the largest picture that is kept
_MOST_NAMES: Final = 50  # of one picture


class _About(msgspec.Struct, omit_defaults=True):
    """A picture's names by language; and, with no pixels, the code of a built-in one."""

    names: Annotated[dict[str, str], msgspec.Meta(max_length=_MOST_NAMES)] = {}
    built_in: str = ""
    recording: bytes = b""
    recording_key: str = ""  # by which a page is told to play it


def packed(picture: Picture) -> Attachment:
    """Make a transparent square, whose inner circle just holds the picture."""
    given = {language: name for language, name in picture.names.items() if name}
    named = [*{ANY_LANGUAGE: fallback_name(picture), **given}.items()][:_MOST_NAMES]
    names = {language: name[: LONGEST_NAME + 1] for language, name in named}
    about = _About(names, "", picture.recording, audio.key_of(picture.recording))
    if picture.is_built_in:
        about.names = {code: names[code] for code in names.keys() & given}
        about.built_in = builtin.code_of(picture)
        return Attachment(b"", msgspec.to_builtins(about))
    return Attachment(_webp(picture.artwork()), msgspec.to_builtins(about))


def unpacked(attachments: Sequence[Attachment]) -> list[Picture]:
    """Take a set in. Raises `ValueError` for nonsense."""
    return [_picture(each, place) for place, each in enumerate(attachments)]


def _picture(attachment: Attachment, place: int) -> Picture:
    about = msgspec.convert(attachment.about, _About)
    names = {language: name[: LONGEST_NAME + 1] for language, name in about.names.items()}
    recording = stored.checked(about.recording)
    if about.built_in:
        found = [each for each in builtin.load().pictures if each.file == about.built_in]
        require(found)
        return replace(found[0], names=names, recording=recording)
    artwork = _artwork(attachment.picture)
    return Picture(str(place + 1), lambda: artwork, names, recording=recording)


def _webp(artwork: Artwork) -> bytes:
    """Copy the pixels into a new image, so that nothing else of the file comes along."""
    image = pixels.decoded(artwork.data)
    side = max(ceil(2 * artwork.reach), *image.size)
    square = Image.new("RGBA", (side, side))
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
    square.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE))
    while True:
        square.save(encoded := io.BytesIO(), "WEBP", quality=82, method=1)
        if encoded.tell() <= ATTACHMENT_BYTES:
            return encoded.getvalue()
        square = square.reduce(2)


def _artwork(webp: bytes) -> Artwork:
    """Decode and measure a picture ourselves, since a host can be any program."""
    try:
        with Image.open(io.BytesIO(webp), formats=["WEBP"]) as image:
            require(max(image.size) <= _LARGEST_SIDE)
            copy = image.convert("RGBA")
    except Exception as error:  # A damaged file can make a decoder raise almost anything.
        raise ValueError from error
    copy.info = {}
    return raster.artwork(copy.crop(raster.marked_box(copy)))

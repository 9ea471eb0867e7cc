"""Telling when two files are one picture. In doubt they are two, so that no child is dropped.

They are compared spot by spot. A perceptual hash would merge two children before the same wall.
"""

import re
from functools import cached_property
from pathlib import PurePath
from typing import Final

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from qtcards.decks import kinds
from qtcards.decks.images import pixels
from qtcards.decks.kinds import fold
from qtcards.decks.pictures import Artwork, Picture

_GLANCE: Final = 12  # pixels across the copy that rules out most files
_CLOSE: Final = 128  # and across the one in which a blink still shows
# By how much of 255 a lossy format changes those copies: anywhere, and on average.
_NOISE: Final = 14
_DRIFT: Final = 2.5
_WHITE: Final = 232


class Twins:
    """The pictures that have been kept so far."""

    def __init__(self) -> None:
        self._exact: dict[str, Picture] = {}
        self._by_format: dict[str, list[_Kept]] = {}

    def keep(self, picture: Picture) -> Picture | None:
        """Keep a picture, or else return the one that it repeats."""
        if twin := self._exact.get(key := picture.english or picture.artwork().digest):
            return twin
        if not picture.is_built_in:
            new, kind = _Kept(picture), _format(picture.file)
            # Two files of one format that are almost alike are two shots.
            others = (old for each, kept in self._by_format.items() if each != kind for old in kept)
            if found := next((old for old in others if old.is_original_of(new)), None):
                found.formats.add(kind)
                return found.picture
            self._by_format.setdefault(kind, []).append(new)
        self._exact[key] = picture
        return None


def look_alike(one: Artwork, other: Artwork) -> bool:
    """Tell whether two bitmaps differ by no more than saving one as the other would make them."""
    return _Appearance(one).is_like(_Appearance(other))


class _Kept:
    def __init__(self, picture: Picture) -> None:
        self.picture, self.look = picture, _Appearance(picture.artwork())
        self.format = _format(picture.file)
        self.formats = {self.format}  # in which it has been seen
        self.numbers = [*map(int, re.findall(r"\d{1,18}", PurePath(picture.file).stem))]
        self.series = re.sub(r"\d+", "", fold(PurePath(picture.file).stem))

    def is_original_of(self, new: "_Kept") -> bool:
        is_next_shot = self.series == new.series and self.numbers != new.numbers
        return not is_next_shot and new.format not in self.formats and self.look.is_like(new.look)


class _Appearance:
    """A picture as it shows on a white card."""

    def __init__(self, artwork: Artwork) -> None:
        self._data = artwork.data
        self._is_cut_out = pixels.is_png(artwork.data)

    def is_like(self, other: "_Appearance") -> bool:
        # A cut-out has lost its margins, which its copy in a JPEG has as white.
        trim = self._is_cut_out or other._is_cut_out
        mine, theirs = (each._trimmed_glance if trim else each._glance for each in (self, other))
        if any(abs(a - b) > 3 * _NOISE for a, b in zip(mine, theirs, strict=True)):
            return False
        return _match(self._image(trim=trim), other._image(trim=trim), loosely=trim)

    @cached_property
    def _glance(self) -> bytes:
        return _shrunk(self._image(trim=False), _GLANCE).tobytes()

    @cached_property
    def _trimmed_glance(self) -> bytes:
        return _shrunk(self._image(trim=True), _GLANCE).tobytes()

    def _image(self, *, trim: bool) -> Image.Image:
        image = pixels.on_white(pixels.decoded(self._data))
        if not trim:
            return image
        # The faint ripples that a JPEG has around a dark mark are margin too.
        grey = image.convert("L")
        edge = min(_WHITE, (255 + ImageStat.Stat(grey).extrema[0][0]) // 2 + 64)
        return image.crop(grey.point(lambda value: 255 if value < edge else 0).getbbox())


def _match(one: Image.Image, other: Image.Image, *, loosely: bool) -> bool:
    """Compare lightness and colour spot by spot. Trimmed edges match only `loosely`."""
    if abs(one.width * other.height / (one.height * other.width) - 1) > 0.03:
        return False
    side = max(1, min(_CLOSE, min(*one.size, *other.size) // 2))
    # Lossy formats keep colour less sharply than lightness.
    for band, size in (("Y", side), ("Cb", side // 4 + 1), ("Cr", side // 4 + 1)):
        framed = (ImageOps.expand(_shrunk(each, size), 1, "white") for each in (one, other))
        a, b = (each.convert("YCbCr").getchannel(band) for each in framed)
        if max(_excess(a, b, loosely=loosely), _excess(b, a, loosely=loosely)) > _NOISE:
            return False
        drift = abs(ImageStat.Stat(a).sum[0] - ImageStat.Stat(b).sum[0]) / size**2
        if drift > (2 * _DRIFT if loosely else _DRIFT):
            return False
    return True


def _excess(one: Image.Image, other: Image.Image, *, loosely: bool) -> int:
    """Return the most by which a pixel of `one` is above that of `other`, or those around it."""
    ceiling = other.filter(ImageFilter.MaxFilter(3)) if loosely else other
    return ImageStat.Stat(ImageChops.subtract(one, ceiling)).extrema[0][1]


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    return image.resize((side, side), Image.Resampling.BILINEAR)


def _format(file: str) -> str:
    return ".jpg" if kinds.JPEG.search(file) else PurePath(file).suffix.lower()

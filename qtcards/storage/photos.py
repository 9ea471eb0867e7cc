"""Opening the photos that users bring: small, upright and in sRGB, in bounded memory.

Pillow reads them, because Qt shows a JPEG that has been cut short without complaint.
"""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from threading import Lock
from typing import BinaryIO, Final, TypeAlias

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

Box: TypeAlias = tuple[int, int, int, int]

# pi-heif is discontinued, but the wheels of pillow-heif are under the GPL.
READS_HEIC: Final = find_spec("pi_heif") is not None  # It has no release for Python 3.15.
# Each limit bounds a decoder's memory. That of a plain JPEG never holds all its pixels.
MEGAPIXELS: Final = 100
_MEGAPIXELS_OF: Final = {"JPEG": 250, "MPO": 250, "WEBP": 25, "AVIF": 50}
_FORMATS: Final = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP")  # JPEG's reader takes MPO too.
_PORTRAIT_SIDE: Final = 320
_STRIP: Final = 256  # rows
_LARGE: Final = 8_000_000  # pixels
_ONE_AT_A_TIME: Final = Lock()
_MODE_OF_PROFILE: Final = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}

# Pillow's own limit is lower than ours, and warns before it refuses.
Image.MAX_IMAGE_PIXELS = None
# Blocks of this size go back to the system when they are freed. Smaller ones stay with a thread.
Image.core.set_block_size(64 * 2**20)  # type: ignore[attr-defined]


class NoPhotoError(ValueError):
    """A file is damaged, too large, or no photo at all."""

    megapixels = MEGAPIXELS


class TooManyPixelsError(NoPhotoError):
    """A photo is over the `megapixels` that its kind may have."""

    def __init__(self, megapixels: int) -> None:
        super().__init__(megapixels)
        self.megapixels = megapixels


@contextmanager
def opened(source: Path | BinaryIO, side: int) -> Iterator[Image.Image]:
    """Open a photo of which `side` pixels across are wanted, whatever its extension says.

    Raises `TooManyPixelsError`. A damaged file can make a decoder raise almost anything.
    """
    with closing(_open(source)) as image:
        pixels, is_progressive = image.width * image.height, image.info.get("progressive")
        limit = MEGAPIXELS if is_progressive else _MEGAPIXELS_OF.get(image.format or "", MEGAPIXELS)
        if pixels > limit * 10**6:
            raise TooManyPixelsError(limit)
        # A JPEG can be decoded at as little as an eighth of its size, which is most of the saving.
        scale = 0.9 * side / max(image.size)
        image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
        held = pixels if is_progressive else image.width * image.height
        with _ONE_AT_A_TIME if held > _LARGE else nullcontext(), closing(image):
            yield image


def small_copy(image: Image.Image, box: Box, side: int) -> Image.Image:
    """Return a part of a photo upright and in sRGB, at most `side` across, with no metadata."""
    mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    left, top, right, bottom = box
    factor = max(1, max(right - left, bottom - top) // side)
    small = Image.new(mode, (ceil((right - left) / factor), ceil((bottom - top) / factor)))
    for y, strip in strips(image, box, mode, ceil(_STRIP / factor) * factor):
        small.paste(strip.reduce(factor), (0, (y - top) // factor))
    small.thumbnail((side, side))
    small = _in_srgb(small, image.info.get("icc_profile"))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    small.info = {"exif": exif.tobytes()}
    upright = ImageOps.exif_transpose(small)
    upright.info = {}
    return upright


def strips(
    image: Image.Image, box: Box, mode: str, rows: int = _STRIP
) -> Iterator[tuple[int, Image.Image]]:
    """Convert a part of an image a few rows at a time, so that a large one is never copied."""
    left, top, right, bottom = box
    for y in range(top, bottom, rows):
        strip = image.crop((left, y, right, min(bottom, y + rows)))
        if strip.mode.startswith("I"):
            strip = strip.convert("I").point(lambda value: value / 257)  # 16 bits of grey
        yield y, strip if strip.mode == mode else strip.convert(mode)


def portrait(path: Path) -> bytes:
    """Return a photo's middle as a small, upright, square PNG, with none of its metadata.

    Raises `OSError` or `NoPhotoError`.
    """
    path.open("rb").close()  # A file that cannot be opened is not called damaged.
    side = 4 * _PORTRAIT_SIDE  # of the longer edge, so that a wide photo stays sharp
    try:
        with opened(path, side) as image:
            small = small_copy(image, (0, 0, *image.size), side)
    except TooManyPixelsError:
        raise
    except Exception as error:  # A damaged file can make a decoder raise almost anything.
        raise NoPhotoError from error
    size, encoded = (_PORTRAIT_SIDE, _PORTRAIT_SIDE), io.BytesIO()
    ImageOps.fit(small.convert("RGBA"), size, centering=(0.5, 0.3)).save(encoded, "PNG")
    return encoded.getvalue()


def _open(source: Path | BinaryIO) -> Image.Image:
    try:
        return Image.open(source, formats=_FORMATS)
    except UnidentifiedImageError:
        # HEIC's decoder has a record of holes, so it never gets what came in a zip or from a host.
        if not (READS_HEIC and isinstance(source, Path)):
            raise
    from pi_heif.as_plugin import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(source, formats=["HEIF"])


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Apply a colour profile. As in a browser, one that is damaged or does not fit is ignored."""
    if profile:
        from PIL import ImageCms

        with suppress(OSError, KeyError, ValueError, ImageCms.PyCMSError):
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            mode = _MODE_OF_PROFILE[source.profile.xcolor_space]
            if _fits(mode, image):
                to_srgb = ImageCms.buildTransform(
                    source, ImageCms.createProfile("sRGB"), mode, "RGB"
                )
                converted = to_srgb.apply(image.convert(mode))
                if image.mode == "RGBA":
                    converted.putalpha(image.getchannel("A"))
                return converted
    return image.convert("RGB") if image.mode == "CMYK" else image


def _fits(mode: str, image: Image.Image) -> bool:
    """Tell whether a profile for `mode` can be meant for an image, whose greys are RGB by now."""
    if mode == "L":
        return len({band.tobytes() for band in image.split()[:3]}) == 1
    return image.mode.startswith(mode)

"""Opening the photos that users bring."""

import io
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from PIL import Image, ImageOps

READS_HEIC: Final = find_spec("pi_heif") is not None  # It has no release for Python 3.15.
PORTRAIT_MEGAPIXELS: Final = 110
_PORTRAIT_SIDE: Final = 320

# Each reader checks a limit of its own. Pillow's is lower, and warns before it refuses.
Image.MAX_IMAGE_PIXELS = None


class NoPhotoError(ValueError):
    """A file is damaged, too large, or no photo at all."""


@cache
def formats() -> tuple[str, ...]:
    """Name Pillow's readers. JPEG's reads MPO too."""
    usual = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
    if not READS_HEIC:
        return usual
    from pi_heif.as_plugin import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return (*usual, "HEIF")


def portrait(path: Path) -> bytes:
    """Return a photo's middle as a small, upright, square PNG, with none of its metadata.

    Raises `OSError` or `NoPhotoError`.
    """
    size, encoded = (_PORTRAIT_SIDE, _PORTRAIT_SIDE), io.BytesIO()
    with path.open("rb") as file:
        try:
            image = Image.open(file, formats=formats())
            if image.width * image.height > PORTRAIT_MEGAPIXELS * 10**6:
                raise NoPhotoError
            image.draft(None, size)
            upright = ImageOps.exif_transpose(image)
            if upright.mode.startswith("I"):
                upright = upright.convert("I").point(lambda value: value / 257)  # 16 bits of grey
            small = ImageOps.fit(upright.convert("RGBA"), size, centering=(0.5, 0.3))
        except Exception as error:  # A damaged file can make a decoder raise almost anything.
            raise NoPhotoError from error
    small.info = {}
    small.save(encoded, "PNG")
    return encoded.getvalue()

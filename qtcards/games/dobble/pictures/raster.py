"""Photos and bitmaps: turned upright, trimmed and made small."""

import hashlib
import io
from math import ceil, hypot
from pathlib import Path
from typing import Final

from PIL import ExifTags, Image, ImageOps

from qtcards.dobble.pictures import MAX_MEGAPIXELS, Artwork, Flaw, FlawedError

SIDE: Final = 512  # pixels: 325 dpi for a 40 mm picture
_FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_FAINT: Final = 8  # alpha up to this counts as margin
_STRIP: Final = 64  # rows of the result

# Ours is checked below. Pillow's own limit is lower, and warns before it refuses.
Image.MAX_IMAGE_PIXELS = None


def read(path: Path) -> Artwork:
    """Decode a file, whatever its extension says. Raises `FlawedError`."""
    try:
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise FlawedError(Flaw.TOO_MANY_PIXELS)
            small = _shrink(image)
    except (FlawedError, PermissionError):
        raise
    except Exception as error:  # A damaged file can make a decoder raise almost anything.
        raise FlawedError(Flaw.BROKEN) from error
    encoded = io.BytesIO()
    if small.mode == "RGBA":
        small.save(encoded, "PNG", compress_level=1)
        distance = reach(small.getchannel("A"))
    else:
        small.save(encoded, "JPEG", quality=92)
        distance = hypot(*small.size) / 2
    return Artwork(encoded.getvalue(), False, (0, 0, *small.size), distance, digest(small))


def marked_box(alpha: Image.Image) -> tuple[int, int, int, int]:
    """Return the box round all that shows. Raises `FlawedError` if nothing does."""
    box = alpha.point(lambda value: 255 * (value > _FAINT)).getbbox()
    if box is None:
        raise FlawedError(Flaw.BLANK)
    return box


def reach(alpha: Image.Image) -> float:
    """Return the distance from an image's centre to its farthest pixel that shows."""
    (width, height), pixels = alpha.size, alpha.tobytes()
    farthest = 0.5
    for y in range(height):
        row = pixels[y * width : (y + 1) * width]
        if (margin := width - max(len(row.lstrip(b"\0")), len(row.rstrip(b"\0")))) < width:
            farthest = max(farthest, hypot(width / 2 - margin, abs(y + 0.5 - height / 2) + 0.5))
    return farthest


def digest(image: Image.Image) -> str:
    """Sum up what an image looks like."""
    return hashlib.sha256(f"{image.size}".encode() + image.tobytes()).hexdigest()


def _shrink(image: Image.Image) -> Image.Image:
    # A JPEG can be decoded at as little as an eighth of its size, which is most of the saving.
    scale = 0.9 * SIDE / max(image.size)
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257)  # 16 bits of grey
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    box = marked_box(image.getchannel("A")) if mode == "RGBA" else (0, 0, *image.size)
    small = _resized(image, box)
    if mode == "RGBA" and small.getchannel("A").getextrema() == (255, 255):
        small = small.convert("RGB")
    small.info = {"exif": exif.tobytes()}
    return ImageOps.exif_transpose(small)


def _resized(image: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    """Shrink a part of an image, a strip at a time: Pillow would copy all of one with alpha."""
    left, top, right, bottom = box
    factor = max(1, max(right - left, bottom - top) // SIDE)
    small = Image.new(image.mode, (ceil((right - left) / factor), ceil((bottom - top) / factor)))
    for y in range(top, bottom, _STRIP * factor):
        strip = image.crop((left, y, right, min(bottom, y + _STRIP * factor)))
        small.paste(strip.reduce(factor), (0, (y - top) // factor))
    small.thumbnail((SIDE, SIDE))
    return small

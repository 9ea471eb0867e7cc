"""Photos and bitmaps: turned upright, trimmed and made small."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import closing, nullcontext
from math import ceil, hypot
from pathlib import Path
from threading import Lock
from typing import BinaryIO, Final

from PIL import ExifTags, Image, ImageFilter, ImageOps

from qtcards.dobble.pictures import MAX_MEGAPIXELS, MAX_SIDE, Artwork, Flaw, FlawedError
from qtcards.storage import photos

SIDE: Final = 512  # pixels: 325 dpi for a 40 mm picture
_FAINT: Final = 8  # alpha up to this counts as margin
_PALE: Final = 225  # From this lightness on, a colour hardly shows on a card.
_OUTLINE: Final = "#1D2026"
_STRIP: Final = 256  # rows
_LARGE: Final = 16_000_000  # pixels
_ONE_AT_A_TIME: Final = Lock()

# Blocks of this size go back to the system when they are freed. Smaller ones stay with a thread.
Image.core.set_block_size(64 * 2**20)  # type: ignore[attr-defined]


def read(path: Path | BinaryIO, side: int = SIDE) -> Artwork:
    """Decode a file, whatever its extension says. Raises `FlawedError`."""
    try:
        with closing(Image.open(path, formats=photos.formats())) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise FlawedError(Flaw.TOO_MANY_PIXELS)
            if max(image.size) > MAX_SIDE:
                raise FlawedError(Flaw.TOO_LONG)
            small = _upright_and_small(image, side)
    except (FlawedError, PermissionError):
        raise
    except Exception as error:  # A damaged file can make a decoder raise almost anything.
        raise FlawedError(Flaw.BROKEN) from error
    return artwork(small)


def artwork(image: Image.Image) -> Artwork:
    """Encode a small image that has no margins, with an outline if a card would hide it."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if _is_lost_on_white(image):
        image = _outlined(image.convert("RGBA"))
    encoded = io.BytesIO()
    if image.mode == "RGBA":
        image.save(encoded, "PNG", compress_level=1)
        distance = reach(image.getchannel("A"))
    else:
        image.save(encoded, "JPEG", quality=92)
        distance = hypot(*image.size) / 2
    return Artwork(encoded.getvalue(), False, (0, 0, *image.size), distance, digest(image))


def marked_box(image: Image.Image) -> tuple[int, int, int, int]:
    """Return the box round all that shows. Raises `FlawedError` if nothing does."""
    boxes = [
        (box[0], y + box[1], box[2], y + box[3])
        for y, strip in _strips(image, (0, 0, *image.size), _STRIP, "RGBA")
        if (box := _shown(strip).getbbox())
    ]
    if not boxes:
        raise FlawedError(Flaw.BLANK)
    return min(box[0] for box in boxes), boxes[0][1], max(box[2] for box in boxes), boxes[-1][3]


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


def _upright_and_small(image: Image.Image, side: int) -> Image.Image:
    # A JPEG can be decoded at as little as an eighth of its size, which is most of the saving.
    scale = 0.9 * side / max(image.size)
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    with _ONE_AT_A_TIME if image.width * image.height > _LARGE else nullcontext():
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
        small = _trimmed_and_small(image, side)
        image.close()
    small.info = {"exif": exif.tobytes()}
    return ImageOps.exif_transpose(small)


def _trimmed_and_small(image: Image.Image, side: int) -> Image.Image:
    mode = "RGBA" if image.has_transparency_data else "RGB"
    left, top, right, bottom = box = marked_box(image) if mode == "RGBA" else (0, 0, *image.size)
    factor = max(1, max(right - left, bottom - top) // side)
    small = Image.new(mode, (ceil((right - left) / factor), ceil((bottom - top) / factor)))
    for y, strip in _strips(image, box, ceil(_STRIP / factor) * factor, mode):
        small.paste(strip.reduce(factor), (0, (y - top) // factor))
    small.thumbnail((side, side))
    return small


def _strips(
    image: Image.Image, box: tuple[int, int, int, int], rows: int, mode: str
) -> Iterator[tuple[int, Image.Image]]:
    """Convert a part of an image a few rows at a time, so that a large one is never copied."""
    left, top, right, bottom = box
    for y in range(top, bottom, rows):
        strip = image.crop((left, y, right, min(bottom, y + rows)))
        if strip.mode.startswith("I"):
            strip = strip.convert("I").point(lambda value: value / 257)  # 16 bits of grey
        yield y, strip if strip.mode == mode else strip.convert(mode)


def _shown(image: Image.Image) -> Image.Image:
    return image.getchannel("A").point(lambda value: 255 * (value > _FAINT))


def _is_lost_on_white(image: Image.Image) -> bool:
    """Tell whether a cut-out's edge is mostly white, or a rectangle is white all over."""
    if image.mode == "RGB":
        return not any(image.convert("L").histogram()[:_PALE])
    solid = image.getchannel("A").point(lambda value: 255 * (value > 127))
    shape = ImageOps.expand(solid if solid.getbbox() else _shown(image), 1)
    edge = ImageOps.crop(shape.filter(ImageFilter.FIND_EDGES), 1)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    tones = on_white.convert("L").histogram(edge)
    return sum(tones[_PALE:]) > sum(tones[:_PALE])


def _outlined(image: Image.Image) -> Image.Image:
    width = ceil(max(image.size) / 100)
    image = ImageOps.expand(image, 3 * width, (0, 0, 0, 0))
    spread = _shown(image).filter(ImageFilter.GaussianBlur(width))
    backing = Image.new("RGBA", image.size, _OUTLINE)
    backing.putalpha(spread.point(lambda value: min(255, max(0, (value - 12) * 16))))
    backing.alpha_composite(image)
    return backing.crop(marked_box(backing))

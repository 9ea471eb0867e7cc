"""Photos and bitmaps: turned upright, trimmed and made small."""

import hashlib
from math import ceil, hypot
from pathlib import Path
from typing import BinaryIO, Final

from PIL import Image, ImageFilter, ImageOps

from qtcards.decks.images import pixels
from qtcards.decks.limits import MAX_SIDE
from qtcards.decks.pictures import Artwork, Flaw, FlawedError
from qtcards.storage import photos

SIDE: Final = 512  # pixels: 325 dpi for a 40 mm picture
_FAINT: Final = 8  # alpha up to this counts as margin
_PALE: Final = 225  # From this lightness on, a colour hardly shows on a card.
_OUTLINE: Final = "#1D2026"


def read(path: Path | BinaryIO, side: int = SIDE) -> Artwork:
    """Decode a file, whatever its extension says. Raises `FlawedError`."""
    try:
        with photos.opened(path, side) as image:
            if max(image.size) > MAX_SIDE:
                raise FlawedError(Flaw.TOO_LONG)
            box = marked_box(image) if image.has_transparency_data else (0, 0, *image.size)
            small = photos.small_copy(image, box, side)
    except (FlawedError, PermissionError):
        raise
    except photos.TooManyPixelsError as error:
        raise FlawedError(Flaw.TOO_MANY_PIXELS, error.megapixels) from None
    except Exception as error:  # A damaged file can make a decoder raise almost anything.
        raise FlawedError(Flaw.BROKEN) from error
    return artwork(small)


def artwork(image: Image.Image) -> Artwork:
    """Encode a small image that has no margins, with an outline if a card would hide it."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if _is_lost_on_white(image):
        image = _outlined(image.convert("RGBA"))
    if image.mode == "RGBA":
        data, distance = pixels.png(image), reach(image.getchannel("A"))
    else:
        data, distance = pixels.jpeg(image), hypot(*image.size) / 2
    return Artwork(data, False, (0, 0, *image.size), distance, digest(image))


def marked_box(image: Image.Image) -> tuple[int, int, int, int]:
    """Return the box round all that shows. Raises `FlawedError` if nothing does."""
    boxes = [
        (box[0], y + box[1], box[2], y + box[3])
        for y, strip in photos.strips(image, (0, 0, *image.size), "RGBA")
        if (box := _shown(strip).getbbox())
    ]
    if not boxes:
        raise FlawedError(Flaw.BLANK)
    return min(box[0] for box in boxes), boxes[0][1], max(box[2] for box in boxes), boxes[-1][3]


def reach(alpha: Image.Image) -> float:
    """Return the distance from an image's centre to its farthest pixel that shows."""
    (width, height), values = alpha.size, alpha.tobytes()
    farthest = 0.5
    for y in range(height):
        row = values[y * width : (y + 1) * width]
        if (margin := width - max(len(row.lstrip(b"\0")), len(row.rstrip(b"\0")))) < width:
            farthest = max(farthest, hypot(width / 2 - margin, abs(y + 0.5 - height / 2) + 0.5))
    return farthest


def digest(image: Image.Image) -> str:
    """Sum up what an image looks like."""
    return hashlib.sha256(f"{image.size}".encode() + image.tobytes()).hexdigest()


def _shown(image: Image.Image) -> Image.Image:
    return image.getchannel("A").point(lambda value: 255 if value > _FAINT else 0)


def _is_lost_on_white(image: Image.Image) -> bool:
    """Tell whether a cut-out's edge is mostly white, or a rectangle is white all over."""
    if image.mode == "RGB":
        return not any(image.convert("L").histogram()[:_PALE])
    solid = image.getchannel("A").point(lambda value: 255 if value > 127 else 0)
    shape = ImageOps.expand(solid if solid.getbbox() else _shown(image), 1)
    edge = ImageOps.crop(shape.filter(ImageFilter.FIND_EDGES), 1)
    tones = pixels.on_white(image).convert("L").histogram(edge)
    return sum(tones[_PALE:]) > sum(tones[:_PALE])


def _outlined(image: Image.Image) -> Image.Image:
    width = ceil(max(image.size) / 100)
    image = ImageOps.expand(image, 3 * width, (0, 0, 0, 0))
    spread = _shown(image).filter(ImageFilter.GaussianBlur(width))
    backing = Image.new("RGBA", image.size, _OUTLINE)
    backing.putalpha(spread.point(lambda value: min(255, max(0, (value - 12) * 16))))
    backing.alpha_composite(image)
    return backing.crop(marked_box(backing))

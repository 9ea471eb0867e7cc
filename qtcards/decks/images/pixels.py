"""Our own small bitmaps, from and to bytes."""

import io

from PIL import Image


def decoded(data: bytes) -> Image.Image:
    """Open a bitmap that we have encoded ourselves."""
    return Image.open(io.BytesIO(data))


def png(image: Image.Image) -> bytes:
    """Encode without loss, and quickly."""
    image.save(encoded := io.BytesIO(), "PNG", compress_level=1)
    return encoded.getvalue()


def jpeg(image: Image.Image) -> bytes:
    """Encode an image that has no clear part."""
    image.save(encoded := io.BytesIO(), "JPEG", quality=92)
    return encoded.getvalue()


def is_png(data: bytes) -> bool:
    """Tell which of those two has encoded it."""
    return data.startswith(b"\x89PNG")


def suffix_of(data: bytes) -> str:
    """Return the suffix for its file."""
    return ".png" if is_png(data) else ".jpg"


def on_white(image: Image.Image) -> Image.Image:
    """Return an image as it shows on a white card."""
    card = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(card, image.convert("RGBA")).convert("RGB")


def wiped(image: Image.Image) -> Image.Image:
    """Take away the colour that a clear pixel keeps, which may be a whole erased background."""
    return image.convert("RGBA").convert("RGBa").convert("RGBA")

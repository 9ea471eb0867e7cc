"""The part of a picture that its cards show."""

from typing import Annotated, Final, Self

from msgspec import Meta, Struct, structs
from PIL import Image, ImageChops, ImageDraw

from qtcards.decks.images import pixels, raster

LEAST: Final = 0.05
_Share = Annotated[float, Meta(ge=0, le=1)]


class Crop(Struct, frozen=True):
    """A frame, in shares of the picture's width and height. A `round` one is the oval inside."""

    left: _Share = 0
    top: _Share = 0
    width: _Share = 1
    height: _Share = 1
    round: bool = False

    def placed(self, left: float, top: float, width: float, height: float) -> Self:
        """Return the nearest frame to these values that lies within the picture."""
        width, height = (min(1, max(LEAST, side)) for side in (width, height))
        left, top = min(max(0, left), 1 - width), min(max(0, top), 1 - height)
        return structs.replace(self, left=left, top=top, width=width, height=height)

    def moved(self, across: float, down: float) -> Self:
        """Shift the frame."""
        return self.placed(self.left + across, self.top + down, self.width, self.height)

    def scaled(self, across: float, down: float) -> Self:
        """Multiply the frame's width and height, about its middle."""
        width, height = self.width * across, self.height * down
        left, top = self.left + (self.width - width) / 2, self.top + (self.height - height) / 2
        return self.placed(left, top, width, height)


def cut(original: bytes, crop: Crop) -> bytes:
    """Return that part of one of our own bitmaps, as a PNG of the size that cards use."""
    image = pixels.decoded(original)
    crop = crop.moved(0, 0)
    left, top = int(crop.left * image.width), int(crop.top * image.height)
    width, height = (
        max(1, round(crop.width * image.width)),
        max(1, round(crop.height * image.height)),
    )
    image = image.crop((left, top, min(image.width, left + width), min(image.height, top + height)))
    image.thumbnail((raster.SIDE, raster.SIDE))
    if crop.round:
        mask = Image.new("L", (4 * image.width, 4 * image.height))
        ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
        image = image.convert("RGBA")
        image.putalpha(ImageChops.multiply(image.getchannel("A"), mask.reduce(4)))
        image = pixels.wiped(image)
    return pixels.png(image)

"""Photos fill their room, and lose their corners to it. A drawing is always shown whole."""

from collections import Counter
from functools import lru_cache
from statistics import median_low
from typing import Final

from PIL import Image

from qtcards.decks.images import pixels
from qtcards.decks.pictures import Artwork

_LEAST_SHOWN: Final = 0.55  # of a photo's width, and of its height
_FROM_TOP: Final = 0.25  # of the height that is lost: heads are above the middle
_SAMPLE: Final = 24  # pixels across
_ALIKE: Final = 20  # of 255
_FLAT_COLOURS: Final = 4


@lru_cache(maxsize=512)
def is_photo(artwork: Artwork) -> bool:
    """Tell whether a picture is opaque, and is neither on a plain ground nor in flat colours."""
    if artwork.vector or pixels.is_png(artwork.data):
        return False
    image = pixels.decoded(artwork.data)
    image.draft("RGB", (4 * _SAMPLE, 4 * _SAMPLE))
    data = image.convert("RGB").resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST).tobytes()
    colours = [data[at : at + 3] for at in range(0, len(data), 3)]
    return not (_has_plain_edge(colours) or _is_flat(colours))


def filling(artwork: Artwork, width: float, height: float) -> tuple[float, float]:
    """Cover a box with a photo, or as much of it as can be without a great loss.

    Return the photo's scale, and how far its centre lies below that of the box.
    """
    scales = width / artwork.box[2], height / artwork.box[3]
    scale = min(max(scales), min(scales) / _LEAST_SHOWN)
    return scale, max(0, scale * artwork.box[3] - height) * (0.5 - _FROM_TOP)


def _has_plain_edge(colours: list[bytes]) -> bool:
    sides = colours[::_SAMPLE], colours[_SAMPLE - 1 :: _SAMPLE]
    edge = [*colours[:_SAMPLE], *colours[-_SAMPLE:], *sides[0], *sides[1]]
    ground = median_low(edge)
    alike = sum(all(abs(a - b) < _ALIKE for a, b in zip(it, ground, strict=True)) for it in edge)
    return alike > 0.9 * len(edge)


def _is_flat(colours: list[bytes]) -> bool:
    tones = Counter(bytes(value // 16 for value in colour) for colour in colours)
    return sum(count for _, count in tones.most_common(_FLAT_COLOURS)) > 0.9 * len(colours)

"""Measuring a built-in picture. This needs Qt, which listing a deck does not."""

from typing import Final

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtcards.decks.images import raster
from qtcards.decks.pictures import Artwork

_PROBE: Final = 192  # pixels across the rendering that is measured


def read(data: bytes) -> Artwork:
    """Find the margins of one of our own SVGs."""
    renderer = QSvgRenderer(data)
    box = renderer.viewBoxF()
    for _ in range(2):  # The second look is a close one, however wide the margins were.
        image, unit = _render(renderer, box)
        marked = raster.marked_box(image)
        left, top, right, bottom = marked
        box = QRectF(
            box.x() + left * unit,
            box.y() + top * unit,
            (right - left) * unit,
            (bottom - top) * unit,
        )
    image = image.crop(marked)
    distance = raster.reach(image.getchannel("A")) * unit
    return Artwork(
        data, True, (box.x(), box.y(), box.width(), box.height()), distance, raster.digest(image)
    )


def _render(renderer: QSvgRenderer, box: QRectF) -> tuple[Image.Image, float]:
    """Draw a part of the SVG, and return it with the size of a pixel in the SVG's units."""
    unit = max(box.width(), box.height()) / _PROBE
    canvas = QImage(_PROBE, _PROBE, QImage.Format.Format_RGBA8888)
    canvas.fill(Qt.GlobalColor.transparent)
    painter, place = QPainter(canvas), QRectF(0, 0, box.width() / unit, box.height() / unit)
    painter.setClipRect(place.toAlignedRect())
    renderer.setViewBox(box)
    renderer.render(painter, place)
    painter.end()
    return Image.frombytes("RGBA", (_PROBE, _PROBE), bytes(canvas.constBits())), unit

"""Drawing a picture in its circle, on a screen or on paper."""

from functools import cache
from math import sqrt
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from qtcards.decks.painting import lettering
from qtcards.decks.pictures import Artwork, Picture
from qtcards.decks.word_cards import Look

CARD: Final = "#FFFDF7"


def draw_look(
    painter: QPainter, picture: Picture, look: Look, centre: QPointF, radius: float, angle: float
) -> None:
    """Fill a circle of a card with a picture, its word, or the one over the other."""
    if look.word:
        lettering.write(painter, look.word, centre, radius, under=look.pictured)
        centre, radius = centre - QPointF(0, 0.37 * radius), 0.63 * radius
    if look.pictured:
        draw(painter, picture.artwork(), centre, radius, angle)


def draw(painter: QPainter, artwork: Artwork, centre: QPointF, radius: float, angle: float) -> None:
    """Draw a picture as large as its circle allows, at any angle."""
    box = QRectF(*artwork.box)
    place = QRectF(QPointF(), box.size() * (radius / artwork.reach))
    place.moveCenter(QPointF())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(centre)
    painter.rotate(angle)
    if artwork.vector:
        renderer = QSvgRenderer(artwork.data)
        renderer.setViewBox(box)
        painter.setClipRect(place)  # An SVG may have marks outside its own frame.
        renderer.render(painter, place)
    else:
        painter.drawImage(place, _decoded(artwork, painter, place))
    painter.restore()


def _decoded(artwork: Artwork, painter: QPainter, place: QRectF) -> QImage:
    """Decode a bitmap; for a screen near its final size, as Qt's painter shrinks coarsely."""
    if isinstance(device := painter.device(), QPdfWriter):
        return for_paper(artwork.data)
    image, zoom = QImage.fromData(artwork.data), sqrt(abs(painter.transform().determinant()))
    wanted = (place.size() * 1.5 * zoom * device.devicePixelRatioF()).toSize()
    if wanted.width() >= image.width():
        return image
    return image.scaled(
        wanted.expandedTo(QSize(1, 1)), mode=Qt.TransformationMode.SmoothTransformation
    )


@cache
def for_paper(data: bytes) -> QImage:
    """Decode a bitmap once, so that a PDF holds it once. Clear the cache afterwards."""
    return QImage.fromData(data)

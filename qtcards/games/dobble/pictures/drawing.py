"""Drawing a picture in its circle, on a screen or on paper."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from qtcards.dobble.pictures import Artwork

CARD: Final = "#FFFDF7"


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
    image, device = QImage.fromData(artwork.data), painter.device()
    wanted = (place.size() * 1.5 * device.devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))
    if isinstance(device, QPdfWriter) or wanted.width() >= image.width():
        return image
    return image.scaled(wanted, mode=Qt.TransformationMode.SmoothTransformation)

"""Drawing a picture in its room, on a screen or on paper."""

from functools import cache
from math import sqrt
from typing import Final

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPdfWriter,
    QPen,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from qtcards.art.marks import INK, PAPER
from qtcards.decks.painting import captions, lettering, photos
from qtcards.decks.painting.inlays import AIR, inlay
from qtcards.decks.pictures import Artwork, Picture
from qtcards.decks.word_cards import Look

CARD: Final = "#FFFDF7"
_CORNER: Final = 0.1  # of a box's shorter side
_EDGE: Final = 0.016  # of half a room's height: the width of a plate's outline


def draw_look(
    painter: QPainter, picture: Picture, look: Look, centre: QPointF, radius: float, angle: float
) -> None:
    """Fill a circle of a card with a picture, its word, or the one over the other."""
    square = QRectF(centre, centre) + (QMarginsF() + radius)
    if look.word:
        _draw_plate(painter, picture, look, square, captions.CIRCLE)
    elif photos.is_photo(artwork := picture.artwork()):
        _draw_photo(painter, artwork, square, _outline(square, captions.CIRCLE), angle)
    else:
        draw(painter, artwork, centre, radius, angle)


def draw_boxed(painter: QPainter, picture: Picture, look: Look, box: QRectF) -> None:
    """Fill a box in the same way. Its picture is upright, and so can reach the corners."""
    room = captions.CaptionRoom(round=False, aspect=box.width() / box.height())
    if look.word:
        _draw_plate(painter, picture, look, box, room)
    elif photos.is_photo(artwork := picture.artwork()):
        _draw_photo(painter, artwork, box, _outline(box, room))
    else:
        _draw_within(painter, artwork, box - (QMarginsF() + AIR * box.width() / 4))


def draw(painter: QPainter, artwork: Artwork, centre: QPointF, radius: float, angle: float) -> None:
    """Draw all of a picture, as large as its circle allows, at any angle."""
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


def _draw_plate(
    painter: QPainter, picture: Picture, look: Look, box: QRectF, room: captions.CaptionRoom
) -> None:
    """Draw a word and any picture on one plate, so that the word cannot seem another's."""
    unit, caption = box.height() / 2, captions.caption(look.word, room, under=look.pictured)
    outline = _outline(box - (QMarginsF() + _EDGE * unit / 2), room)
    painter.fillPath(outline, QColor(PAPER))
    if look.pictured:
        above = QRectF(box.x(), box.y(), box.width(), (1 + caption.top) * unit)
        if photos.is_photo(artwork := picture.artwork()):
            _draw_photo(painter, artwork, above, outline)
        elif room.round:
            reach, down, *_ = inlay(picture, look)
            draw(painter, artwork, box.center() + QPointF(0, down * unit), reach * unit, 0)
        else:
            _draw_within(painter, artwork, above - QMarginsF(1, 1, 1, 0) * (AIR * unit))
    lettering.write(painter, caption, box.center(), unit)
    painter.strokePath(outline, QPen(QColor(INK), _EDGE * unit))


def _draw_within(painter: QPainter, artwork: Artwork, box: QRectF) -> None:
    scale = min(box.width() / artwork.box[2], box.height() / artwork.box[3])
    draw(painter, artwork, box.center(), scale * artwork.reach, 0)


def _draw_photo(
    painter: QPainter, artwork: Artwork, box: QRectF, outline: QPainterPath, angle: float = 0
) -> None:
    """Fill what lies of a box within an outline. As a brush, a photo gets a smooth edge."""
    scale, down = photos.filling(artwork, box.width(), box.height())
    place, shown = QRectF(QPointF(), QRectF(*artwork.box).size() * scale), QPainterPath()
    place.moveCenter(box.center() + QPointF(0, down))
    shown.addRect(place & box)
    shown = shown.intersected(outline)
    image, centre = _decoded(artwork, painter, place), box.center()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(centre)
    painter.rotate(angle)
    painter.translate(-centre)
    if isinstance(painter.device(), QPdfWriter):  # It would hold each brush as another image.
        painter.setClipPath(shown)
        painter.drawImage(place, image)
    else:
        brush, onto = QBrush(image), QTransform.fromTranslate(place.x(), place.y())
        brush.setTransform(
            onto.scale(place.width() / image.width(), place.height() / image.height())
        )
        painter.fillPath(shown, brush)
    painter.restore()


def _outline(box: QRectF, room: captions.CaptionRoom) -> QPainterPath:
    corner = min(box.width(), box.height()) * (0.5 if room.round else _CORNER)
    (path := QPainterPath()).addRoundedRect(box, corner, corner)
    return path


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

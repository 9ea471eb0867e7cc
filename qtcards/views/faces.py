"""Drawing a player's face."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from qtcards.art.faces import BACKGROUND, Face, animal_svg
from qtcards.views import paint


def draw_face(painter: QPainter, rect: QRect, face: Face) -> None:
    """Draw a face on a disc that fills the square `rect`."""
    if not rect.isEmpty():
        ratio = painter.device().devicePixelRatioF()
        paint.pixmap(painter, rect.topLeft(), face_pixmap(face, rect.width(), ratio))


def face_pixmap(face: Face, side: int, ratio: float) -> QPixmap:
    """Return a face on its disc, for a screen of that pixel ratio."""
    return paint.cached(f"face {face}", QSize(side, side), ratio, partial(_draw, face))


def _draw(face: Face, painter: QPainter, box: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(BACKGROUND))
    painter.drawEllipse(box)
    photo = QImage(str(face.photo)) if face.photo else QImage()
    if photo.isNull():
        inset = box.width() * 0.07
        inner = box.adjusted(inset, inset, -inset, -inset)
        QSvgRenderer(animal_svg(face.animal).encode()).render(painter, inner)
        return
    ratio = painter.device().devicePixelRatioF()
    photo = photo.scaled(
        (box.size() * ratio).toSize(), mode=Qt.TransformationMode.SmoothTransformation
    )
    photo.setDevicePixelRatio(ratio)
    painter.setBrush(QBrush(photo))
    painter.drawEllipse(box)

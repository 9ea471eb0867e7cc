"""A round card, as a list of its pictures."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from PySide6.QtCore import (
    QLineF,
    QMargins,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QPixmap
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.art.marks import INK
from qtcards.dobble.layout import SMALLEST
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.art import round_back_svg
from qtcards.games.dobble.models.items import CardModel
from qtcards.games.dobble.pictures import drawing
from qtcards.games.dobble.presenter import Placed
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import PlacedView

_EDGE: Final = paint.RING + 3
_UNDERSIDE: Final = "#DDD6C6"


def rendered(picture: Picture, side: int, angle: float, ratio: float) -> QPixmap:
    """Return a picture that fills a circle `side` across."""
    artwork = picture.artwork()

    def draw(painter: QPainter, box: QRectF) -> None:
        drawing.draw(painter, artwork, box.center(), side / 2, angle)

    return paint.cached(f"{artwork.digest} {angle}", QSize(side, side), ratio, draw)


def draw_face(painter: QPainter, disc: QRect, beneath: int = 0) -> None:
    """Draw a blank card, on the edges of up to two more."""
    layers = min(2, max(0, beneath))
    whole = disc.adjusted(-3 * layers, 0, 0, 4 * layers)

    def draw(target: QPainter, _box: QRectF) -> None:
        for depth in range(layers, -1, -1):
            card = disc.translated(QPoint(-3, 4) * depth - whole.topLeft())
            paint.box(target, card, disc.width() / 2, _UNDERSIDE if depth else drawing.CARD, INK)

    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(whole.topLeft(), paint.cached(f"disc {layers}", whole.size(), ratio, draw))


def places_on(disc: QRect, card: Sequence[Placed]) -> list[QRect]:
    """Return the square round each picture of a card that lies at `disc`."""
    radius, centre = disc.width() / 2, QRectF(disc).center()
    places = []
    for x, y, size, _ in (each.spot for each in card):
        side = ceil(2 * size * radius)
        places.append(
            QRect(
                (centre + QPointF(x, y) * radius - QPointF(side, side) / 2).toPoint(),
                QSize(side, side),
            )
        )
    return places


def draw_card(card: Sequence[Placed], painter: QPainter, disc: QRect) -> None:
    """Draw a whole card."""
    draw_face(painter, disc)
    for each, place in zip(card, places_on(disc, card), strict=True):
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(
            place.topLeft(), rendered(each.picture, place.width(), each.spot.angle, ratio)
        )


def draw_pair(
    painter: QPainter, area: QRect, left: Sequence[Placed], right: Sequence[Placed]
) -> None:
    """Draw two small cards side by side."""
    side = min(area.height(), area.width() // 2) - 8
    for card, shift in ((left, -side - 4), (right, 4)):
        draw_card(
            card,
            painter,
            QRect(area.center().x() + shift, area.center().y() - side // 2, side, side),
        )


class PictureDelegate(Delegate[Placed]):
    """Draws a picture; faint and struck through if a hint has ruled it out."""

    view: "CardView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Placed, *, focused: bool) -> None:
        if self.view.covered or self.view.landing:
            return
        ratio = painter.device().devicePixelRatioF()
        painter.setOpacity(0.25 if value.ruled_out else 1)
        painter.drawPixmap(
            rect.topLeft(), rendered(value.picture, rect.width(), value.spot.angle, ratio)
        )
        painter.setOpacity(1)
        if value.ruled_out:
            inset = rect.width() // 4
            cross = rect.adjusted(inset, inset, -inset, -inset)
            painter.setPen(QPen(QColor(INK), 3))
            painter.drawLine(cross.topLeft(), cross.bottomRight())
            painter.drawLine(cross.topRight(), cross.bottomLeft())


class CardView(PlacedView[Placed]):
    """Shows its back while it has no pictures, or is `covered`. `beneath` cards lie under it."""

    mirrors = False
    sideways = Signal()

    def __init__(self, context: Context, source: CardModel) -> None:
        super().__init__(context, source)
        self.covered = self.landing = False
        self.beneath = 0
        self.caption = self.empty_answer = ""
        self.setItemDelegate(PictureDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Keep the smallest picture large enough to hit."""
        side = ceil(max(paint.TARGET, 2 * paint.em(self)) / SMALLEST) + 2 * _EDGE
        return min(width, side) + self._caption_height()

    def disc(self) -> QRect:
        """Return where the card lies."""
        whole = self.viewport().rect().adjusted(0, self._caption_height(), 0, 0)
        side = min(whole.width(), whole.height()) - 2 * _EDGE
        return QRect(
            (whole.width() - side) // 2, whole.y() + (whole.height() - side) // 2, side, side
        )

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        return places_on(self.disc(), self.source.rows)

    def prepare(self, card: Sequence[Placed]) -> None:
        """Render a card that is about to be turned, so that showing it takes no time."""
        for each, place in zip(card, places_on(self.disc(), card), strict=True):
            rendered(each.picture, place.width(), each.spot.angle, self.devicePixelRatioF())

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        """Return the picture whose circle holds a point."""
        for row, place in enumerate(self.places):
            if QLineF(place.center(), point).length() <= place.width() / 2 + 1:
                return self.source.index(row)
        return QModelIndex()

    @override
    def draw_under(self, painter: QPainter) -> None:
        """Draw the card, on those beneath it, under its caption."""
        disc, height = self.disc(), self._caption_height()
        line = QRect(0, disc.y() - _EDGE - height, self.width(), height)
        paint.text(painter, line, self.caption, self.font(), self.context.theme.on_felt)
        draw_face(painter, disc, self.beneath)
        if self.covered or not self.source.rows:
            paint.svg(painter, disc, "round back", round_back_svg)
        elif self.hasFocus() and self.currentIndex().isValid():
            # On a pale card the ring is two thin lines. This band, under the pictures, adds weight.
            band = paint.em(self) // 5 + 1
            around = self.visualRect(self.currentIndex()) + (QMargins() + paint.RING + band - 1)
            paint.box(painter, around, around.width() / 2, None, "#000000", band)

    @override
    def draw_over(self, painter: QPainter) -> None:
        """Ring the picture with focus, or the card while it is face down."""
        if self.hasFocus():
            face_up = self.currentIndex().isValid() and not self.covered
            ringed = self.visualRect(self.currentIndex()) if face_up else self.disc()
            paint.ring(painter, ringed, ringed.width() / 2)

    @override
    def when_empty(self) -> str:
        return self.empty_answer

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave this card for the other on Left and Right."""
        if pressed(event) in ("Left", "Right") and self.source.rows:
            self.sideways.emit()
        else:
            super().keyPressEvent(event)

    def _caption_height(self) -> int:
        return paint.em(self) * 3 // 2

"""Drawing a round card, its pictures and the marks on them."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin
from typing import Final, Protocol

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from qtcards.art.faces import BACKGROUND
from qtcards.art.marks import INDIGO, INK, PAPER, SUITS, WHITE
from qtcards.table.round_cards import Countdown, Mark, RoundCard, Spot
from qtcards.views import faces, paint
from qtcards.views.round_cards.spreading import spread

RIGHT, WRONG = SUITS["G"].fill, SUITS["R"].fill
_UNDERSIDE: Final = "#DDD6C6"
_HALO: Final = "#FFE9A3"
_FAINT: Final = 0.3
# Strokes through a square of side 1 about the origin.
_TICK: Final = (((-0.42, 0.04), (-0.12, 0.34), (0.42, -0.32)),)
_CROSS: Final = (((-0.34, -0.34), (0.34, 0.34)), ((0.34, -0.34), (-0.34, 0.34)))


class Art(Protocol):
    """A game's own pictures."""

    def picture(self, spot: Spot, side: int, ratio: float) -> QPixmap:
        """Return what a card shows in a circle `side` across: a picture, its word, or both."""

    def back(self) -> str:
        """Draw the back of a card, as SVG."""

    def draw_emblem(self, painter: QPainter, area: QRect) -> None:
        """Draw a picture of the game, for a screen that has no cards."""


def corner_of(disc: QRect, *, enlarged: bool) -> float:
    """Return the radius of a card's corners."""
    return min(disc.width(), disc.height()) / (8 if enlarged else 2)


def places_on(disc: QRect, spots: Sequence[Spot], *, enlarged: bool) -> list[QRect]:
    """Return the square round each picture of a card that lies at `disc`."""
    if enlarged:
        return spread(disc, len(spots))
    radius, centre = disc.width() / 2, QRectF(disc).center()
    places = []
    for spot in spots:
        side = ceil(2 * spot.radius * radius)
        corner = centre + QPointF(spot.x, spot.y) * radius - QPointF(side, side) / 2
        places.append(QRect(corner.toPoint(), QSize(side, side)))
    return places


def draw_blank(painter: QPainter, disc: QRect, beneath: int = 0, *, enlarged: bool) -> None:
    """Draw a blank card, on the edges of up to two more."""
    layers, corner = min(2, max(0, beneath)), corner_of(disc, enlarged=enlarged)
    whole = disc.adjusted(-3 * layers, 0, 0, 4 * layers)

    def draw(target: QPainter, _box: QRectF) -> None:
        for depth in range(layers, -1, -1):
            card = disc.translated(QPoint(-3, 4) * depth - whole.topLeft())
            paint.box(target, card, corner, _UNDERSIDE if depth else BACKGROUND, INK)

    ratio = painter.device().devicePixelRatioF()
    blank = paint.cached(f"disc {layers} {enlarged}", whole.size(), ratio, draw)
    painter.drawPixmap(whole.topLeft(), blank)


def draw_picture(
    art: Art, painter: QPainter, place: QRect, spot: Spot, *, faint: bool = False
) -> None:
    """Draw a picture; faint, if it is crossed out."""
    ratio = painter.device().devicePixelRatioF()
    painter.setOpacity(_FAINT if faint or spot.crossed else 1)
    painter.drawPixmap(place.topLeft(), art.picture(spot, place.width(), ratio))
    painter.setOpacity(1)
    if spot.crossed:
        draw_verdict(painter, place, right=False, share=0.7)


def draw_halo(painter: QPainter, place: QRect, *, lit: bool) -> None:
    """Light the circle of a picture that is still to be drawn. A `lit` one gets a green edge."""
    pen = max(3, place.width() // 22)
    around = place + (QMargins() + pen)
    paint.box(painter, around, around.width() / 2, _HALO, RIGHT if lit else None, pen)


def draw_verdict(painter: QPainter, place: QRect, *, right: bool, share: float) -> None:
    """Draw a tick or a cross over a `share` of a square, with an edge that shows on any picture."""
    size, centre, path = place.width() * share, QRectF(place).center(), QPainterPath()
    for stroke in _TICK if right else _CROSS:
        path.addPolygon([centre + QPointF(x, y) * size for x, y in stroke])
    for colour, width in ((WHITE, size / 5.5), (RIGHT if right else WRONG, size / 8)):
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def draw_card(
    art: Art, card: RoundCard, painter: QPainter, disc: QRect, *, enlarged: bool = False
) -> None:
    """Draw a whole card. If a picture is lit, the others are faint."""
    draw_blank(painter, disc, enlarged=enlarged)
    answered = any(spot.lit for spot in card.spots)
    for spot, place in zip(card.spots, places_on(disc, card.spots, enlarged=enlarged), strict=True):
        if spot.lit:
            draw_halo(painter, place, lit=True)
        draw_picture(art, painter, place, spot, faint=answered and not spot.lit)


def draw_digit(painter: QPainter, circle: QRect, digit: str, side: int) -> None:
    """Put a key's digit on the rim of a circle."""
    badge, font = _badge(circle - (QMargins() + side // 4), 0, side), painter.font()
    font.setPixelSize(side * 3 // 4)
    font.setBold(True)
    paint.box(painter, badge, side / 4, INK, WHITE)
    paint.text(painter, badge, digit, font, WHITE)


def draw_mark(painter: QPainter, place: QRect, corner: float, mark: Mark, card: int) -> None:
    """Ring a place in a player's colour, with their face, on a card that is so wide."""
    width = max(4, card // 50)
    around = place + (QMargins() + width)
    paint.box(painter, around + (QMargins() + 2), corner + width + 2, None, INK, width + 4)
    paint.box(painter, around, corner + width, None, mark.colour, width)
    badge = _badge(around, mark.corner + 1, max(26, card // 8))
    paint.box(painter, badge + (QMargins() + 3), badge.width(), mark.colour, INK, 1)
    faces.draw_face(painter, badge, mark.face)


def draw_arc(painter: QPainter, circle: QRect, countdown: Countdown) -> None:
    """Draw how much of a wait has passed, clockwise from the top, inside a circle."""
    width, passed = max(3, circle.width() / 11), 1 - countdown.seconds / countdown.whole
    painter.setPen(QPen(QColor(_colour_of(countdown)), width, c=Qt.PenCapStyle.RoundCap))
    inside = QRectF(circle).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.drawArc(inside, 90 * 16, -round(360 * 16 * passed))


def draw_dial(painter: QPainter, dial: QRect, countdown: Countdown) -> None:
    """Draw the seconds of a wait in a circle, under a cross after a wrong pick."""
    font, colour = painter.font(), _colour_of(countdown)
    paint.box(painter, dial, dial.width() / 2, PAPER)
    draw_arc(painter, dial - (QMargins() + dial.width() // 20), countdown)
    font.setPixelSize(max(1, dial.width() * (32 if countdown.locked else 46) // 100))
    font.setBold(True)
    if countdown.locked:
        cross = dial - (QMargins() + dial.width() * 38 // 100)
        paint.icon(painter, cross.translated(0, -dial.height() // 6), "cross", colour)
        dial = dial.translated(0, dial.height() // 8)
    paint.text(painter, dial, str(ceil(countdown.seconds)), font, colour)


def _colour_of(countdown: Countdown) -> str:
    return WRONG if countdown.locked else INDIGO


def _badge(circle: QRect, corner: int, side: int) -> QRect:
    """Return a square on a circle's rim."""
    angle, badge = pi / 2 * corner - pi * 3 / 4, QRect(0, 0, side, side)
    reach = QPointF(cos(angle), sin(angle)) * (circle.width() / 2)
    badge.moveCenter(circle.center() + reach.toPoint())
    return badge

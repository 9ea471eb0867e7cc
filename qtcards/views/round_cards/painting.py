"""Drawing a round card, its pictures and the marks on them."""

from collections.abc import Sequence
from math import ceil
from typing import Final, Protocol

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from qtcards.art.faces import BACKGROUND
from qtcards.art.marks import INDIGO, INK, PAPER, SUITS, WHITE
from qtcards.table.round_cards import LAST_SECONDS, Countdown, Mark, PictureSpot, RoundCard
from qtcards.views import faces, paint
from qtcards.views.round_cards.spreading import magnified, spread

RIGHT, WRONG = SUITS["G"].fill, SUITS["R"].fill
_UNDERSIDE: Final = "#DDD6C6"
_HALO: Final = "#FFE9A3"
_LAST_SECONDS: Final = "#FFD84D"
_FAINT: Final = 0.3
# Strokes through a square of side 1 about the origin.
_TICK: Final = (((-0.42, 0.04), (-0.12, 0.34), (0.42, -0.32)),)
_CROSS: Final = (((-0.34, -0.34), (0.34, 0.34)), ((0.34, -0.34), (-0.34, 0.34)))


class Art(Protocol):
    """A game's own pictures."""

    def picture(self, spot: PictureSpot, size: QSize, ratio: float, *, boxed: bool) -> QPixmap:
        """Return what a card shows in a circle, or `boxed` and upright."""

    def back(self) -> str:
        """Draw the back of a card, as SVG."""

    def draw_emblem(self, painter: QPainter, area: QRect) -> None:
        """Draw a picture of the game, for a screen that has no cards."""


def corner_of(disc: QRect, *, enlarged: bool) -> float:
    """Return the radius of the corners of a card, or of a picture's room on it."""
    return min(disc.width(), disc.height()) / (12 if enlarged else 2)


def places_on(
    disc: QRect, spots: Sequence[PictureSpot], *, enlarged: bool, large: int | None = None
) -> list[QRect]:
    """Return the box round each picture of a card that lies at `disc`. One may be `large`."""
    if large is not None and not disc.isEmpty():
        return magnified(disc, len(spots), large)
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
    art: Art,
    painter: QPainter,
    place: QRect,
    spot: PictureSpot,
    *,
    boxed: bool = False,
    faint: bool = False,
    within: QRectF | None = None,
) -> None:
    """Draw the picture for a place, or `within` a part of it; faint, if it is crossed out."""
    if place.isEmpty():
        return
    picture = art.picture(spot, place.size(), painter.device().devicePixelRatioF(), boxed=boxed)
    painter.save()
    painter.setOpacity(_FAINT if faint or spot.crossed else 1)
    if within is None or within == QRectF(place):
        painter.drawPixmap(place.topLeft(), picture)
    else:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(within, picture, QRectF(picture.rect()))
    painter.restore()
    if spot.crossed:
        draw_verdict(painter, place, right=False, share=0.7)


def draw_halo(painter: QPainter, place: QRect, *, lit: bool, boxed: bool = False) -> None:
    """Light the room of a picture that is still to be drawn. A `lit` one gets a green edge."""
    pen = min(8, max(3, place.width() // 22))
    around = place + (QMargins() + pen)
    corner = corner_of(place, enlarged=boxed) + pen
    paint.box(painter, around, corner, _HALO, RIGHT if lit else None, pen)


def draw_verdict(painter: QPainter, place: QRect, *, right: bool, share: float) -> None:
    """Draw a tick or a cross over a `share` of a square, with an edge that shows on any picture."""
    size, centre = min(place.width(), place.height()) * share, QRectF(place).center()
    path = QPainterPath()
    for stroke in _TICK if right else _CROSS:
        path.addPolygon([centre + QPointF(x, y) * size for x, y in stroke])
    for colour, width in ((WHITE, size / 5.5), (RIGHT if right else WRONG, size / 8)):
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def draw_card(
    art: Art, card: RoundCard, painter: QPainter, disc: QRect, *, enlarged: bool = False
) -> None:
    """Draw a whole card. If a picture is lit, the others are faint."""
    draw_blank(painter, disc, card.height - 1, enlarged=enlarged)
    answered = any(spot.lit for spot in card.spots)
    for spot, place in zip(card.spots, places_on(disc, card.spots, enlarged=enlarged), strict=True):
        if spot.lit:
            draw_halo(painter, place, lit=True, boxed=enlarged)
        draw_picture(art, painter, place, spot, boxed=enlarged, faint=answered and not spot.lit)


def draw_digit(painter: QPainter, badge: QRect, digit: str) -> None:
    """Draw a key's digit on a round badge."""
    font = painter.font()
    font.setPixelSize(max(1, badge.width() * 3 // 4))
    font.setBold(True)
    paint.box(painter, badge, badge.width() / 2, INK, WHITE, 1)
    paint.text(painter, badge, digit, font, WHITE)


def draw_cursor(painter: QPainter, ring: QRect, corner: float, width: int, colour: str) -> None:
    """Draw a ring just inside `ring`: in a player's colour, or else black with a white line."""
    edge = 2 if colour else (width - 2) // 2
    paint.box(painter, ring, corner - width / 2, None, "#000000", width)
    inner = ring - (QMargins() + edge)
    paint.box(painter, inner, corner - width / 2, None, colour or WHITE, width - 4 if colour else 2)


def draw_owner(painter: QPainter, badge: QRect, mark: Mark) -> None:
    """Draw whose a cursor is."""
    paint.box(painter, badge, badge.width(), mark.colour, INK, 1)
    faces.draw_face(painter, badge - (QMargins() + 3), mark.face)


def draw_arc(painter: QPainter, circle: QRect, countdown: Countdown) -> None:
    """Draw how much of a wait has passed, clockwise from the top, inside a circle."""
    width, passed = max(3, circle.width() / 11), 1 - countdown.seconds / countdown.whole
    painter.setPen(QPen(QColor(_colour_of(countdown)), width, c=Qt.PenCapStyle.RoundCap))
    inside = QRectF(circle).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.drawArc(inside, 90 * 16, -round(360 * 16 * passed))


def draw_dial(painter: QPainter, dial: QRect, countdown: Countdown) -> None:
    """Draw the seconds of a wait in a circle, which lights up for the last ones.

    After a wrong pick they stand under a cross.
    """
    font, colour = painter.font(), _colour_of(countdown)
    last = countdown.seconds <= LAST_SECONDS
    paint.box(painter, dial, dial.width() / 2, _LAST_SECONDS if last else PAPER)
    draw_arc(painter, dial - (QMargins() + dial.width() // 20), countdown)
    font.setPixelSize(
        max(1, dial.width() * (32 if countdown.locked else 62 if last else 46) // 100)
    )
    font.setBold(True)
    if countdown.locked:
        cross = dial - (QMargins() + dial.width() * 38 // 100)
        paint.icon(painter, cross.translated(0, -dial.height() // 6), "cross", colour)
        dial = dial.translated(0, dial.height() // 8)
    paint.text(painter, dial, str(ceil(countdown.seconds)), font, colour)


def _colour_of(countdown: Countdown) -> str:
    return WRONG if countdown.locked else INDIGO

"""Drawing a round card, its pictures and the marks on them."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from qtcards.art.marks import INK, SUITS, WHITE
from qtcards.decks.painting import drawing
from qtcards.decks.painting.pixmaps import rendered_look
from qtcards.games.dobble.cards import Placed
from qtcards.views import paint

_UNDERSIDE: Final = "#DDD6C6"
_HALO: Final = "#FFE9A3"
_FAINT: Final = 0.3
_RIGHT, _WRONG = SUITS["G"].fill, SUITS["R"].fill
# Strokes through a square of side 1 about the origin.
_TICK: Final = (((-0.42, 0.04), (-0.12, 0.34), (0.42, -0.32)),)
_CROSS: Final = (((-0.34, -0.34), (0.34, 0.34)), ((0.34, -0.34), (-0.34, 0.34)))


def rendered_on_card(placed: Placed, side: int, ratio: float) -> QPixmap:
    """Return what a card shows in a circle `side` across: a picture, its word, or both."""
    return rendered_look(placed.picture, placed.look, side, placed.spot.angle, ratio)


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


def draw_picture(painter: QPainter, place: QRect, placed: Placed, *, faint: bool = False) -> None:
    """Draw a picture; faint and crossed out if it is ruled out."""
    ratio = painter.device().devicePixelRatioF()
    painter.setOpacity(_FAINT if faint or placed.ruled_out else 1)
    painter.drawPixmap(place.topLeft(), rendered_on_card(placed, place.width(), ratio))
    painter.setOpacity(1)
    if placed.ruled_out:
        draw_verdict(painter, place, right=False, share=0.7)


def draw_halo(painter: QPainter, place: QRect, *, match: bool = False) -> None:
    """Light the circle of a picture that is still to be drawn. The `match` gets a green edge."""
    pen = max(3, place.width() // 22)
    around = place + (QMargins() + pen)
    paint.box(painter, around, around.width() / 2, _HALO, _RIGHT if match else None, pen)


def draw_verdict(painter: QPainter, place: QRect, *, right: bool, share: float) -> None:
    """Draw a tick or a cross over a `share` of a square, with an edge that shows on any picture."""
    size, centre, path = place.width() * share, QRectF(place).center(), QPainterPath()
    for stroke in _TICK if right else _CROSS:
        path.addPolygon([centre + QPointF(x, y) * size for x, y in stroke])
    for colour, width in ((WHITE, size / 5.5), (_RIGHT if right else _WRONG, size / 8)):
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def draw_card(
    card: Sequence[Placed], painter: QPainter, disc: QRect, match: int | None = None
) -> None:
    """Draw a whole card. With a `match`, that picture is lit and the others are faint."""
    draw_face(painter, disc)
    for each, place in zip(card, places_on(disc, card), strict=True):
        if each.number == match:
            draw_halo(painter, place, match=True)
        draw_picture(painter, place, each, faint=match not in (None, each.number))


def draw_pair(
    painter: QPainter,
    area: QRect,
    left: Sequence[Placed],
    right: Sequence[Placed],
    match: int | None = None,
) -> None:
    """Draw two small cards side by side, and a `match` as large as a card between them."""
    slots = 2 if match is None else 3
    side = min(area.height(), area.width() // slots) - 8
    first = QRect(
        area.center().x() - slots * (side + 8) // 2 + 4, area.center().y() - side // 2, side, side
    )
    draw_card(left, painter, first, match)
    draw_card(right, painter, first.translated((slots - 1) * (side + 8), 0), match)
    for each in left:
        if each.number == match:
            middle = first.translated(side + 8, 0) - (QMargins() + side // 8)
            draw_halo(painter, middle, match=True)
            word = "".join({one.look.word for one in (*left, *right) if one.number == match})
            look = each.look._replace(pictured=True, word=word)
            draw_picture(
                painter, middle, each._replace(spot=each.spot._replace(angle=0), look=look)
            )

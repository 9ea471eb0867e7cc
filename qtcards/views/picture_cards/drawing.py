"""Drawing a card with one picture, its call and its reward. Nothing here blinks or flashes."""

from collections.abc import Sequence
from math import cos, pi, sin, tau
from typing import Final

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtcards.art.marks import INK, SUITS, WHITE
from qtcards.art.themes import Theme
from qtcards.table.picture_cards import PictureCard, Reward
from qtcards.views import paint
from qtcards.views.round_cards import painting
from qtcards.views.round_cards.painting import Art

_GOLD: Final = SUITS["Y"].fill
_GLOW: Final = "#FFE9A3"
_SHADOW: Final = QColor(0, 0, 0, 70)
_FADED: Final = 0.18
_RIM_STARS: Final = 12


def draw_card(art: Art, painter: QPainter, disc: QRect, card: PictureCard) -> None:
    """Draw a card as its state says."""
    side = disc.width()
    painter.save()
    painter.setOpacity(_FADED if card.state == "faded" else 1)
    paint.box(painter, disc.translated(0, side // 50), side / 2, _SHADOW)
    if card.state in ("calling", "found"):
        rim, colour = max(5, side // 22), _GOLD if card.state == "calling" else painting.RIGHT
        paint.box(painter, disc + (QMargins() + rim), side, colour, WHITE, 2)
    if card.spot:
        painting.draw_blank(painter, disc, enlarged=False)
        if card.state == "calling":  # A rim alone would look like a scan's highlight.
            paint.box(painter, disc, side / 2, _GLOW)
        place = disc - (QMargins() + side // 12)
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(place, art.picture(card.spot, place.size(), ratio, boxed=False))
    else:
        paint.svg(painter, disc, "round back", art.back)
    painter.restore()
    if card.state == "calling":
        _draw_arrow(painter, disc)


def swell(card: PictureCard, reward: Reward, along: float) -> float:
    """Return a card's size, as its motion goes `along` from 0 to 1. It ends as it began."""
    if card.state == "calling":
        return 1 + 0.06 * sin(3 * pi * along) ** 2
    return 1 + 0.1 * sin(pi * along) if card.state == "found" and reward == "full" else 1


def draw_reward(painter: QPainter, disc: QRect, reward: Reward, along: float) -> None:
    """Give a card stars that drift out to its rim; or one still star; or only a tick."""
    centre, radius, out = QRectF(disc).center(), disc.width() / 2, 1 - (1 - along) ** 3
    for place in range(_RIM_STARS if reward == "full" else 0):
        angle, far = tau * (place + 0.5) / _RIM_STARS + out * pi / 3, 0.75 + 0.3 * out
        star = centre + QPointF(cos(angle), sin(angle)) * radius * far
        size = radius * (0.1 if place % 2 else 0.15) * out * (1 + 0.6 * sin(pi * along))
        _draw_star(painter, star, size, _GOLD, INK)
    corner = centre + QPointF(0.7, 0.7) * radius
    if reward == "calm":
        _draw_star(painter, corner, radius * 0.26, _GOLD, INK)
    elif reward == "none":
        badge = QRect(0, 0, disc.width() // 4, disc.width() // 4)
        badge.moveCenter(corner.toPoint())
        painting.draw_verdict(painter, badge, right=True, share=1)


def draw_stars(painter: QPainter, area: QRect, stars: Sequence[bool], theme: Theme) -> None:
    """Draw a row of stars in the middle of an area. Those still to come are outlines."""
    step = min(area.height(), area.width() / max(1, len(stars)))
    for place, earned in enumerate(stars):
        centre = QRectF(area).center() + QPointF(step * (place - (len(stars) - 1) / 2), 0)
        fill, edge = (_GOLD, INK) if earned else (theme.tile, theme.on_felt_soft)
        _draw_star(painter, centre, step * 0.45, fill, edge)


def _draw_star(painter: QPainter, centre: QPointF, radius: float, fill: str, edge: str) -> None:
    corners = ((point * pi / 5, 0.48 if point % 2 else 1) for point in range(10))
    points = [centre + QPointF(sin(angle), -cos(angle)) * radius * far for angle, far in corners]
    _draw_shape(painter, points, fill, edge, radius / 14)


def _draw_arrow(painter: QPainter, disc: QRect) -> None:
    """Point at a card from its upper left, so that its call does not rest on colour or motion."""
    unit, tip = disc.width() / 14, QPointF(disc.topLeft()) + QPointF(1, 1) * disc.width() * 0.2
    outline = ((0, 0), (-1.8, -1.6), (-1.8, -0.7), (-3.6, -0.7), (-3.6, 0.7), (-1.8, 0.7))
    with paint.turned(painter, tip, 45):
        points = [tip + QPointF(x, y) * unit for x, y in (*outline, (-1.8, 1.6))]
        _draw_shape(painter, points, _GOLD, INK, unit / 7)


def _draw_shape(painter: QPainter, points: list[QPointF], fill: str, edge: str, pen: float) -> None:
    painter.setPen(QPen(QColor(edge), max(1, pen), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(fill))
    painter.drawPolygon(QPolygonF(points))

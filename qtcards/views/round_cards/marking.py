"""Where the rings and the badges on a card lie, so that they cover no picture and no letter.

Each takes the free room round its own picture. For any more that it needs, that picture shrinks.
"""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from math import pi
from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QMarginsF, QPointF, QRect, QRectF, QSizeF, Qt

_AIR: Final = 1  # pixel
_KEEP_SHAPE: Final = Qt.AspectRatioMode.KeepAspectRatio
_DEPTHS: Final = (0.4, 0.7, 1)  # how much of a badge's width lies within its picture's circle
# From the upper left, ever farther round on both sides.
_ANGLES: Final = [-3 * pi / 4 + step * pi / 8 for step in sorted(range(-7, 9), key=abs)]


class Marked(NamedTuple):
    """What is left for a `picture`, the outside of its `ring`, and its `badges`."""

    picture: QRectF
    ring: QRect
    badges: Sequence[QRect]


class _Circle(NamedTuple):
    centre: complex
    radius: float

    @classmethod
    def within(cls, square: QRect) -> "_Circle":
        centre = QRectF(square).center()
        return cls(complex(centre.x(), centre.y()), square.width() / 2)

    @property
    def square(self) -> QRectF:
        centre = QPointF(self.centre.real, self.centre.imag)
        return QRectF(centre, centre) + (QMarginsF() + self.radius)

    def gap_to(self, other: "_Circle") -> float:
        return abs(self.centre - other.centre) - self.radius - other.radius

    def clear_of(self, other: "_Circle") -> "_Circle":
        """Return the largest circle within this one that keeps off another."""
        loss = max(0, _AIR - self.gap_to(other)) / 2
        away = (self.centre - other.centre) or 1
        return _Circle(self.centre + away / abs(away) * loss, max(0, self.radius - loss))


def in_circles(
    disc: QRect, places: Sequence[QRect], rings: Mapping[int, int], badges: Mapping[int, list[int]]
) -> list[Marked]:
    """Mark a round card. `rings` and `badges` give the widths of those in each row."""
    if not (rings or badges):
        return [Marked(QRectF(place), place, ()) for place in places]
    card, circles = _Circle.within(disc), [*map(_Circle.within, places)]
    outward = [0] * len(circles)
    for row, width in rings.items():
        free = min(circles[row].gap_to(other) for other in circles if other is not circles[row])
        outward[row] = max(0, min(width, int(free / 2 if len(rings) > 1 else free)))
    taken = [it._replace(radius=it.radius + out) for it, out in zip(circles, outward, strict=True)]
    marked = []
    for row, (own, out) in enumerate(zip(circles, outward, strict=True)):
        picture = own._replace(radius=own.radius - _inset(rings.get(row, 0), out))
        squares = []
        for width in badges.get(row, ()):
            badge = _badge(own, width, card, [*taken[:row], *taken[row + 1 :]])
            picture = picture.clear_of(badge._replace(radius=badge.radius + _AIR))
            taken.append(badge)
            squares.append(badge.square.toRect())
        marked.append(Marked(picture.square, places[row] + (QMargins() + out), squares))
    return marked


def in_boxes(
    places: Sequence[QRect], gap: int, rings: Mapping[int, int], badges: Mapping[int, list[int]]
) -> list[Marked]:
    """Mark a card whose pictures lie a `gap` apart. Badges stand in a line above their picture."""
    marked = []
    for row, place in enumerate(places):
        ring = rings.get(row, 0)
        out = min(ring, gap // 2 if len(rings) > 1 else gap - _AIR)
        room, widths = place - (QMargins() + _inset(ring, out)), badges.get(row, [])
        side = min(max(widths, default=0), place.width() // max(1, len(widths)))
        squares = [QRect(place.x() + n * side, place.y(), side, side) for n in range(len(widths))]
        room.setTop(max(room.top(), place.y() + side + _AIR) if widths else room.top())
        size = QSizeF(place.size()).scaled(room.size().toSizeF(), _KEEP_SHAPE)
        (picture := QRectF(QPointF(), size)).moveCenter(QRectF(room).center())
        marked.append(Marked(picture, place + (QMargins() + out), squares))
    return marked


def _inset(ring: int, outward: int) -> int:
    return ring - outward + _AIR if ring else 0


def _badge(own: _Circle, width: int, card: _Circle, others: Sequence[_Circle]) -> _Circle:
    """Find the place on a circle's rim that takes least from it, and is on the card and free."""

    def places() -> Iterator[_Circle]:
        for depth in _DEPTHS:
            for angle in _ANGLES:
                reach = own.radius + (0.5 - depth) * width
                yield _Circle(own.centre + rect(reach, angle), width / 2)

    def is_free(badge: _Circle) -> bool:
        on_card = abs(badge.centre - card.centre) + badge.radius <= card.radius
        return on_card and all(badge.gap_to(other) >= _AIR for other in others)

    return next(filter(is_free, places()), _Circle(own.centre, width / 2))

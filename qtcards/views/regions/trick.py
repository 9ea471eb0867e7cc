"""A trick in the middle: a place for each card, and a note about the round.

With ample room, four seats lie round it and each card lies before its seat. Else the cards lie in
a row, above their captions.
"""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from qtcards.art.themes import Theme
from qtcards.table.scene import Item, TrickPlace
from qtcards.views import paint
from qtcards.views.regions import card_paint
from qtcards.views.regions.card_paint import CardArt

_EDGE: Final = paint.RING
_GAP: Final = 12
_ANGLES: Final = {1: -6, 2: 2, 3: 6}  # by the side
_COVERED: Final = 0.24  # of the far card, by the viewer's
_VEIL: Final = QColor(20, 20, 20, 90)


class TrickLayout:
    """Where the seats, their cards and the note lie in a room of some size."""

    def __init__(self, size: QSize, em: int, tallest: int) -> None:
        self._size, self._em = size, em
        self._tile = QSize(min(13 * em, size.width() * 27 // 100), em * 9 // 2)
        top = self._tile.height() + _EDGE + _GAP
        self.inside = QRect(0, top, size.width(), size.height() - top - _EDGE)
        self.inside -= QMargins(*(self._tile.width() + _EDGE + 2 * _GAP, 0) * 2)
        height = min(
            tallest,
            int(self.inside.height() / (2 - _COVERED)),
            card_paint.height_for((self.inside.width() - 4 * _GAP) // 3),
        )
        self._card = QSize(card_paint.width_for(height), height)
        self._reach = QPoint(self._card.width() + 2 * _GAP, int(height * (1 - _COVERED) / 2))

    def card(self, side: int) -> QRect:
        """Place the card of the seat that is so many to the viewer's left."""
        across, down = ((0, 1), (-1, 0), (0, -1), (1, 0))[side]
        place = paint.centred(self.inside, self._card.width(), self._card.height())
        return place.translated(across * self._reach.x(), down * self._reach.y())

    def tiles(self) -> list[QRect]:
        """Place the seats, the viewer's first. Theirs is in the corner above their hand."""
        own, left, far, right = (QRect(QPoint(), self._tile) for _ in range(4))
        far.moveCenter(self.inside.center())
        far.moveBottom(self.card(2).top() - _GAP)
        for tile in (left, right):
            tile.moveCenter(self.inside.center())
            tile.moveBottom(min(tile.bottom(), self.inside.bottom() - tile.height() - _GAP))
        left.moveRight(self.card(1).left() - 2 * _GAP)
        right.moveLeft(self.card(3).right() + 2 * _GAP)
        own.moveBottomLeft(QPoint(_EDGE, self.inside.bottom()))
        return [own, left, far, right]

    def note(self) -> QRect:
        """Place the note, in the far corner."""
        width = (self._size.width() - self._tile.width()) // 2 - 2 * _GAP
        return QRect(_EDGE, _EDGE, min(width, 18 * self._em), self._em * 3)


def arrange(
    items: Sequence[Item], size: QSize, em: int, tallest: int, *, ringed: bool
) -> list[QRect]:
    """Place some cards, and the note that follows them."""
    places = [item for item in items if isinstance(item, TrickPlace)]
    if ringed:
        ring = TrickLayout(size, em, tallest)
        note, room, tallest = ring.note(), ring.inside, ring.card(0).height()
        if all(place.side is not None for place in places):
            return [*(ring.card(place.side or 0) for place in places), note]
    else:
        note = QRect(_EDGE, _EDGE, size.width() - 2 * _EDGE, line_height(size, em))
        room = (
            QRect(QPoint(), size) - (QMargins() + _EDGE) - QMargins(0, note.height() + _EDGE, 0, 0)
        )
    room -= QMargins(0, 0, 0, line_height(size, em))
    return [*_row(len(places), room, tallest), note]


def line_height(size: QSize, em: int) -> int:
    """Return the room for a caption. Large text gives way to the cards."""
    return min(em * 3 // 2, size.height() // 7)


def _row(count: int, room: QRect, tallest: int) -> list[QRect]:
    widest = (room.width() + _GAP) // count - _GAP
    height = max(1, min(tallest, room.height(), card_paint.height_for(widest)))
    width = card_paint.width_for(height)
    step = width + _GAP
    first = paint.centred(room, width + step * (count - 1), height)
    first.setWidth(width)
    return [first.translated(step * place, 0) for place in range(count)]


def draw_card(
    painter: QPainter, rect: QRect, place: TrickPlace, art: CardArt, theme: Theme, *, turned: bool
) -> None:
    """Draw a card: with a glow if it is winning, and in shade if it is beaten."""
    angle, radius = _ANGLES.get(place.side or 0, 0) if turned else 0, card_paint.corner(rect)
    art.card(painter, rect, place.picture, angle)
    with paint.turned(painter, QRectF(rect).center(), angle):
        if place.marked:
            paint.box(painter, rect + (QMargins() + 5), radius + 5, None, theme.accent, 3)
        elif place.beaten and not theme.high_contrast:
            paint.box(painter, rect, radius, _VEIL)


def draw_gap(painter: QPainter, rect: QRect, theme: Theme, *, in_ring: bool) -> None:
    """Outline the place where the viewer's card is to go, clear of the far card."""
    gap = rect.adjusted(1, int(rect.height() * _COVERED) + _GAP if in_ring else 1, -1, -1)
    radius = card_paint.corner(rect)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.on_felt_soft), 2, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(gap, radius, radius)
    painter.restore()


def draw_caption(painter: QPainter, rect: QRect, words: str, font: QFont, theme: Theme) -> None:
    """Write a name under a card, as large as fits."""
    font = paint.fitted(words, paint.styled(font, bold=True), rect.size(), wraps=False)
    paint.text(painter, rect, words, font, theme.on_felt)


def draw_note(painter: QPainter, rect: QRect, words: str, font: QFont, theme: Theme) -> None:
    """Write the note on a tile."""
    paint.box(painter, rect, _GAP, theme.tile)
    inside = rect.adjusted(_EDGE, 0, -_EDGE, 0)
    font = paint.fitted(words, paint.styled(font, bold=True), inside.size())
    paint.paragraph(painter, inside, words, font, theme.on_felt, paint.CENTRE)

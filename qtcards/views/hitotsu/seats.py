"""The seats: a tile each, in the order of play."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QPainter

from qtcards.models.hitotsu.items import Seats, Spot
from qtcards.views import paint
from qtcards.views.hitotsu import card_paint
from qtcards.views.room import Room
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import PlacedView
from qtcards.words.hitotsu import seats


class SeatDelegate(Delegate[Spot]):
    """Draws a seat's tile. The seat to play has the prompt's colours, and a pointer."""

    def draw(self, painter: QPainter, rect: QRect, value: Spot, *, focused: bool) -> None:
        """Draw one tile."""
        (view, seat), theme = value, self.view.room.theme
        em, font, active = paint.em(self.view), self.view.font(), seat == view.turn
        ink = theme.on_accent if active else theme.on_felt
        paint.box(painter, rect, 12, theme.accent if active else theme.tile)
        inside = rect.adjusted(em * 2 // 3, 3, -em // 3, -3)
        cards, points = seats.cards_held(view.counts[seat]), seats.points_won(view.scores[seat])
        lines = [cards, points] if view.size > 1 else [cards]
        if rect.width() >= 10 * em:
            area = QRect(
                rect.x() + 4, inside.y(), min(rect.width() - 7 * em, 7 * em), inside.height()
            )
            area.setHeight(min(area.height(), area.width()))
            area.moveTop(inside.center().y() - area.height() // 2)
            card_paint.fan(painter, area, [None] * min(view.counts[seat], 7))
            inside.setLeft(area.right() + em // 3)
        step = min(em * 3 // 2, inside.height() // (1 + len(lines)))
        line = QRect(
            inside.x(), inside.center().y() - step * (1 + len(lines)) // 2, inside.width(), step
        )
        name = QRect(line)
        if active:
            paint.chevron(
                painter, QPointF(line.x() + em / 4, line.center().y() + 1), em / 2.4, 0, ink
            )
            name.adjust(em * 3 // 4, 0, 0, 0)
        bold = paint.styled(font, 1.05, bold=True)
        paint.text(painter, name, seats.label(view, seat), bold, ink, paint.LEADING)
        for number, words in enumerate(lines, 1):
            warning = words == cards and view.counts[seat] == 1
            small = paint.styled(font, 0.92, bold=warning)
            paint.text(painter, line.translated(0, step * number), words, small, ink, paint.LEADING)
        if focused:
            paint.ring(painter, rect, 12)


class SeatsView(PlacedView[Spot]):
    """Everyone at the table, with arrows between them for the direction of play."""

    def __init__(self, room: Room, source: Seats) -> None:
        super().__init__(room, source)
        self.setItemDelegate(SeatDelegate(self))

    def heightForWidth(self, width: int) -> int:
        """Make room for the rows of tiles."""
        rows, tile = self._grid(width)
        return rows * (tile.height() + paint.RING) + paint.RING

    def arrange(self, size: QSize) -> list[QRect]:
        """Put the tiles in centred rows."""
        count, gap = len(self.source.rows), self._gap()
        rows, tile = self._grid(size.width())
        per_row = ceil(count / rows)
        left = (size.width() - per_row * (tile.width() + gap) + gap) // 2
        return [
            QRect(
                left + (place % per_row) * (tile.width() + gap),
                paint.RING + place // per_row * (tile.height() + paint.RING),
                tile.width(),
                tile.height(),
            )
            for place in range(count)
        ]

    def draw_over(self, painter: QPainter) -> None:
        """Draw the arrows."""
        gap, ink = self._gap(), self.room.theme.on_felt_soft
        for spot, here, following in zip(
            self.source.rows, self.places, self.places[1:], strict=False
        ):
            if here.y() == following.y():
                centre = QPointF(here.right() + 1 + gap / 2, here.center().y())
                paint.chevron(
                    painter, centre, gap / 2.8, 0 if spot.view.direction > 0 else 180, ink
                )

    def _gap(self) -> int:
        return paint.em(self) * 6 // 5

    def _grid(self, width: int) -> tuple[int, QSize]:
        count, em, gap = max(1, len(self.source.rows)), paint.em(self), self._gap()
        room = width - 2 * paint.RING + gap
        rows = ceil(count / max(1, room // (em * 13 // 2 + gap)))
        across = min(17 * em, room // ceil(count / rows) - gap)
        lines = 3 if self.source.rows and self.source.rows[0].view.size > 1 else 2
        roomy = rows == 1 and across >= 10 * em
        return rows, QSize(across, 6 * em if roomy else max(paint.TARGET, lines * em * 6 // 5 + 6))

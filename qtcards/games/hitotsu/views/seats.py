"""The seats: a tile each, in the order of play."""

from math import ceil

from PySide6.QtCore import QMargins, QPointF, QRect, QSize
from PySide6.QtGui import QPainter
from typing_extensions import override

from qtcards.games.hitotsu.models import SeatInView, Seats
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.words import seats
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import Looks, PlacedView
from qtcards.words import players
from qtcards.words.phrasing import points_won


class SeatDelegate(Delegate[SeatInView]):
    """Draws a seat's tile. The seat to play has the prompt's colours, and a pointer."""

    @override
    def draw(self, painter: QPainter, rect: QRect, value: SeatInView, *, focused: bool) -> None:
        (view, seat), theme, em = value, self.view.context.theme, paint.em(self.view)
        paint.box(painter, rect, 12, theme.accent if seat == view.turn else theme.tile)
        inside = rect.adjusted(em * 2 // 3, 3, -em // 2, -3)
        if rect.height() >= 5 * em:
            side = min(rect.width() - 15 * em // 2, 7 * em)
            area = QRect(0, 0, side, min(side, rect.height() - em))
            area.moveCenter(rect.center())
            area.moveLeft(rect.x() + em // 2)
            card_paint.backs(painter, area, min(view.counts[seat], 7))
            inside.setLeft(area.right() + em * 2 // 3)
        self._draw_words(painter, inside, value)
        if focused:
            paint.ring(painter, rect, 12)

    def _draw_words(self, painter: QPainter, rect: QRect, spot: SeatInView) -> None:
        (view, seat), theme, em = spot, self.view.context.theme, paint.em(self.view)
        font, ink = self.view.font(), theme.on_accent if seat == view.turn else theme.on_felt
        lines = 3 if view.size > 1 and rect.height() >= 4 * em else 2
        step = min(em * 3 // 2, rect.height() // lines)
        line = QRect(rect.x(), rect.center().y() + 1 - step * lines // 2, rect.width(), step)
        name = QRect(line)
        if seat == view.turn:
            paint.chevron(
                painter, QPointF(line.x() + em / 4, line.center().y() + 1), em / 2.4, 0, ink
            )
            name.adjust(em * 3 // 4, 0, 0, 0)
        bold, small = paint.styled(font, 1.05, bold=True), paint.styled(font, 0.9)
        paint.text(painter, name, players.label(view, seat), bold, ink, paint.LEADING)
        line.translate(0, step)
        count, score = view.counts[seat], view.scores[seat]
        warning = paint.styled(font, 0.9 if lines == 2 else 1, bold=count == 1)
        paint.text(painter, line, seats.holding(view, seat), warning, ink, paint.LEADING)
        if lines == 3:
            paint.text(
                painter,
                line.translated(0, step),
                points_won(score),
                small,
                ink,
                paint.LEADING,
            )
        elif view.size > 1:
            paint.text(painter, line, seats.short_points(score), small, ink, paint.TRAILING)


class SeatsView(PlacedView[SeatInView]):
    """Everyone at the table, with arrows between them for the direction of play."""

    def __init__(self, context: Context, source: Seats) -> None:
        super().__init__(context, source)
        self.setItemDelegate(SeatDelegate(self))

    @override
    def looks(self) -> Looks:
        """Tell what is common to all the tiles from what each one shows."""
        looks: Looks = set()
        for (view, seat), place in zip(self.source.rows, self.places, strict=True):
            common = view.players, view.seat, view.size, view.direction
            own = view.counts[seat], view.scores[seat], seat in view.out, seat == view.turn
            looks |= {(self.viewport().rect(), common), (place + (QMargins() + 2), own)}
        return looks

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the rows of tiles."""
        rows, tile = self._grid(width)
        return rows * (tile.height() + paint.RING) + paint.RING

    @override
    def arrange(self, size: QSize) -> list[QRect]:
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

    @override
    def draw_over(self, painter: QPainter) -> None:
        gap, ink = self._gap(), self.context.theme.on_felt_soft
        for spot, here, following in zip(
            self.source.rows, self.places, self.places[1:], strict=False
        ):
            between = QRect(here.topRight(), following.bottomLeft()).adjusted(3, 0, -3, 0)
            if here.y() == following.y() and self.is_stale(between):
                centre = QPointF(here.right() + 1 + gap / 2, here.center().y())
                paint.chevron(
                    painter, centre, gap / 2.8, 0 if spot.view.direction > 0 else 180, ink
                )

    def _gap(self) -> int:
        return paint.em(self) * 6 // 5

    def _grid(self, width: int) -> tuple[int, QSize]:
        count, em, gap = max(1, len(self.source.rows)), paint.em(self), self._gap()
        space = width - 2 * paint.RING + gap
        scored = bool(self.source.rows) and self.source.rows[0].view.size > 1
        narrowest = em * (17 if scored else 13) // 2
        rows = ceil(count / max(1, space // (narrowest + gap)))
        across = min(17 * em, space // ceil(count / rows) - gap)
        roomy = rows == 1 and across >= 21 * em // 2
        return rows, QSize(across, 6 * em if roomy else max(paint.TARGET, em * 29 // 10))

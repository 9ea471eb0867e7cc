"""The figures of someone who plays alone: a bar above the cards, or a column between them."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen
from typing_extensions import override

from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.table.round_cards import Gauge
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView
from qtcards.words.translator import tr


def _heart(box: QRect) -> QPainterPath:
    x, y, size = box.center().x(), box.top(), box.width()
    path = QPainterPath()
    path.moveTo(x, y + size * 0.92)
    path.cubicTo(
        x - size * 0.95, y + size * 0.3, x - size * 0.25, y - size * 0.2, x, y + size * 0.28
    )
    path.cubicTo(
        x + size * 0.25, y - size * 0.2, x + size * 0.95, y + size * 0.3, x, y + size * 0.92
    )
    return path


class _Gauges(Rows[Gauge]):
    @override
    def name(self, value: Gauge) -> str:
        return value.spoken


class _GaugeDelegate(Delegate[Gauge]):
    @override
    def draw(self, painter: QPainter, rect: QRect, value: Gauge, *, focused: bool) -> None:
        paint.box(painter, rect, 12, self.view.context.theme.tile)
        padding = min(paint.em(self.view) * 3 // 4, 14, rect.width() // 16)
        inside = rect.adjusted(padding, 0, -padding, 0)
        if value.hearts:
            self._hearts(painter, inside, value.hearts)
        elif value.under:
            inside.setHeight(inside.height() // 2)
            self._figure(painter, inside, value.text, 1.05)
            self._figure(painter, inside.translated(0, inside.height()), value.under, 0.9)
        else:
            self._figure(
                painter, self._bar(painter, inside, value), value.text, wraps=not value.widest
            )
        if focused:
            paint.ring(painter, rect, 12)

    def _figure(
        self, painter: QPainter, rect: QRect, words: str, scale: float = 1.3, *, wraps: bool = True
    ) -> None:
        font = paint.fitted(
            words, paint.styled(self.view.font(), scale, bold=True), rect.size(), wraps=wraps
        )
        paint.paragraph(painter, rect, words, font, self.view.context.theme.on_felt, paint.CENTRE)

    def _bar(self, painter: QPainter, rect: QRect, gauge: Gauge) -> QRect:
        """Draw any bar under the text, or else beside it. Return the room that is left."""
        if gauge.bar is None:
            return rect
        theme = self.view.context.theme
        metrics = QFontMetrics(paint.styled(self.view.font(), 1.3, bold=True))
        words = metrics.horizontalAdvance(gauge.widest) + 12
        bar = QRect(rect.x() + words, rect.center().y() - 6, rect.width() - words, 14)
        if rect.height() > metrics.height() + 24:
            bar = QRect(rect.x(), rect.bottom() - 26, rect.width(), 14)
            rect.setBottom(bar.top())
        elif bar.width() > 20:
            rect.setWidth(words - 8)
        if bar.width() > 20:
            paint.box(painter, bar, 7, None, theme.on_felt_soft, 1)
            bar.setWidth(max(14, int(bar.width() * gauge.bar)))
            paint.box(painter, bar, 7, theme.accent)
        return rect

    def _hearts(self, painter: QPainter, rect: QRect, hearts: Sequence[bool]) -> None:
        theme = self.view.context.theme
        step = min(paint.em(self.view) * 2, rect.width() // len(hearts), rect.height())
        left, size = rect.center().x() - step * len(hearts) // 2, step * 4 // 5
        for n, full in enumerate(hearts):
            painter.setPen(QPen(QColor(theme.on_felt), 2))
            painter.setBrush(QColor(theme.on_felt if full else theme.tile))
            box = QRect(left + n * step + step // 10, rect.center().y() - size // 2, size, size)
            painter.drawPath(_heart(box))


class Gauges(PlacedView[Gauge]):
    """Three figures in a row; one under another, if it is given the height."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _Gauges())
        self.source.setParent(self)
        self.setItemDelegate(_GaugeDelegate(self))

    def follow(self, gauges: Sequence[Gauge]) -> None:
        """Show the figures as they stand."""
        # i18n: The spoken name of the bar with the time, the lives and the score.
        if (name := tr("Status")) != self.accessibleName():
            self.setAccessibleName(name)
        if [*gauges] != self.source.rows:
            self.source.refresh(gauges)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for a row."""
        return paint.em(self) * 3 // 2 + 24 + 2 * paint.RING

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """In a row, give the first what the others leave."""
        em, gap = paint.em(self), paint.RING
        whole = QRect(gap, gap, size.width() - 2 * gap, size.height() - 2 * gap)
        if 2 * size.height() > size.width():
            step = (whole.height() + gap) // 3
            return [QRect(gap, gap + n * step, whole.width(), step - gap) for n in range(3)]
        last, middle = QRect(whole), QRect(whole)
        last.setLeft(whole.right() - min(13 * em, whole.width() * 2 // 5))
        middle.setRight(last.left() - gap - 1)
        middle.setLeft(middle.right() - min(8 * em, whole.width() // 4))
        whole.setRight(middle.left() - gap - 1)
        return [whole, middle, last]

    @override
    def looks(self) -> Looks:
        return {*zip(self.places, self.source.rows, strict=True)}

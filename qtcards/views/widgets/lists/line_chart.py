"""A chart of values by date. It is a list too, so a screen reader says each point as a sentence."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from typing_extensions import override

from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView

_LEAST_PLOT: Final = 130  # pixels
_GOLD: Final = "#F6C62E"


class Dot(NamedTuple):
    """A point at some `height` from 0 to 1, over its `label`."""

    label: str
    height: float
    spoken: str


class _Dots(Rows[Dot]):
    @override
    def name(self, value: Dot) -> str:
        return value.spoken


class _DotDelegate(Delegate[Dot]):
    view: "LineChart"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Dot, *, focused: bool) -> None:
        view, row = self.view, self.view.places.index(rect)
        radius = 1.6 * view.stroke * (1.4 if focused or row == view.hovered else 1)
        dot = QRectF(0, 0, 2 * radius, 2 * radius)
        dot.moveCenter(view.centre(row))
        paint.box(painter, dot, radius, view.ink())
        if focused:
            paint.ring(painter, dot.toRect(), radius)


class LineChart(PlacedView[Dot]):
    """Points at equal distances, joined by a line."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _Dots(rows=[]))
        self.source.setParent(self)
        self.setItemDelegate(_DotDelegate(self))
        self._scale: Mapping[float, str] = {}

    def show_dots(self, dots: Sequence[Dot], scale: Mapping[float, str]) -> None:
        """Draw other points against a `scale` of named heights, with the cursor on the last."""
        self._scale = scale
        self.source.reset([*dots])
        self.go_to(len(dots) - 1)

    @property
    def stroke(self) -> float:
        """The width of the line, which grows a little with the text."""
        return min(7, max(4, paint.em(self) / 5))

    def ink(self) -> str:
        """Return the colour of the line."""
        theme = self.context.theme
        return _GOLD if theme.dark and not theme.high_contrast else theme.on_felt

    def centre(self, row: int) -> QPointF:
        """Return where a point lies."""
        x = QRectF(self.places[row]).center().x()
        return QPointF(x, self._y(self.source.rows[row].height))

    @override
    def clickable(self, row: int) -> bool:
        return True

    @override
    def extent(self, place: QRect) -> QRect:
        return place.adjusted(-3 * paint.RING, 0, 3 * paint.RING, 0)

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        plot, count = self._plot(size), len(self.source.rows)
        width = max(1, plot.width() // count)
        return [QRect(plot.x() + row * width, 0, width, size.height()) for row in range(count)]

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the scale and the dates."""
        line = self.fontMetrics().height()
        return max(_LEAST_PLOT, 3 * line) + 2 * line + paint.RING

    @override
    def draw_under(self, painter: QPainter) -> None:
        theme, plot = self.context.theme, self._plot(self.viewport().size())
        font, line, align = self.font(), self.fontMetrics().height(), Qt.AlignmentFlag
        for height, label in self._scale.items():
            y = round(self._y(height))
            painter.setPen(QPen(QColor(theme.line if theme.high_contrast else theme.felt), 2))
            painter.drawLine(plot.left(), y, plot.right(), y)
            beside = QRect(paint.RING, y - line // 2, plot.left() - paint.RING, line)
            paint.text(painter, beside, label, font, theme.on_felt_soft, paint.LEADING)
        if not (dots := self.source.rows):
            return
        under = QRect(paint.RING, self.viewport().height() - line, plot.right() - paint.RING, line)
        labels = {align.AlignRight: dots[-1].label} if dots[1:] else {}
        widths = sum(self.fontMetrics().horizontalAdvance(dots[end].label) for end in (0, -1))
        if widths + paint.em(self) < plot.width():
            under.setLeft(plot.left())
        if widths + paint.em(self) < under.width() or not labels:
            labels[align.AlignLeft if labels else align.AlignHCenter] = dots[0].label
        for side, label in labels.items():
            paint.text(painter, under, label, font, theme.on_felt_soft, side | align.AlignVCenter)
        painter.setPen(QPen(QColor(self.ink()), self.stroke, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline([*map(self.centre, range(len(dots)))])

    def _plot(self, size: QSize) -> QRect:
        metrics, line = self.fontMetrics(), self.fontMetrics().height()
        left = max(map(metrics.horizontalAdvance, self._scale.values()), default=0) + 2 * paint.RING
        top = max(line // 2, 2 * paint.RING + 2)
        return QRect(
            left, top, size.width() - left - 2 * paint.RING, size.height() - 2 * top - line
        )

    def _y(self, height: float) -> float:
        plot = self._plot(self.viewport().size())
        return plot.bottom() - height * plot.height()

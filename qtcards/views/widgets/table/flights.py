"""Cards in the air. They are only a picture of what has happened already, so they delay nothing."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QEasingCurve,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSizeF,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context


class Flight(NamedTuple):
    """Something drawn on its way between two places, which are asked for as the layout settles."""

    start: Callable[[], QRect]
    end: Callable[[], QRect]
    draw: Callable[[QPainter, QRect], None]
    delay: int = 0
    stays: bool = False  # until all have landed, as its place is empty till then
    duration: int = 260


class Flights(QWidget):
    """A see-through layer over its parent. `landed` is emitted when the air is clear."""

    landed = Signal()

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._under = parent
        self.flights: list[Flight] = []
        self._ease = QEasingCurve(QEasingCurve.Type.OutCubic)
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._advance)
        self.clock.finished.connect(self.land)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Between flights it has no size. To hide and show it would lay the whole table out twice.
        self.resize(0, 0)

    def launch(self, flights: Sequence[Flight]) -> bool:
        """Fly these, in place of any still in the air; tell whether they do fly."""
        self.land()
        if not (flights and self._context.moves):
            return False
        self.flights = list(flights)
        self.clock.setDuration(max(flight.delay + flight.duration for flight in flights))
        self.raise_()
        self.clock.start()
        self._advance()
        return True

    def land(self) -> None:
        """End every flight now."""
        if self.flights:
            self.clock.stop()
            self.flights = []
            self.resize(0, 0)
            self.landed.emit()

    def place_of(self, widget: QWidget, rect: QRect) -> QRect:
        """Return where a part of a sibling lies in the parent."""
        return rect.translated(widget.mapTo(self._under, QPoint()))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw each at its larger size, scaled, so that no frame has to render a card anew."""
        with paint.painting(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for flight, place, whole in self._in_the_air():
                painter.resetTransform()
                painter.translate(place.topLeft() - self.pos())
                painter.scale(place.width() / whole.width(), place.height() / whole.height())
                flight.draw(painter, QRect(0, 0, whole.width(), whole.height()))

    def _in_the_air(self) -> Iterator[tuple[Flight, QRectF, QRect]]:
        for flight in self.flights:
            progress = (self.clock.currentTime() - flight.delay) / flight.duration
            if progress < 0 or (progress >= 1 and not flight.stays):
                continue
            start, end, along = (
                flight.start(),
                flight.end(),
                self._ease.valueForProgress(min(1, progress)),
            )
            if not (start.isEmpty() or end.isEmpty()):
                corner = QPointF(start.topLeft()) * (1 - along) + QPointF(end.topLeft()) * along
                place = QRectF(
                    corner, QSizeF(start.size()) * (1 - along) + QSizeF(end.size()) * along
                )
                yield flight, place, max(start, end, key=QRect.height)

    def _advance(self) -> None:
        """Cover only what is in the air, since all that lies under this layer is repainted."""
        covered = QRect()
        for _, place, _ in self._in_the_air():
            covered |= place.toAlignedRect().adjusted(-2, -2, 2, 2)
        # The old place and the new are repainted as one rectangle, which is faster than two.
        self._under.update(self.geometry() | covered)
        self.setGeometry(covered)

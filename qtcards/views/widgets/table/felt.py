"""The cloth that a game is played on."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.layout.scrolling import ScrollingPage


class Felt(QWidget):
    """Lit in the middle. What lies on it goes in its `column`."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        content = QWidget()
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(0, 4, 0, 2)  # The page leaves room at the sides.
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(page := ScrollingPage(content))
        page.setAlignment(Qt.AlignmentFlag.AlignHCenter)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._context.theme

        def draw(painter: QPainter, cloth: QRectF) -> None:
            light = QRadialGradient(cloth.center(), max(cloth.width(), cloth.height()) * 0.65)
            light.setColorAt(0, QColor(theme.felt))
            light.setColorAt(1, QColor(theme.felt_edge))
            painter.fillRect(cloth, light)

        # A gradient has no detail to lose, and a huge one would crowd the cards out of the cache.
        size = self.size().boundedTo(QSize(1024, 1024))
        cloth = paint.cached(theme.felt + theme.felt_edge, size, 1, draw, opaque=True)
        painter = QPainter(self)
        # Qt draws several times faster within a single rectangle.
        for part in event.region():  # type: ignore[attr-defined]
            painter.setClipRect(part)
            painter.drawPixmap(self.rect(), cloth)
        painter.end()

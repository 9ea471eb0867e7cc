"""The frame that shows where a scan is."""

from typing import Final, Protocol, runtime_checkable

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget
from shiboken6 import isValid

from qtcards.access.scanner import Scanner
from qtcards.art.themes import HIGHLIGHTS
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.views import paint

_EDGE: Final = 2  # pixels of black on both sides, so that any colour shows on anything
_EDGE_ON_CARD: Final = 3
_FOLLOW_MS: Final = 80  # Layouts and scrolling move a control with no signal.


@runtime_checkable
class HighlightCard(Protocol):
    """A white card, which keeps a place of its own shape free for the highlight."""

    def outline(self, *, whole: bool) -> tuple[QRect, float]:
        """Return the outside of a scan's highlight, and the radius of its corners."""


def width_on_card(preferences: settings.Settings) -> int:
    """Return how wide the highlight is there, with its edges."""
    return preferences[settings.HIGHLIGHT_WIDTH] + 2 * _EDGE_ON_CARD


class _Frame(QWidget):
    def __init__(self, window: QWidget, preferences: settings.Settings) -> None:
        super().__init__(window)
        self._settings = preferences
        self.on_card: tuple[QRect, float] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._settings[settings.HIGHLIGHT_WIDTH]
        colour, radius = HIGHLIGHTS[self._settings[settings.HIGHLIGHT_COLOUR]], 12 + width / 2
        ring, edge = self.rect(), _EDGE
        if self.on_card:
            (ring, corner), edge = self.on_card, _EDGE_ON_CARD
            radius = corner - edge - width / 2
            colour = HIGHLIGHTS["yellow"] if colour == HIGHLIGHTS["white"] else colour
        with paint.painting(self) as painter:
            paint.box(painter, ring, radius, None, "#000000", width + 2 * edge)
            paint.box(painter, ring - (QMargins() + edge), radius, None, colour, width)


class Highlight(QObject):
    """Lies over the window or the dialog that has focus, for as long as switches are on."""

    def __init__(self, window: QWidget, preferences: settings.Settings, scanner: Scanner) -> None:
        super().__init__(scanner)
        self._window, self._settings, self._scanner = window, preferences, scanner
        self.frame: _Frame | None = None
        self._timer = QTimer(self, interval=_FOLLOW_MS)
        self._timer.timeout.connect(self._follow)
        scanner.moved.connect(self._follow)
        looks = settings.SWITCHES, settings.HIGHLIGHT_COLOUR, settings.HIGHLIGHT_WIDTH
        watch(self._settings, self._restart, *looks)
        self._restart()

    def _restart(self) -> None:
        self._remove()
        self._timer.start() if self._settings[settings.SWITCHES] else self._timer.stop()

    def _remove(self) -> None:
        if self.frame and isValid(self.frame):
            self.frame.hide()
            self.frame.deleteLater()
        self.frame = None

    def _follow(self) -> None:
        widget = (
            QApplication.focusWidget()
            if self._timer.isActive() and self._window.isVisible()
            else None
        )
        place = self._place_in(widget) if widget else QRect()
        if not widget or place.isEmpty():
            self._remove()
            return
        window = widget.window()
        if not (self.frame and isValid(self.frame) and self.frame.parentWidget() is window):
            self._remove()
            self.frame = _Frame(window, self._settings)
        around = place + (QMargins() + (self._settings[settings.HIGHLIGHT_WIDTH] + 2 * _EDGE))
        on_card, corner = None, widget.mapTo(window, QPoint())
        if isinstance(widget, HighlightCard):
            ring, radius = widget.outline(whole=self._scanner.on_whole_group)
            around |= ring
            origin = (around.translated(corner) & window.rect()).topLeft()
            on_card = ring.translated(corner - origin), radius
        self.frame.setGeometry(around.translated(corner) & window.rect())
        if on_card != self.frame.on_card:
            self.frame.on_card = on_card
            self.frame.update()
        if window.children()[-1] is not self.frame or self.frame.isHidden():
            self.frame.raise_()
            self.frame.show()

    def _place_in(self, widget: QWidget) -> QRect:
        """Return what the frame goes round: the part in sight of a control, or of its row."""
        place = widget.rect() - (QMargins() + getattr(widget, "margin", 0))
        if isinstance(widget, QAbstractItemView) and widget.currentIndex().isValid():
            model, rows = widget.model(), [widget.currentIndex().row()]
            if self._scanner.on_whole_group:
                rows = [*range(model.rowCount())]
            place = QRect()
            for row in rows:
                place |= widget.visualRect(model.index(row, 0))
            place.translate(widget.viewport().pos())
        return place & widget.visibleRegion().boundingRect()

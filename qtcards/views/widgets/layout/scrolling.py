"""Pages that scroll up and down when large text or a large hand outgrows the window."""

from typing import Final

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from qtcards.models.safety import qt_override

_MARGIN: Final = 16
_LARGEST_HINT: Final = QSize(36, 24)  # in lines, as Qt has it
_REFITS: Final = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)


class ScrollingPage(QScrollArea):
    """Holds `content` at the page's width, and keeps whatever has focus in sight.

    The scroll bar's room is kept free also while there is no bar, so that the width never follows
    from the height. Else content that is too tall only without the bar would be resized for ever.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setViewport(QWidget())  # For Qt's own, PySide would first load every widget class.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setObjectName("clear")
        self.setWidget(content)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Fit the content to a new size, or when it needs another."""
        if event.type() in _REFITS:
            self._fit()
        return super().event(event)

    @qt_override
    def sizeHint(self) -> QSize:
        """Ask for what the content would like. Qt would ask for the size that it was given."""
        return self._content.sizeHint().boundedTo(_LARGEST_HINT * self.fontMetrics().height())

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the arrow keys to what is on the page."""
        event.ignore()

    def _fit(self) -> None:
        """Size the content once. `widgetResizable` would do so anew from within each resize."""
        content, bar = self._content, self.verticalScrollBar()
        room = self.maximumViewportSize() - QSize(bar.sizeHint().width(), 0)
        room = room.expandedTo(content.minimumSizeHint())
        content.resize(room.width(), max(room.height(), content.heightForWidth(room.width())))

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new) and 2 * new.height() < self.viewport().height():
            reveal(new, new.rect().adjusted(0, 0, 0, new.height()))  # with the line under it


def reveal(widget: QWidget, part: QRect) -> None:
    """Scroll the page that holds `widget` until `part` of it is in sight, or else its top."""
    if (page := _page_of(widget)) and (content := page.widget()):
        half = min(part.height() // 2 + _MARGIN, page.viewport().height() // 2)
        top = widget.mapTo(content, part.topLeft()).y() - _MARGIN
        page.ensureVisible(0, top + half, 0, half)


def scroll_on(widget: QWidget, part: QRect) -> bool:
    """Scroll down through a `part` that is taller than its page. Tell whether any was left."""
    page = _page_of(widget)
    if not page or part.height() <= page.viewport().height():
        return False
    height, bar = page.viewport().height(), page.verticalScrollBar()
    left = widget.mapTo(page.viewport(), part.bottomLeft()).y() - height
    bar.setValue(bar.value() + max(0, min(left, height * 2 // 3)))
    return left > 0


def _page_of(widget: QWidget) -> ScrollingPage | None:
    page = widget.parentWidget()
    while page and not isinstance(page, ScrollingPage):
        page = page.parentWidget()
    return page if isinstance(page, ScrollingPage) else None

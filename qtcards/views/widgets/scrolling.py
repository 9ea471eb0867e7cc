"""Pages that scroll up and down when large text or a large hand outgrows the window."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from qtcards.models.safety import qt_override


class Page(QScrollArea):
    """Holds `content` at the page's width, and keeps whatever has focus in sight."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setObjectName("clear")
        self.setWidget(content)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the arrow keys to what is on the page."""
        event.ignore()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new) and 2 * new.height() < self.viewport().height():
            reveal(new, new.rect().adjusted(0, 0, 0, new.height()))  # with the line under it


def reveal(widget: QWidget, part: QRect) -> None:
    """Scroll the page that holds `widget` until `part` of it is in sight."""
    page = widget.parentWidget()
    while page and not isinstance(page, Page):
        page = page.parentWidget()
    if isinstance(page, Page) and (content := page.widget()):
        centre = widget.mapTo(content, part.center())
        page.ensureVisible(0, centre.y(), 0, part.height() // 2 + 16)

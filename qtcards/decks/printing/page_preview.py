"""A printed page as it will look."""

from secrets import token_hex

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtcards.decks.printing.printout import Printout
from qtcards.models.safety import qt_override
from qtcards.views import paint


class PagePreview(QWidget):
    """Shows one page, for the eye alone. The dialog says in words what is on the pages."""

    def __init__(self) -> None:
        super().__init__()
        self.printout: Printout | None = None
        self.page = 0
        self._key = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_page(self, printout: Printout | None, page: int) -> None:
        """Show a page; past the last comes the first."""
        self.printout, self.page = printout, page % len(printout.pages) if printout else 0
        self._key = f"page {token_hex(8)}"
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the paper, on its shadow."""
        if not (printout := self.printout):
            return
        room = self.rect() - (QMargins() + paint.RING)
        size = printout.size.toSize().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        (paper := QRect(room.topLeft(), size.expandedTo(QSize(1, 1)))).moveCenter(room.center())

        def draw(painter: QPainter, box: QRectF) -> None:
            painter.fillRect(box, Qt.GlobalColor.white)
            painter.scale(*[box.width() / printout.size.width()] * 2)
            printout.pages[self.page](painter)

        with paint.painting(self) as painter:
            paint.box(painter, paper.adjusted(-1, -1, 3, 4), 3, QColor(0, 0, 0, 110))
            picture = paint.cached(self._key, paper.size(), self.devicePixelRatioF(), draw)
            painter.drawPixmap(paper.topLeft(), picture)

"""What the host shows to guests: a QR code, the address and the code."""

import segno
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.net import Host, addresses
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.lists.standings import StandingsView
from qtcards.words.together import hosting


class QrCode(QWidget):
    """Black on white in every theme, which is what cameras expect."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._rows = [[*row] for row in segno.make_qr(text).matrix_iter(border=4)]
        self.setFixedSize(QSize(1, 1) * 5 * len(self._rows))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw whole pixels for each module."""
        side = self.width() // len(self._rows)
        with paint.painting(self) as painter:
            paint.box(painter, self.rect(), 12, "#FFFFFF")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for y, row in enumerate(self._rows):
                for x in (x for x, dark in enumerate(row) if dark):
                    painter.fillRect(QRect(x * side, y * side, side, side), Qt.GlobalColor.black)


class InvitationPanel(QWidget):
    """The picture beside its words, or with large text under them."""

    def __init__(self, context: Context, host: Host) -> None:
        super().__init__()
        self._host = host
        self._lines = Standings(self)
        self.list = StandingsView(context, self._lines)
        self._caption = Caption(context, on_felt=True)
        self._caption.setContentsMargins(paint.RING, 0, 0, 0)
        words = QVBoxLayout()
        words.addStretch()
        words.addWidget(self._caption)
        words.addWidget(self.list)
        words.addStretch()
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.addLayout(words, 1)
        if not addresses.is_private(host.url):
            self._box.addWidget(QrCode(host.link), 0, Qt.AlignmentFlag.AlignCenter)
        context.changed.connect(self._retranslate)
        self._retranslate()

    @qt_override
    def resizeEvent(self, _event: object) -> None:
        """Keep to the middle, and to what fits."""
        em, way = paint.em(self), QBoxLayout.Direction
        self._box.setDirection(way.LeftToRight if self.width() > 32 * em else way.TopToBottom)
        margin = max(paint.RING, (self.width() - 42 * em) // 2)
        self._box.setContentsMargins(margin, 0, margin, 0)

    def _retranslate(self) -> None:
        how = hosting.how_to_join(private=addresses.is_private(self._host.url))
        self._caption.show_text(how)
        self.list.setAccessibleName(hosting.invitation_title())
        self.list.setAccessibleDescription(how)
        self._lines.refresh(hosting.invitation(addresses.as_typed(self._host.url), self._host.code))

"""The large targets at the side of the window and of each dialog, for someone who only looks."""

from typing import Final

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qtcards.access.dwell import Target
from qtcards.access.scanner import NOT_BY_SWITCH
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.layout.screen_fit import within_screen

_WIDTHS: Final = 104, 168  # pixels, in the narrowest window and in a wide one
_LOWEST: Final = 84  # of a place in a dialog, which grows to hold them all
_CORNER: Final = 16


class BarButton(KeyButton):
    """An icon or a `picture` above a word."""

    margin = 10

    def __init__(self, context: Context, bar: QWidget) -> None:
        super().__init__(context)
        self.setParent(bar)
        self.setAutoDefault(False)
        self.setProperty(NOT_BY_SWITCH, True)
        self.setStyleSheet("min-width: 0; min-height: 0")
        self.hide()
        self._lit, self._picture = False, QPixmap()

    def light(self, *, lit: bool, picture: QPixmap | None = None) -> None:
        """Stand out or not, and show a picture in place of the icon."""
        self._lit, self._picture = lit, picture or QPixmap()
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the button."""
        theme, face = self.context.theme, self.rect() - (QMargins() + self.margin)
        fill, ink = (theme.accent, theme.on_accent) if self._lit else (theme.felt, theme.on_felt)
        inside = face - (QMargins() + 5)
        words = QRect(inside)
        words.setTop(inside.bottom() - max(24, inside.height() // 4))
        above = QRect(inside.topLeft(), words.topRight())
        font = paint.fitted(self.label, self._bold(), words.size(), wraps=False)
        with paint.painting(self) as painter:
            edge = ink if self.underMouse() or theme.high_contrast else None
            paint.box(painter, face, _CORNER, fill, edge, 2)
            self._draw_above(painter, above, ink)
            paint.text(painter, words, self.label, font, ink)
            if self.context.rings(self):
                paint.ring(painter, face, _CORNER)

    def _draw_above(self, painter: QPainter, room: QRect, ink: str) -> None:
        shape = QSize(1, 1) if self._picture.isNull() else self._picture.size()
        most = room.size() * (0.7 if self._picture.isNull() else 0.95)
        place = QRect(room.topLeft(), shape.scaled(most, Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(room.center())
        if self._picture.isNull():
            paint.icon(painter, place, self.symbol, ink)
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, self._picture)


class DwellBar(QWidget):
    """Takes a strip of its `host`. Each button keeps its place, also while the others are hidden.

    The one that confirms lies in the middle, where it is nearest to everything.
    """

    def __init__(self, context: Context, host: QWidget) -> None:
        super().__init__(host)
        self._context, self._host = context, host
        self.buttons = [BarButton(context, self) for _ in range(5)]
        self.rest, self.menu, self.confirm, self.up, self.down = self.buttons
        if host.isWindow():
            self.buttons.remove(self.menu)
            self._widen_dialog()
        host.installEventFilter(self)
        self._place()
        self.show()

    def remove(self) -> None:
        """Give the strip back."""
        self._host.removeEventFilter(self)
        self._host.setContentsMargins(QMargins())
        self.hide()
        self.deleteLater()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the host's size."""
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the strip."""
        with paint.painting(self) as painter:
            painter.fillRect(self.rect(), QColor(self._context.theme.tile))

    def _widen_dialog(self) -> None:
        dialog, least = self._host, QSize(0, _LOWEST * len(self.buttons))
        size = within_screen(dialog, (dialog.size() + QSize(_WIDTHS[0], 0)).expandedTo(least))
        frame, screen = dialog.frameGeometry(), dialog.screen().availableGeometry()
        grown = QRect(frame.topLeft(), frame.size() + size - dialog.size())
        grown.moveCenter(frame.center())
        left = max(screen.left(), min(grown.left(), screen.right() + 1 - grown.width()))
        top = max(screen.top(), min(grown.top(), screen.bottom() + 1 - grown.height()))
        dialog.setMinimumHeight(within_screen(dialog, least).height())
        for box in dialog.findChildren(QDialogButtonBox):
            if row := box.layout():
                row.setSpacing(2 * BarButton.margin)
        dialog.resize(size)
        dialog.move(left, top)

    def _place(self) -> None:
        host, (least, most) = self._host, _WIDTHS
        width = least if host.isWindow() else max(least, min(host.width() // 10, most))
        host.setContentsMargins(0, 0, width, 0)
        self.setGeometry(host.width() - width, 0, width, host.height())
        step = host.height() // len(self.buttons)
        height = min(step, width * 5 // 4)
        for place, button in enumerate(self.buttons):
            button.setGeometry(0, place * step + (step - height) // 2, width, height)


def picture_of(target: Target) -> QPixmap:
    """Copy what is selected, without the corners round a circle."""
    seen = target.widget.grab(target.area.translated(-target.widget.mapToGlobal(QPoint())))
    size = seen.size()
    seen.setDevicePixelRatio(1)
    (picture := QPixmap(size)).fill(Qt.GlobalColor.transparent)
    corner = size.width() / (2 if target.round else 12)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(seen)
        painter.drawRoundedRect(picture.rect(), corner, corner)
    return picture

"""The buttons that lie on the felt."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from qtcards.access.keys import pressed
from qtcards.views import paint
from qtcards.views.room import Room


class KeyButton(QPushButton):
    """A button that shows its key. A click leaves focus where it was, in the hand."""

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.room = room
        self.label = self.key = ""

    def describe(self, label: str, key: str = "") -> None:
        """Set the words on the button, as plain text."""
        if (label, key) != (self.label, self.key):
            self.label, self.key = label, key
            self.setText(label.replace("&", "&&"))
            self.setAccessibleName(label)
            self.setAccessibleDescription(key)

    def colours(self) -> tuple[str, str]:
        """Return the fill and the ink."""
        theme = self.room.theme
        if self.isEnabled() and not self.isChecked():
            return theme.accent, theme.on_accent
        return theme.tile, theme.on_felt if self.isChecked() else theme.on_felt_soft

    def edge(self) -> str | None:
        """Return the colour of the outline, if there is one."""
        return self.room.theme.on_felt if self.isChecked() else None

    def mark_width(self) -> int:
        """Return the room for a mark before the label."""
        return paint.em(self) * 3 // 2 if self.isChecked() else 0

    def draw_mark(self, painter: QPainter, rect: QRect, ink: str) -> None:
        """Draw the mark before the label: here, a tick."""
        paint.tick(painter, rect, ink)

    def sizeHint(self) -> QSize:
        """Make room for the label, the key and the focus ring."""
        em = paint.em(self)
        key = paint.key_cap_width(self.key, self.font()) + em * 2 // 3 if self.key else 0
        label = QFontMetrics(self._bold()).horizontalAdvance(self.label)
        face = QSize(self.mark_width() + label + key + 2 * em, max(paint.TARGET, em * 5 // 2))
        return face + QSize(2 * paint.RING, 2 * paint.RING)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the button."""
        em, edge, (fill, ink) = paint.em(self), paint.RING, self.colours()
        face = self.rect().adjusted(edge, edge, -edge, -edge).translated(0, self.isDown())
        line = face.adjusted(em, 0, -em * 3 // 4, 0)
        with paint.painting(self) as painter:
            paint.box(painter, face, 10, fill, self.edge(), 2)
            if self.key:
                paint.key_cap(painter, line, self.key, self.font(), ink)
                line.adjust(0, 0, -paint.key_cap_width(self.key, self.font()), 0)
            if self.mark_width():
                size = self.mark_width() - em // 2
                self.draw_mark(
                    painter, QRect(line.x(), line.center().y() - size // 2, size, size), ink
                )
                line.adjust(self.mark_width(), 0, 0, 0)
            paint.text(painter, line, self.label, self._bold(), ink, paint.LEADING)
            if self.hasFocus():
                paint.ring(painter, face, 10)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Enter and Space as a click, once, on the way down."""
        if pressed(event) not in ("Return", "Space"):
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()

    def _bold(self) -> QFont:
        return paint.styled(self.font(), bold=True)

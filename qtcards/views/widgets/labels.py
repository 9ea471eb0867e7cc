"""Labels. Their text is always plain, whatever a name or a translation holds."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from qtcards.views import paint
from qtcards.views.room import Room


def label(text: str = "", role: str = "") -> QLabel:
    """Make a wrapping label. Its `role` picks a style: `title`, `heading` or `hint`."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    made.setProperty("role", role)
    made.setMinimumWidth(1)
    return made


class Paragraph(QLabel):
    """A label that also wraps inside a long word, such as a path."""

    def __init__(self, room: Room) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._room = room
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        """Make room for the wrapped text."""
        return paint.paragraph_size(self.text(), self.font(), width).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the text."""
        with paint.painting(self) as painter:
            paint.paragraph(painter, self.rect(), self.text(), self.font(), self._room.theme.text)


class Banner(Paragraph):
    """The line in the middle of the table: what to do now, or the answer to a key."""

    _urgent = False

    def show_text(self, text: str, *, urgent: bool = True) -> None:
        """Show a line; one that is not `urgent` asks nothing of the player, and stands back."""
        self._urgent = urgent
        self.setText(text)
        self.update()

    def heightForWidth(self, width: int) -> int:
        """Make room for the wrapped text."""
        return self._text_size(width).height() + paint.em(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the text on a pill of its own width."""
        theme, em = self._room.theme, paint.em(self)
        fill, ink = (theme.accent, theme.on_accent) if self._urgent else (theme.tile, theme.on_felt)
        pill = QRect(0, 0, self._text_size(self.width()).width() + 2 * em, self.height())
        pill.moveCenter(self.rect().center())
        inside = self.rect().adjusted(em, 0, -em, 0)
        with paint.painting(self) as painter:
            paint.box(painter, pill, min(pill.height() / 2, 1.25 * em), fill)
            paint.paragraph(painter, inside, self.text(), self.font(), ink, paint.CENTRE)

    def _text_size(self, width: int) -> QSize:
        return paint.paragraph_size(self.text() or " ", self.font(), width - 2 * paint.em(self))

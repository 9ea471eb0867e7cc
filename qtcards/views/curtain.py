"""The screen that takes the table's place: a result, or a hand-over."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.layout.flow import ButtonRow


class Ornament(QWidget):
    """A picture that is only for looks, and takes what room is left."""

    def __init__(self, draw: Callable[[QPainter, QRect], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setMaximumHeight(250)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the picture, if there is room for it."""
        if self.height() >= paint.TARGET:
            with paint.painting(self) as painter:
                self._draw(painter, self.rect())


class Curtain(QWidget):
    """An ornament, a title, a line, a `body`, a button, and any further ones."""

    def __init__(
        self, context: Context, ornament: Callable[[QPainter, QRect], None], body: QWidget
    ) -> None:
        super().__init__()
        self.title, self.line = label(role="title"), label()
        self.button = KeyButton(context)
        buttons = self._buttons = ButtonRow()
        buttons.add(self.button)
        self.ornament, self._body = Ornament(ornament), body
        column = self._column = QVBoxLayout(self)
        column.addStretch(1)
        column.addWidget(self.ornament, 8)
        for words in (self.title, self.line):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addWidget(body)
        column.addWidget(buttons)
        column.addStretch(1)

    def describe(self, title: str, line: str, button: str, key: str, icon: str = "") -> None:
        """Set the words, and the button's icon."""
        self.title.setText(title)
        self.line.setText(line)
        self.button.describe(button, key, icon)
        self._buttons.reflow()
        self.update()

    def add_button(self, button: KeyButton) -> None:
        """Add a further button."""
        self._buttons.add(button)

    def reflow(self) -> None:
        """Place the buttons, after a further one has changed."""
        self._buttons.reflow()

    def add_body(self, body: QWidget) -> None:
        """Add a widget that can take the body's place."""
        self._column.insertWidget(self._column.indexOf(self._body), body)

    def favour_body(self, *, favoured: bool) -> None:
        """Let the body grow before the ornament does, or not."""
        self._column.setStretchFactor(self._body, 400 if favoured else 0)

    def set_large(self, *, large: bool) -> None:
        """With large text, put the buttons right under the title, so that both are in view."""
        self._column.removeWidget(self._buttons)
        after = self.title if large else self._body
        self._column.insertWidget(self._column.indexOf(after) + 1, self._buttons)

    def buttons(self) -> list[QWidget]:
        """List the buttons that are offered."""
        return [button for button in self._buttons.items if not button.isHidden()]

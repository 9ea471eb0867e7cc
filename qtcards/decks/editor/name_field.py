"""A field for a name, which is kept as soon as the user has finished with it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from qtcards.access.keys import pressed
from qtcards.decks.words.names import LONGEST_NAME
from qtcards.models.safety import qt_override
from qtcards.views.widgets.forms.fields import TextField


class NameField(TextField):
    """Keeps a new name on Enter, which emits `entered`, and when focus leaves."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__(maxLength=LONGEST_NAME)
        self.setAcceptDrops(False)  # A dropped picture is the dialog's.
        self._shown = ""
        self._store: Callable[[str], None] = lambda _name: None

    def edit(self, name: str, store: Callable[[str], None]) -> None:
        """Show another thing's name, once what was typed for the last is kept."""
        self.keep()
        self._shown, self._store = name, store
        if name != self.text():
            self.setText(name)
            self.setCursorPosition(0)

    def keep(self) -> None:
        """Store the name, if it has been changed."""
        if (name := self.text().strip()) != self._shown.strip():
            self._shown = name
            self._store(name)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep Enter from closing the dialog."""
        if pressed(event) == "Return":
            self.keep()
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Keep the name."""
        super().focusOutEvent(event)
        self.keep()

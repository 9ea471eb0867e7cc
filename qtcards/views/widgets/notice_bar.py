"""Where trouble is reported without stopping the game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from qtcards.views.room import Room
from qtcards.views.widgets.labels import Caption
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


class NoticeBar(QFrame):
    """Shows and speaks notices until they are dismissed."""

    dismissed = Signal()

    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room = room
        self._notices: list[str] = []
        self.words = Caption(room)
        self._button = QPushButton()
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._button.setAutoDefault(True)
        self._button.clicked.connect(self.dismiss)
        row = QHBoxLayout(self)
        row.addWidget(self.words, 1)
        row.addWidget(self._button)
        self.hide()

    def tell(self, notice: str) -> None:
        """Add a notice; the bar holds the last three."""
        self._notices = [*(old for old in self._notices if old != notice), notice][-3:]
        self.words.show_text(sentences(*self._notices))
        # i18n: The button that closes a notice at the top of the window.
        self._button.setText(tr("Dismiss"))
        self._button.setAccessibleDescription(self.words.text)
        self.show()
        self._room.announcer.say(notice)

    def dismiss(self) -> None:
        """Close the bar."""
        self._notices.clear()
        if self._button.hasFocus():
            self.dismissed.emit()
        self.hide()

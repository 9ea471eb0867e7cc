"""A line that stays on a braille display, for a reader that takes braille apart from speech."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from qtcards.access.focus import Focus
from qtcards.models.rows import Rows
from qtcards.words.kana.speech import for_voice

_AFTER_FOCUS_MS: Final = 120  # The reader first puts the name of a new focus on the display.
_AFTER_MESSAGE_MS: Final = 3500  # NVDA takes a message away after four seconds.


class BrailleLine(QObject):
    """Sends the `line` of the row with focus, whenever something else has covered it."""

    def __init__(self, widget: QWidget, send: Callable[[str], object]) -> None:
        super().__init__(widget)
        self._widget, self._send = widget, send
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def after_message(self, codes: str = "") -> None:
        """Come back once a message is read. Its `codes` replace it, unless the line has them."""
        line = self._line()
        in_line = bool(codes) and codes in line
        if codes and not in_line:
            self._send(for_voice(codes))
        if line:
            self._timer.start(_AFTER_FOCUS_MS if in_line else _AFTER_MESSAGE_MS)

    def _follow(self, _old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QAbstractItemView) and isinstance(rows := new.model(), Rows):
            rows.cursor.currentChanged.connect(self._moved, Qt.ConnectionType.UniqueConnection)
            self._moved()

    def _moved(self) -> None:
        self._timer.start(_AFTER_FOCUS_MS)

    def _line(self) -> str:
        row = Focus.within(self._widget).row
        rows = row.model()
        return rows.line(rows.rows[row.row()]) if isinstance(rows, Rows) else ""

    def _show(self) -> None:
        if line := self._line():
            self._send(for_voice(line))

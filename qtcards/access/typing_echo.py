"""With the app's own voice: says what happens in a text field."""

from collections.abc import Callable
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit
from shiboken6 import isValid

from qtcards.models.safety import qt_override
from qtcards.words import typing
from qtcards.words.translator import trc

_TYPING: Final = (QEvent.Type.KeyPress, QEvent.Type.InputMethod)
_CARET_KEYS: Final = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


class FieldText(NamedTuple):
    """A field's text, as the parts before, within and after the selection or the caret."""

    before: str
    selected: str
    after: str

    @classmethod
    def of(cls, edit: QLineEdit) -> "FieldText":
        """Read a field. Qt counts its places in units of UTF-16."""
        units, caret = edit.text().encode("utf-16-le", "surrogatepass"), edit.cursorPosition()
        start = edit.selectionStart() if edit.hasSelectedText() else caret
        end = start + edit.selectionLength()
        parts = units[: 2 * start], units[2 * start : 2 * end], units[2 * end :]
        return cls(*(part.decode("utf-16-le", "replace") for part in parts))


def change_in_words(old: FieldText, new: FieldText) -> str:
    """Say what was typed, deleted or selected, or else the character at the caret."""
    was, text = "".join(old), "".join(new)
    if new.selected:
        # i18n: Spoken by the app's own voice in a text field.
        return trc("typing", "{text}, selected", text=typing.spoken(new.selected))
    kept = new.before.startswith(old.before) and new.after == old.after
    if kept and (typed := new.before[len(old.before) :]):
        return typing.spoken(typed)
    if text == was:
        return typing.spoken(new.after[0]) if new.after else typing.at_the_end(empty=not text)
    if len(text) < len(was) and was.startswith(new.before) and was.endswith(new.after):
        gone = was[len(new.before) : len(was) - len(new.after)]
        # i18n: Spoken by the app's own voice in a text field.
        return trc("typing", "{text}, deleted", text=typing.spoken(gone))
    return typing.spoken(text)


class TypingEcho(QObject):
    """Answers the keys of the fields that it filters."""

    def __init__(self, parent: QObject, say: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._say = say
        self._unanswered: tuple[QLineEdit, FieldText, bool] | None = None

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Note the field as it is before a key, and look again afterwards."""
        if isinstance(watched, QLineEdit) and event.type() in _TYPING:
            self._answer()
            moves = isinstance(event, QKeyEvent) and event.key() in _CARET_KEYS
            self._unanswered = watched, FieldText.of(watched), moves
            QTimer.singleShot(0, self, self._answer)
        return False

    def _answer(self) -> None:
        if self._unanswered:
            (edit, before, always), self._unanswered = self._unanswered, None
            if isValid(edit) and edit.hasFocus() and (always or before != FieldText.of(edit)):
                self._say(change_in_words(before, FieldText.of(edit)))

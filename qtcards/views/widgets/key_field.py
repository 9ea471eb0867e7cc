"""The button that shows a command's key, and listens for a new one."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from qtcards.access.commands import chosen_key, rival_for
from qtcards.access.keys import RESERVED, key_name, meanings
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.words import aids


class KeyField(PanelButton):
    """What it has to say goes out as `told`."""

    told = Signal(str)

    def __init__(self, context: Context, command: Command, others: Sequence[Command]) -> None:
        super().__init__(context)
        self._command, self._others = command, others
        self.listening = False
        self.clicked.connect(self._listen)
        self.refresh()

    @property
    def is_usual(self) -> bool:
        """Whether the command has its usual key."""
        return chosen_key(self._command, self.context.settings) == self._command.key

    def refresh(self) -> None:
        """Show the key in force."""
        self.describe(
            self._name(),
            key_name(chosen_key(self._command, self.context.settings)) or aids.no_key(),
        )

    def reset(self) -> None:
        """Go back to the usual key, unless another command has taken it."""
        self._give(self._command.key)

    def take(self, event: QKeyEvent) -> bool:
        """Make a press the new key, if it can be. Tab is left to move on."""
        key, *also = meanings(event)
        if event.isAutoRepeat():
            return True
        self.listening = False
        if key in RESERVED[:2]:
            return False
        if key in RESERVED:
            self.told.emit(aids.key_reserved(key_name(key)))
        else:
            self._give("" if key == "Backspace" else key, *also)
        return True

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Stop listening."""
        self.listening = False
        super().focusOutEvent(event)

    def _name(self) -> str:
        return self._command.label().rstrip("…")

    def _listen(self) -> None:
        self.setFocus()
        self.listening = True
        self.told.emit(aids.press_new_key(self._name()))

    def _give(self, key: str, *also: str) -> None:
        """Take `key`, unless a command has it by that name or by what it `also` stands for."""
        stored, command = self.context.settings, self._command
        for name in (key, *also):
            if rival := rival_for(name, command, self._others, stored):
                self.told.emit(aids.key_taken(key_name(key), rival.label().rstrip("…")))
                return
        others = {name: each for name, each in stored[settings.KEYS].items() if name != command.id}
        stored.set(settings.KEYS, others if key == command.key else {**others, command.id: key})
        self.refresh()
        self.told.emit(aids.key_is(self._name(), key_name(key)))

"""The button that shows a command's key, and listens for a new one."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from qtcards.access.commands import chosen_key, rivals_for
from qtcards.access.keys import RESERVED, key_name, meanings
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.views.context import Context
from qtcards.views.widgets.tiles.button import TileButton
from qtcards.words import aids
from qtcards.words.phrasing import all_of, recital


class KeyField(TileButton):
    """What it has to say goes out as `told`.

    For a key that has another use it emits `taken`, with the keys that a `swap` would lead to.
    """

    told = Signal(str)
    taken = Signal(str)

    def __init__(
        self, context: Context, own: settings.Settings, command: Command, others: Sequence[Command]
    ) -> None:
        super().__init__(context)
        self._settings = own
        self._command, self._others = command, others
        self._swapped: list[tuple[Command, str]] = []
        self.listening = False
        self.clicked.connect(self._listen)
        self.refresh()

    @property
    def is_usual(self) -> bool:
        """Whether the command has its usual key."""
        return chosen_key(self._command, self._settings) == self._command.key

    def refresh(self) -> None:
        """Show the key in force."""
        self.describe(
            _name(self._command),
            key_name(chosen_key(self._command, self._settings)) or aids.no_key(),
        )

    def reset(self) -> None:
        """Go back to the usual key, unless another command has taken it."""
        self._give(self._command.key)

    def swap(self) -> None:
        """Take the key that was `taken`, and give its command ours."""
        self._store(self._swapped)
        self.told.emit(_outcome(self._swapped))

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
        self.listening = False
        super().focusOutEvent(event)

    def _listen(self) -> None:
        self.setFocus()
        self.listening = True
        self.told.emit(aids.press_new_key(_name(self._command)))

    def _give(self, key: str, *also: str) -> None:
        """Take `key`, unless a command has it by that name or by what it `also` stands for."""
        stored, command, others = self._settings, self._command, self._others
        rivals = [
            each for name in (key, *also) for each in rivals_for(name, command, others, stored)
        ]
        if not rivals:
            self._store([(command, key)])
            self.told.emit(aids.key_is(_name(self._command), key_name(key)))
            return
        # A rival that is in use in more places than we are may find our key taken there too.
        ours, rest = chosen_key(command, stored), [each for each in others if each is not command]
        self._swapped = [(command, key)] + [
            (each, "" if rivals_for(ours, each, rest, stored) else ours) for each in rivals
        ]
        self.taken.emit(_outcome(self._swapped))
        names = dict.fromkeys(map(_name, rivals))  # Both games have a Hint.
        self.told.emit(aids.key_taken(key_name(key), all_of([*names])))

    def _store(self, changes: Sequence[tuple[Command, str]]) -> None:
        keys = dict(self._settings[settings.KEYS])
        for command, key in changes:
            keys[command.id] = key
            if key == command.key:
                del keys[command.id]
        self._settings.set(settings.KEYS, keys)
        self.refresh()


def _name(command: Command) -> str:
    return command.label().rstrip("…")


def _outcome(changes: Sequence[tuple[Command, str]]) -> str:
    keys = (aids.key_is(_name(command), key_name(key)) for command, key in changes)
    return recital(dict.fromkeys(keys))

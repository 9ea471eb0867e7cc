"""Commands. One table of them makes the keys, the menus, the buttons and the help."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent

from qtcards.access.keys import SWITCH_KEYS, is_single, key_name, meanings, portable
from qtcards.storage import settings


class Command(NamedTuple):
    """Something that the user can ask for. Only one that `repeats` runs again on a held key."""

    name: str
    key: str
    label: Callable[[], str]
    group: str
    repeats: bool = False
    scope: str = ""  # "window", "table" for both games, or a game

    @property
    def id(self) -> str:
        """The command's name in the settings."""
        return f"{self.scope}.{self.name}"

    def chosen_key(self, preferences: settings.Settings) -> str:
        """Return the key that the user has given it, or else its usual one."""
        return portable(preferences[settings.KEYS].get(self.id, self.key))


class _Binding(NamedTuple):
    run: Callable[[], object]
    applies: Callable[[], bool]


class Commands:
    """A table of commands, and what each does.

    A command that does not apply is greyed out in menus, but its key still runs it, so that it
    can say why. That is why keys are handled here, and not as Qt's shortcuts.
    """

    def __init__(self, table: Sequence[Command], preferences: settings.Settings) -> None:
        self._settings = preferences
        self._table = {command.name: command for command in table}
        self._bindings: dict[str, _Binding] = {}

    def __iter__(self) -> Iterator[Command]:
        return iter(self._table.values())

    def __contains__(self, name: str) -> bool:
        return name in self._table

    def bind(
        self, name: str, run: Callable[[], object], applies: Callable[[], bool] = lambda: True
    ) -> None:
        """Say what a command does, and when it applies."""
        self._bindings[self._table[name].name] = _Binding(run, applies)

    def run(self, name: str) -> None:
        """Do a command."""
        self._bindings[name].run()

    def applies(self, name: str) -> bool:
        """Tell whether a command can do its job now."""
        return self._bindings[name].applies()

    def label(self, name: str) -> str:
        """Name a command."""
        return self._table[name].label()

    def key_of(self, name: str) -> str:
        """Name a command's key, if it has one that works now."""
        key = self._key(self._table[name])
        return "" if self._settings[settings.SWITCHES] and key in SWITCH_KEYS else key_name(key)

    def is_key(self, name: str, event: QKeyEvent) -> bool:
        """Tell whether a key press is a command's."""
        return self._asked_for(event) is self._table[name]

    def handle(self, event: QKeyEvent) -> bool:
        """Run the command of a key press, and tell whether there was one."""
        command = self._asked_for(event)
        if command and (command.repeats or not event.isAutoRepeat()):
            self.run(command.name)
        return command is not None

    def _asked_for(self, event: QKeyEvent) -> Command | None:
        keys = filter(None, meanings(event))
        return next((each for key in keys for each in self if self._key(each) == key), None)

    def _key(self, command: Command) -> str:
        key = command.chosen_key(self._settings)
        return "" if is_single(key) and not self._settings[settings.SINGLE_KEYS] else key

"""Commands. One table of them makes the keys, the menus, the buttons and the help."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent

from qtcards.access.keys import key_name, pressed


class Command(NamedTuple):
    """Something that the user can ask for. Only one that `repeats` runs again on a held key."""

    name: str
    key: str
    label: Callable[[], str]
    group: str
    repeats: bool = False


class _Binding(NamedTuple):
    run: Callable[[], object]
    applies: Callable[[], bool]


class Commands:
    """A table of commands, and what each does.

    A command that does not apply is greyed out in menus, but its key still runs it, so that it
    can say why. That is why keys are handled here, and not as Qt's shortcuts.
    """

    def __init__(self, table: Sequence[Command]) -> None:
        self._table = {command.name: command for command in table}
        self._bindings: dict[str, _Binding] = {}

    def __iter__(self) -> Iterator[Command]:
        return iter(self._table.values())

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
        """Name a command's key, if it has one."""
        return key_name(self._table[name].key)

    def handle(self, event: QKeyEvent) -> bool:
        """Run the command of a key press, and tell whether there was one."""
        key = pressed(event)
        command = next((each for each in self if key and each.key == key), None)
        if command and (command.repeats or not event.isAutoRepeat()):
            self.run(command.name)
        return command is not None

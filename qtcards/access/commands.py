"""The keys of commands."""

from collections.abc import Iterable, Iterator

from PySide6.QtGui import QKeyEvent

from qtcards.access.keys import is_single, key_name, meanings, portable
from qtcards.access.switches import switches_in_use
from qtcards.storage import settings
from qtcards.table.commands import Action, Command


def chosen_key(command: Command, preferences: settings.Settings) -> str:
    """Return the key that the user has given a command, or else its usual one.

    A command that is newer than the user's choices does not take a key away from them.
    """
    chosen = preferences[settings.KEYS]
    if command.id in chosen:
        return portable(chosen[command.id])
    beside = (key for name, key in chosen.items() if _meet(name.partition(".")[0], command.scope))
    return "" if portable(command.key) in map(portable, beside) else portable(command.key)


def _meet(*scopes: str) -> bool:
    """Tell whether the commands of some scopes are ever in use together."""
    return len({*scopes} - {"window", "table"}) < 2


def rivals_for(
    key: str, command: Command, others: Iterable[Command], preferences: settings.Settings
) -> list[Command]:
    """List the commands that have `key` already, among those ever in use with `command`."""
    return [
        other
        for other in others
        if _meet(command.scope, other.scope)
        and other.id != command.id
        and key
        and chosen_key(other, preferences) == key
    ]


class Commands:
    """The commands of a window or a table, by name and by key.

    A command that does not apply is greyed out in menus, but its key still runs it, so that it
    can say why. That is why keys are handled here, and not as Qt's shortcuts. Orca also neither
    echoes a shortcut nor stops speaking for one.

    It takes only as many of `actions` as it must, since the later ones may have code to import.
    """

    def __init__(self, preferences: settings.Settings, actions: Iterable[Action]) -> None:
        self._settings = preferences
        self._coming = iter(actions)
        self._actions: dict[str, Action] = {}

    def __iter__(self) -> Iterator[Command]:
        self._actions.update((action.command.name, action) for action in self._coming)
        return (action.command for action in self._actions.values())

    def __contains__(self, name: str) -> bool:
        while name not in self._actions and (action := next(self._coming, None)):
            self._actions[action.command.name] = action
        return name in self._actions

    def __getitem__(self, name: str) -> Action:
        if name not in self:
            raise KeyError(name)
        return self._actions[name]

    def run(self, name: str) -> None:
        """Do a command."""
        self[name].run()

    def applies(self, name: str) -> bool:
        """Tell whether a command can do its job now."""
        return self[name].applies()

    def label(self, name: str) -> str:
        """Name a command."""
        return self[name].command.label()

    def key_of(self, name: str) -> str:
        """Name a command's key, if it has one that works now."""
        key = self._key(self[name].command)
        return "" if f"key:{key}" in switches_in_use(self._settings) else key_name(key)

    def asked_for(self, event: QKeyEvent) -> Command | None:
        """Return the command of a key press."""
        keys = filter(None, meanings(event))
        return next((each for key in keys for each in self if self._key(each) == key), None)

    def handle(self, event: QKeyEvent) -> bool:
        """Run the command of a key press, and tell whether there was one."""
        command = self.asked_for(event)
        if command and (command.repeats or not event.isAutoRepeat()):
            self.run(command.name)
        return command is not None

    def _key(self, command: Command) -> str:
        key = chosen_key(command, self._settings)
        return "" if is_single(key) and not self._settings[settings.SINGLE_KEYS] else key

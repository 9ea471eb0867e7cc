"""Some options, and what is chosen for each so far."""

from collections.abc import Callable, Iterable
from typing import Any

from qtcards.storage.settings import Settings
from qtcards.table.options import ChoiceOption, GameOption


class Choices:
    """Each of the `watchers` is given the key of every option that changes."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.watchers: list[Callable[[str], None]] = []
        self.options = {each.key: each for each in self.declare()}
        self.values: dict[str, Any] = {key: self._first(it) for key, it in self.options.items()}

    def declare(self) -> Iterable[GameOption]:
        """List the options, in the order in which they are shown."""
        raise NotImplementedError

    def offered(self) -> list[GameOption]:
        """List the options that get a field."""
        return [*self.options.values()]

    def applies(self, key: str) -> bool:
        """Tell whether there is such an option, and the other choices leave it a meaning."""
        return key in self.options and bool(self.options[key].applies(self.values))

    def choose(self, key: str, value: object) -> None:
        """Take what the user has chosen."""
        self.values[key] = value
        self.changed(key)

    def changed(self, key: str) -> None:
        """Tell the watchers."""
        for watcher in self.watchers:
            watcher(key)

    def remember(self) -> None:
        """Store the choices for the next time."""
        for option in self.offered():
            if option.setting:
                self.settings.set(option.setting, self.values[option.key])

    def _first(self, option: GameOption) -> object:
        value = option.value
        if value is None and option.setting:
            value = self.settings[option.setting]
        if isinstance(option, ChoiceOption):  # What was stored may be on offer no longer.
            known = [each.value for each in option.alternatives]
            return value if value in known else known[0]
        return value

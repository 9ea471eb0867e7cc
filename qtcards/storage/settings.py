"""The user's settings. Each is declared once, with its default and what it accepts."""

from collections.abc import Callable
from dataclasses import dataclass
from types import MethodType
from typing import Any, Final, Generic, TypeVar, cast
from weakref import WeakMethod

from qtcards.storage.documents import Document

T = TypeVar("T")

VERSION: Final = 1
MAX_PACE: Final = 60_000

_DECLARED: dict[str, "Setting[Any]"] = {}


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One entry of the settings file."""

    key: str
    default: T
    accepts: Callable[[object], bool]

    def __post_init__(self) -> None:
        _DECLARED[self.key] = self


def choice(key: str, *values: T) -> Setting[T]:
    """Declare a setting with a few values, the first its default."""
    return Setting(key, values[0], lambda value: (type(value), value) in _typed(values))


def _typed(values: tuple[object, ...]) -> list[tuple[type, object]]:
    return [(type(value), value) for value in values]


def is_pace(value: object) -> bool:
    """Accept `auto`, `wait` or a number of milliseconds."""
    return value in ("auto", "wait") or (type(value) is int and 0 <= value <= MAX_PACE)


LANGUAGE: Final = Setting("language", "", lambda value: isinstance(value, str))  # "": the system's
THEME: Final = choice("theme", "system", "light", "dark")
PACE: Final = Setting[int | str]("pace", "auto", is_pace)
SORT: Final = choice("sort", "colour", "number")
# The set-up last chosen in the new-game dialog, as a save with no moves.
SETUP: Final = Setting("setup", "", lambda value: isinstance(value, str))


class Settings:
    """The values in force. Without a `document` they last only as long as this object."""

    def __init__(
        self,
        document: Document | None = None,
        on_unsaved: Callable[[OSError], None] = lambda _error: None,
    ) -> None:
        self._document = document
        self._on_unsaved = on_unsaved
        self._values = document.read(_is_sound) if document else {}
        self._watchers: list[tuple[str, WeakMethod[Callable[[], object]]]] = []

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self._values.get(setting.key, setting.default))

    def set(self, setting: Setting[T], value: T, *, remember: bool = True) -> None:
        """Change a setting at once; for this run alone, unless it is to be remembered."""
        if not setting.accepts(value):
            raise ValueError(setting.key, value)
        self._values[setting.key] = value
        for key, watcher in self._watchers.copy():
            if key == setting.key and (method := watcher()):
                method()
        if remember and self._document:
            try:
                self._document.update({setting.key: value})
            except OSError as error:
                self._on_unsaved(error)

    def watch(self, setting: Setting[T], method: Callable[[], object]) -> None:
        """Call a bound method after each change of `setting`, for as long as its object lives."""
        assert isinstance(method, MethodType)
        self._watchers.append((setting.key, WeakMethod(method)))


def _is_sound(key: str, value: object) -> bool:
    """Keep what a later release may have written, and whatever its setting accepts."""
    return key not in _DECLARED or _DECLARED[key].accepts(value)

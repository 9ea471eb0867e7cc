"""The user's settings. Each is declared once, with its default and what it accepts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from types import MethodType
from typing import Any, Final, Generic, TypeVar, cast
from weakref import WeakMethod

from qtcards.dobble.deck import SIZES, USUAL_SIZE, pictures_needed
from qtcards.dobble.rules import SECONDS
from qtcards.storage.documents import Document

T = TypeVar("T")

VERSION: Final = 1
MAX_PACE: Final = 60_000
PICTURE_THEMES: Final = ("all", "animals", "food", "things")

_DECLARED: dict[str, "Setting[Any]"] = {}


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One entry of the settings file."""

    key: str
    default: T = field(compare=False)
    accepts: Callable[[object], bool] = field(compare=False)

    def __post_init__(self) -> None:
        _DECLARED[self.key] = self


def choice(key: str, *values: T) -> Setting[T]:
    """Declare a setting with a few values, the first its default."""
    return Setting(key, values[0], lambda value: (type(value), value) in _typed(values))


def _typed(values: tuple[object, ...]) -> list[tuple[type, object]]:
    return [(type(value), value) for value in values]


def _text(key: str) -> Setting[str]:
    return Setting(key, "", lambda value: isinstance(value, str) and "\0" not in value)


def _number_or_off(key: str, default: int | None, numbers: range) -> Setting[int | None]:
    return Setting(key, default, lambda v: v is None or (type(v) is int and v in numbers))


def _is_names_by_source(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(names, list) and all(isinstance(name, str) for name in names)
        for names in value.values()
    )


def is_pace(value: object) -> bool:
    """Accept `auto`, `wait` or a number of milliseconds."""
    return value in ("auto", "wait") or (type(value) is int and 0 <= value <= MAX_PACE)


LANGUAGE: Final = _text("language")  # "": the system's
THEME: Final = choice("theme", "system", "light", "dark")
PACE: Final = Setting[int | str]("pace", "auto", is_pace)
SORT: Final = choice("sort", "colour", "number")
# The set-up last chosen in the new-game dialog, as a save with no moves.
SETUP: Final = _text("setup")


DOBBLE_SIZE: Final = choice("dobble.size", USUAL_SIZE, *SIZES)
DOBBLE_CARDS: Final = _number_or_off("dobble.cards", None, range(2, pictures_needed(SIZES[-1]) + 1))
DOBBLE_SECONDS: Final = _number_or_off("dobble.seconds", 60, SECONDS)
DOBBLE_RIVAL: Final = _number_or_off("dobble.rival", None, range(1, 61))
DOBBLE_LIVES: Final = choice("dobble.lives", True, False)
DOBBLE_CALM: Final = choice("dobble.calm", False, True)
DOBBLE_BY_EAR: Final = choice("dobble.by_ear", False, True)
PICTURE_SET: Final = choice("dobble.set", *PICTURE_THEMES, "folder")
PICTURE_FOLDER: Final = _text("dobble.folder")
# For a folder's path, or "" for the built-in pictures: the files that are left out.
LEFT_OUT: Final = Setting[dict[str, list[str]]]("dobble.left_out", {}, _is_names_by_source)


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

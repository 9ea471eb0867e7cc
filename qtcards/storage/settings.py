"""The user's settings. Each is declared once, with its default and its type."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import MethodType
from typing import TYPE_CHECKING, Annotated, Any, Final, Generic, Literal, TypeAlias, TypeVar, cast
from weakref import WeakMethod

import msgspec

from qtcards.storage.documents import Document

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")

VERSION: Final = 1
MAX_PACE: Final = 60_000
SCALES: Final = (100, 125, 150, 175, 200, 250, 300, 400)
SPEECH_MODES: Final = ("auto", "reader", "voice", "off")

_DECLARED: dict[str, "Setting[Any]"] = {}


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One entry of the settings file. msgspec checks its values against `type`."""

    key: str
    default: T = field(compare=False)
    type: "TypeForm[T]" = field(compare=False)

    def __post_init__(self) -> None:
        _DECLARED[self.key] = self


def choice(key: str, *values: T) -> Setting[T]:
    """Declare a setting with a few values, the first its default."""
    return Setting(key, values[0], cast(Any, Literal)[values])


def text(key: str) -> Setting[str]:
    """Declare a setting of free text, which is empty by default."""
    return Setting(key, "", Annotated[str, msgspec.Meta(pattern=r"^[^\0]*$")])


LANGUAGE: Final = text("language")  # "": the system's
THEME: Final = Setting("theme", "system", str)
FELT: Final = choice("felt", "green", "blue", "wine", "slate")
SCALE: Final = choice("scale", *SCALES)
MOTION: Final = choice("motion", "system", "on", "off")
HISTORY: Final = choice("history", True, False)  # It is shown, where there is room for it.
SPEECH: Final = choice("speech", *SPEECH_MODES)
KANA: Final = choice("kana", "auto", "on", "off")  # for speech; "auto": if the voice is espeak
KANA_SHOWN: Final = choice("kana_shown", False, True)
DETAIL: Final = choice("detail", "normal", "brief", "full", "terse")
BRAILLE: Final = choice("braille", False, True)
# The names of the people whose cards are not read out, where several share a screen.
UNSPOKEN: Final = Setting("unspoken", [], list[str])
VOICE: Final = text("voice")  # "": the first for the language
RATE: Final = choice("rate", 0, -50, -25, 25, 50, 75, 100)  # per cent of the way to the extreme
SOUND: Final = choice("sound", False, True)
VOLUME: Final = choice("volume", 60, 20, 40, 80, 100)
SWITCHES: Final = choice("switches", 0, 1, 2)
STEP_MS: Final = choice("step_ms", 2000, 500, 750, 1000, 1500, 3000, 5000, 8000)
# What each switch sends: a device, and its name for the key or the button.
Sent = Annotated[str, msgspec.Meta(pattern=r"^(key|mouse|pad):[^\0]{1,40}\Z")]
FIRST_SWITCH: Final = Setting[str]("first_switch", "key:Space", Sent)
SECOND_SWITCH: Final = Setting[str]("second_switch", "key:Return", Sent)
HOLD_MS: Final = choice("hold_ms", 0, 100, 250, 500, 1000, 2000)
HIGHLIGHT_COLOUR: Final = choice("highlight_colour", "white", "yellow", "orange", "pink", "cyan")
HIGHLIGHT_WIDTH: Final = choice("highlight_width", 6, 3, 10, 16)  # pixels
# How long the pointer rests on something to choose it. 0: it does not.
DWELL_TIMES: Final = range(300, 4001, 50)
DWELL_MS: Final = choice("dwell_ms", 0, *DWELL_TIMES)
GAMEPAD: Final = choice("gamepad", False, True)
IGNORE_MS: Final = choice("ignore_ms", 0, 250, 500, 1000, 2000)
CONFIRM: Final = choice("confirm", False, True)
SINGLE_KEYS: Final = choice("single_keys", True, False)
# For each command whose key is changed: its portable name, or "" for no key.
KEYS: Final = Setting("keys", {}, dict[str, str])
PACE: Final = Setting[int | str](
    "pace", "auto", Literal["auto", "wait"] | Annotated[int, msgspec.Meta(ge=0, le=MAX_PACE)]
)

# At shared tables: the player's name, and the address last joined.
OWN_NAME: Final = text("together.name")
LAST_TABLE: Final = text("together.address")
# The relays that the user has been told of, and lets invitations contact.
RELAYS_AGREED: Final = Setting("together.relays", [], list[str])


def named(key: str) -> Setting[Any]:
    """Return the setting that has `key` in the file."""
    return _DECLARED[key]


Lenders: TypeAlias = "Mapping[Setting[Any], Settings]"


class Settings:
    """The values in force. Without a `document` they last only as long as this object.

    A value for this run outranks a borrowed one, which outranks the stored one.
    """

    def __init__(
        self,
        document: Document | None = None,
        on_unsaved: Callable[[OSError], object] = lambda _error: None,
    ) -> None:
        self._document = document
        self._on_unsaved = on_unsaved
        self._values: dict[str, object] = {}
        self._for_this_run: dict[str, object] = {}
        self._lenders: Lenders = {}
        self._passing: dict[str, object] = {}  # adjusted while the screen is shared
        self._is_shared = False
        self._checked: set[str] = set()
        self._read_newly_declared()
        self._unsaved: list[tuple[str, object, object]] = []  # each key, old value and new one
        self._watchers: list[tuple[str, WeakMethod[Callable[[], object]]]] = []

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting.key in self._for_this_run:
            return cast(T, self._for_this_run[setting.key])
        return self._lenders.get(setting, self).stored(setting)

    def stored(self, setting: Setting[T]) -> T:
        """Return this person's own value, whichever is in force."""
        if setting.key not in self._checked:
            self._read_newly_declared()
        values = self._passing if setting.key in self._passing else self._values
        return cast(T, values.get(setting.key, setting.default))

    def set(self, setting: Setting[T], value: T, *, remember: bool = True) -> None:
        """Change a setting at once; for this run alone, unless it is to be remembered."""
        if remember:
            self._lenders.get(setting, self)._store(setting, value)
            self._for_this_run.pop(setting.key, None)
        else:
            self._for_this_run[setting.key] = msgspec.convert(value, setting.type)
        self._tell_watchers({setting.key})

    def adjust(self, setting: Setting[T], value: T) -> None:
        """Change a setting by a quick key. On a shared screen anyone may have pressed that."""
        if self._is_shared:
            self._lenders.get(setting, self)._passing[setting.key] = value
            self._for_this_run.pop(setting.key, None)
            self._tell_watchers({setting.key})
        else:
            self.set(setting, value)

    def share_screen(self, *, shared: bool) -> None:
        """Say whether several people play. What is `adjust`ed meanwhile lasts only that long."""
        self._is_shared = shared
        if self._passing and not shared:
            with self._changing():
                self._passing = {}

    def borrow(self, lenders: Lenders) -> None:
        """Take some values from other people's settings, and store their changes there."""
        if lenders != self._lenders:
            with self._changing():
                self._lenders = lenders

    def copy_of(self, some: Iterable[Setting[Any]]) -> Lenders:
        """Return a lender of these values as they are now, which stores no change."""
        copy = Settings()
        copy._values = {setting.key: self[setting] for setting in some}
        return dict.fromkeys(map(named, copy._values), copy)

    def become(self, other: "Settings", lenders: Lenders) -> None:
        """Be another person's settings from now on, with the same watchers."""
        self.save()
        with self._changing():
            self._document, self._on_unsaved = other._document, other._on_unsaved
            self._values, self._checked = other._values, other._checked
            self._unsaved, self._lenders = other._unsaved, lenders

    def save(self) -> None:
        """Write the changes that are not on disk yet, beside those of other running copies."""
        if not (self._document and self._unsaved):
            return
        try:
            with self._document.editing() as stored:
                for key, before, value in self._unsaved:
                    stored[key] = _with_change(stored.get(key), before, value)
        except OSError as error:
            self._on_unsaved(error)
        else:
            self._unsaved.clear()

    def watch(self, method: Callable[[], object], *settings: Setting[Any]) -> Callable[[], None]:
        """Call a bound method after each change of `settings`, and return a way to end that."""
        assert isinstance(method, MethodType)
        watcher = WeakMethod[Callable[[], object]](method)
        self._watchers += [(setting.key, watcher) for setting in settings]

        def stop() -> None:
            self._watchers = [each for each in self._watchers if each[1] is not watcher]

        return stop

    def _store(self, setting: Setting[T], value: T) -> None:
        self._passing.pop(setting.key, None)
        before = self.stored(setting)
        self._values[setting.key] = msgspec.convert(value, setting.type)
        if self._document:
            self._unsaved.append((setting.key, before, value))
            self.save()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before = {key: self[named(key)] for key, _ in self._watchers}
        yield
        self._tell_watchers([key for key in before if self[named(key)] != before[key]])

    def _tell_watchers(self, keys: Container[str]) -> None:
        for watcher in {id(each): each for key, each in self._watchers if key in keys}.values():
            if method := watcher():
                method()

    def _read_newly_declared(self) -> None:
        """Read and check the settings declared since the last call: a game may be imported late."""
        new = _DECLARED.keys() - self._checked
        self._checked |= new
        if self._document:
            # An undeclared key may be a later release's, and stays in the file.
            stored = self._document.read(lambda key: named(key).type if key in new else object)
            self._values |= {key: stored[key] for key in stored.keys() & new}


def _with_change(stored: object, before: object, after: object) -> object:
    """Make our change to what the file holds, where another copy may have changed other entries."""
    match stored, before, after:
        case dict() as theirs, dict() as old, dict() as new:
            kept = {key: value for key, value in theirs.items() if key in new or key not in old}
            changed = (key for key in new if key not in old or new[key] != old[key])
            return kept | {key: _entry(theirs.get(key), old.get(key), new[key]) for key in changed}
    return after


def _entry(stored: object, before: object, after: object) -> object:
    """Do the same to an entry that is a set of names. Any other is replaced whole."""
    match stored, before or [], after:
        case list() as theirs, list() as old, list() as new:
            return sorted({*theirs} - ({*old} - {*new}) | ({*new} - {*old}), key=str)
    return after

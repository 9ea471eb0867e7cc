"""What can be chosen before a game, as data. `views/set_up` makes a field for each kind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from qtcards.storage.settings import Setting
from qtcards.words.options import SettingText

Chosen: TypeAlias = Mapping[str, Any]  # the value of each option, by its key


class Remark(NamedTuple):
    """A sentence about the option that has `key`. It is shown there, and focus goes to it."""

    text: str
    key: str


class Objection(Exception):
    """The choices cannot be played with, because of the option that has `key`."""

    def __init__(self, text: str, key: str) -> None:
        super().__init__(text)
        self.remark = Remark(text, key)


@dataclass(frozen=True)
class GameOption:
    """One thing to choose. If its `key` names a field of the game's rules, it sets that field."""

    key: str
    text: SettingText
    _: KW_ONLY
    value: object = None  # to start from. Without one, that is what `setting` holds.
    setting: Setting[Any] | None = None  # keeps the choice for the next time
    more: bool = False  # It is on the page of rarer choices.
    shared: bool = True  # A shared table has it too.
    personal: bool = False  # It is an aid of the player's, so no kept set-up brings it back.
    applies: Callable[[Chosen], object] = lambda _chosen: True  # Else it is out of sight.


class Alternative(NamedTuple):
    """One value of a choice. `picture` is an SVG, and `spoken` replaces the words."""

    value: object
    title: str
    line: str = ""
    picture: str = ""
    spoken: str = ""
    leads_on: bool = False  # It only brings up another choice, which says more.


@dataclass(frozen=True, kw_only=True)
class ChoiceOption(GameOption):
    """One of the values that `text` names, or of some `tiles` that say more."""

    tiles: Sequence[Alternative] = ()
    look: Literal["words", "cards", "round", "wide"] = "words"  # the shape of their pictures

    @property
    def alternatives(self) -> Sequence[Alternative]:
        """All that can be chosen."""
        return self.tiles or [Alternative(*each) for each in (self.text.values or {}).items()]


class ToggleOption(GameOption):
    """On or off."""


@dataclass(frozen=True, kw_only=True)
class NumberOption(GameOption):
    """One of some `numbers`, typed. If there is a word for `blank`, it may be left as `None`."""

    numbers: range
    blank: str = ""


@dataclass(frozen=True, kw_only=True)
class TextOption(GameOption):
    """A typed line."""

    longest: int


@dataclass(frozen=True, kw_only=True)
class SwitchOption(GameOption):
    """What a person's first or second switch sends. It is chosen by pressing the switch."""

    place: int


@dataclass(frozen=True, kw_only=True)
class ButtonOption(GameOption):
    """Does something with the choices so far. `run` may raise an `Objection`."""

    run: Callable[[], Remark]


class PictureDeck(Protocol):
    """The deck of pictures that is chosen. A `GameSpec` names the class that finds it."""

    @property
    def name(self) -> str:
        """What it is called."""

    @property
    def count(self) -> int | None:
        """How many of its pictures are in use, once they have been read."""

    @property
    def key(self) -> str:
        """What it can be found again by."""

    def take(self, key: str, then: Callable[[], object] = ...) -> bool:
        """Change to the deck with a `key`, `then` go on, and tell whether that was at once."""

    def choose(self) -> None:
        """Let the user choose another."""

    def watch(self, changed: Callable[[], None]) -> None:
        """Call a widget's method whenever it has changed, for as long as that widget lives."""


@dataclass(frozen=True, kw_only=True)
class DeckOption(GameOption):
    """Names the `deck` beside a `picture`, and leads to the others."""

    deck: PictureDeck
    picture: str

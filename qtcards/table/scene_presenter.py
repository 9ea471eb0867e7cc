"""What the table in the window tells a game's presenter, and asks of it besides the scene."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from typing_extensions import override

from qtcards.storage.settings import BRAILLE, Setting, Settings
from qtcards.table.clock import InstantClock, Later
from qtcards.table.presenter import Display, Presenter


class OwnControls(Protocol):
    """The keys, gamepad or switch of one of several people at a screen."""

    def action_of(self, press: str) -> str:
        """Say what a press does, such as "pick" or "left"."""

    def press(self, action: str, *, repeated: bool = False) -> None:
        """Take a press as it goes down."""

    def release(self) -> None:
        """Take the end of a press."""


class Looker(NamedTuple):
    """Of several people at a screen, whoever has the pointer, and the `cards` in their reach."""

    seat: int
    cards: Sequence[str]


class ScenePresenter(Presenter):
    """The window's table sets the attributes."""

    picks_with: ClassVar = "play"  # the name of the command for what is under the cursor
    round_art: ClassVar = ""  # as "module:name", the `Art` of a `RoundPresenter`
    has_grid: ClassVar = False  # Its cards lie in a `Grid`, which that art draws.
    watched: ClassVar[Sequence[Setting[Any]]] = ()  # its own that change the scene
    history_beside: ClassVar = True  # Else it only ever opens over the felt.

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.enlarged = False  # A round card's pictures lie in rows, and not at their spots.
        self.is_heard: Callable[[], bool] = lambda: False
        self.later: Later = InstantClock().call_later  # By default, it never calls.
        self.name_switch: Callable[[str], str] = str
        self.redraw: Callable[[], object] = lambda: None  # leaves the last answer in sight
        self.play_again: Callable[[], object] = lambda: None
        self.on_move: Callable[[Any, Any], object] = lambda _move, _game: None

    @property
    def wants_braille(self) -> bool:
        """Whether a line is to stay on a braille display. The own voice has none."""
        return self.settings[BRAILLE] and not (self.display.speaks_itself or self.unspoken)

    @property
    @override
    def in_braille(self) -> bool:
        return self.wants_braille and not self.display.brailles_apart

    @property
    def wants_pads(self) -> bool:
        """Whether a player here has a gamepad of their own."""
        return False

    def choose(self, key: str) -> None:
        """Take an option of the scene's choice, or one of its tips."""

    def controls_of(self, press: str, pad: int | None = None) -> OwnControls | None:
        """Find whose own a press is, by its `id`."""
        return None

    def looker(self) -> Looker | None:
        """Find whose a look is, if several people play at once."""
        return None

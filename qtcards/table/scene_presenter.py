"""What the table in the window asks of any game's presenter."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Protocol

from typing_extensions import override

from qtcards.storage.settings import BRAILLE, Setting, Settings
from qtcards.table.presenter import Display, Presenter
from qtcards.table.scene import Scene


class OwnControls(Protocol):
    """The keys, gamepad or switch of one of several people at a screen."""

    def action_of(self, press: str) -> str:
        """Say what a press does, such as "pick" or "left"."""

    def press(self, action: str, *, repeated: bool = False) -> None:
        """Take a press as it goes down."""

    def release(self) -> None:
        """Take the end of a press."""


class ScenePresenter(Presenter):
    """A game must override the methods that raise here. The window's table sets the attributes."""

    picks_with: ClassVar = "play"  # the name of the command for what is under the cursor
    round_art: ClassVar = ""  # as "module:name", the `Art` of a `RoundPresenter`
    watched: ClassVar[Sequence[Setting[Any]]] = ()  # its own that change the scene
    history_beside: ClassVar = True  # Else it only ever opens over the felt.

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.enlarged = False  # A round card's pictures lie in rows, and not at their spots.
        self.is_heard: Callable[[], bool] = lambda: False
        self.name_switch: Callable[[str], str] = str
        self.redraw: Callable[[], object] = lambda: None  # leaves the last answer in sight
        self.play_again: Callable[[], object] = lambda: None
        self.on_move: Callable[[Any, Any], object] = lambda _move, _game: None

    @property
    def game(self) -> object:
        """The whole game, if it is played at this screen."""
        raise NotImplementedError

    @property
    def sitting(self) -> object:
        """Something that stays the same for as long as the viewer is at one game."""
        raise NotImplementedError

    @property
    @override
    def in_braille(self) -> bool:
        """Whether braille is wanted. The own voice could not say its codes."""
        return self.settings[BRAILLE] and not (self.display.speaks_itself or self.unspoken)

    @property
    def wants_pads(self) -> bool:
        """Whether a player here has a gamepad of their own."""
        return False

    def scene(self) -> Scene:
        """Describe the table as it is now."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Do what the scene's `way_on` says."""
        raise NotImplementedError

    def choose(self, key: str) -> None:
        """Take an option of the scene's choice, or one of its tips."""

    def controls_of(self, press: str, pad: int | None = None) -> OwnControls | None:
        """Find whose own a press is, by its `id`."""
        return None

    def voice_changed(self, *, busy: bool) -> None:
        """Hear that the own voice has begun to speak, or has finished."""

    def pace_changed(self) -> None:
        """Hear that the setting of the computers' pace has changed."""

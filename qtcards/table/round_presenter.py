"""What a table of round cards asks of its presenter."""

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple, Protocol

from qtcards.storage.settings import Settings
from qtcards.table.engine import Events
from qtcards.table.presenter import Display, Presenter
from qtcards.table.round_cards import At, Effects, Ending, RoundCard, RoundCards


class Notice(NamedTuple):
    """The line under the cards. One that is not `urgent` asks nothing of the player."""

    text: str
    urgent: bool = True
    refused: bool = False


class OwnControls(Protocol):
    """The keys, gamepad or switch of one of several people at a screen."""

    def action_of(self, press: str) -> str:
        """Say what a press does, such as "pick" or "left"."""

    def press(self, action: str, *, repeated: bool = False) -> None:
        """Take a press as it goes down."""

    def release(self) -> None:
        """Take the end of a press."""


class RoundPresenter(Presenter):
    """A game must override the methods that raise here. The table sets the attributes."""

    picks_with: ClassVar[str]  # the name of the command that picks the picture under the cursor

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.enlarged = False  # The pictures lie in rows, and not at their spots.
        self.is_heard: Callable[[], bool] = lambda: False
        self.redraw: Callable[[], object] = lambda: None  # leaves the last answer in sight
        self.play_again: Callable[[], object] = lambda: None

    def round_cards(self) -> RoundCards:
        """Describe the table."""
        raise NotImplementedError

    def notice(self) -> Notice:
        """Give the line under the cards."""
        raise NotImplementedError

    def ending(self) -> Ending | None:
        """Describe what takes the place of the cards, if anything does."""
        raise NotImplementedError

    def effects(self, events: Events) -> Effects:
        """Say how a step is shown."""
        raise NotImplementedError

    def coming(self) -> Iterable[RoundCard]:
        """List the cards that may be turned up next, so that they can be drawn ahead."""
        return ()

    def no_reading(self) -> str:
        """Say why the viewer's cards cannot be read now."""
        raise NotImplementedError

    def touch(self, at: At) -> None:
        """Answer a click or a touch on a card."""
        raise NotImplementedError

    def touch_plate(self, seat: int) -> None:
        """Answer one on a player."""

    def aim_at(self, key: str) -> None:
        """Have the viewer aim at one of their cards, without reading it."""

    def next_card(self) -> None:
        """Aim at the next one, and read it."""

    def leave_ending(self) -> None:
        """Do what the button of the `ending` says."""
        raise NotImplementedError

    def controls_of(self, press: str, pad: int | None = None) -> OwnControls | None:
        """Find whose own a press is, by its `id`."""
        return None

    @property
    def wants_pads(self) -> bool:
        """Whether a player here has a gamepad of their own."""
        return False

    def voice_changed(self, *, busy: bool) -> None:
        """Hear that the own voice has begun to speak, or has finished."""

    def pace_changed(self) -> None:
        """Hear that the setting of the computers' pace has changed."""

"""What round cards ask of a presenter, besides a scene with a `Spread`."""

from collections.abc import Iterable
from typing import Protocol, runtime_checkable

from qtcards.table.engine import Events
from qtcards.table.round_cards import At, Effects, RoundCard


@runtime_checkable
class RoundPresenter(Protocol):
    """One that has a `round_art`."""

    def effects(self, events: Events) -> Effects:
        """Say how a step is shown."""

    def coming(self) -> Iterable[RoundCard]:
        """List the cards that may be turned up next, so that they can be drawn ahead."""

    def no_reading(self) -> str:
        """Say why the viewer's cards cannot be read now."""

    def touch(self, at: At) -> None:
        """Answer a click or a touch on a card."""


@runtime_checkable
class PartyRounds(Protocol):
    """One whose table has players' plates, and several cards to pick on."""

    def touch_plate(self, seat: int) -> None:
        """Answer a click or a touch on a player."""

    def aim_at(self, key: str) -> None:
        """Have the viewer aim at one of their cards, without reading it."""

    def next_card(self) -> None:
        """Aim at the next one, and read it."""

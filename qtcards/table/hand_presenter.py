"""The presenter of a game in which each seat holds a hand of cards."""

from typing_extensions import override

from qtcards.table.engine import G, M, R, V
from qtcards.table.scene import Hand, Item, Region
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words.translator import tr


class HandPresenter(SeatPresenter[G, V, M, R]):
    """A game must override the methods that raise here."""

    def hand(self) -> list[Item]:
        """List the viewer's cards."""
        raise NotImplementedError

    def play_card(self, key: str) -> None:
        """Make the move for a card of the hand, or ask what it still needs."""
        raise NotImplementedError

    def card_name(self, item: Item) -> str:
        """Name a card that is about to be played."""
        return item.label

    def hand_region(self) -> Hand:
        """Make a region of the `hand`."""
        # i18n: The spoken name of the list of the player's cards.
        return Hand(tr("Your hand"), tuple(self.hand()), locked=bool(self.no_moves()))

    @override
    def regions(self) -> list[Region]:
        return [self.hand_region(), self.seats()]

    @override
    def can_play(self) -> bool:
        return any(item.marked and item.key == self.display.current() for item in self.hand())

    @override
    def play(self) -> None:
        item = next((each for each in self.hand() if each.key == self.display.current()), None)
        if item is None:
            self.answer(self.prompt().shown)
        elif self.may_move(self.card_name(item), legal=item.marked):
            self.play_card(item.key)

"""Reading cards to a listener: each one that is not what they last heard at its place."""

from collections.abc import Callable

from qtcards.storage import settings
from qtcards.table.presenter import Display
from qtcards.table.round_cards import RoundCard, RoundCards
from qtcards.words.phrasing import sentences


class Reader:
    """Knows which cards the listener has in mind. `reading` says a card with these names on it."""

    def __init__(
        self,
        display: Display,
        preferences: settings.Settings,
        round_cards: Callable[[], RoundCards],
        reading: Callable[[RoundCard, list[str]], str],
    ) -> None:
        self._display, self._settings = display, preferences
        self._round_cards, self._reading = round_cards, reading
        self._in_mind: dict[str, int | None] = {}  # the listener's two cards, by their places

    def forget(self) -> None:
        """Start on another game."""
        self._in_mind = {}

    def read_changes(self, *, moves_along: bool) -> str:
        """Read each of the listener's two cards that is not what they last heard at its place.

        Where every find `moves_along` a card from one of the two places to the other, they know it.
        """
        known, cards = self._in_mind, self._own_cards()
        self._in_mind = {card.key: card.number for card in cards}
        if self._settings[settings.DETAIL] != "full":
            cards = [card for card in cards if known.get(card.key) != card.number]
            cards = [card for card in cards if not (moves_along and card.number in known.values())]
        return sentences(*map(self._read, cards))

    def read_out(self, *, aimed: bool) -> None:
        """Say the card on which the listener picks, or the one that it must match."""
        cards = self._own_cards()
        self._in_mind = {card.key: self._in_mind.get(card.key) for card in cards}
        for card in cards:
            if card.aimed == aimed:
                self._in_mind[card.key] = card.number
                self._display.say(self._read(card))

    def _read(self, card: RoundCard) -> str:
        return self._reading(card, [spot.label for spot in card.spots if spot.counted])

    def _own_cards(self) -> list[RoundCard]:
        shown = self._round_cards()
        return [shown.cards[0], shown.aimed] if shown.aimed else []

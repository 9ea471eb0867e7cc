"""What Dobble does alike for one player and for several: reading the cards, picks and sounds."""

from collections.abc import Iterable, Sequence
from typing import Final

from qtcards.dobble.party.moves import Event
from qtcards.games.dobble.cards import Deal
from qtcards.games.dobble.words import play
from qtcards.storage import settings
from qtcards.table.presenter import Cue, Display
from qtcards.table.round_cards import RoundCard
from qtcards.table.round_presenter import RoundPresenter
from qtcards.words.phrasing import sentences

_SOUNDS: Final = {"dealt": "deal", "found": "play", "kept": "draw", "deck": "skip"}
_OWN_SOUNDS: Final = _SOUNDS | {"found": "right", "missed": "wrong"}


class DobblePresenter(RoundPresenter):
    """Works from its own description of the table. A subclass adds its game, and its keys."""

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self._in_mind: dict[str, int | None] = {}  # the listener's two cards, by their places

    @property
    def dealt(self) -> Deal:
        """The pictures of the game in play."""
        raise NotImplementedError

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who play at this screen."""
        raise NotImplementedError

    @property
    def won(self) -> bool:
        """Whether the game has ended, and one of them has won it."""
        raise NotImplementedError

    def confirms(self, picture: int, situation: object) -> bool:
        """Tell whether to pick a picture now, or to wait until it is picked a second time."""
        return self.confirmed(self.dealt.name_of(picture), situation)

    def reading(self, card: RoundCard) -> str:
        """Read a card."""
        return play.reading(card.label, self._names_on(card))

    def read_changes(self, *, moves_along: bool) -> str:
        """Read each of the listener's two cards that is not what they last heard at its place.

        Where every find `moves_along` a card from one of the two places to the other, they know it.
        """
        known, cards = self._in_mind, self._own_cards()
        self._in_mind = {card.key: card.number for card in cards}
        if self.settings[settings.DETAIL] != "full":
            cards = [card for card in cards if known.get(card.key) != card.number]
            cards = [card for card in cards if not (moves_along and card.number in known.values())]
        return sentences(*map(self.reading, cards))

    def read_out(self, *, aimed: bool) -> None:
        """Say the card on which the listener picks, or the one that it must match."""
        cards = self._own_cards()
        self._in_mind = {card.key: self._in_mind.get(card.key) for card in cards}
        for card in cards:
            if card.aimed == aimed:
                self._in_mind[card.key] = card.number
                self.display.say(self.reading(card))

    def sounds(self, step: Sequence[Event], pans: Iterable[float]) -> list[Cue]:
        """List the sounds of a step's events, each from its side."""
        names = ((_OWN_SOUNDS if it.seat in self.people else _SOUNDS).get(it.kind) for it in step)
        cues = [Cue(name, pan) for name, pan in zip(names, pans, strict=False) if name]
        return [*cues, Cue("win")] if step and self.won else cues

    @staticmethod
    def _names_on(card: RoundCard) -> list[str]:
        return [spot.label for spot in card.spots if spot.counted]

    def _own_cards(self) -> list[RoundCard]:
        shown = self.round_cards()
        return [shown.cards[0], shown.aimed] if shown.aimed else []

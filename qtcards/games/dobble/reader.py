"""What Dobble does alike for one player and for several: reading the cards, digits and sounds."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, Protocol

from qtcards.dobble.party.moves import Event
from qtcards.games.dobble.cards import Deal
from qtcards.storage import settings
from qtcards.table.commands import Command, several
from qtcards.table.presenter import Cue, Display
from qtcards.table.round_cards import RoundCard, RoundCards
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

ART: Final = "qtcards.games.dobble.views.card_paint:DobbleArt"
_SOUNDS: Final = {"dealt": "deal", "found": "play", "kept": "draw", "deck": "skip"}
_OWN_SOUNDS: Final = _SOUNDS | {"found": "right", "missed": "wrong"}


class DobblePresenter(Protocol):
    """What the presenters for one and for several both have."""

    display: Display
    settings: settings.Settings

    @property
    def dealt(self) -> Deal:
        """The pictures of the game in play."""

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who play at this screen."""

    @property
    def won(self) -> bool:
        """Whether the game has ended, and one of them has won it."""

    def round_cards(self) -> RoundCards:
        """Describe the table."""

    def no_reading(self) -> str:
        """Say why the viewer's cards cannot be read now."""


def _picture(place: int) -> Command:
    return Command(
        str(place % 10),
        # i18n: Table menu of Dobble. {n} is a picture's place on its card, from 1.
        lambda: tr("Picture {n}", n=place),
        "digits",
        lambda self: self.presenter.no_reading(),
        on_page=False,
        name=f"picture-{place}",
        values=(place - 1,),
    )


class Reader:
    """Knows which cards the listener has in mind. `reading` says a card with these names on it."""

    def __init__(
        self, presenter: DobblePresenter, reading: Callable[[RoundCard, list[str]], str]
    ) -> None:
        self.presenter, self._reading = presenter, reading
        self._in_mind: dict[str, int | None] = {}  # the listener's two cards, by their places

    def forget(self) -> None:
        """Start on another game."""
        self._in_mind = {}

    def answer(self, text: str) -> None:
        """Answer a command."""
        self.presenter.display.answer(text)

    def read_changes(self, *, moves_along: bool) -> str:
        """Read each of the listener's two cards that is not what they last heard at its place.

        Where every find `moves_along` a card from one of the two places to the other, they know it.
        """
        known, cards = self._in_mind, self._own_cards()
        self._in_mind = {card.key: card.number for card in cards}
        if self.presenter.settings[settings.DETAIL] != "full":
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
                self.presenter.display.say(self._read(card))

    def sounds(self, step: Sequence[Event], pans: Iterable[float]) -> list[Cue]:
        """List the sounds of a step's events, each from its side."""
        people = self.presenter.people
        names = ((_OWN_SOUNDS if it.seat in people else _SOUNDS).get(it.kind) for it in step)
        cues = [Cue(name, pan) for name, pan in zip(names, pans, strict=False) if name]
        return [*cues, Cue("win")] if step and self.presenter.won else cues

    @several(map(_picture, range(1, 11)))
    def _go_to_picture(self, place: int) -> None:
        self.presenter.display.go_to(str(place))

    def _read(self, card: RoundCard) -> str:
        return self._reading(card, [spot.label for spot in card.spots if spot.counted])

    def _own_cards(self) -> list[RoundCard]:
        shown = self.presenter.round_cards()
        return [shown.cards[0], shown.aimed] if shown.aimed else []

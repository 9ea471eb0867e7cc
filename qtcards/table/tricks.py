"""Tricks of the usual 52 cards: who takes one, how it lies in the middle, and how it is read."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta
from typing_extensions import TypeVar

from qtcards.table.engine import View
from qtcards.table.playing_cards import Card, rank_of, suit_of
from qtcards.table.scene import TrickPlace
from qtcards.words import players
from qtcards.words.phrasing import commas, recital, sentences
from qtcards.words.playing_cards import card_name
from qtcards.words.translator import tr


class TrickCard(NamedTuple):
    """A card of a trick."""

    seat: Annotated[int, Meta(ge=0, lt=4)]
    card: Card


class TrickView(View, Protocol):
    """What shared code reads from the view of a game of tricks, for at most four."""

    @property
    def hand(self) -> Sequence[Card]:
        """The viewer's cards."""

    @property
    def playable(self) -> Sequence[Card]:
        """Those that they may play now, or pass."""

    @property
    def movers(self) -> Sequence[int]:
        """The seats whose move is awaited."""

    @property
    def passing(self) -> bool:
        """Whether cards are being passed, before the first trick."""

    @property
    def trick(self) -> Sequence[TrickCard]:
        """The one that is being played."""

    @property
    def tricks(self) -> Sequence[Sequence[TrickCard]]:
        """Those of this round that have been taken."""


T = TypeVar("T", bound=TrickView, default=TrickView)


def winning(trick: Sequence[TrickCard]) -> TrickCard:
    """Return the highest card of the suit that was led."""
    following = (each for each in trick if suit_of(each.card) == suit_of(trick[0].card))
    return max(following, key=lambda each: rank_of(each.card))


def would_win(trick: Sequence[TrickCard], card: Card) -> bool:
    """Tell whether a card would be the highest of a trick so far."""
    return winning([*trick, TrickCard(0, card)]).card == card


def voids(view: TrickView) -> set[tuple[int, str]]:
    """Return each seat with each suit that it has failed to follow."""
    return {
        (seat, suit_of(trick[0].card))
        for trick in (*view.tricks, view.trick)
        for seat, card in trick
        if suit_of(card) != suit_of(trick[0].card)
    }


def places(view: TrickView, picture: Callable[[Card], str]) -> Iterator[TrickPlace]:
    """Lay the trick out, the viewer's card last. One that is taken stays until the next is led."""
    trick, count = view.trick or (view.tricks[-1] if view.tricks else ()), len(view.players)
    cards = dict(trick)
    for side in (*range(1, count), 0):
        seat = ((view.seat or 0) + side) % count
        name, card = players.label(view, seat), cards.get(seat, "")
        best = bool(card) and winning(trick).seat == seat
        yield TrickPlace(
            f"seat-{seat}",
            _whose(view, TrickCard(seat, card)) if card else commas([name, _no_card()]),
            picture(card) if card else "",
            marked=best,
            caption=name,
            card=card,
            seat=seat,
            side=side,
            beaten=bool(card) and not (view.trick or best),
        )


def row(cards: Sequence[Card], count: int, picture: Callable[[Card], str]) -> Iterator[TrickPlace]:
    """Lay out `count` places that are nobody's, as for the cards to pass, and fill the first."""
    for place in range(count):
        if place < len(cards):
            yield TrickPlace(f"row-{place}", card_name(cards[place]), picture(cards[place]))
        else:
            yield TrickPlace(f"row-{place}", _no_card())


def read(view: TrickView, trick: Sequence[TrickCard]) -> str:
    """Read a trick, which may be unfinished."""
    if not trick:
        # i18n: The answer when a trick is asked for and there is none.
        return tr("No card has been played to it yet.")
    # i18n: After the cards of a trick: the one that takes it, or would.
    best = tr("The highest is {card}.", card=card_name(winning(trick).card))
    return sentences(recital(_whose(view, each) for each in trick), best if trick[1:] else "")


def _whose(view: TrickView, played: TrickCard) -> str:
    # i18n: A card of a trick, after whoever played it.
    return tr("{name}: {card}", name=players.label(view, played.seat), card=card_name(played.card))


def _no_card() -> str:
    # i18n: Spoken on the place of a card that is still to be played or chosen.
    return tr("No card yet")

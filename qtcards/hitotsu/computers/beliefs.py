"""What a seat can infer about the other hands from what everyone has seen.

A set of cards is an integer here, with one bit for each card.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from math import prod
from typing import Final, TypeAlias

from qtcards.hitotsu import events
from qtcards.hitotsu.cards import (
    COLOURS,
    EVERY_CARD,
    NO_COLOUR,
    Card,
    Colour,
    face_of,
    names_colour,
)
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.view import View

Bits: TypeAlias = int

BIT: Final = {card: 1 << place for place, card in enumerate(EVERY_CARD)}
_ANY: Final = (1 << len(EVERY_CARD)) - 1


def bits(cards: Iterable[Card]) -> Bits:
    """Make a set of cards."""
    return sum([BIT[card] for card in cards])


_bits_of = lru_cache(512)(bits)
OF_COLOUR: Final = {
    colour: bits(card for card in EVERY_CARD if card[0] == colour)
    for colour in (*COLOURS, NO_COLOUR)
}


class Beliefs:
    """For each card in each hand, the set of cards that it could be.

    It supposes that a seat draws only if nothing fits, plays a wild only if nothing else does, and
    names a colour that it holds. A seat that shows otherwise is `loose`.
    """

    def __init__(self, view: View) -> None:
        self._fitting = fitting_for(view.rules)
        self._rules = view.rules
        self.unseen = _bits_of(view.rules.cards) & ~bits(view.hand) & ~bits(view.pile)
        self.hands = [[_ANY] * view.rules.deal for _ in view.players]
        self.loose: set[int] = set()
        self.drew_on: list[set[Colour]] = [set() for _ in view.players]
        self._colour = self._face = ""
        self._pending = False
        seen = view.this_hand()
        for event, following in zip_longest(seen, seen[1:]):
            self._note(event, following)
        self.hands = [
            [could & self.unseen or self.unseen for could in (hand + [_ANY] * count)[:count]]
            for hand, count in zip(self.hands, view.counts, strict=True)
        ]

    def fitting(self, colour: Colour, face: str, *, pending: bool = False) -> Bits:
        """Return the cards that go on `face` in `colour`."""
        return _bits_of(self._fitting[colour, face, pending])

    def chance_of_none(self, seat: int, cards: Bits) -> float:
        """Estimate the chance that `seat` holds none of `cards`."""
        return prod(
            [(could & ~cards).bit_count() / could.bit_count() for could in self.hands[seat]]
        )

    def _note(self, event: events.Event, following: events.Event | None) -> None:
        match event:
            case events.Played():
                self._played(event)
            case events.Drew():
                # The seat goes on, to play the card or to keep it, only if the card fits.
                self._drew(event, fitted=getattr(following, "seat", None) == event.seat)
            case events.Dealt(top=top):
                self._colour, self._face = top[0], face_of(top)
            case events.Threatened():
                self._pending = True
            case events.Named(colour=colour):
                self._colour = colour
            case events.Discarded(seat, cards):
                self._remove(seat, cards)
                self._rule_out(seat, OF_COLOUR[self._colour])
            case events.Swapped(seat, other):
                self._move_hands({seat: other, other: seat})
            case events.Rotated():
                self._move_hands(event.givers(len(self.hands)))

    def _played(self, event: events.Played) -> None:
        hand = self.hands[event.seat]
        self._remove(event.seat, (event.card, *event.more))
        if names_colour(event.card):
            if not self._pending:
                self._rule_out(event.seat, self._fits() & ~OF_COLOUR[NO_COLOUR])
            named = OF_COLOUR[event.colour]
            if places := [place for place, could in enumerate(hand) if could & named]:
                hand[places[0]] &= named
        self._colour, self._face = event.colour, face_of(event.card)

    def _drew(self, event: events.Drew, *, fitted: bool) -> None:
        hand = self.hands[event.seat]
        if event.cause == "turn":
            self._rule_out(event.seat, self._fits())
            self.drew_on[event.seat].add(self._colour)
            hand += [_ANY & ~self._fits()] * (event.count - 1)
            hand.append(_ANY if fitted or self._rules.draw_ends_turn else _ANY & ~self._fits())
        else:
            self.drew_on[event.seat].clear()
            self._pending &= event.cause == "missed-call"
            hand += [_ANY] * event.count

    def _fits(self) -> Bits:
        return self.fitting(self._colour, self._face)

    def _rule_out(self, seat: int, cards: Bits) -> None:
        hand = self.hands[seat]
        hand[:] = [could & ~cards or _ANY & ~cards for could in hand]

    def _remove(self, seat: int, cards: Iterable[Card]) -> None:
        hand = self.hands[seat]
        for card in cards:
            self.drew_on[seat].discard(card[0])
            if matching := [could for could in hand if could & BIT[card]]:
                hand.remove(min(matching, key=int.bit_count))
            elif hand:
                hand.pop()
                self.loose.add(seat)

    def _move_hands(self, givers: dict[int, int]) -> None:
        hands, drew_on = self.hands.copy(), self.drew_on.copy()
        for taker, giver in givers.items():
            self.hands[taker], self.drew_on[taker] = hands[giver], drew_on[giver]

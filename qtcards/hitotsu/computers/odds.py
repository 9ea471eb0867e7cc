"""How likely the next seat is to hold each kind of card, given all that it has chosen so far.

Each hidden card has a chance of being each kind. A play or a draw multiplies those chances by how
well each kind would explain the choice, as in Bayes' rule.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import zip_longest
from math import prod
from operator import mul
from typing import Final, TypeAlias

from qtcards.hitotsu import events
from qtcards.hitotsu.cards import (
    HAND_ORDER,
    POINTS,
    Card,
    colour_of,
    face_of,
    is_wild,
    kind_of,
    names_colour,
)
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.view import View

Spread: TypeAlias = list[float]  # a number for each kind in the deck
Test: TypeAlias = Callable[[Card], float]  # gives that number, from the kind's first copy

_HARDLY: Final = 0.01  # Nothing is ruled out, since a person may do anything.
_MEMORY: Final = 400  # events, so that an endless hand does not slow it down


def _scaled(spread: Iterable[float]) -> Spread:
    """Make chances add up to one. After very many clues they may all have become zero."""
    chances = list(spread)
    total = sum(chances) or 1
    return [chance / total for chance in chances]


class Odds:
    """What the seat to play can tell of the next seat's hand."""

    def __init__(self, view: View) -> None:
        self._view, self._fitting = view, fitting_for(view.rules)
        copies = Counter(kind_of(card) + "0" for card in view.rules.cards)
        seen = Counter(kind_of(card) + "0" for card in (*view.hand, *view.pile))
        self.kinds = list(copies)
        self.unseen = {kind: max(0, copies[kind] - seen[kind]) for kind in copies}
        self._fresh = _scaled(copies.values())
        rival = view.after(view.seat or 0)
        seats = range(len(view.players)) if view.rules.seven_zero else (rival,)
        self._hands = {seat: [self._fresh] * view.rules.deal for seat in seats}
        self._follow(view.this_hand())
        hand, count = self._hands[rival], view.counts[rival]
        self._cards = ([self._fresh] * count + hand)[-count:]
        self._weigh(self._cards, lambda kind: self.unseen[kind] / copies[kind])
        self.held = dict(zip(self.kinds, map(sum, zip(*self._cards, strict=True)), strict=True))

    def chance_of_none(self, test: Test) -> float:
        """Estimate the chance that no card of the hand passes `test`."""
        passes = list(map(test, self.kinds))
        return prod([1 - sum(map(mul, card, passes)) for card in self._cards])

    def _follow(self, seen: list[events.Event]) -> None:
        self._threatened: int | None = None
        self._just_drew = False  # a card that fits, which is played or kept next
        self._colour = self._face = ""
        for place, (event, following) in enumerate(zip_longest(seen, seen[1:])):
            hand = self._hands.get(getattr(event, "seat", -1))
            if hand is not None and len(seen) - place <= _MEMORY:
                self._note_hand(hand, event, following)
            self._note_table(event)

    def _note_hand(self, hand: list[Spread], event: events.Event, following: object) -> None:
        match event:
            case events.Played():
                self._played(hand, event)
            case events.Drew(cause="turn"):
                self._drew(hand, event, following)
            case events.Drew(seat, count):
                if seat == self._threatened:
                    stacking = self._fitting[self._colour, self._face, True]
                    self._weigh(hand, lambda kind: 0.1 if kind in stacking else 1)
                hand += [self._fresh] * count
            case events.Passed() if self._just_drew:
                self._just_drew, fits = False, self._fits()
                hand[-1] = self._weighed(
                    hand[-1], lambda kind: 1 if is_wild(kind) else 0.02 if kind in fits else 1e-4
                )
            case events.Discarded(cards=cards):
                self._remove(hand, cards)
                self._weigh(hand, lambda kind: _HARDLY if colour_of(kind) == self._colour else 1)

    def _note_table(self, event: events.Event) -> None:
        hands = self._hands
        match event:
            case events.Played(card=card, colour=colour):
                self._colour, self._face = colour, face_of(card)
            case events.Drew(cause="penalty"):
                self._threatened = None
            case events.Threatened(seat):
                self._threatened = seat
            case events.Dealt(top=top):
                self._colour, self._face = colour_of(top), face_of(top)
            case events.Named(colour=colour):
                self._colour = colour
            case events.Swapped(seat, other):
                hands[seat], hands[other] = hands[other], hands[seat]
            case events.Rotated():
                hands |= {taker: hands[giver] for taker, giver in event.givers(len(hands)).items()}

    def _played(self, hand: list[Spread], event: events.Played) -> None:
        steady = self._view.levels[event.seat] == "steady"
        if self._just_drew:
            self._just_drew = False
            hand.pop()
        else:
            if self._threatened is None and not event.jumped:
                self._weigh(hand, self._passed_over(event.card, steady=steady))
            self._remove(hand, (event.card, *event.more))
        if names_colour(event.card) and hand:  # One card is of that colour, and more may be.
            named, other = event.colour, _HARDLY if steady else 0.05
            one = self._weighed(
                map(sum, zip(*hand, strict=True)),
                lambda kind: 1 if colour_of(kind) == named else 0.2 if is_wild(kind) else other,
            )
            self._remove_one(hand, lambda kind: colour_of(kind) == named)
            self._weigh(hand, lambda kind: 1 if colour_of(kind) == named else 0.65)
            hand.insert(0, one)

    def _passed_over(self, card: Card, *, steady: bool) -> Test:
        """Tell how likely a seat was to play `card` if it held a certain kind as well."""
        fits = self._fits()

        def chance(kind: Card) -> float:
            if self._view.rules.play_several and kind[1] == card[1] and not is_wild(card):
                return 0.2
            if kind not in fits or is_wild(kind) or kind_of(kind) == kind_of(card):
                return 1
            if is_wild(card):
                return _HARDLY if steady else 0.1
            if not steady:
                return 1 if kind[0] == card[0] else 0.6
            if kind[0] == card[0]:  # `steady` plays the first of the cards that cost most.
                sooner = (POINTS[kind], HAND_ORDER[card]) > (POINTS[card], HAND_ORDER[kind])
                return _HARDLY if sooner else 1
            return max(0.1, min(0.9, 0.45 + (POINTS[card] - POINTS[kind]) / 40))

        return chance

    def _drew(self, hand: list[Spread], event: events.Drew, following: object) -> None:
        fits, steady = self._fits(), self._view.levels[event.seat] == "steady"
        wild, coloured = (_HARDLY, _HARDLY) if steady else (0.3, 0.05)
        self._weigh(hand, lambda kind: (wild if is_wild(kind) else coloured) if kind in fits else 1)
        misfit = self._weighed(self._fresh, lambda kind: _HARDLY if kind in fits else 1)
        goes_on = isinstance(following, events.Played | events.Passed)
        self._just_drew = goes_on and getattr(following, "seat", None) == event.seat
        unknown = self._just_drew or self._view.rules.draw_ends_turn
        hand += [*[misfit] * (event.count - 1), self._fresh if unknown else misfit]

    def _fits(self) -> frozenset[Card]:
        return self._fitting[self._colour, self._face, False]

    def _weighed(self, card: Iterable[float], test: Test) -> Spread:
        return _scaled(map(mul, card, map(test, self.kinds)))

    def _weigh(self, hand: list[Spread], test: Test) -> None:
        factors = list(map(test, self.kinds))
        hand[:] = [_scaled(map(mul, card, factors)) for card in hand]

    def _remove(self, hand: list[Spread], cards: Iterable[Card]) -> None:
        for card in cards:
            self._remove_one(hand, (kind_of(card) + "0").__eq__)

    def _remove_one(self, hand: list[Spread], test: Test) -> None:
        """Take out a card that passed `test`. It may be any, and the later ones move up."""
        passes, gone = list(map(test, self.kinds)), 0.0
        chances = _scaled([sum(map(mul, card, passes)) for card in hand])
        for place, chance in enumerate(chances[:-1]):
            gone += chance
            pairs = zip(hand[place], hand[place + 1], strict=True)
            hand[place] = [this + gone * (later - this) for this, later in pairs]
        del hand[-1:]

"""Following a round's events, to tell what the hidden hands may hold.

Each hidden card has a weight for each kind. A play or a draw multiplies those weights by how well
each kind would explain the choice, as in Bayes' rule.
"""

from collections.abc import Iterable
from itertools import islice, zip_longest
from operator import mul
from typing import Final

from qtcards.hitotsu import events
from qtcards.hitotsu.cards import Card, colour_of, face_of, kind_of, names_colour
from qtcards.hitotsu.computers.clues import Clues, Spread, clues_for
from qtcards.hitotsu.view import View

_MEMORY: Final = 400  # events, so that an endless round does not slow it down


def scaled(spread: Iterable[float]) -> Spread:
    """Make weights add up to one. After very many clues they may all have become zero."""
    weights = list(spread)
    total = sum(weights) or 1
    return [weight / total for weight in weights]


class Inference:
    """The weights of each hidden card, as one seat can tell them in one round."""

    def __init__(self, view: View) -> None:
        self.clues = clues_for(view.rules)
        self._rules, self._levels = view.rules, view.levels
        self._fresh = scaled(self.clues.copies)
        # Where hands change places, the seat's own may become another's.
        seats = [n for n in range(len(view.players)) if n != view.seat or view.rules.seven_zero]
        self._hands = {seat: [self._fresh] * view.rules.deal for seat in seats}
        self._threatened: int | None = None
        self._just_drew = False  # a card that fits, which is played or kept next
        self._top = ("", "")
        self._followed = len(view.log) - len(view.this_hand())
        self.catch_up(view)

    def catch_up(self, view: View) -> None:
        """Follow what has happened since, until a later turn of the seat in the same round."""
        # What a draw tells depends on the move after it.
        waiting = int(view.drawn is not None)
        news = [*islice(reversed(view.log), waiting, len(view.log) - self._followed)]
        self._followed += len(news)
        self._follow(news[::-1])

    def cards_of(self, seat: int, count: int) -> list[Spread]:
        """Return the weights of each of a seat's `count` cards."""
        return ([self._fresh] * count + self._hands[seat])[-count:]

    def _follow(self, seen: list[events.Event]) -> None:
        for place, (event, following) in enumerate(zip_longest(seen, seen[1:])):
            hand = self._hands.get(getattr(event, "seat", -1))
            if hand is not None and len(seen) - place <= _MEMORY:
                self._note_hand(hand, event, following)
            self._note_table(event)

    def _note_hand(self, hand: list[Spread], event: events.Event, following: object) -> None:
        match event:
            case events.Played():
                self._played(hand, event)
            case events.Drew() if event.cause == "turn":
                self._drew(hand, event, following)
            case events.Drew():
                if event.seat == self._threatened:
                    _weigh(hand, self.clues.of(Clues.took_penalty, self._top))
                hand += [self._fresh] * event.count
            case events.Passed() if self._just_drew:
                self._just_drew = False
                hand[-1] = scaled(map(mul, hand[-1], self.clues.of(Clues.kept, self._top)))
            case events.Discarded():
                self._remove(hand, event.cards)
                _weigh(hand, self.clues.of(Clues.discarded, self._top[0]))

    def _note_table(self, event: events.Event) -> None:
        hands = self._hands
        match event:
            case events.Played():
                self._top = event.colour, event.card[1]
            case events.Drew():
                if event.cause == "penalty":
                    self._threatened = None
            case events.Threatened():
                self._threatened = event.seat
            case events.Dealt():
                self._top = colour_of(event.top), face_of(event.top)
            case events.Named():
                self._top = event.colour, self._top[1]
            case events.Swapped(seat, other):
                hands[seat], hands[other] = hands[other], hands[seat]
            case events.Rotated():
                hands |= {taker: hands[giver] for taker, giver in event.givers(len(hands)).items()}

    def _played(self, hand: list[Spread], event: events.Played) -> None:
        of, steady = self.clues.of, self._levels[event.seat] == "steady"
        if self._just_drew:
            self._just_drew = False
            hand.pop()
        else:
            if self._threatened is None and not event.jumped:
                _weigh(hand, of(Clues.played, kind_of(event.card) + "0", self._top, steady))
            self._remove(hand, (event.card, *event.more))
        if names_colour(event.card) and hand:  # One card is of that colour, and more may be.
            hand[:] = map(scaled, hand)
            all_cards = map(sum, zip(*hand, strict=True))
            reason = scaled(map(mul, all_cards, of(Clues.named, event.colour, steady)))
            in_colour = of(Clues.in_colour, event.colour, 1, 0, 0)
            _remove_one(hand, [sum(map(mul, card, in_colour)) for card in hand])
            _weigh(hand, of(Clues.in_colour, event.colour, 1, 0.65, 0.65))
            hand.insert(0, reason)

    def _drew(self, hand: list[Spread], event: events.Drew, following: object) -> None:
        of, steady = self.clues.of, self._levels[event.seat] == "steady"
        _weigh(hand, of(Clues.drew, self._top, steady))
        misfit = [*map(mul, self._fresh, of(Clues.did_not_fit, self._top))]
        goes_on = isinstance(following, events.Played | events.Passed)
        self._just_drew = goes_on and getattr(following, "seat", None) == event.seat
        unknown = self._just_drew or self._rules.draw_ends_turn
        hand += [*[misfit] * (event.count - 1), self._fresh if unknown else misfit]

    def _remove(self, hand: list[Spread], cards: Iterable[Card]) -> None:
        for card in cards:
            place = self.clues.places[kind_of(card)]
            _remove_one(hand, [each[place] for each in hand])


def _weigh(hand: list[Spread], clue: Spread) -> None:
    """Multiply each card's weights. Cards that came together share theirs, and go on sharing."""
    before: Spread = []
    for place, card in enumerate(hand):
        hand[place] = hand[place - 1] if card is before else [*map(mul, card, clue)]
        before = card


def _remove_one(hand: list[Spread], weights: list[float]) -> None:
    """Take out one card, which is each with these weights. The later ones move up."""
    totals = [max(sum(card), 1e-100) for card in hand]
    chances = scaled([weight / total for weight, total in zip(weights, totals, strict=True)])
    gone = 0.0
    for place, chance in enumerate(chances[:-1]):
        gone += chance
        if hand[place] is not hand[place + 1]:
            stays, moves = (1 - gone) / totals[place], gone / totals[place + 1]
            pairs = zip(hand[place], hand[place + 1], strict=True)
            hand[place] = [stays * this + moves * later for this, later in pairs]
    del hand[-1:]

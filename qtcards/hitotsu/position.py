"""The mutable state behind a `Game`: where each card lies, and the ways that cards travel."""

from bisect import insort
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from qtcards.hitotsu.cards import DIGITS, HAND_ORDER, Card, Colour, colour_of, face_of
from qtcards.hitotsu.events import Dealt, DrawCause, Drew, Event, Reshuffled
from qtcards.hitotsu.rules import Rules
from qtcards.hitotsu.shuffle import Shuffle


class OpenChallenge(NamedTuple):
    """A Wild Draw Four that may still be challenged."""

    target: int
    bluff: bool


@dataclass(slots=True)
class Position:
    """One moment of a game. Changes are noted in `events` as they are made."""

    rules: Rules
    size: int
    shuffle: Shuffle
    scores: tuple[int, ...]
    hand_number: int = 0
    hands: list[list[Card]] = field(default_factory=list)
    stock: list[Card] = field(default_factory=list)  # drawn from its end
    pile: list[Card] = field(default_factory=list)
    colour: Colour = ""
    turn: int = 0
    direction: int = 1
    pending: int = 0
    challenge: OpenChallenge | None = None
    drawn: Card | None = None
    passes: int = 0
    reshuffles: int = 0
    winners: tuple[int, ...] = ()
    events: list[Event] = field(default_factory=list)

    @property
    def seats(self) -> range:
        """Every seat's number."""
        return range(len(self.scores))

    @property
    def can_take(self) -> bool:
        """Whether the stock has a card, or can get one from the pile."""
        return bool(self.stock) or (self.rules.reshuffle and len(self.pile) > 1)

    def copy(self) -> Self:
        """Return a position that can be changed without changing this one."""
        hands = [hand.copy() for hand in self.hands]
        return replace(self, hands=hands, stock=self.stock.copy(), pile=self.pile.copy(), events=[])

    def after(self, seat: int) -> int:
        """Return the seat that follows `seat` in the direction of play."""
        return (seat + self.direction) % len(self.scores)

    def holds_colour(self, seat: int) -> bool:
        """Tell whether `seat` has a card of the colour in force."""
        return any(colour_of(card) == self.colour for card in self.hands[seat])

    def deal(self, hand_number: int) -> None:
        """Start a hand."""
        cards = self.shuffle(self.rules.deck, hand_number)
        players = len(self.seats)
        dealt = players * self.rules.deal
        self.hands = [
            sorted(cards[seat:dealt:players], key=HAND_ORDER.__getitem__) for seat in self.seats
        ]
        opener = next(i for i in range(dealt, len(cards)) if face_of(cards[i]) in DIGITS)
        self.stock = (cards[opener + 1 :] + cards[dealt:opener])[::-1]
        self.pile = [cards[opener]]
        self.colour = colour_of(cards[opener])
        self.hand_number = hand_number
        self.turn = 0 if self.rules.first_seat_starts else hand_number % players
        self.direction = 1
        self.passes = self.reshuffles = 0
        self.events.append(Dealt(hand_number, cards[opener], self.turn))

    def take_one(self, seat: int) -> Card:
        """Move a card from the stock to `seat`'s hand. Check `can_take` first."""
        if not self.stock:
            self.reshuffles += 1
            salt = 1000 * (self.hand_number + 1) + self.reshuffles
            self.stock = self.shuffle(self.pile[:-1], salt)[::-1]
            del self.pile[:-1]
            self.events.append(Reshuffled(len(self.stock)))
        card = self.stock.pop()
        insort(self.hands[seat], card, key=HAND_ORDER.__getitem__)
        return card

    def penalise(self, seat: int, amount: int, cause: DrawCause = "penalty") -> None:
        """Give `seat` `amount` cards. What the stock and the pile cannot supply is forgiven."""
        cards = tuple(self.take_one(seat) for _ in range(amount) if self.can_take)
        self.events.append(Drew(seat, len(cards), cause, cards))

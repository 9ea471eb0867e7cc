"""The mutable state behind a `Game`: where each card lies, and the ways that cards travel."""

from bisect import insort
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from qtcards.hitotsu.cards import DIGITS, HAND_ORDER, Card, Colour, colour_of, colours_in, face_of
from qtcards.hitotsu.events import DrawCause, Event, KnockedOut, Reshuffled, dealt, drew
from qtcards.hitotsu.fitting import Fitting
from qtcards.hitotsu.rules import KNOCK_OUT_AT, Rules
from qtcards.hitotsu.shuffle import Shuffle

_place = HAND_ORDER.__getitem__


class OpenChallenge(NamedTuple):
    """A Wild Draw Four that may still be challenged."""

    target: int
    bluff: bool


@dataclass(slots=True)
class Position:
    """One moment of a game. Changes are noted in `events` as they are made."""

    rules: Rules
    fitting: Fitting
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
    naming: bool = False  # a Colour Roulette waits for its colour
    uncalled: int | None = None  # the seat that can be caught without its call
    out: tuple[int, ...] = ()
    passes: int = 0
    reshuffles: int = 0
    winners: tuple[int, ...] = ()
    discreet: bool = False  # the events name no card that only one seat sees
    silent: bool = False  # nobody reads the events, so the costly ones are left out
    events: list[Event] = field(default_factory=list)

    @property
    def seats(self) -> range:
        """Every seat's number."""
        return range(len(self.scores))

    @property
    def seats_in(self) -> list[int]:
        """The seats that have not been knocked out of this hand."""
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self.hands))

    @property
    def challengeable(self) -> int | None:
        """The seat that may be challenged, if any."""
        return self.challenge.target if self.challenge else None

    @property
    def can_take(self) -> bool:
        """Whether the stock has a card, or can get one from the pile."""
        return bool(self.stock) or (self.rules.reshuffle and len(self.pile) > 1)

    def copy(self) -> "Position":
        """Return a position that can be changed without changing this one."""
        hands = [hand.copy() for hand in self.hands]
        twin = Position(*_FIELDS(self))  # several times quicker than `replace`
        twin.hands, twin.stock, twin.pile, twin.events = hands, [*self.stock], [*self.pile], []
        return twin

    def after(self, seat: int) -> int:
        """Return the seat that follows `seat` in the direction of play."""
        seat = (seat + self.direction) % len(self.scores)
        return self.after(seat) if seat in self.out else seat

    def move_on(self) -> None:
        """Hand the turn to the next seat."""
        self.turn = (self.turn + self.direction) % len(self.scores)
        if self.out and self.turn in self.out:
            self.move_on()

    def holds_colour(self, seat: int) -> bool:
        """Tell whether `seat` has a card of the colour in force."""
        return self.colour in colours_in(self.hands[seat])

    def deal(self, hand_number: int) -> None:
        """Start a hand."""
        cards = self.shuffle(self.rules.cards, hand_number)
        players = len(self.scores)
        held = opener = players * self.rules.deal
        self.hands = [sorted(cards[seat:held:players], key=_place) for seat in range(players)]
        while face_of(cards[opener]) not in DIGITS:
            opener += 1
        self.stock = cards[opener - 1 : held - 1 : -1] + cards[:opener:-1]
        self.pile = [cards[opener]]
        self.colour = colour_of(cards[opener])
        self.hand_number = hand_number
        self.turn = 0 if self.rules.first_seat_starts else hand_number % players
        self.direction, self.out = 1, ()
        self.passes = self.reshuffles = 0
        self.events.append(dealt(hand_number, cards[opener], self.turn))

    def take_one(self, seat: int) -> Card:
        """Move a card from the stock to `seat`'s hand. Check `can_take` first."""
        if not self.stock:
            self.stock = self._shuffled(self.pile[:-1])
            del self.pile[:-1]
            self.events.append(Reshuffled(len(self.stock)))
        card = self.stock.pop()
        insort(self.hands[seat], card, key=_place)
        return card

    def penalise(self, seat: int, amount: int, cause: DrawCause = "penalty") -> None:
        """Give `seat` `amount` cards. What the stock and the pile cannot supply is forgiven."""
        cards: list[Card] = []
        while len(cards) < amount and (self.stock or self.can_take):
            cards.append(self.take_one(seat))
        self.took(seat, cards, cause)

    def take_pending(self) -> None:
        """Give the seat to play the penalty that waits."""
        self.penalise(self.turn, self.pending)
        self.pending, self.challenge = 0, None
        if not self.rules.victim_plays or self.turn in self.out:
            self.move_on()

    def is_full(self, seat: int) -> bool:
        """Tell whether `seat` holds so many cards that it goes out."""
        return self.rules.knock_out and len(self.hands[seat]) >= KNOCK_OUT_AT

    def took(self, seat: int, cards: list[Card], cause: DrawCause) -> None:
        """Note that `seat` took `cards`. If that is too many, its hand goes under the stock."""
        if not self.silent:
            self.events.append(drew(seat, len(cards), cause, () if self.discreet else tuple(cards)))
        if self.rules.knock_out and self.is_full(seat):
            self.stock[:0] = self._shuffled(self.hands[seat])
            self.hands[seat] = []
            self.out += (seat,)
            self.events.append(KnockedOut(seat))

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        self.reshuffles += 1
        return self.shuffle(cards, 1000 * (self.hand_number + 1) + self.reshuffles)[::-1]


_FIELDS = attrgetter(*(each.name for each in fields(Position)))

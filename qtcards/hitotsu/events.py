"""What a move caused. All is public but `Drew.cards` and `Challenged.hand`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Final, Literal, TypeAlias

from qtcards.hitotsu.cards import Card, Colour

DrawCause: TypeAlias = Literal["turn", "penalty", "missed-call", "roulette"]
Ending: TypeAlias = Literal["out", "blocked", "stock", "alone"]


@dataclass(frozen=True, slots=True)
class Dealt:
    """Hand `hand_number` (from 0) begins with `top` on the pile and `first` to play."""

    hand_number: int
    top: Card
    first: int


@dataclass(frozen=True, slots=True)
class Played:
    """`seat` put `card` and then any `more` on the pile, and `colour` is now in force."""

    seat: int
    card: Card
    colour: Colour
    jumped: bool
    more: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Discarded:
    """`seat` shed `cards` under its Discard All."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Named:
    """`seat` named `colour` for a Colour Roulette."""

    seat: int
    colour: Colour


@dataclass(frozen=True, slots=True)
class Called:
    """`seat` called Hitotsu."""

    seat: int


@dataclass(frozen=True, slots=True)
class Caught:
    """`seat` caught `target`, who had not called."""

    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Drew:
    """`seat` took `count` cards. `cards` is empty for everyone else."""

    seat: int
    count: int
    cause: DrawCause
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Passed:
    """`seat` passed."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    """`seat` lost its turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class SkippedAll:
    """Everyone else lost their turn, so `seat` plays again."""

    seat: int


@dataclass(frozen=True, slots=True)
class KnockedOut:
    """`seat` held too many cards, and is out of this hand."""

    seat: int


@dataclass(frozen=True, slots=True)
class Reversed:
    """Play now goes in `direction`: 1 or -1."""

    direction: int


@dataclass(frozen=True, slots=True)
class Threatened:
    """`seat` must take `amount` cards unless it stacks or challenges."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Challenged:
    """`seat` challenged `target`, whose Wild Draw Four was a `bluff` or not.

    `hand` is the target's, and is empty for everyone but the challenger.
    """

    seat: int
    target: int
    bluff: bool
    hand: tuple[Card, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Swapped:
    """`seat` and `other` exchanged hands."""

    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class Rotated:
    """Every hand moved one seat on, in `direction`, past the seats that are `out`."""

    direction: int
    out: tuple[int, ...] = ()

    def givers(self, seats: int) -> dict[int, int]:
        """Map each seat that got a hand to the seat that it came from."""
        ring = [seat for seat in range(seats) if seat not in self.out]
        return {seat: ring[(place - self.direction) % len(ring)] for place, seat in enumerate(ring)}


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The pile, but for its top card, became a stock of `count` cards."""

    count: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    """Each of `winners` scored `points`, which makes the totals `scores`.

    `hands` are the cards that each seat still held.
    """

    winners: tuple[int, ...]
    points: int
    scores: tuple[int, ...]
    ending: Ending
    hands: tuple[tuple[Card, ...], ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The game is over. Several `winners` mean a draw."""

    winners: tuple[int, ...]


Event: TypeAlias = (
    Dealt
    | Played
    | Discarded
    | Named
    | Called
    | Caught
    | Drew
    | Passed
    | Skipped
    | SkippedAll
    | KnockedOut
    | Reversed
    | Threatened
    | Challenged
    | Swapped
    | Rotated
    | Reshuffled
    | HandEnded
    | GameEnded
)
Events: TypeAlias = tuple[Event, ...]

# Finding one of the commonest events is several times quicker than making it.
dealt: Final = lru_cache(4096)(Dealt)
played: Final = lru_cache(4096)(Played)
drew: Final = lru_cache(4096)(Drew)
called: Final = cache(Called)
passed: Final = cache(Passed)
skipped: Final = cache(Skipped)
threatened: Final = cache(Threatened)
reversed_to: Final = cache(Reversed)
game_ended: Final = cache(GameEnded)


def seen_by(seat: int | None, events: Iterable[Event]) -> Events:
    """Return `events` without the cards that only other seats saw. `None` is an onlooker."""
    seen = list(events)
    for place, event in enumerate(seen):
        if type(event) is Drew and event.seat != seat:
            seen[place] = drew(event.seat, event.count, event.cause, ())
        elif type(event) is Challenged and event.seat != seat:
            seen[place] = replace(event, hand=())
    return tuple(seen)


def mover(events: Events) -> int | None:
    """Return the seat whose move caused `events`, or `None` for a deal."""
    return next((event.seat for event in events if hasattr(event, "seat")), None)

"""What a move caused. Everything here is public but the `cards` of a `Drew`."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from qtcards.hitotsu.cards import Card, Colour

DrawCause: TypeAlias = Literal["turn", "penalty", "missed-call"]
Ending: TypeAlias = Literal["out", "blocked", "stock"]


@dataclass(frozen=True, slots=True)
class Dealt:
    """Hand `hand_number` (from 0) begins with `top` on the pile and `first` to play."""

    hand_number: int
    top: Card
    first: int


@dataclass(frozen=True, slots=True)
class Played:
    """`seat` put `card` on the pile, and `colour` is now in force."""

    seat: int
    card: Card
    colour: Colour
    jumped: bool


@dataclass(frozen=True, slots=True)
class Called:
    """`seat` called Hitotsu."""

    seat: int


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
    """`seat` challenged `target`, whose Wild Draw Four was a `bluff` or not."""

    seat: int
    target: int
    bluff: bool


@dataclass(frozen=True, slots=True)
class Swapped:
    """`seat` and `other` exchanged hands."""

    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class Rotated:
    """Every hand moved one seat on, in `direction`."""

    direction: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The pile, but for its top card, became a stock of `count` cards."""

    count: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    """Each of `winners` scored `points`, which makes the totals `scores`."""

    winners: tuple[int, ...]
    points: int
    scores: tuple[int, ...]
    ending: Ending


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The game is over. Several `winners` mean a draw."""

    winners: tuple[int, ...]


Event: TypeAlias = (
    Dealt
    | Played
    | Called
    | Drew
    | Passed
    | Skipped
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


def seen_by(seat: int | None, events: Events) -> Events:
    """Return `events` without the cards that other seats drew. `None` is an onlooker."""
    return tuple(
        replace(event, cards=()) if isinstance(event, Drew) and event.seat != seat else event
        for event in events
    )

"""The moves that a seat can make."""

from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Final, TypeAlias

from qtcards.hitotsu.cards import Card, Colour


@dataclass(frozen=True, slots=True)
class Play:
    """Play a card. A wild names a `colour`; under sevens and zeros a seven names a seat.

    `more` holds further cards of the same face, in the order that they go onto the pile.
    `call=False` plays exactly as `None` does. The two are kept apart because saves do so.
    """

    card: Card
    _: KW_ONLY
    colour: Colour | None = None
    swap: int | None = None
    call: bool | None = None
    more: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Jump:
    """Play the top card's twin from `seat`, out of turn."""

    card: Card
    seat: int
    _: KW_ONLY
    colour: Colour | None = None
    swap: int | None = None
    call: bool | None = None
    more: ClassVar[tuple[Card, ...]] = ()


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw from the stock."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Keep the card just drawn, or give up a turn in which nothing can be done."""


@dataclass(frozen=True, slots=True)
class Take:
    """Take the pending cards."""


@dataclass(frozen=True, slots=True)
class Challenge:
    """Claim that the Wild Draw Four on the pile was a bluff."""


@dataclass(frozen=True, slots=True)
class Name:
    """Answer a Colour Roulette: name a colour, and draw until it comes."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class Call:
    """Call Hitotsu from `seat` just after its play, before anyone has caught it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Catch:
    """From `seat`, catch whoever has just gone down to one card without the call."""

    seat: int


OutOfTurn: TypeAlias = Jump | Call | Catch
Move: TypeAlias = Play | Draw | Pass | Take | Challenge | Name | OutOfTurn

DRAW: Final = Draw()
PASS: Final = Pass()
TAKE: Final = Take()
CHALLENGE: Final = Challenge()

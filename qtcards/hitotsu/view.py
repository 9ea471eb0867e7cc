"""What one seat knows. Screens and computer players get this, never the whole game."""

from dataclasses import dataclass, field

from qtcards.hitotsu.cards import Card, Colour
from qtcards.hitotsu.events import Event, Events
from qtcards.hitotsu.log import Log
from qtcards.hitotsu.moves import Jump, Move
from qtcards.hitotsu.rules import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A game as `seat` sees it. An onlooker's `seat` is `None` and its `hand` is empty."""

    seat: int | None
    players: tuple[str, ...]
    computers: tuple[bool, ...]
    rules: Rules
    size: int
    hand_number: int
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    stock: int
    pile: tuple[Card, ...]
    colour: Colour
    turn: int | None
    direction: int
    pending: int
    challengeable: int | None
    drawn: Card | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    jump_ins: tuple[Jump, ...]
    _public: Log[Events] = field(repr=False)

    @property
    def top(self) -> Card:
        """The top card of the pile."""
        return self.pile[-1]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.turn is None

    @property
    def history(self) -> tuple[Event, ...]:
        """Every event so far, as an onlooker saw it."""
        return tuple(event for events in self._public for event in events)

    def after(self, seat: int) -> int:
        """Return the seat that follows `seat` in the direction of play."""
        return (seat + self.direction) % len(self.players)

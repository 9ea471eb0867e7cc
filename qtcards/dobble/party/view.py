"""What one seat can see. A card that has not turned up for it is not there at all."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from qtcards.dobble.party.moves import Pick
from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.rules import Rules

# A seat may pick; waits for its cards; is locked out; has picked, and a quicker pick may yet come;
# waits for its turn; or has nothing to match.
State: TypeAlias = Literal["picking", "waiting", "locked", "picked", "resting", "out"]


class Top(NamedTuple):
    """A pile of `height` cards. Face down, its top `card` is `None` and has no `pictures`."""

    place: Place
    height: int
    card: int | None = None
    pictures: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """The table from `seat`, which matches the card at `source` with one at any of `targets`."""

    seat: int | None
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    rules: Rules
    seed: int  # chooses the pictures and lays them out, and says nothing of the deck's order
    race: int  # how many finds there have been
    round: int
    left: int
    tops: tuple[Top, ...]
    source: Place | None
    targets: tuple[Place, ...]
    states: tuple[State, ...]
    up_in: float  # seconds until this seat's cards turn up
    waits: tuple[float, ...]
    by_hand: tuple[bool, ...]
    pace: Pace | None
    misses: int
    scores: tuple[int, ...]  # cards, or in a team finds
    deck_points: int
    deck_goal: int
    winners: tuple[int, ...]
    over: bool
    listeners: tuple[int, ...] = ()  # whose cards turn up first, and whose wait comes after a find
    being_read: tuple[int, ...] = ()  # those of them for whom the others are waiting now
    held: tuple[int, ...] = ()  # who have made a find that does not count yet
    size: int = 1
    deck_in: float | None = None  # seconds until the deck scores for time, if it does

    @property
    def state(self) -> State:
        """What this seat is doing."""
        return "out" if self.seat is None else self.states[self.seat]

    @property
    def turn(self) -> int | None:
        """Whose turn it is, in a game that has turns."""
        in_turn = self.rules.turns and "picking" in self.states
        return self.states.index("picking") if in_turn else None

    def top(self, place: Place) -> Top:
        """Return the pile at a place."""
        return next(top for top in self.tops if top.place == place)

    def best_target(self, roll: float = 0) -> Place:
        """Return a target of whoever has the fewest cards. A `roll` below 1 chooses among those."""
        held = [self.scores[at.number] if at.kind == "seat" else 0 for at in self.targets]
        best = [at for at, count in zip(self.targets, held, strict=True) if count == min(held)]
        return best[int(roll * len(best))]

    def match(self, target: Place) -> int:
        """Return the picture that a target shares with the source, while they are face up."""
        assert self.source is not None
        source = self.top(self.source).pictures
        return next(each for each in self.top(target).pictures if each in source)

    @property
    def legal_moves(self) -> tuple[Pick, ...]:
        """Every pick that can be made, right or wrong."""
        if self.state != "picking":
            return ()
        return tuple(self.pick(at, each) for at in self.targets for each in self.top(at).pictures)

    def pick(self, target: Place, picture: int, took: float | None = None) -> Pick:
        """Make the move for a picture, while the cards are face up."""
        assert self.seat is not None
        assert self.source is not None
        source, card = self.top(self.source).card, self.top(target).card
        assert source is not None
        assert card is not None
        return Pick(self.seat, source, card, picture, took)

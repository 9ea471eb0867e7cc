"""Who sits at a shared table, and who of them is here."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from qtcards.hitotsu.view import Level
from qtcards.net.refusals import Refused
from qtcards.net.terms import Terms
from qtcards.net.updates import News, Sitter, Visitor
from qtcards.words import players


class Booking(NamedTuple):
    """What is stored of a place."""

    name: str
    level: Level | None
    key: str
    timer: int | None


@dataclass(eq=False, slots=True)
class Place:
    """A seat and whoever has it. A guest is known by the `key` that their token hashes to."""

    name: str
    level: Level | None = None
    key: str = ""
    timer: int | None = None  # in place of the table's
    visitor: Visitor | None = None
    left_at: float = 0
    covered: bool = False  # a computer plays for the guest
    ready: bool = False
    last_move: int = -1

    @property
    def status(self) -> str:
        """The word for it in a `Sitter`."""
        if self.level:
            return "computer"
        return "here" if self.visitor else "covered" if self.covered else "away"


def key_of(token: str) -> str:
    """Hash a guest's token."""
    return sha256(token.encode()).hexdigest()


class Roster(list[Place]):
    """The places, in the order of play."""

    def __init__(self, terms: Terms, bookings: list[Booking], now: float) -> None:
        super().__init__(Place(*booking, left_at=now) for booking in bookings)
        self._terms = terms
        self.removed: set[str] = set()
        for place in self:
            place.covered = not (place.level or place.key)

    @property
    def present(self) -> list[Place]:
        """The guests who are connected."""
        return [place for place in self if place.visitor]

    @property
    def absent(self) -> list[Place]:
        """The guests who are not."""
        return [place for place in self if not (place.level or place.visitor)]

    @property
    def awaited(self) -> list[Place]:
        """The guests who must still leave a result before the table goes on."""
        return [place for place in self if not (place.level or place.covered or place.ready)]

    @property
    def full(self) -> bool:
        """Whether every seat is taken."""
        return len(self) >= self._terms.capacity

    def find(self, token: str) -> Place | None:
        """Return the place that a token has."""
        key = key_of(token)
        return next((place for place in self if place.key == key), None)

    def seat_guest(self, token: str, name: str) -> Place:
        """Give a newcomer the seat after the last guest's; if need be, an absent guest's."""
        if self.full:
            if not self.absent:
                raise Refused("full")
            self.remove(self.absent[0])
        after = max((seat + 1 for seat, place in enumerate(self) if not place.level), default=0)
        self.insert(after, place := Place(name, key=key_of(token)))
        return place

    def seat_computer(self, level: Level) -> None:
        """Give a computer the last seat, if there is one."""
        taken = {place.name for place in self}
        names = (name for seat in range(1, 9) if (name := players.computer_name(seat)) not in taken)
        if not self.full:
            self.append(Place(next(names, ""), level))

    def timer(self, place: Place) -> int:
        """Return the seconds that a guest has for a turn; 0 is no limit."""
        if place.level or place.timer is not None:
            return place.timer or 0
        return self._terms.timers[self.index(place) % len(self._terms.timers)]

    def news(self, kind: str, place: Place, seconds: int = 0) -> News:
        """Make news of a guest."""
        return News(kind, self.index(place), place.name, seconds)

    def sitters(self) -> tuple[Sitter, ...]:
        """Return what everyone may know."""
        return tuple([Sitter(p.name, p.level, p.status, p.ready, self.timer(p)) for p in self])

    def bookings(self) -> list[Booking]:
        """Return what is stored."""
        return [Booking(place.name, place.level, place.key, place.timer) for place in self]

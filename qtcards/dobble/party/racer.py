"""The players of a race, and the times that each of them has."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.rules import Rules


class Racer(NamedTuple):
    """A player. Their cards are face down until `up_at`: for their `wait`, or a lock-out.

    A listener's cards turn up first, to be read. Their wait comes after a find, which is `held`.
    """

    pace: Pace
    wait: float = 0
    by_hand: float | None = None  # a wait that the host has set
    up_at: float = 0
    locked: bool = False  # A lock-out is, or was, part of the time until `up_at`.
    listens: bool = False
    reading: float = 0  # the seconds that their cards take to hear
    readings: int = 0  # how often they have given that time in this race
    held: float = 0
    not_before: float = 0  # the earliest time at which a find of theirs counts
    doubted: int = 0  # the races, this one included, in which a find may be a guess
    strikes: int = 0  # wrong picks that no find has made up for
    finds: int = 0
    misses: int = 0
    dry: int = 0  # the cards that have gone since their last find
    lucky: int = 0  # their last finds running that were quicker than their pace explains

    @property
    def starts_at(self) -> float:
        """The time from which their search is measured against the others'."""
        return self.up_at + self.held + (0 if self.locked else self.reading)

    def after_find(self) -> "Racer":
        """Count a find."""
        return self._replace(strikes=max(0, self.strikes - 1), finds=self.finds + 1)


class Race(NamedTuple):
    """The search for one card, by the seats that are `playing`."""

    rules: Rules
    racers: tuple[Racer, ...]
    people: tuple[int, ...]  # the seats that are not computers'
    playing: tuple[int, ...]
    began: float

    @property
    def read_at(self) -> float:
        """When every listener has heard their cards."""
        return self.began + max([racer.reading for racer in self.racers])


class Timing(Protocol):
    """A module with the waits and lock-outs of one edition of the rules."""

    def after_miss(self, race: Race, seat: int, now: float) -> tuple[Racer, int]:
        """Return a player after a wrong pick, and the seconds of their lock-out."""

    def after_race(self, race: Race, finds: Mapping[int, float]) -> tuple[Racer, ...]:
        """Learn from the times of some seats' `finds`, of which the first ended the race."""

    def lined_up(self, race: Race, now: float) -> tuple[Racer, ...]:
        """Set the times of a race that begins `now`."""

"""What a host decides before anyone joins."""

from dataclasses import dataclass, replace
from typing import Final

from qtcards import hitotsu
from qtcards.hitotsu.rules import SEAT_COUNTS
from qtcards.hitotsu.view import Level

SECONDS: Final = range(3601)


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """The set-up of a shared table. Raises `InvalidSetup`.

    Jumping in is taken off the rules, since a race over a network cannot be refereed fairly.
    """

    players: int | None = 4  # the table deals when it has so many; with `None` the host deals
    computers: tuple[Level, ...] = ()
    rules: hitotsu.Rules = hitotsu.CLASSIC
    size: int = 1
    wait: float | None = 60  # seconds before a computer keeps an absent guest's seat
    timers: tuple[int, ...] = (0,)  # seconds for a turn, going round the seats; 0 is no limit
    pace: float | None = None  # seconds before a computer moves; by default, time to listen

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", replace(self.rules, jump_in=False))
        object.__setattr__(self, "computers", tuple(self.computers))
        if self.players is not None and self.players not in SEAT_COUNTS:
            raise hitotsu.InvalidSetup("players", self.players)
        hitotsu.start([""] * self.capacity, rules=self.rules, size=self.size)
        sound = {
            "computers": len(self.computers) < self.capacity
            and all(level in hitotsu.LEVELS for level in self.computers),
            "wait": 0 <= (self.wait or 0) <= SECONDS[-1],
            "timers": self.timers and all(seconds in SECONDS for seconds in self.timers),
            "pace": 0 <= (self.pace or 0) <= SECONDS[-1],
        }
        for name in sound:
            if not sound[name]:
                raise hitotsu.InvalidSetup(name, getattr(self, name))

    @property
    def capacity(self) -> int:
        """How many seats there can be."""
        return self.players or self.rules.seat_counts[-1]

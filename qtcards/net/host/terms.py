"""What a host decides before anyone joins."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Final

import msgspec

from qtcards import registry
from qtcards.net.protocol import chat as chats
from qtcards.net.protocol.wire import codec_of
from qtcards.table.engine import Rules
from qtcards.table.spec import GameSpec

SECONDS: Final = range(3601)
LONGEST_DELAY: Final = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """The set-up of a shared table. Raises the game's `InvalidSetup`.

    What cannot be played over a network, such as jumping in, is taken off the rules.
    """

    players: int | None = 4  # the table deals when it has so many; with `None` the host deals
    computers: tuple[str, ...] = ()
    rules: Rules = None  # by default, the game's usual ones
    size: int = 1
    wait: float | None = 60  # seconds before a computer keeps an absent guest's seat
    timers: tuple[int, ...] = (0,)  # seconds for a turn, going round the seats; 0 is no limit
    pace: float | None = None  # seconds before a computer moves; by default, time to listen
    game: str = registry.DEFAULT.name
    chat: str = chats.MODES[0]
    delays: tuple[float | None, ...] = ()  # each seat's wait for its cards, where the host sets it

    def __post_init__(self) -> None:
        if self.game not in registry.shared_games():
            raise registry.DEFAULT.engine.invalid_setup("game", self.game)
        engine, rules = self.spec.engine, self.rules
        if rules is None:
            rules = next(iter(engine.presets.values()))
        rules = msgspec.convert(rules, codec_of(self.spec).rules)  # A file gives a plain object.
        object.__setattr__(self, "rules", engine.shared_rules(rules))
        object.__setattr__(self, "computers", tuple(self.computers))
        widest = engine.seat_counts(next(iter(engine.presets.values())))
        if self.players is not None and self.players not in widest:
            raise engine.invalid_setup("players", self.players)
        engine.start([""] * self.capacity, [None] * self.capacity, self.rules, self.size, "0" * 32)
        sound = {
            "computers": len(self.computers) < self.capacity
            and all(level in engine.levels for level in self.computers),
            "wait": 0 <= (self.wait or 0) <= SECONDS[-1],
            "timers": self.timers and all(seconds in SECONDS for seconds in self.timers),
            "pace": 0 <= (self.pace or 0) <= SECONDS[-1],
            "delays": all(0 <= (seconds or 0) <= LONGEST_DELAY for seconds in self.delays),
            "chat": self.chat in chats.MODES,
        }
        for name in sound:
            if not sound[name]:
                raise engine.invalid_setup(name, getattr(self, name))

    @property
    def spec(self) -> GameSpec:
        """The game that is played."""
        return registry.shared_games()[self.game]

    @property
    def capacity(self) -> int:
        """How many seats there can be."""
        return self.players or self.spec.engine.seat_counts(self.rules)[-1]

    @property
    def mark(self) -> str:
        """A short name for the game and its rules, which decide the pictures that a page needs."""
        written = msgspec.json.encode([self.game, codec_of(self.spec).write_rules(self.rules)])
        return sha256(written).hexdigest()[:12]

    def take_up(self, stored: "Terms") -> bool:
        """Tell whether a table that is opened on these terms goes on with a stored one."""
        alike = self.game == stored.game and self.spec.engine.same_rules(self.rules, stored.rules)
        return alike and stored == replace(self, rules=stored.rules)

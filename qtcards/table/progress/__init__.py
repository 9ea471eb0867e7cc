"""How a person gets on, read from their stored games. A game's `Tracking` says how."""

from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from qtcards.storage.settings import Settings
from qtcards.table.engine import G
from qtcards.table.spec import GameSpec

# The picture that was wanted, and the one that was picked. Each is a mark that holds no name.
MixUp: TypeAlias = tuple[str, str]
_Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**35)]


class Try(NamedTuple):
    """What a seat did about one thing to find."""

    seat: int
    at_once: bool | None  # right with no mistake and no hint; `None` if nothing could be wrong
    seconds: float | None  # `None` if it was not found, or not timed
    mix_ups: tuple[MixUp, ...] = ()


class Work(Struct, frozen=True):
    """One person's part in one game. Of the `tried`, so many were right `at_once`."""

    kind: str
    tried: _Count
    at_once: _Count
    seconds: tuple[Annotated[float, Meta(ge=0, lt=2**35)], ...]
    mix_ups: tuple[MixUp, ...]


class Shown(NamedTuple):
    """A picture's name, and what draws it with a painter in a rectangle."""

    name: str
    draw: Callable[[Any, Any], None] | None = None


class Tracking(Generic[G]):
    """Reads the stored games of one `spec`. `home` is the data folder."""

    seats_several: ClassVar = False  # So a person may be in a game that another profile has stored.

    def __init__(self, spec: GameSpec, home: Path) -> None:
        self.spec, self.home = spec, home

    def tries(self, game: G) -> Iterable[Try]:
        """List what each person has had to find so far."""
        raise NotImplementedError

    def kind(self, game: G) -> str:
        """Return a key for the games that can be compared with this one."""
        raise NotImplementedError

    def label(self, kind: str) -> str:
        """Name such games."""
        return self.spec.shown_name

    def look_up(self, marks: Collection[str], own: Settings) -> Mapping[str, Shown]:
        """Find the pictures that some marks stand for, as far as they are still there."""
        return {}

    def work_of(self, game: G) -> dict[int, Work]:
        """Sum up the tries of each seat that has made any."""
        by_seat: dict[int, list[Try]] = {}
        for each in self.tries(game):
            by_seat.setdefault(each.seat, []).append(each)
        return {seat: _summed(self.kind(game), tries) for seat, tries in by_seat.items()}


def _summed(kind: str, tries: list[Try]) -> Work:
    return Work(
        kind,
        tried=sum(each.at_once is not None for each in tries),
        at_once=sum(bool(each.at_once) for each in tries),
        seconds=tuple(round(each.seconds, 2) for each in tries if each.seconds is not None),
        mix_ups=tuple(pair for each in tries for pair in each.mix_ups),
    )

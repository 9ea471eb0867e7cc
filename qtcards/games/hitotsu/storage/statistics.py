"""How the person at this screen has done against the computers, by rules and level."""

from collections.abc import Iterator
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct

from qtcards import hitotsu
from qtcards.hitotsu.rules import preset_of
from qtcards.hitotsu.view import Level
from qtcards.storage.documents import Document

VERSION: Final = 1


class Kind(NamedTuple):
    """What games are counted apart by. `level` is that of the strongest computer."""

    preset: str | None
    level: Level
    with_undo: bool

    @property
    def key(self) -> str:
        """Its name in the file."""
        return f"{self.preset or 'house'} {self.level}{' undo' * self.with_undo}"


class _Count(Struct):
    won: Annotated[int, Meta(ge=0)]
    played: Annotated[int, Meta(gt=0, lt=2**35)]

    def __post_init__(self) -> None:
        if self.won > self.played:
            raise ValueError(self)


class Statistics:
    """The counts in one file."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def count(self, game: hitotsu.Game) -> None:
        """Count a game, if it has ended and one person played in it. Raises `OSError`."""
        if not game.over or game.levels.count(None) != 1:
            return
        strongest = [level for level in hitotsu.LEVELS if level in game.levels][-1]
        key = Kind(preset_of(game.rules), strongest, game.undone).key
        before = self._read().get(key, _Count(won=0, played=0))
        won = game.winners == (game.levels.index(None),)
        self.document.update({key: _Count(before.won + won, before.played + 1)})

    def records(self) -> Iterator[tuple[Kind, int, int]]:
        """Yield each kind of game that has been played, how many were won, and of how many."""
        stored = self._read()
        for preset in (*hitotsu.PRESETS, None):
            for level in hitotsu.LEVELS:
                for kind in (Kind(preset, level, False), Kind(preset, level, True)):
                    if entry := stored.get(kind.key):
                        yield kind, entry.won, entry.played

    def _read(self) -> dict[str, _Count]:
        return self.document.read(lambda _key: _Count)

"""How a person has done: the games won and played, in one file for all their games."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Final, Generic, NamedTuple

from msgspec import Meta, Struct

from qtcards.storage.documents import Document
from qtcards.table.abilities import Undoing
from qtcards.table.engine import G
from qtcards.table.spec import GameSpec
from qtcards.words import files, players
from qtcards.words.translator import tr

_VERSION: Final = 1


class Count(Struct):
    """The games of one kind."""

    won: Annotated[int, Meta(ge=0)]
    played: Annotated[int, Meta(gt=0, lt=2**35)]

    def __post_init__(self) -> None:
        if self.won > self.played:
            raise ValueError(self)


class Kind(NamedTuple):
    """Games that are counted apart, under a `key` that no other game has. It is a bar's name."""

    key: str
    label: str
    heading: str = ""


class Statistics:
    """The counts in a profile's `folder`. Trouble with the file is put in words for `notify`."""

    def __init__(self, folder: Path, notify: Callable[[str], object]) -> None:
        self.folder, self.notify = folder, notify
        self._document = Document(folder / "statistics.json", _VERSION, self._tell_trouble)

    def counts(self) -> dict[str, Count]:
        """Return the counts of every game, by their kinds' keys."""
        return self._document.read(lambda _key: Count)

    def add(self, key: str, *, won: bool) -> None:
        """Count a game."""
        before = self.counts().get(key, Count(won=0, played=0))
        try:
            self._document.update({key: Count(before.won + int(won), before.played + 1)})
        except OSError as error:
            self.notify(files.cannot_write(self._document.path, error))

    def _tell_trouble(self, path: Path, error: OSError | None) -> None:
        self.notify(files.unreadable(path, error, files.statistics_set_aside))


class Counting(Generic[G]):
    """What a game counts. By default: one person's games, by the strongest computer's level."""

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec

    @property
    def shared(self) -> Kind:
        """The kind of all games at shared tables, whoever played and by whatever rules."""
        # i18n: A heading in the statistics, over "At shared tables".
        heading = tr("Across devices")
        # i18n: A bar in the chart of statistics: the games that you have hosted or joined.
        return Kind(f"{self.spec.name}: shared", tr("At shared tables"), heading)

    def kinds(self) -> Iterator[Kind]:
        """List every kind at this screen, in the order of the chart."""
        for level in self.spec.engine.levels:
            yield Kind(self._key(level), against(level))
            if isinstance(self.spec.engine, Undoing):
                yield Kind(self._key(f"{level} undo"), against(level, undone=True))

    def key_of(self, game: G) -> str | None:
        """Name the kind of a finished game, unless it is not counted."""
        level = self.strongest(game)
        return level and self._key(f"{level} undo" if getattr(game, "undone", False) else level)

    def has_won(self, game: G, seat: int) -> bool:
        """Tell whether a game counts as won. A draw does not."""
        return bool(game.winners == (seat,))

    def best_scores(self, statistics: Statistics) -> Mapping[str, int]:
        """Return the best score of each way to play, by its label, if the game keeps scores."""
        return {}

    def invitation(self) -> str:
        """Say what will be counted."""
        # i18n: The statistics, before the first game has ended.
        return tr(
            "Nothing yet. Each game that you finish against computers or at a shared table "
            "is counted here."
        )

    def strongest(self, game: G) -> str | None:
        """Return the highest level among the computers, if they played against one person."""
        present = [level for level in self.spec.engine.levels if level in game.levels]
        return present[-1] if present and game.levels.count(None) == 1 else None

    def _key(self, level: str) -> str:
        return f"{self.spec.name}: {level}"


def against(level: str, *, undone: bool = False) -> str:
    """Label the games against a level, or those of them in which a move was `undone`."""
    if undone:
        # i18n: A bar in the chart of statistics. {level} is the strongest computer's.
        return tr("Against {level}, with undo", level=players.level_name(level))
    # i18n: A bar in the chart of statistics. {level} is the strongest computer's.
    return tr("Against {level}", level=players.level_name(level))

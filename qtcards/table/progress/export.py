"""A person's progress as a table for a spreadsheet, with a row for each game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from qtcards.storage import csv_files
from qtcards.storage.csv_files import as_text
from qtcards.storage.settings import Settings
from qtcards.table.progress import Shown, figures
from qtcards.table.progress.history import PastGame
from qtcards.words import progress as words
from qtcards.words.phrasing import commas


def pictures_of(pairs: Iterable[figures.Pair], own: Settings) -> dict[str, Shown]:
    """Find the pictures of some pairs. Those that are gone have a name that says so."""
    wanted: dict[object, tuple[figures.Pair, set[str]]] = {}
    for pair in pairs:
        wanted.setdefault(pair.tracking, (pair, set()))[1].update(pair.marks)
    found: dict[str, Shown] = {}
    for pair, marks in wanted.values():
        found |= dict.fromkeys(marks, Shown(words.gone())) | {**pair.tracking.look_up(marks, own)}
    return found


def spreadsheet(name: str, games: Sequence[PastGame], own: Settings) -> bytes:
    """Return the file for the person of that name."""
    pictures = pictures_of(figures.mixed_up(games), own)
    return csv_files.written([words.columns(), *(_row(name, game, pictures) for game in games)])


def _row(name: str, game: PastGame, pictures: Mapping[str, Shown]) -> list[str]:
    point = figures.summed([game])
    mix_ups = [
        words.picked_for(pictures[picked].name, pictures[wanted].name, times)
        for (wanted, picked), times in Counter(game.work.mix_ups).most_common()
    ]
    return [
        f"{game.when:%Y-%m-%d}",
        f"{game.when:%H:%M}",
        as_text(name),
        game.tracking.label(game.work.kind),
        str(point.tried),
        str(point.at_once),
        "" if point.share is None else f"{point.share:.0%}",
        "" if point.seconds is None else f"{point.seconds:.1f}",
        as_text(commas(mix_ups)),
    ]

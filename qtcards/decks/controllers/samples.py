"""A deck in brief, without reading all of it: its name, and one of its pictures."""

from collections.abc import Callable
from pathlib import Path

from qtcards.decks import builtin
from qtcards.decks.controllers.tracking import shown
from qtcards.decks.library.store import Store
from qtcards.decks.pictures import PictureSet
from qtcards.decks.reading import folder, fresh
from qtcards.decks.settings import THEMES
from qtcards.decks.words import decks


def describe(key: str, home: Path) -> tuple[str, Callable[..., None] | None]:
    """Say nothing of the usual pictures, and show none of a folder, whose ticks are elsewhere."""
    if key == THEMES[0]:
        return "", None
    if key in THEMES:
        return decks.set_names()[key], shown(builtin.load(key).pictures[0]).draw
    if Path(key).is_absolute():
        return decks.name_of(PictureSet([], key)), None
    if (deck := Store(home).deck_at(Store(home).folder / key)) is None:
        return "", None
    name = decks.name_of(PictureSet([], str(deck.folder), name=deck.name))
    try:
        ticked = [it for it in fresh.stamps(deck.folder) if it not in deck.details.left_out]
    except (OSError, folder.TooManyFilesError):
        return name, None
    first = fresh.read(deck.folder, ticked[:1])
    return name, shown(first[0]).draw if first else None

"""Making decks, and adding to them. Each of these runs as a job of the library's."""

import random
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from qtcards.decks import builtin
from qtcards.decks import settings as deck_settings
from qtcards.decks.images import twins
from qtcards.decks.kinds import ZIP_SUFFIXES
from qtcards.decks.library import stored_deck
from qtcards.decks.limits import MAX_IN_DECK
from qtcards.decks.models.background import Loaded
from qtcards.decks.models.library import Library
from qtcards.decks.needs import Needs
from qtcards.decks.pictures import DeckError, Flaw, Picture, PictureSet, Progress, SkippedFile
from qtcards.decks.reading import deck_file, folder
from qtcards.decks.reading.batches import Source
from qtcards.decks.words import decks, flaws
from qtcards.decks.words.names import own_name
from qtcards.words import files
from qtcards.words.phrasing import plain, sentences, sound_of
from qtcards.words.translator import tr, trn

# A file, a folder, a zip, a pasted picture, or a built-in one.
Item: TypeAlias = Source | Picture


def make(library: Library, items: Sequence[Item]) -> None:
    """Make a new deck. One that comes from a folder gets that folder's name."""
    match items:
        case [Path() as path] if _is_zip(path):
            open_file(library, path)
        case [Path() as path] if path.is_dir():
            left_out = library.settings[deck_settings.LEFT_OUT].get(str(path), ())
            _create(library, plain(path.name, 60) or decks.usual_name(), items, left_out)
        case _:
            _create(library, decks.usual_name(), items, ())


def add(library: Library, items: Sequence[Item]) -> None:
    """Add to the deck in use. Any other set stays as it is, and a copy of it gets them."""
    if not (deck := library.deck):
        own = [Path(library.set.folder)] if library.set.folder else library.in_use()
        _create(library, library.name, [*own, *items], library.left_out)
        return
    present = list(library.set.pictures)

    def work(progress: Progress) -> Loaded:
        found = _without_copies(_gather(items, progress), present)
        ready, before = stored_deck.prepare(found.pictures, progress), len(deck.files())
        with _writing(deck.folder):
            repeated = deck.add(ready)
        loaded = deck.load(progress)
        loaded = loaded._replace(skipped=(*found.skipped, *repeated, *loaded.skipped))
        # i18n: Shown and spoken after pictures are added to a deck.
        news = trn("{n} picture is added.", "{n} pictures are added.", len(deck.files()) - before)
        return Loaded(loaded, deck, news)

    library.start(_place_of(items, library), work, writes=True)


def filled(library: Library, needs: Needs) -> int | None:
    """Return the number that the user's own pictures can be filled up to, if that would help."""
    wanted = needs.filled(count := len(library.in_use()))
    enough = wanted and wanted - count <= len(_fillers(library))
    return wanted if library.set.folder and enough else None


def fill_up(library: Library, needs: Needs) -> None:
    """Add built-in pictures, and set the game up to use them all."""
    if wanted := filled(library, needs):
        needs.use_all(wanted)
        add(library, random.sample(_fillers(library), wanted - len(library.in_use())))


def open_file(library: Library, path: Path) -> None:
    """Put a deck file or a zip in the library, unless it is there already, and use it."""

    def work(progress: Progress) -> Loaded:
        unpacked = deck_file.open_zip(path)
        if deck := library.store.opened_from(unpacked.digest):
            # i18n: Shown and spoken when a deck file is opened a second time.
            news = tr("“{deck}” is one of your decks already.", deck=deck.name)
            return Loaded(deck.load(progress), deck, news)
        loaded = _stored(library, unpacked.name, unpacked.load(progress), (), progress)
        assert loaded.deck
        with _writing(loaded.deck.folder):
            loaded.deck.change(source=unpacked.digest)
        return loaded

    library.start(path, work)


def _create(library: Library, name: str, items: Sequence[Item], left_out: Collection[str]) -> None:
    library.start(
        _place_of(items, library),
        lambda progress: _stored(library, name, _gather(items, progress), left_out, progress),
    )


def _stored(
    library: Library,
    name: str,
    found: PictureSet,
    left_out: Collection[str],
    progress: Progress,
) -> Loaded:
    if not found.pictures:
        raise DeckError(sentences(flaws.no_pictures(), flaws.skipped_files(found.skipped)))
    ready = stored_deck.prepare(found.pictures, progress)
    with _writing(library.store.folder):
        deck = library.store.create(name, ready, left_out)
    loaded = deck.load(progress)
    loaded = loaded._replace(skipped=(*found.skipped, *loaded.skipped))
    # i18n: Shown and spoken when a deck of pictures has been made, or opened from a file.
    return Loaded(loaded, deck, tr("“{deck}” is now one of your decks.", deck=deck.name))


def _gather(items: Sequence[Item], progress: Progress) -> PictureSet:
    def bounded(done: int, total: int) -> None:
        if total > MAX_IN_DECK:
            raise DeckError(flaws.too_many())
        progress(done, total)

    sources = (
        deck_file.open_zip(each).batch() if isinstance(each, Path) and _is_zip(each) else each
        for each in items
        if not isinstance(each, Picture)
    )
    found = folder.gather(sources, bounded, stored_deck.ORIGINAL_SIDE)
    ready_made = (each for each in items if isinstance(each, Picture))
    return found._replace(pictures=[*found.pictures, *ready_made])


def _without_copies(found: PictureSet, present: Sequence[Picture]) -> PictureSet:
    """Skip the pictures that a deck has in another format.

    A deck forgets its pictures' formats, so only the name tells a copy from the next shot.
    """
    known = {own_name(each): each for each in present if not each.is_built_in}
    copies = {
        each: own_name(each)
        for each in found.pictures
        if not each.is_built_in
        and (twin := known.get(own_name(each)))
        and twins.look_alike(twin.artwork(), each.artwork())
    }
    skipped = (SkippedFile(each.file, Flaw.DUPLICATE, name) for each, name in copies.items())
    pictures = [each for each in found.pictures if each not in copies]
    return found._replace(pictures=pictures, skipped=(*found.skipped, *skipped))


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() in ZIP_SUFFIXES and path.is_file()


def _fillers(library: Library) -> list[Picture]:
    """List the built-in pictures that the set has not, nor any that sounds the same."""
    pictures = library.set.pictures
    taken = {*(each.english for each in pictures), *(sound_of(own_name(p)) for p in pictures)}
    return [
        each
        for each in builtin.load().pictures
        if taken.isdisjoint((each.english, sound_of(own_name(each))))
    ]


def _place_of(items: Sequence[Item], library: Library) -> Path:
    return next((each for each in items if isinstance(each, Path)), library.store.folder)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DeckError(files.cannot_write(path, error)) from None

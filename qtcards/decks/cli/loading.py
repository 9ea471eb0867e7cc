"""The pictures that a command may list, print or send."""

from pathlib import Path

from qtcards import dobble
from qtcards.cli import console
from qtcards.cli.arguments import Arguments
from qtcards.decks.library import changes
from qtcards.decks.library.store import Deck, Store
from qtcards.decks.pictures import PictureSet
from qtcards.decks.reading import folder, fresh
from qtcards.decks.reading.deck_file import DeckError
from qtcards.decks.sharing import leaving
from qtcards.decks.words import decks, flaws
from qtcards.games.dobble.deck_options import IMAGES, enough_pictures, unpack, unreadable
from qtcards.storage import files
from qtcards.words import files as file_words
from qtcards.words.phrasing import sentences


def asked_for(args: Arguments, size: int) -> leaving.Outgoing:
    """Load the pictures, and keep those that may leave. Raises `Failure` if they are too few."""
    try:
        outgoing = leaving.what_may_leave(_load(args, size), files.home())
    except DeckError as error:
        raise console.Failure(str(error)) from None
    if (count := len(outgoing.pictures)) < dobble.pictures_needed(size):
        raise console.Failure(sentences(decks.ticked(count), flaws.too_few(count, size)))
    return outgoing


def _load(args: Arguments, size: int) -> PictureSet:
    if (path := args[IMAGES]) is None:
        return enough_pictures(args, size)
    try:
        if path.is_file():
            deck = _opened_from(path)
            return deck.load(lambda *_: None) if deck else enough_pictures(args, size)
        changes.settle(path)
        stamps = fresh.stamps(path)
    except OSError as error:
        raise unreadable(path, file_words.folder_cause(error)) from None
    except folder.TooManyFilesError:
        raise unreadable(path, flaws.too_many_files()) from None
    found = enough_pictures(args, size)
    return found._replace(pictures=fresh.stamped(found.pictures, stamps))


def _opened_from(path: Path) -> Deck | None:
    """Find the deck that the window would open for a file. It may have fewer ticks."""
    digest, store = unpack(path).digest, Store(files.home(), _warn)
    return next((deck for deck in store.decks() if deck.details.source == digest), None)


def _warn(path: Path, error: OSError | None) -> None:
    console.warn(file_words.unreadable(path, error, decks.set_aside))

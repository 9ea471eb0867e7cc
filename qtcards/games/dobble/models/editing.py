"""Quick changes to the set in use. Each returns what went wrong, if anything."""

import re
from collections.abc import Callable
from pathlib import Path

from qtcards.dobble.pictures import ANY_LANGUAGE, FlawedError, Picture
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.models.library import Library, Loaded
from qtcards.games.dobble.pictures import deck_file, folder, names, packing
from qtcards.games.dobble.pictures.crop import Crop
from qtcards.games.dobble.pictures.store import Deck
from qtcards.games.dobble.word_cards import forget_names
from qtcards.games.dobble.words import decks, folders
from qtcards.games.dobble.words.names import own_name
from qtcards.storage.files import write_atomically
from qtcards.words import files, locales


def rename(library: Library, picture: Picture, language: str, name: str) -> str:
    """Rename a picture of a folder or a deck, in one language."""
    path = Path(library.set.folder, names.FILE_NAME)
    changes = {locales.language_of(language): name}
    if library.deck and re.search(r"\d{3}", picture.names.get(ANY_LANGUAGE, "")) and name:
        changes[ANY_LANGUAGE] = ""  # A real name serves other languages better than a camera's.
    try:
        table = names.Names(path := folder.names_file(path.parent))
        table.put(picture.file, changes)
        table.save()
    except OSError as error:
        return files.cannot_write(path, error)
    except (names.UnreadableNamesError, folder.TooManyFilesError):
        return folders.names_left_alone(path.name)
    for each in library.set.pictures:  # A new column changes what a lone one stood for.
        each.names = table.of(each.file) or ({} if each is picture else each.names)
    forget_names()
    return ""


def rename_deck(library: Library, name: str) -> str:
    """Rename the deck. A name that another has gets a number."""

    def change(deck: Deck) -> None:
        deck.change(name=library.store.unused_name(name))
        library.set = library.set._replace(name=deck.name)

    return _with_deck(library, change)


def crop(library: Library, picture: Picture, frame: Crop) -> str:
    """Crop a picture of the deck."""

    def change(deck: Deck) -> None:
        cut = deck.crop(picture, frame)
        pictures = [cut if each is picture else each for each in library.set.pictures]
        library.use(Loaded(library.set._replace(pictures=pictures), deck, decks.cropped()))

    try:
        return _with_deck(library, change)
    except FlawedError as error:
        return decks.cannot_crop(error.flaw)


def remove(library: Library, picture: Picture) -> str:
    """Delete a picture of the deck."""

    def change(deck: Deck) -> None:
        deck.remove(picture.file)
        pictures = [each for each in library.set.pictures if each is not picture]
        news = decks.deleted(own_name(picture))
        library.use(Loaded(library.set._replace(pictures=pictures), deck, news))

    return _with_deck(library, change)


def remove_set(library: Library) -> str:
    """Delete the deck, or forget the folder, and go back to the built-in pictures."""
    if not library.deck:
        library.settings.set(own_settings.PICTURE_FOLDER, "")
    elif trouble := _with_deck(library, Deck.delete):
        return trouble
    library.choose("all")
    return ""


def export(library: Library, path: Path) -> str:
    """Write the ticked pictures as a deck file."""
    try:
        write_atomically(path, packing.pack(library.name, library.in_use()))
    except OSError as error:
        return files.cannot_write(path, error)
    except deck_file.DeckError as error:
        return str(error)
    return ""


def _with_deck(library: Library, change: Callable[[Deck], None]) -> str:
    assert library.deck
    try:
        change(library.deck)
    except OSError as error:
        return files.cannot_write(library.deck.folder, error)
    except deck_file.DeckError as error:
        return str(error)
    return ""

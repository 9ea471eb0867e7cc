"""Quick changes to the set in use. Each returns what went wrong, if anything."""

from collections.abc import Callable
from pathlib import Path

from qtcards.decks import settings as deck_settings
from qtcards.decks.images.crop import Crop
from qtcards.decks.library.stored_deck import Deck
from qtcards.decks.models.background import Loaded
from qtcards.decks.models.library import Library
from qtcards.decks.naming import name_table
from qtcards.decks.naming.given import CAMERAS_NAME, common_name, withheld_names
from qtcards.decks.pictures import ANY_LANGUAGE, DeckError, FlawedError, Picture
from qtcards.decks.reading import folder
from qtcards.decks.sharing import packing
from qtcards.decks.word_cards import forget_names
from qtcards.decks.words import decks, flaws
from qtcards.decks.words.names import LANGUAGES, own_name
from qtcards.storage.files import write_atomically
from qtcards.words import files, locales
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trn


def rename(library: Library, picture: Picture, language: str, name: str) -> str:
    """Rename a picture of a folder or a deck, in one language."""
    changes = {locales.language_of(language): name}
    if name and library.deck and CAMERAS_NAME.search(common := common_name(picture)):
        # A real name serves other languages better than a camera's.
        others = picture.names.keys() - {*LANGUAGES}
        copies = (code for code in others if picture.names[code] == common)
        changes = dict.fromkeys(copies, "") | changes
    return _put_names(library, picture, changes)


def give_withheld_names(library: Library, picture: Picture) -> str:
    """Make the names that a picture still has from its file its own, as if they had been typed."""
    common = {ANY_LANGUAGE: ""} if library.deck and common_name(picture) else {}
    return _put_names(library, picture, withheld_names(picture) | common)


def rename_deck(library: Library, name: str) -> str:
    """Rename the deck. A name that another has gets a number."""

    def change(deck: Deck) -> None:
        deck.change(name=library.store.unused_name(name))
        library.set = library.set._replace(name=deck.name)

    return _with_deck(library, change)


def crop(library: Library, picture: Picture, frame: Crop) -> str:
    """Crop a picture of the deck."""

    def change(deck: Deck) -> None:
        deck.crop(picture, frame)
        # i18n: Shown and spoken after a picture is cropped.
        library.use(Loaded(deck.catch_up(library.set), deck, tr("Cropped.")))

    try:
        return _with_deck(library, change)
    except FlawedError as error:
        return flaws.cannot_crop(error.flaw)


def record(library: Library, picture: Picture, samples: bytes) -> str:
    """Give a picture of the deck a recording; with no `samples`, delete the one that it has."""

    def change(deck: Deck) -> None:
        deck.record(picture.file, samples)
        picture.recording = samples

    return _with_deck(library, change)


def remove(library: Library, picture: Picture) -> str:
    """Delete a picture of the deck."""

    def change(deck: Deck) -> None:
        deck.remove(picture.file)
        library.tidy_stored_games()
        # i18n: Shown and spoken after a picture is deleted from a deck.
        news = tr("“{picture}” is deleted.", picture=own_name(picture))
        library.use(Loaded(deck.catch_up(library.set), deck, news))

    return _with_deck(library, change)


def remove_set(library: Library) -> str:
    """Delete the deck, or forget the folder, and go back to the built-in pictures."""
    trouble = ""
    if not library.deck:
        library.settings.set(deck_settings.PICTURE_FOLDER, "")
    elif (trouble := _with_deck(library, Deck.delete)) and library.deck.folder.exists():
        return trouble
    library.tidy_stored_games()
    library.choose("all")
    return trouble


def export(library: Library, path: Path) -> str:
    """Write the ticked pictures as a deck file. Unlike the others, this also says that it did."""
    try:
        if not (outgoing := library.outgoing()).pictures:
            return decks.ticked(0)
        write_atomically(path, packing.pack(outgoing))
    except OSError as error:
        return files.cannot_write(path, error)
    except DeckError as error:
        return str(error)
    # i18n: Shown and spoken after a deck is exported. {file} is a path.
    return trn(
        "The {n} ticked picture is saved as {file}, with no camera data.",
        "The {n} ticked pictures are saved as {file}, with no camera data.",
        len(outgoing.pictures),
        file=plain(str(path)),
    )


def _put_names(library: Library, picture: Picture, changes: dict[str, str]) -> str:
    path = Path(library.set.folder, name_table.FILE_NAME)
    try:
        if library.deck:
            table = library.deck.rename(picture.file, changes)
        else:
            table = name_table.NameTable(path := folder.names_file(path.parent))
            table.rename(picture.file, changes)
    except OSError as error:
        return files.cannot_write(path, error)
    except (name_table.UnreadableNamesError, folder.TooManyFilesError, DeckError):
        return flaws.names_left_alone(path.name)
    for each in library.set.pictures:  # A new column changes what a lone one stood for.
        each.names = table.of(each.file) or ({} if each is picture else each.names)
    forget_names()
    return ""


def _with_deck(library: Library, change: Callable[[Deck], None]) -> str:
    assert library.deck
    try:
        change(library.deck)
    except OSError as error:
        return files.cannot_write(library.deck.folder, error)
    except DeckError as error:
        return str(error)
    return ""

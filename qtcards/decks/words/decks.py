"""Sets of pictures in words: what they are called, and how they stand."""

from collections.abc import Sequence
from pathlib import Path

from qtcards.decks.pictures import PictureSet
from qtcards.decks.words.names import for_a_list
from qtcards.words.phrasing import all_of, plain
from qtcards.words.translator import tr, trn


def usual_name() -> str:
    """Name a new deck."""
    # i18n: The name of a new deck of pictures, until it is given another.
    return tr("My deck")


def numbered(name: str, number: int) -> str:
    """Tell a deck from another of its name."""
    # i18n: Tells apart two decks of pictures with one name: "My deck 2".
    return tr("{deck} {number}", deck=name, number=number)


def count(pictures: int) -> str:
    """Count a deck's pictures."""
    return trn("{n} picture", "{n} pictures", pictures)


def ticked(pictures: int) -> str:
    """Count the pictures that are not left out."""
    # i18n: Shown and spoken in the dialogs for decks of pictures.
    return trn("{n} picture is ticked.", "{n} pictures are ticked.", pictures)


def sits_out(name: str) -> str:
    """Name a picture that the next game does not use."""
    # i18n: Spoken on a picture that the next game has no room for. Keep the picture first.
    return tr("{picture}, sits out", picture=name)


def is_ticked(name: str) -> str:
    """Name a picture that is chosen."""
    # i18n: Spoken on a built-in picture that is chosen for a deck. Keep the picture first.
    return tr("{picture}, ticked", picture=name)


def made(name: str) -> str:
    """Confirm a new deck."""
    # i18n: Shown and spoken when a deck of pictures has been made, or opened from a file.
    return tr("“{deck}” is now one of your decks.", deck=name)


def opened_again(name: str) -> str:
    """Say that a deck file was opened before."""
    # i18n: Shown and spoken when a deck file is opened a second time.
    return tr("“{deck}” is one of your decks already.", deck=name)


def added(pictures: int) -> str:
    """Confirm new pictures."""
    # i18n: Shown and spoken after pictures are added to a deck.
    return trn("{n} picture is added.", "{n} pictures are added.", pictures)


def cropped() -> str:
    """Confirm a crop."""
    # i18n: Shown and spoken after a picture is cropped.
    return tr("Cropped.")


def delete_question(name: str) -> str:
    """Ask before a deck or a picture is deleted."""
    # i18n: The title of a dialog. {name} is a deck of pictures, or one picture.
    return tr("Delete “{name}”?", name=plain(name, 60))


def delete() -> str:
    """Answer that question."""
    # i18n: The button that deletes a deck of pictures, or one picture.
    return tr("Delete")


def deleted(name: str) -> str:
    """Confirm that a picture has gone."""
    # i18n: Shown and spoken after a picture is deleted from a deck.
    return tr("“{picture}” is deleted.", picture=name)


def exported(pictures: int, path: Path) -> str:
    """Say where a deck file is, and what it holds."""
    # i18n: Shown and spoken after a deck is exported. {file} is a path.
    return trn(
        "The {n} ticked picture is saved as {file}, with no camera data.",
        "The {n} ticked pictures are saved as {file}, with no camera data.",
        pictures,
        file=plain(str(path)),
    )


def file_kind() -> str:
    """Name the kind of file."""
    # i18n: In a file dialog and the file manager: the kind of file that an exported deck is.
    return tr("Picture deck")


def gone() -> str:
    """Say that the deck of last time is missing."""
    # i18n: A notice, shown and spoken.
    return tr("The deck that you last played with has been deleted.")


def ends_a_game() -> str:
    """Warn that a deletion ends a stored game."""
    # i18n: Under the question whether to delete a deck of pictures, or one picture.
    return tr("A shared game that uses it is unfinished, and will end.")


def game_ended() -> str:
    """Say why a stored game has gone."""
    # i18n: A notice, shown and spoken, and on the command line.
    return tr("An unfinished shared game has ended, because its pictures have been deleted.")


def set_names() -> dict[str, str]:
    """Name the built-in sets."""
    return {
        # i18n: A set of pictures.
        "all": tr("All built-in pictures"),
        # i18n: A set of pictures.
        "animals": tr("Animals"),
        # i18n: A set of pictures.
        "food": tr("Food"),
        # i18n: A set of pictures: vehicles, clothes, tools, weather and so on.
        "things": tr("Things"),
    }


def name_of(found: PictureSet) -> str:
    """Name a set: a built-in one, a deck or a folder."""
    if not found.folder:
        return set_names()[found.name]
    return plain(found.name or Path(found.folder).resolve().name or found.folder, 60)


def sitting_out(names: Sequence[str], most: int = 5) -> str:
    """Name the pictures that a deck does not use; past the `most`, only count them."""
    names = for_a_list(names)
    if len(names) > most:
        # i18n: Follows a few names of pictures in a list: "Ann, Ben and 5 more".
        rest = trn("{n} more", "{n} more", len(names) - most + 1)
        listed = all_of([*names[: most - 1], rest])
    elif names:
        listed = all_of(names)
    else:
        return ""
    # i18n: Shown, spoken and printed. {names} are pictures, often of pupils, that a deck has no
    # room for this time.
    return trn(
        "{names} sits out this time.", "{names} sit out this time.", len(names), names=listed
    )


def using_builtin() -> str:
    """Say what stands in for a folder."""
    # i18n: Shown and spoken after the reason why the player's folder cannot be used.
    return tr("The built-in pictures are used for now.")


def progress(done: int, total: int) -> str:
    """Say how far the reading of a folder is."""
    # i18n: Shown while a folder of pictures is read.
    return tr("Reading pictures: {done} of {total}.", done=done, total=total)


def left_out(name: str) -> str:
    """Name a picture that is not in use."""
    # i18n: Spoken on a picture that the player has left out. Keep the picture first.
    return tr("{picture}, left out", picture=name)


def toggled(*, out: bool) -> str:
    """Confirm that a picture is left out, or back."""
    if out:
        # i18n: Spoken when a picture is unticked.
        return tr("Left out.")
    # i18n: Spoken when a picture is ticked again.
    return tr("Put back.")

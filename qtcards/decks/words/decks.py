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


def ticked(pictures: int) -> str:
    """Count the pictures that are not left out."""
    # i18n: Shown and spoken in the dialogs for decks of pictures.
    return trn("{n} picture is ticked.", "{n} pictures are ticked.", pictures)


def unnamed(pictures: int) -> str:
    """Count the pictures whose names say nothing, if there are any."""
    # i18n: Shown and spoken. Such a name is "IMG 1234", and a game would read it out.
    counted = trn(
        "{n} picture still has a camera's name.",
        "{n} pictures still have a camera's name.",
        pictures,
    )
    return counted if pictures else ""


def name_them() -> str:
    """Offer to name them."""
    # i18n: A button after "12 pictures still have a camera's name."
    return tr("Name them first")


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
        # i18n: A set of pictures, each of which is heard as a sound: a bell, a drum and so on.
        "sounds": tr("Deck of sounds"),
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


def uses_some(pictures: int) -> str:
    """Say how many of the ticked pictures a game uses."""
    # i18n: Follows "14 pictures are ticked."
    return trn("Each game uses {n} of them.", "Each game uses {n} of them.", pictures)


def has_some(pictures: int) -> str:
    """Count a deck's pictures."""
    # i18n: Command line. How many pictures the game needs follows.
    return trn("The deck has {n} picture.", "The deck has {n} pictures.", pictures)


def needs_some(pictures: int) -> str:
    """Say how many pictures a game needs."""
    # i18n: Says why a deck cannot be played with.
    return trn(
        "This game needs at least {n} picture.", "This game needs at least {n} pictures.", pictures
    )

"""The library of decks in words: what has happened, and what has gone wrong."""

from collections.abc import Sequence
from pathlib import Path

from qtcards.decks.pictures import MAX_DECK_MEGABYTES, MAX_IN_DECK, Flaw
from qtcards.decks.words import flaws
from qtcards.dobble import deck
from qtcards.words.phrasing import plain, sentences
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
    # i18n: Shown and spoken in the dialogs for Dobble's pictures.
    return trn("{n} picture is ticked.", "{n} pictures are ticked.", pictures)


def standing(pictures: int, size: int | None, resting: Sequence[str]) -> str:
    """Say how many of the ticked pictures a game uses, and who sits out of the next."""
    if size is None:
        return sentences(ticked(pictures), flaws.no_size())
    needed = deck.pictures_needed(size)
    # i18n: Follows "14 pictures are ticked." {n} is a number of pictures.
    some = trn(
        "A game of {size} per card uses {n}.",
        "A game of {size} per card uses {n}.",
        needed,
        size=size,
    )
    # i18n: Follows "13 pictures are ticked."
    every = trn(
        "A game of {size} per card uses them all.",
        "A game of {size} per card uses them all.",
        size,
        size=size,
    )
    # i18n: Follows "Ann sits out this time."
    turns = tr("They all take turns.") if resting else ""
    uses = every if needed == pictures else some
    return sentences(ticked(pictures), uses, flaws.sitting_out(resting), turns)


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


def cannot_crop(flaw: Flaw) -> str:
    """Refuse a crop."""
    if flaw is Flaw.BLANK:
        # i18n: Shown and spoken when the part of a picture that is to be kept is transparent.
        return tr("Nothing shows inside the frame.")
    # i18n: Shown and spoken when a picture cannot be cropped.
    return tr("The original of this picture cannot be read.")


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
    return tr("Picture deck for Dobble")


def no_pictures() -> str:
    """Refuse to make an empty deck."""
    # i18n: Shown and spoken when a deck cannot be made, or nothing can be pasted.
    return tr("No picture was found.")


def too_many() -> str:
    """Refuse a deck of too many pictures."""
    # i18n: Shown and spoken, and on the command line. {n} is 500.
    return trn(
        "A deck holds at most {n} picture.", "A deck holds at most {n} pictures.", MAX_IN_DECK
    )


def too_large() -> str:
    """Refuse a huge deck file."""
    # i18n: Shown and spoken, and on the command line. {n} is 100.
    return trn(
        "A deck file holds at most {n} MB.", "A deck file holds at most {n} MB.", MAX_DECK_MEGABYTES
    )


def no_deck() -> str:
    """Refuse a file of another kind."""
    # i18n: Follows "… cannot be read."
    return tr("It is not a folder or a deck file.")


def damaged() -> str:
    """Refuse a damaged deck file."""
    # i18n: Follows "… cannot be read."
    return tr("The deck file is damaged. Ask for it to be exported again.")


def newer() -> str:
    """Refuse a later version of the format."""
    # i18n: Follows "… cannot be read."
    return tr("The deck file needs a newer QtCards.")


def gone() -> str:
    """Say that the deck of last time is missing."""
    # i18n: A notice, shown and spoken.
    return tr("The deck that you last played with has been deleted.")


def set_aside(path: Path) -> str:
    """Say where a deck's damaged details have gone."""
    # i18n: A notice, shown and spoken. {file} is a path.
    return tr(
        "A deck's name or ticks could not be read, so check them. The old file is kept as {file}.",
        file=plain(str(path)),
    )


def ticks_unknown() -> str:
    """Refuse to guess which pictures may leave."""
    # i18n: Follows "… cannot be read." The file says which pictures of a deck are left out.
    return tr("It is damaged, so it is not known which pictures are ticked.")


def ends_a_game() -> str:
    """Warn that a deletion ends a stored game."""
    # i18n: Under the question whether to delete a deck of pictures, or one picture.
    return tr("A shared game that uses it is unfinished, and will end.")


def game_ended() -> str:
    """Say why a stored game has gone."""
    # i18n: A notice, shown and spoken, and on the command line.
    return tr("An unfinished shared game has ended, because its pictures have been deleted.")
